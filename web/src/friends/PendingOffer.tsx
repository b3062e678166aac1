import { Pill } from "../frame/controls.tsx";
import { useSettled } from "../frame/useSettled.ts";
import { api } from "../hosts/api.ts";
import type { Game, Offer } from "../server/types.ts";
import type { Sitting } from "../sitting/Sitting.ts";
import { words } from "../words/index.ts";

/** Stands in place of the caption, so that it hides no pit. */
export function PendingOffer({ sitting, offer }: { sitting: Sitting; offer: Offer }) {
  const game = sitting.latest.value;
  const text = words.friends;
  const settled = useSettled();
  const agreed = offer.agreed.some((seat) => game.players[seat]?.mine);
  const decline = () => sitting.answer(() => api.decline(game.id));
  return (
    <div class={`caption pending-offer ${settled}`}>
      <p role="alert">{sentence(game, offer)}</p>
      {agreed && <Pill icon="close" label={text.withdraw} onClick={decline} />}
      {!agreed && game.seats.includes("me") && (
        <div class="pills">
          <Pill icon="tick" label={text.accept} onClick={() => sitting.answer(() => api.accept(game.id, offer.kind))} />
          <Pill icon="close" label={text.decline} onClick={decline} />
        </div>
      )}
    </div>
  );
}

function sentence({ players }: Game, { kind, agreed, moves = 0 }: Offer): string {
  const text = words.friends;
  const asker = players[agreed[0] ?? 0];
  if (asker?.mine) return text.asked[kind];
  if (!agreed.some((seat) => players[seat]?.mine)) return text.asks[kind](asker?.name ?? "", moves);
  const undecided = players.filter(({ level }, seat) => level === null && !agreed.includes(seat));
  return text.youAgreed(words.list(undecided.map(({ name }) => name)));
}
