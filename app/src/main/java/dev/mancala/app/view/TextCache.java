package dev.mancala.app.view;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Texts that are slow to write. Those used longest ago go first, once the texts pass a size. */
public final class TextCache<K> {
    private static final int BYTES_A_LETTER = 2;
    private static final int BYTES_AN_ENTRY = 400;

    private final Map<K, String> byLastUse = new LinkedHashMap<>(16, 0.75f, true);
    private final long mostBytes;
    private long bytes;

    public TextCache(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    public synchronized @Nullable String find(K key) {
        return byLastUse.get(key);
    }

    /** Two threads may write the same text, but neither waits for the other. */
    public String get(K key, Supplier<String> write) {
        String text = find(key);
        if (text == null) {
            text = write.get();
            keep(key, text);
        }
        return text;
    }

    private synchronized void keep(K key, String text) {
        if (byLastUse.putIfAbsent(key, text) == null) {
            bytes += size(text);
        }
        for (Iterator<String> oldest = byLastUse.values().iterator(); bytes > mostBytes; oldest.remove()) {
            bytes -= size(oldest.next());
        }
    }

    private static long size(String text) {
        return BYTES_AN_ENTRY + (long) BYTES_A_LETTER * text.length();
    }
}
