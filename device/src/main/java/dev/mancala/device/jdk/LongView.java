package dev.mancala.device.jdk;

/** Stands in for the engine's class of this name. */
final class LongView {
    private LongView() {}

    static long get(byte[] bytes, int at) {
        return (half(bytes, at) & 0xFFFF_FFFFL) | (long) half(bytes, at + 4) << 32;
    }

    static void set(byte[] bytes, int at, long eight) {
        setHalf(bytes, at, (int) eight);
        setHalf(bytes, at + 4, (int) (eight >> 32));
    }

    private static int half(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24;
    }

    private static void setHalf(byte[] bytes, int at, int four) {
        bytes[at] = (byte) four;
        bytes[at + 1] = (byte) (four >> 8);
        bytes[at + 2] = (byte) (four >> 16);
        bytes[at + 3] = (byte) (four >> 24);
    }
}
