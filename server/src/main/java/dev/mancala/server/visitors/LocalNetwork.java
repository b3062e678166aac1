package dev.mancala.server.visitors;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** This machine as other devices on its network see it. */
final class LocalNetwork {
    /** One address of a network device. */
    record Candidate(String device, InetAddress address, boolean up, boolean tunnel) {}

    private static final Path ROUTES = Path.of("/proc/net/route");

    private LocalNetwork() {}

    static Optional<InetAddress> address() {
        try {
            return choose(candidates(), Files.isReadable(ROUTES) ? Files.readAllLines(ROUTES) : List.of());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** By the marks that Docker, Podman and Kubernetes leave. */
    static boolean isInContainer() {
        return Stream.of("/.dockerenv", "/run/.containerenv", "/var/run/secrets/kubernetes.io")
                .anyMatch(mark -> Files.exists(Path.of(mark)));
    }

    /**
     * The default route's address, unless that is a VPN's. Failing that, home networks are mostly 192.168, and the bridges
     * of containers 172.
     *
     * @param routes the lines of Linux's routing table; none elsewhere
     */
    static Optional<InetAddress> choose(List<Candidate> candidates, List<String> routes) {
        return candidates.stream()
                .filter(one -> one.up && one.address instanceof Inet4Address && !one.address.isLoopbackAddress())
                .min(Comparator.comparing((Candidate one) -> one.address.isLinkLocalAddress())
                        .thenComparing(Candidate::tunnel)
                        .thenComparing(
                                one -> routes.stream().noneMatch(line -> line.startsWith(one.device + "\t00000000\t")))
                        .thenComparing(one -> !one.address.getHostAddress().startsWith("192.168."))
                        .thenComparing(one -> one.address.getHostAddress().startsWith("172.")))
                .map(Candidate::address);
    }

    private static List<Candidate> candidates() throws SocketException {
        List<Candidate> candidates = new ArrayList<>();
        for (NetworkInterface device : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            for (InetAddress address : Collections.list(device.getInetAddresses())) {
                candidates.add(new Candidate(device.getName(), address, device.isUp(), device.isPointToPoint()));
            }
        }
        return candidates;
    }
}
