package dev.mancala.server.visitors;

import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How the server is reached from outside.
 *
 * @param url the public address, if a proxy gives it one
 * @param proxies the addresses whose forwarded headers are believed
 */
public record Addresses(InetAddress listening, @Nullable URI url, List<InetAddress> proxies) {
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)((.+\\.)?localhost|127(\\.[0-9]{1,3}){3}|\\[::1])(:[0-9]+)?");
    // Anything else would be looked up as a name.
    private static final Pattern LITERAL =
            Pattern.compile("[0-9]{1,3}(\\.[0-9]{1,3}){3}|\\[?[0-9a-fA-F]*:[0-9a-fA-F:.]+]?");
    private static final int BYTES_OF_A_NETWORK = 8;

    public Addresses {
        proxies = List.copyOf(proxies);
    }

    /** On loopback, any other name is another site's, pointed at this machine to get at it. */
    public boolean answersTo(String host) {
        return !listening.isLoopbackAddress()
                || LOOPBACK.matcher(host).matches()
                || (url != null && host.equalsIgnoreCase(url.getAuthority()));
    }

    public boolean isOwn(String origin, String host) {
        return origin.replaceFirst("^https?://", "").equalsIgnoreCase(host)
                || (url != null && origin.equalsIgnoreCase(url.getScheme() + "://" + url.getAuthority()));
    }

    public boolean isProxy(String peer) {
        return !proxies.isEmpty() && literal(peer).filter(proxies::contains).isPresent();
    }

    /** The nearest address that is not a proxy of ours. With IPv6, a whole home network counts as one. */
    public String client(String peer, List<String> forwardedFor) {
        String client = peer;
        for (int hop = forwardedFor.size() - 1; hop >= 0 && isProxy(client); hop--) {
            client = forwardedFor.get(hop).strip();
        }
        return literal(client)
                .map(InetAddress::getAddress)
                .map(bytes -> HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, BYTES_OF_A_NETWORK)))
                .orElse(peer);
    }

    /** The address for other devices; empty if none of them can reach the server. */
    public Optional<String> shared(int port) {
        if (url != null) {
            return Optional.of(url.resolve("/").toString());
        }
        return (listening.isAnyLocalAddress() ? LocalNetwork.address() : Optional.of(listening))
                .filter(address -> !address.isLoopbackAddress())
                .map(address -> address(address.getHostAddress(), port));
    }

    /** Whether {@link #shared} gives a container's own address, which other devices may not reach. */
    public boolean isDoubtful() {
        return url == null && LocalNetwork.isInContainer() && shared(0).isPresent();
    }

    public static String address(String host, int port) {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port + "/";
    }

    @SuppressWarnings("AddressSelection") // A literal is one address.
    public static Optional<InetAddress> literal(String text) {
        try {
            return LITERAL.matcher(text).matches() ? Optional.of(InetAddress.getByName(text)) : Optional.empty();
        } catch (UnknownHostException e) {
            return Optional.empty();
        }
    }
}
