package dev.mancala.rules.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The tags that a line begins with, in any kind of quotes or none.
 *
 * @param rest what follows them
 */
record TagLine(List<Map.Entry<String, String>> tags, String rest) {
    private static final Pattern OPENING =
            Pattern.compile("[\t\\p{Zs}]*+\\[[\t\\p{Zs}]*+([A-Za-z][A-Za-z0-9_]*+)[\t\\p{Zs}]*+");
    private static final String DOUBLE_QUOTES = "\"“”„«»";
    private static final String SINGLE_QUOTES = "'‘’";

    /** Whether the line is meant for a tag, even if it is not a sound one. */
    static boolean begins(String line) {
        return line.indexOf('[') >= 0 && OPENING.matcher(line).lookingAt();
    }

    static TagLine read(String line) {
        List<Map.Entry<String, String>> tags = new ArrayList<>();
        Matcher opening = OPENING.matcher(line);
        int at = 0;
        while (opening.region(at, line.length()).lookingAt() && opening.end() < line.length()) {
            StringBuilder value = new StringBuilder();
            int end = value(line, opening.end(), value);
            if (end < 0) {
                break;
            }
            tags.add(Map.entry(Tags.spell(opening.group(1)), value.toString()));
            at = end;
        }
        return new TagLine(tags, line.substring(at).strip());
    }

    /** Returns the place after the closing bracket, or -1 if there is none. */
    private static int value(String line, int from, StringBuilder value) {
        char quote = line.charAt(from);
        String family = DOUBLE_QUOTES.indexOf(quote) >= 0 ? DOUBLE_QUOTES : SINGLE_QUOTES;
        if (family.indexOf(quote) < 0) {
            int end = line.indexOf(']', from);
            value.append(line.substring(from, Math.max(from, end)).strip());
            return end < 0 ? -1 : end + 1;
        }
        // Between straight quotes, a curly one is part of the value.
        boolean straight = quote == '"' && line.indexOf('"', from + 1) >= 0;
        for (int at = from + 1; at + 1 < line.length(); at++) {
            char letter = line.charAt(at);
            char following = line.charAt(at + 1);
            if (letter == '\\' && (following == '\\' || DOUBLE_QUOTES.indexOf(following) >= 0)) {
                value.append(following == '\\' ? '\\' : '"');
                at++;
                continue;
            }
            int end = (straight ? letter == '"' : family.indexOf(letter) >= 0) ? afterBracket(line, at + 1) : -1;
            if (end >= 0) {
                return end;
            }
            value.append(letter);
        }
        return -1;
    }

    private static int afterBracket(String line, int from) {
        int at = from;
        while (at < line.length() && Token.isSpace(line.charAt(at))) {
            at++;
        }
        return line.startsWith("]", at) ? at + 1 : -1;
    }
}
