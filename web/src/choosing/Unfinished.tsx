import { useState } from "preact/hooks";
import { Diagram } from "../board/Diagram.tsx";
import { Icon } from "../frame/Icon.tsx";
import { Problem } from "../frame/Screen.tsx";
import { api, messageOf } from "../server/api.ts";
import type { Game } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { words } from "../words/index.ts";

const SHOWN_AT_FIRST = 2;

/** The games that are waiting to be carried on. */
export function Unfinished() {
  const [removed, setRemoved] = useState(0);
  const [all, setAll] = useState(false);
  const [problem, setProblem] = useState<string>();
  const games = useReply(String(removed), api.unfinished).value ?? [];
  if (games.length === 0) return null;

  function remove(game: Game) {
    if (!confirm(words.unfinished.confirm(titleOf(game)))) return;
    api.remove(game.id).then(
      () => setRemoved((count) => count + 1),
      (failure) => setProblem(messageOf(failure)),
    );
  }

  return (
    <section class="unfinished" aria-label={words.unfinished.title}>
      <ul>
        {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
          <li key={game.id} class="card">
            <a href={`/play/${game.id}`}>
              <Diagram board={game.rules.board} layout={game.layout} />
              <span>
                <strong>{titleOf(game)}</strong> <small>{words.unfinished.carryOn(game.moves.length)}</small>
              </span>
            </a>
            <button
              type="button"
              class="round"
              aria-label={words.unfinished.remove(titleOf(game))}
              onClick={() => remove(game)}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {!all && games.length > SHOWN_AT_FIRST && (
        <button type="button" class="aside-link" onClick={() => setAll(true)}>
          {words.unfinished.more(games.length - SHOWN_AT_FIRST)}
        </button>
      )}
      <Problem text={problem} />
    </section>
  );
}

function titleOf({ rules, players }: Game): string {
  const opponents = players.filter((player) => !player.mine).map(({ name }) => name);
  return opponents.length > 0 ? words.against(rules.name, words.list(opponents)) : words.together(rules.name);
}
