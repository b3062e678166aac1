package dev.mancala.cli.match;

import dev.mancala.rules.record.GameRecord;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;

/** Makes records of a match's games. */
public record Scoresheet(Match match) {
    public GameRecord of(Bout bout) {
        Map<String, String> tags = new HashMap<>();
        tags.put("Event", "Match");
        tags.put("Date", LocalDate.now(ZoneId.systemDefault()).toString().replace('-', '.'));
        tags.put("Round", Integer.toString(bout.number() + 1));
        for (int seat = 0; seat < match.seats(); seat++) {
            tags.put(
                    GameRecord.playerTag(bout.game().rules(), seat),
                    (seat == bout.firstPlayer() ? match.first() : match.second()).name());
        }
        if (!bout.forfeit().isEmpty()) {
            tags.put("Termination", "forfeit: " + bout.forfeit());
        }
        return GameRecord.of(tags, bout.game());
    }
}
