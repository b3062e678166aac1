package bot;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * An Oware player that takes the most seeds it can. Copy it, improve {@link #choose}, and enter it in a match:
 *
 * <pre>./mancala match oware --first "uci:java examples/bot/GreedyBot.java" --second level:3 --games 20</pre>
 */
public final class GreedyBot {
    // South's pits and then North's, in sowing order.
    private static final String NAMES = "ABCDEFabcdef";

    private GreedyBot() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        String moves = "";
        for (String line = in.readLine(); line != null && !line.equals("quit"); line = in.readLine()) {
            if (line.equals("uci")) {
                System.out.println("id name Greedy bot\nuciok");
            } else if (line.equals("isready")) {
                System.out.println("readyok");
            } else if (line.startsWith("position")) {
                // Such as "position startpos moves FfE".
                moves = line.replaceFirst("position startpos( moves )?", "");
            } else if (line.startsWith("go")) {
                int[] pits = new int[12];
                Arrays.fill(pits, 4);
                moves.chars().forEach(name -> play(pits, NAMES.indexOf(name)));
                System.out.println("bestmove " + NAMES.charAt(choose(pits, moves.length() % 2)));
            }
        }
    }

    /** The pit to sow for a side: 0 is South, and 1 North. */
    private static int choose(int[] pits, int side) {
        int best = -1;
        int most = -1;
        for (int pit = 6 * side; pit < 6 * side + 6; pit++) {
            // An opponent with no seeds must be given some.
            boolean legal = pits[pit] > 0 && (seeds(pits, 1 - side) > 0 || pit % 6 + pits[pit] >= 6);
            int taken = legal ? play(pits.clone(), pit) : -1;
            if (taken > most) {
                best = pit;
                most = taken;
            }
        }
        return best;
    }

    /** Sows a pit, and returns how many seeds that captures. */
    private static int play(int[] pits, int origin) {
        int last = origin;
        while (pits[origin] > 0) {
            // On a lap of the board, a seed that falls in the pit it came from is lifted again.
            last = (last + 1) % 12;
            pits[origin]--;
            pits[last]++;
        }
        int other = 1 - origin / 6;
        int first = last + 1;
        int taken = 0;
        while (first > 0 && (first - 1) / 6 == other && (pits[first - 1] == 2 || pits[first - 1] == 3)) {
            taken += pits[--first];
        }
        // A move that would take all the opponent's seeds takes none.
        if (taken == seeds(pits, other)) {
            return 0;
        }
        Arrays.fill(pits, first, last + 1, 0);
        return taken;
    }

    private static int seeds(int[] pits, int side) {
        return Arrays.stream(pits, 6 * side, 6 * side + 6).sum();
    }
}
