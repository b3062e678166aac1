package dev.mancala.server.view;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Outcome;
import dev.mancala.rules.Play;
import dev.mancala.rules.Position;
import dev.mancala.rules.narration.Narrator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A game after some moves, with all that a page needs to draw it without knowing the rules.
 *
 * @param rules a {@link RulesView}, as JSON
 * @param events those of the latest move
 * @param choices the legal moves, if they are the audience's to make
 * @param refusals why each other pit cannot be played, by its index
 */
public record StageView(
        List<String> moves,
        State state,
        String start,
        @JsonRawValue String rules,
        Layout layout,
        List<PlayerView> players,
        List<EventView> events,
        Commentary commentary,
        List<Choice> choices,
        Map<Integer, String> refusals) {

    /**
     * The game in words.
     *
     * @param caption the latest move, for someone who saw it
     * @param spoken the same for someone who did not
     * @param uncounted the same with no count of the seeds on the board
     * @param headline who won
     * @param standing by seat, the figures that decide the game: scores, or points in a match on points
     */
    public record Commentary(
            String caption,
            String spoken,
            String uncounted,
            List<String> remarks,
            @Nullable String headline,
            @Nullable String ending,
            List<String> standing) {}

    /**
     * A legal move.
     *
     * @param label what to write on its button; null for a pit that needs only a tap
     * @param counts those of a set-up, which is then one suggestion among many
     * @param outlook what it would do, such as "ends in your store"
     */
    public record Choice(
            String move,
            @Nullable String label,
            @Nullable String direction,
            List<Integer> counts,
            String outlook,
            String spoken,
            Trail trail) {}

    public static StageView of(Game stage, Audience audience, boolean toMove) {
        Position position = stage.position();
        Optional<Play> latest = stage.ply() == 0 ? Optional.empty() : Optional.of(stage.lastPlay());
        Narrator narrator = audience.narrator(stage);
        // Whoever is at the screen is about to move, even when they share it.
        Narrator adviser = narrator.addressing(position.turn());
        return new StageView(
                stage.moves().stream().map(Move::toString).toList(),
                State.of(position, audience.outcome(stage)),
                stage.startPosition().toString(),
                RulesView.json(stage.rules(), audience.locale()),
                Layout.of(position, narrator),
                audience.players(stage),
                latest.map(EventView::of).orElse(List.of()),
                commentary(audience, narrator, stage, latest),
                toMove
                        ? position.legalMoves().stream()
                                .map(move -> choice(stage, move, adviser))
                                .toList()
                        : List.of(),
                toMove ? refusals(position, adviser) : Map.of());
    }

    private static Commentary commentary(Audience audience, Narrator narrator, Game stage, Optional<Play> latest) {
        Position position = stage.position();
        List<String> remarks = narrator.remarks(position);
        List<String> standing = narrator.standing(position);
        Optional<Outcome> outcome = audience.outcome(stage);
        String headline = outcome.map(narrator::headline).orElse(null);
        OptionalInt endedBy = audience.endedBy(stage);
        if (outcome.isPresent() && (endedBy.isPresent() || latest.isEmpty())) {
            String why = endedBy.isPresent()
                    ? narrator.ending(outcome.get(), endedBy.getAsInt())
                    : narrator.ending(outcome.get());
            String told = why + " " + narrator.result(outcome.get());
            return new Commentary(told, told, told, remarks, headline, why, standing);
        }
        // A move's players are named as they sat before it, which matters for a swap.
        Narrator teller = audience.narrator(stage.at(Math.max(0, stage.ply() - 1)));
        return new Commentary(
                latest.map(teller::caption).orElse(""),
                latest.map(teller.numberingPits()::tell).orElse(""),
                latest.map(teller::uncounted).orElse(""),
                remarks,
                headline,
                latest.filter(play -> stage.isOver()).map(narrator::ending).orElse(null),
                standing);
    }

    private static Choice choice(Game game, Move move, Narrator adviser) {
        Play play = game.preview(move);
        String direction = move.direction() == null ? null : move.direction().toString();
        String label = move.isWord() || direction != null ? adviser.label(play) : null;
        return new Choice(
                move.toString(),
                label,
                direction,
                move.counts(),
                adviser.foresee(play),
                adviser.numberingPits().foresee(play),
                Trail.of(play));
    }

    private static Map<Integer, String> refusals(Position position, Narrator adviser) {
        Map<Integer, String> refusals = new TreeMap<>();
        for (Move move : position.rules().moves()) {
            if (!move.isWord()) {
                adviser.objection(position, move).ifPresent(why -> refusals.put(move.pit(), why));
            }
        }
        // A pit that can be sown one way is not refused.
        position.legalMoves().forEach(move -> refusals.remove(move.pit()));
        return refusals;
    }
}
