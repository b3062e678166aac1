import { useState } from "preact/hooks";
import { Before } from "../board/Diagram.tsx";
import { rulesAddress } from "../frame/addresses.ts";
import { Card } from "../frame/controls.tsx";
import { Pending } from "../frame/Screen.tsx";
import { api } from "../hosts/api.ts";
import type { Variant } from "../server/types.ts";
import { useReply } from "../server/useReply.ts";
import { chooseVariant, setup, variantOf } from "../setup/setup.ts";
import { words } from "../words/index.ts";
import { WhichDoor } from "./Door.tsx";
import { SetupScreen } from "./SetupScreen.tsx";
import { search } from "./search.ts";

export function GamesScreen() {
  const { value: variants, problem } = useReply("", api.variants);
  const [query, setQuery] = useState("");
  const found = search(variants ?? [], query);
  const text = words.gallery;
  return (
    <SetupScreen title={words.choosing.games}>
      <input
        class="search"
        type="search"
        aria-label={text.search}
        placeholder={text.search}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p class={found.length > 0 ? "unseen" : "pending"} role="status">
        {variants && query && text.found(found.length)}
      </p>
      {!variants && <Pending problem={problem} />}
      <div class="cards gallery" role="radiogroup" aria-label={words.choosing.game}>
        {found.map((variant) => (
          <GameCard key={variant.id} variant={variant} />
        ))}
      </div>
      <WhichDoor />
    </SetupScreen>
  );
}

function GameCard({ variant: { id, name, origin, summary, otherNames, difficulty, picture } }: { variant: Variant }) {
  const { rules, shelved } = setup.value;
  const chosen = id === variantOf(rules);
  return (
    <div class="game-card">
      <Card group="game" chosen={chosen} onChoose={() => chooseVariant(id)}>
        <Before picture={picture} />
        <strong>{name}</strong> <em>{origin}</em> <span class="summary">{summary}</span>
        {otherNames.length > 0 && <small>{words.gallery.alsoCalled(otherNames)}</small>}
        <span class={`difficulty ${difficulty}`}>{words.gallery.difficulty[difficulty]}</span>
      </Card>
      <a href={rulesAddress(chosen ? rules : (shelved[id] ?? id))} aria-label={words.howToPlayGame(name)}>
        {words.howToPlay}
      </a>
    </div>
  );
}
