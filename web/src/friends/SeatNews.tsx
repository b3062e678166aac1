import { useEffect, useState } from "preact/hooks";
import type { Sitting } from "../sitting/Sitting.ts";
import { nameOf, tintOf } from "../table/seats.ts";
import { words } from "../words/index.ts";
import { clockFace } from "./clockFace.ts";
import "./friends.css";

const TICK_MS = 100;
const SHORT_OF_TIME_MS = 15_000;

/** Beside a player's name: whether they are connected, and their time. Computers are not timed. */
export function SeatNews({ sitting, number }: { sitting: Sitting; number: number }) {
  const { players, seats, remote, clock } = sitting.latest.value;
  const seat = players.findIndex((player) => player.number === number);
  const here = sitting.company.presence.value?.present.includes(number);
  const state = seats[seat] === "invite" ? "invited" : here ? "here" : "away";
  const told = remote && (seats[seat] === "invite" || (seats[seat] === "other" && here !== undefined));
  return (
    <>
      {told && (
        <i class={`presence ${state}`} role="img" aria-label={words.friends[state]} title={words.friends[state]} />
      )}
      {clock && players[seat]?.level === null && (
        <Time left={clock.left[seat] ?? 0} since={clock.running === seat ? sitting.heardAt : undefined} />
      )}
    </>
  );
}

/** What has just been said, each phrase with its speaker's name and colour. */
export function Sayings({ sitting }: { sitting: Sitting }) {
  const game = sitting.latest.value;
  return (
    <div class="sayings" aria-hidden="true">
      {sitting.company.sayings.value.map(({ player, said }) => {
        const seat = game.players.findIndex(({ number }) => number === player);
        return (
          <p key={player} class={tintOf(game, seat)}>
            {words.friends.says(nameOf(game, seat), words.friends.phrases[said])}
          </p>
        );
      })}
    </div>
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
