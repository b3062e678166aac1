import { useRef, useState } from "preact/hooks";
import type { Geometry, Spot } from "../board/geometry.ts";
import type { Game } from "../server/types.ts";
import { settings } from "../settings/settings.ts";
import { words } from "../words/index.ts";
import type { Sitting } from "./Sitting.ts";
import { isYou, mayCount, seatsFromNear, tintOf } from "./seats.ts";

const HOLD_MS = 400;

interface Props {
  sitting: Sitting;
  geometry: Geometry;
  scale: number;
  onPreview: (pit: number | null) => void;
}

/** A real button over every pit. None is ever disabled or replaced, so focus outlasts a move. */
export function PitButtons({ sitting, geometry, scale, onPreview }: Props) {
  const game = sitting.shown.value;
  const busy = sitting.busy.value;
  const spots = inReadingOrder(game, geometry.spots);
  const [tabStop, setTabStop] = useState(spots[0]?.hole.index);
  const hold = useRef({ timer: 0, previewed: false }).current;

  function release() {
    clearTimeout(hold.timer);
    onPreview(null);
  }

  return spots.map((spot) => {
    const pit = spot.hole.index;
    const style = {
      left: `${(spot.x - spot.width / 2) * scale}px`,
      top: `${(spot.y - spot.height / 2) * scale}px`,
      width: `${spot.width * scale}px`,
      height: `${spot.height * scale}px`,
    };
    if (spot.hole.isStore)
      return <div key={pit} class="hole" style={style} role="img" aria-label={describe(game, spot)} />;

    const choices = busy ? [] : game.choices.filter(({ trail }) => trail.pit === pit);
    const looks = [
      choices.length > 0 && "playable",
      choices.some(({ move }) => move === sitting.hinted.value) && "hinted",
      sitting.origin.value === pit && busy && "chosen",
      sitting.sower.taking.value.includes(pit) && "taking",
    ];
    return (
      <button
        key={pit}
        type="button"
        class={["hole pit", tintOf(game, game.layout.owners[pit] ?? 0), ...looks.filter(Boolean)].join(" ")}
        style={style}
        data-pit={spot.hole.name}
        tabIndex={pit === tabStop ? 0 : -1}
        aria-label={describe(game, spot)}
        aria-disabled={choices.length === 0}
        onClick={(event) => {
          event.stopPropagation();
          onPreview(null);
          // Letting go after a look is not a move. A click made by a key has no detail.
          if (!hold.previewed || event.detail === 0) sitting.choosePit(pit);
        }}
        onPointerDown={({ pointerType }) => {
          hold.previewed = false;
          if (pointerType === "mouse" || choices.length === 0) return;
          hold.timer = window.setTimeout(() => {
            hold.previewed = true;
            onPreview(pit);
          }, HOLD_MS);
        }}
        onPointerMove={({ pointerType }) => pointerType === "mouse" && onPreview(pit)}
        onPointerLeave={release}
        onPointerCancel={release}
        onContextMenu={(event) => event.preventDefault()}
        onFocus={({ currentTarget }) => {
          setTabStop(pit);
          if (currentTarget.matches(":focus-visible")) onPreview(pit);
        }}
        onBlur={() => onPreview(null)}
      />
    );
  });
}

/** The nearest player's pits in sowing order and then their store; then each other player's. */
function inReadingOrder(game: Game, spots: Spot[]): Spot[] {
  const { owners, numbers } = game.layout;
  const place = ({ hole }: Spot) => numbers[hole.index] || spots.length;
  return seatsFromNear(game).flatMap((seat) =>
    spots.filter(({ hole }) => owners[hole.index] === seat).sort((a, b) => place(a) - place(b)),
  );
}

function describe(game: Game, { hole }: Spot): string {
  const { owners, seeds, numbers } = game.layout;
  const seat = owners[hole.index] ?? 0;
  const owner = isYou(game, seat) ? null : (game.players[seat]?.name ?? "");
  const contents = (mayCount(game, seat) ? words.game.seeds : words.game.uncounted)(seeds[hole.index] ?? 0);
  if (hole.isStore) return words.game.store(owner, contents);
  const outlooks = settings.value.traditional
    ? []
    : game.choices.filter(({ trail }) => trail.pit === hole.index).map(({ spoken }) => spoken);
  return [words.game.pit(owner, numbers[hole.index] ?? 0, contents), ...outlooks].join(", ");
}
