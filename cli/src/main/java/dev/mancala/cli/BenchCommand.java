package dev.mancala.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.mancala.engine.Analysis;
import dev.mancala.engine.Budget;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import dev.mancala.rules.names.CoreGames;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "bench",
        description = "Run a fixed search on one thread. Its node count changes only when the search does.")
final class BenchCommand implements Runnable {
    private static final int DEPTH = 12;

    record Speed(
            long nodes, @JsonProperty("nodes_per_second") long nodesPerSecond) {}

    @Mixin
    private Output output;

    @Override
    public void run() {
        long began = System.nanoTime();
        long nodes = 0;
        for (String id : CoreGames.IDS) {
            Game game = Game.start(Rules.parse(id));
            nodes += Analysis.of(game, Budget.unlimited().depth(DEPTH)).nodes();
        }
        Speed speed = new Speed(nodes, Math.round(nodes * 1e9 / (System.nanoTime() - began)));
        output.print(speed, () -> speed.nodes() + " nodes, " + speed.nodesPerSecond() + " a second");
    }
}
