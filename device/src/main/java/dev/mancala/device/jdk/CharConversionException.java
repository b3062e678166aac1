package dev.mancala.device.jdk;

import java.io.IOException;

/** Stands in for {@link java.io.CharConversionException}. */
public final class CharConversionException extends IOException {
    private static final long serialVersionUID = 1;

    public CharConversionException(String message) {
        super(message);
    }
}
