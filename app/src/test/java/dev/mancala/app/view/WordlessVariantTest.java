package dev.mancala.app.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mancala.app.json.Parsed;
import dev.mancala.engine.Level;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Stall;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Variants from outside the library, with as little in them as will compile. */
class WordlessVariantTest {
    private static final class Bare extends EvenStart {
        private final Lap lap = Lap.along(Circuit.throughOwnStore(board));
        private final boolean ends;

        Bare(boolean ends) {
            super(Boards.twoRows(3), 2);
            this.ends = ends;
        }

        @Override
        public void play(Table table, Move move) {
            lap.sow(table, move.pit());
        }

        @Override
        public void settle(Table table) {
            if (ends && !table.canMove()) {
                Leftovers.OWNER.finish(table, new Reason("spent"));
            }
        }

        @Override
        public Stall stall() {
            return Stall.IMPOSSIBLE;
        }

        @Override
        public List<Step> steps() {
            return List.of(Step.of("scatter"), Step.of("gather"));
        }
    }

    private static final Variant BARE = Variant.define("bare", Variant.Difficulty.EASY, settings -> new Bare(true))
            .withOptions(Option.toggle("wild"));

    @Test
    void itsCardHasIdsForLabels() {
        JsonNode card = Parsed.of(VariantView.of(BARE, Locale.FRENCH));

        assertThat(card.get("name").asText()).isEqualTo("bare");
        assertThat(card.get("summary").asText() + card.get("origin").asText()).isEmpty();
        assertThat(card.at("/options/0/label").asText()).isEqualTo("wild");
        assertThat(card.at("/options/0/values").findValuesAsText("label")).containsExactly("off", "on");
    }

    @Test
    void itsRulePageLeavesOutWhatCannotBeSaid() {
        Rules rules = BARE.withWords(Map.of("rule.scatter", "Sow {how}.")).rules(Map.of("wild", "on"));

        JsonNode page = Parsed.of(RulesView.page(rules, Locale.ENGLISH));

        assertThat(List.of("setUp", "background", "sources"))
                .allMatch(part -> page.get(part).asText().isEmpty());
        assertThat(page.at("/paragraphs/0/title").asText()).isEqualTo("scatter");
        assertThat(page.get("paragraphs"))
                .map(paragraph -> paragraph.get("text").asText())
                .containsExactly("Sow {how}.", "");
        assertThat(Parsed.texts(page.at("/rules/houseRules"))).containsExactly("wild: on");
    }

    @Test
    void oneThatNeverEndsItsGameIsToldSo() {
        Variant endless = Variant.define("endless", Variant.Difficulty.EASY, settings -> new Bare(false));
        Game stuck = Game.from(endless.rules().position("0-0-0-1-1-1-5-4-S"));

        assertThatThrownBy(() -> Level.of(5).choose(stuck, 1))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("no legal move in 0-0-0-1-1-1-5-4-S, yet does not end the game");
        assertThatThrownBy(() -> Variants.register(endless)).hasMessageContaining("does not end the game");
        assertThat(Variants.all()).doesNotContain(endless);
    }
}
