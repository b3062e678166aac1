package dev.mancala.cli;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Rules;
import dev.mancala.rules.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads positions, one a line. Blank lines, comments after {@code #}, a heading and further columns are passed over. */
final class PositionList {
    // Up to the seat to move and any marks, before another column.
    private static final Pattern FIRST_COLUMN =
            Pattern.compile("(.*?[0-9][-, \t]+(?:[SNsn]|[Pp][1-5])(?:;[a-z-]+=[^;,\t]*)*)[\t,;].*");

    private static final int MOST_LETTERS = 32 << 20;

    private PositionList() {}

    /** All are read before any is solved, so that a slip on the last line does not wait for hours of work. */
    static List<Game> read(InputFile file, Rules rules) {
        List<String> lines = file.read(PositionList::lines);
        List<Game> games = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i)
                    .replaceFirst("#.*", "")
                    .replace("\"", "")
                    .replace('\u00A0', ' ')
                    .strip();
            boolean heading = games.isEmpty() && !line.matches(".*[0-9]+[-,; \t]+[0-9]+[-,; \t]+[0-9].*");
            if (!heading && !line.matches("[\t,; ]*")) {
                try {
                    games.add(Game.from(rules.position(firstColumn(line + "\t"))));
                } catch (InvalidInputException e) {
                    throw new InvalidInputException(file.name() + ", line " + (i + 1) + ": " + e.getMessage());
                }
            }
        }
        if (games.isEmpty()) {
            throw new InvalidInputException(file.name() + " holds no position. One looks like " + rules.start() + ".");
        }
        return games;
    }

    private static String firstColumn(String line) {
        Matcher column = FIRST_COLUMN.matcher(line);
        return (column.matches() ? column.group(1) : line).replace('\t', ' ').strip();
    }

    private static List<String> lines(InputStream in) throws IOException {
        SavedText text = new SavedText(in);
        List<String> lines = new ArrayList<>();
        long letters = 0;
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            letters += line.length() + 1;
            if (letters > MOST_LETTERS) {
                throw new IOException("it is larger than the limit of " + (MOST_LETTERS >> 20) + " MB");
            }
            lines.add(line);
        }
        return lines;
    }
}
