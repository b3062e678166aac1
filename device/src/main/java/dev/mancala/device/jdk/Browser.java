package dev.mancala.device.jdk;

import org.teavm.jso.JSBody;

/** What the browser does in Java's place. TeaVM allows no script in a class that stands in for another. */
public final class Browser {
    private Browser() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);

    @JSBody(
            params = "charset",
            script =
                    "return new TextDecoder(charset).decode(new Uint8Array(256).map(function (zero, i) { return i; }));")
    static native String decodeEveryByte(String charset);
}
