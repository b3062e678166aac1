import { Pill } from "../frame/controls.tsx";
import type { Sitting } from "../playing/Sitting.ts";
import { api } from "../server/api.ts";
import type { Offer } from "../server/types.ts";
import { words } from "../words/index.ts";

/** Stands in place of the caption, so that it hides no pit. */
export function PendingOffer({ sitting, offer: { kind, agreed } }: { sitting: Sitting; offer: Offer }) {
  const { id, players, seats } = sitting.latest.value;
  const text = words.friends;
  const waiting = agreed.some((seat) => players[seat]?.mine);
  const decline = () => sitting.send(() => api.decline(id));
  return (
    <div class="caption pending-offer">
      <p role="alert">{waiting ? text.asked[kind] : text.asks[kind](players[agreed[0] ?? 0]?.name ?? "")}</p>
      {waiting && <Pill icon="close" label={text.withdraw} onClick={decline} />}
      {!waiting && seats.includes("me") && (
        <>
          <Pill icon="tick" label={text.accept} onClick={() => sitting.send(() => api.accept(id, kind))} />
          <Pill icon="close" label={text.decline} onClick={decline} />
        </>
      )}
    </div>
  );
}
