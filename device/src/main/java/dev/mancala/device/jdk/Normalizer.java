package dev.mancala.device.jdk;

/** Stands in for {@link java.text.Normalizer}. */
public final class Normalizer {
    public enum Form {
        NFD,
        NFC
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return Browser.normalize(text.toString(), form.name());
    }
}
