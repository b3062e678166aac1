package dev.mancala.cli.terminal;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Where the player's lines come from: a terminal with line editing, or a pipe. */
public interface Prompt extends Closeable {
    /** The next line, or nothing when the player has left. */
    Optional<String> ask(String question) throws IOException;

    @Override
    default void close() throws IOException {}

    static Prompt open(InputStream in, PrintWriter out) throws IOException {
        return !Tty.isAttached()
                ? piped(in, out)
                : editing(TerminalBuilder.builder().dumb(true).build());
    }

    private static Prompt piped(InputStream in, PrintWriter out) {
        BufferedReader reader = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        return question -> {
            out.print(question);
            out.flush();
            // A file saved on Windows may begin with a byte-order mark.
            Optional<String> line = Optional.ofNullable(reader.readLine()).map(text -> text.replace("\uFEFF", ""));
            out.println();
            return line;
        };
    }

    private static Prompt editing(Terminal terminal) {
        LineReader reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .completer(new StringsCompleter(TerminalGame.COMMANDS))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .build();
        return new Prompt() {
            @Override
            public Optional<String> ask(String question) {
                try {
                    return Optional.of(reader.readLine(question));
                } catch (UserInterruptException | EndOfFileException e) {
                    return Optional.empty();
                }
            }

            @Override
            public void close() throws IOException {
                terminal.close();
            }
        };
    }
}
