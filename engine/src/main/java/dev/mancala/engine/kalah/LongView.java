package dev.mancala.engine.kalah;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes of an array as one little-endian {@code long}. The WebAssembly module has its own, with no VarHandle. */
final class LongView {
    private static final VarHandle EIGHT = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private LongView() {}

    static long get(byte[] bytes, int at) {
        return (long) EIGHT.get(bytes, at);
    }

    static void set(byte[] bytes, int at, long eight) {
        EIGHT.set(bytes, at, eight);
    }
}
