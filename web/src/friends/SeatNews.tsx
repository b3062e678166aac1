import { useEffect, useState } from "preact/hooks";
import type { Sitting } from "../playing/Sitting.ts";
import { words } from "../words/index.ts";
import { clockFace } from "./clockFace.ts";
import "./friends.css";

const TICK_MS = 100;
const SHORT_OF_TIME_MS = 15_000;

/** Beside a player's name: their time, whether they are connected, and what they have just said. */
export function SeatNews({ sitting, number }: { sitting: Sitting; number: number }) {
  const { players, seats, remote, clock } = sitting.latest.value;
  const seat = players.findIndex((player) => player.number === number);
  const { presence, sayings } = sitting.company;
  const saying = sayings.value.find(({ player }) => player === number);
  const here = presence.value?.present.includes(number);
  const state = seats[seat] === "invite" ? "invited" : here ? "here" : "away";
  const told = remote && (seats[seat] === "invite" || (seats[seat] === "other" && here !== undefined));
  return (
    <>
      {told && (
        <i class={`presence ${state}`} role="img" aria-label={words.friends[state]} title={words.friends[state]} />
      )}
      {clock && <Time left={clock.left[seat] ?? 0} since={clock.running === seat ? sitting.heardAt : undefined} />}
      {saying && <q class="saying">{words.friends.phrases[saying.said]}</q>}
    </>
  );
}

/** Only a picture of the server's clock: it is the server that ends the game. */
function Time({ left, since }: { left: number; since: number | undefined }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (since === undefined) return;
    const ticker = setInterval(() => redraw(Date.now()), TICK_MS);
    return () => clearInterval(ticker);
  }, [since]);
  const now = since === undefined ? left : left - (Date.now() - since);
  return (
    <time role="timer" class={now < SHORT_OF_TIME_MS ? "time short" : "time"}>
      {clockFace(now)}
    </time>
  );
}
