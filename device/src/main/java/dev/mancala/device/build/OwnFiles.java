package dev.mancala.device.build;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The project's classes and resources on the class path, whether they lie in jars or in folders. */
record OwnFiles(SortedMap<String, byte[]> byPath, List<String> otherJars) {
    private static final String PACKAGE = "dev/mancala";

    static List<Path> classPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
    }

    static OwnFiles read() throws IOException {
        OwnFiles own = new OwnFiles(new TreeMap<>(), new ArrayList<>());
        for (Path entry : classPath()) {
            if (Files.isDirectory(entry)) {
                own.add(entry);
                continue;
            }
            try (FileSystem jar = FileSystems.newFileSystem(entry)) {
                if (Files.exists(jar.getPath(PACKAGE))) {
                    own.add(jar.getPath("/"));
                } else {
                    own.otherJars.add(entry.getFileName().toString());
                }
            }
        }
        return own;
    }

    String fingerprint() throws NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update((otherJars + " " + byPath.keySet()).getBytes(StandardCharsets.UTF_8));
        byPath.values().forEach(digest::update);
        return HexFormat.of().formatHex(digest.digest());
    }

    private void add(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(PACKAGE))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byPath.put(root.relativize(file).toString().replace(File.separatorChar, '/'), Files.readAllBytes(file));
            }
        }
    }
}
