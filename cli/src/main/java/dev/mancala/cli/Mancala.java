package dev.mancala.cli;

import dev.mancala.rules.InvalidInputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The entry point, which turns every failure into one message and an exit status. */
@Command(
        name = "mancala",
        description = "Play and study the mancala family of games. With no command, opens the board in your browser.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Mancala.Version.class,
        sortOptions = false,
        subcommands = {
            ServeCommand.class,
            BackupCommand.class,
            ListCommand.class,
            RulesCommand.class,
            PlayCommand.class,
            ShowCommand.class,
            PerftCommand.class,
            AnalyseCommand.class,
            SolveCommand.class,
            TablesCommand.class,
            ReplayCommand.class,
            ReviewCommand.class,
            MatchCommand.class,
            UciCommand.class,
            KgpCommand.class,
            BenchCommand.class
        })
public final class Mancala implements Runnable {
    private static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    @Spec
    private CommandSpec spec;

    final InputStream in;

    Mancala(InputStream in) {
        this.in = in;
    }

    public static void main(String[] args) {
        System.exit(execute(System.in, utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
    }

    static int execute(InputStream in, PrintWriter out, PrintWriter err, String... args) {
        int status = new CommandLine(new Mancala(in))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .registerConverter(int.class, text -> wholeNumber(text, Integer::valueOf))
                .registerConverter(Integer.class, text -> wholeNumber(text, Integer::valueOf))
                .registerConverter(Long.class, text -> wholeNumber(text, Long::valueOf))
                .setParameterExceptionHandler((problem, given) -> {
                    err.println(explain(problem));
                    return BAD_INPUT;
                })
                .setExecutionExceptionHandler((problem, command, parsed) -> {
                    err.println(Objects.requireNonNullElse(problem.getMessage(), problem.toString()));
                    return problem instanceof InvalidInputException ? BAD_INPUT : FAILED;
                })
                .execute(args);
        out.flush();
        return status;
    }

    @Override
    public void run() {
        ServeCommand.openBoard(spec.commandLine());
    }

    private static String explain(CommandLine.ParameterException problem) {
        CommandSpec command = problem.getCommandLine().getCommandSpec();
        String help = " See \"" + command.qualifiedName() + " --help\".";
        if (problem instanceof CommandLine.UnmatchedArgumentException unmatched) {
            String word = unmatched.getUnmatched().get(0);
            String kind = word.startsWith("-")
                    ? "Unknown option "
                    : command.subcommands().isEmpty() ? "Unexpected word " : "Unknown command ";
            return kind
                    + InvalidInputException.quote(word)
                    + unmatched.getSuggestions().stream()
                            .findFirst()
                            .map(near -> "; did you mean " + near + "?")
                            .orElse("." + help);
        }
        return problem.getMessage() + "." + help;
    }

    private static <T> T wholeNumber(String text, Function<String, T> read) {
        try {
            return read.apply(text);
        } catch (NumberFormatException e) {
            throw new CommandLine.TypeConversionException(InvalidInputException.quote(text)
                    + (text.matches("-?[0-9]+") ? " is too large" : " is not a whole number"));
        }
    }

    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8), true);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"mancala " + Mancala.class.getPackage().getImplementationVersion()};
        }
    }
}
