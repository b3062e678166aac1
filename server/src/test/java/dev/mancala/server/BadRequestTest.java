package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadRequestTest extends RunningServer {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'rules': 'kalah', 'seats': ['me'                                      | not valid JSON at line 1
            {'rules': 'kalah', 'seats': ['me', 'me']} x                            | not valid JSON
            {'rules': 'kalah', 'rules': 'oware'}                                   | repeats a JSON field
            []                                                                     | must be a JSON object
            {'seats': ['me', 'me']}                                                | "rules" is missing
            {'rules': 7, 'seats': ['me', 'me']}                                    | "rules" must be a string, not 7
            {'rules': 'kalha', 'seats': ['me', 'me']}                              | did you mean kalah
            {'rules': 'kalah:seeds=13', 'seats': ['me', 'me']}                     | 1 to 12
            {'rules': 'kalah', 'seats': ['me']}                                    | needs 2 seats, not 1
            {'rules': 'pic', 'seats': ['me', 'me']}                                | needs 3 seats, not 2. Its option players takes: 2 to 5
            {'rules': 'hus', 'seats': ['me', 'me'], 'handicap': {'seat': 0, 'seeds': 1}} | takes no handicap
            {'rules': 'kalah', 'seats': ['me', null]}                              | an array of strings
            {'rules': 'kalah', 'seats': ['me', 'level:11']}                        | levels are 1 to 10
            {'rules': 'kalah', 'seats': ['me', 'you']}                             | It takes: me, invite, level:N
            {'rules': 'kalah', 'seats': ['me', 'me'], 'position': '4-4'}           | needs 15 fields
            {'rules': 'kalah', 'seats': ['me', 'me'], 'postion': ''}               | unknown field "postion"
            {'rules': 'kalah', 'seats': ['me', 'me'], 'clock': {'seconds': 0}}     | A clock takes from 1
            {'rules': 'kalah', 'seats': ['me', 'me'], 'opener': 2}                 | from 0 to 1
            {'rules': 'kalah', 'seats': ['me', 'me'], 'handicap': {'seat': 0}}     | "seeds" is missing
            {'rules': 'kalah', 'seats': ['me', 'me'], 'handicap': {'seat': 2, 'seeds': 1}} | seat must be from 0 to 1
            """)
    void aBadNewGameNamesItsCauseAndCreatesNothing(String body, String cause) {
        Browser.Reply reply = me.post("/api/games", body);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.text("/detail")).contains(cause);
        assertThat(me.get("/api/games").json()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'move': 'C'}                       | "ply" is missing
            {'ply': null, 'move': 'C'}          | "ply" is missing
            {'ply': 0.9, 'move': 'C'}           | whole number from 0, not 0.9
            {'ply': '0', 'move': 'C'}           | not the string "0"
            {'ply': -1, 'move': 'C'}            | not -1
            {'ply': 4294967296, 'move': 'C'}    | not 4294967296
            {'ply': 0}                          | "move" is missing
            {'ply': 0, 'move': 3}               | "move" must be a string
            """)
    void noMoveIsInvented(String body, String cause) {
        String game = me.start(TWO_PEOPLE);

        Browser.Reply reply = me.post(game + "/moves", body);

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.text("/detail")).contains(cause);
        assertThat(me.get(game).texts("/moves")).isEmpty();
    }

    @Test
    void aBodyPastTheLimitIsRefused() {
        Browser.Reply reply = me.post("/api/games", TWO_PEOPLE + " ".repeat(64 * 1024));

        assertThat(reply.status()).isEqualTo(413);
        assertThat(reply.text("/detail")).contains("64 KiB");
    }

    @ParameterizedTest
    @CsvSource({
        "GET,/api/nothing,404",
        "GET,/api/games/none,404",
        "PUT,/api/games,405",
        "POST,/nothing,404",
        "GET,/api/rules/chess/page,400",
        "GET,/api/questionnaire?answer=maybe,400"
    })
    void everyRefusalIsAProblemDocument(String method, String path, int status) {
        assertThat(me.send(method, path, "").json().get("status").asInt()).isEqualTo(status);
    }

    @Test
    void anotherSiteIsRefused() {
        String game = me.start(TWO_PEOPLE);

        assertThat(me.send("POST", "/api/games", TWO_PEOPLE, "Origin", "http://elsewhere.example")
                        .status())
                .isEqualTo(403);
        assertThatThrownBy(() -> me.follow(game, "http://elsewhere.example"))
                .hasMessageContaining("WebSocketHandshakeException");
    }
}
