package dev.mancala.server.visitors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.server.visitors.LocalNetwork.Candidate;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Nothing here connects. */
class LocalNetworkTest {
    private static final Candidate WIRE = new Candidate("eth0", ip("10.0.0.5"), true, false);
    private static final Candidate BRIDGE = new Candidate("virbr0", ip("192.168.122.1"), true, false);
    private static final Candidate BRIDGE_DOWN = new Candidate("virbr0", ip("192.168.122.1"), false, false);
    private static final Candidate VPN = new Candidate("tun0", ip("10.8.0.2"), true, true);

    private static InetAddress ip(String text) {
        return Addresses.literal(text).orElseThrow();
    }

    private static Optional<InetAddress> choose(String defaultRoute, Candidate... candidates) {
        return LocalNetwork.choose(
                List.of(candidates),
                List.of("virbr0\t007AA8C0\t00000000\t0001", defaultRoute + "\t00000000\t0100000A\t0003"));
    }

    @Test
    void theDefaultRouteIsOfferedUnlessItIsAVpn() {
        assertThat(choose("eth0", BRIDGE, WIRE)).contains(WIRE.address());
        assertThat(choose("tun0", VPN, WIRE)).contains(WIRE.address());
    }

    @Test
    void aDeviceThatIsDownIsNeverOffered() {
        assertThat(LocalNetwork.choose(List.of(BRIDGE_DOWN, WIRE), List.of())).contains(WIRE.address());
        assertThat(choose("virbr0", BRIDGE_DOWN)).isEmpty();
    }

    @Test
    void onlyAContainersOwnAddressIsDoubted() {
        assertThat(new Addresses(WIRE.address(), null, List.of()).isDoubtful()).isEqualTo(LocalNetwork.isInContainer());
        assertThat(new Addresses(WIRE.address(), URI.create("https://mancala.example"), List.of()).isDoubtful())
                .isFalse();
        assertThat(new Addresses(ip("127.0.0.1"), null, List.of()).isDoubtful()).isFalse();
    }
}
