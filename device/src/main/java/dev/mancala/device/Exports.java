package dev.mancala.device;

import dev.mancala.device.jdk.BundledTexts;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** What the WebAssembly module offers to its worker. */
public final class Exports {
    private static final Device DEVICE = new Device();

    @JSFunctor
    public interface Progress extends JSObject {
        void report(String news);
    }

    private Exports() {}

    /** All of the texts must be added before the first call. */
    @JSExport
    public static void addText(String path, String text) {
        BundledTexts.add(path, text);
    }

    @JSExport
    public static void addFile(String path, Int8Array bytes) {
        DEVICE.addFile(path, bytes.copyToJavaArray());
    }

    @JSExport
    public static String call(String json, Int8Array body, Progress progress) {
        return DEVICE.call(json, body.copyToJavaArray(), progress::report);
    }
}
