package dev.mancala.engine.tournament;

import dev.mancala.rules.Game;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Variants;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that the tournament search can play: Oware or Wari on six pits, or Toguz Kumalak. */
public final class TournamentGame {
    private static final List<String> GAMES = List.of("oware", "wari", "toguz-kumalak");

    private final String game;

    /** Null for Toguz Kumalak. */
    final @Nullable OwareKernel kernel;

    private TournamentGame(Rules rules) {
        game = rules.variant().id();
        kernel = rules.board().pits() == 2 * OwareKernel.PITS ? new OwareKernel(rules) : null;
    }

    public static Optional<TournamentGame> of(Rules rules) {
        String id = rules.variant().id();
        // A library user's own variant may borrow the name.
        boolean known = GAMES.contains(id) && rules.variant().equals(Variants.named(id));
        return known && rules.board().pits() == rules.variant().rules().board().pits()
                ? Optional.of(new TournamentGame(rules))
                : Optional.empty();
    }

    /** Empty too if there are more seeds than its boards can hold. */
    public static Optional<TournamentGame> of(Game game) {
        Position position = game.position();
        int inPlay = position.inPlay();
        int seeds =
                inPlay + position.stores().stream().mapToInt(Integer::intValue).sum();
        return of(game.rules())
                .filter(found ->
                        seeds <= Scores.WIDEST_MARGIN && (found.kernel == null || inPlay <= OwareKernel.MOST_SEEDS));
    }

    /** Empty for Toguz Kumalak, which is over long before so few seeds are left. */
    public Optional<OwareTablebaseKind> tables() {
        return Optional.ofNullable(kernel).map(OwareTablebaseKind::new);
    }

    String weightsFile() {
        return game + ".weights";
    }

    /** @param network null for the general evaluation */
    FastBoard board(Game game, @Nullable Network network, @Nullable OwareTablebase tablebase) {
        return kernel == null ? new ToguzBoard(game, network) : new OwareBoard(kernel, game, network, tablebase);
    }
}
