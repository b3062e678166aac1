package dev.mancala.cli.kgp;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import jdk.net.ExtendedSocketOptions;

/** A plain socket, which TCP's keep-alive watches. */
record TcpLink(Socket socket, Reader in, PrintWriter out) implements Link {
    static TcpLink open(String host, int port) throws IOException {
        Socket socket = new Socket();
        try {
            socket.setTcpNoDelay(true);
            socket.setKeepAlive(true);
            // The usual wait is two hours, and not every system lets Java shorten it.
            if (socket.supportedOptions().contains(ExtendedSocketOptions.TCP_KEEPIDLE)) {
                socket.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, (int) BETWEEN_PROBES.toSeconds());
                socket.setOption(ExtendedSocketOptions.TCP_KEEPINTERVAL, (int) BETWEEN_PROBES.toSeconds());
            }
            socket.connect(new InetSocketAddress(host, port), (int) CONNECTING.toMillis());
            return new TcpLink(
                    socket,
                    new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8)),
                    new PrintWriter(new OutputStreamWriter(socket.getOutputStream(), StandardCharsets.UTF_8)));
        } catch (IOException e) {
            socket.close();
            throw e;
        }
    }

    @Override
    public int read(Duration patience) throws IOException {
        socket.setSoTimeout((int) patience.toMillis());
        return in.read();
    }

    @Override
    public synchronized void send(String text) {
        out.print(text);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
