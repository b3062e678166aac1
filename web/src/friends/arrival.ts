import { useEffect, useState } from "preact/hooks";
import { api } from "../hosts/api.ts";
import { messageOf, Unreachable } from "../server/connection.ts";
import { hasServer } from "../server/origin.ts";
import type { Game } from "../server/types.ts";
import { profile } from "../setup/profile.ts";

const inviteInAddress = () => (hasServer ? location.hash.slice(1) : "");

export interface Arrival {
  game: Game;
  remark?: string;
  /** A seat has been taken by someone who has no nickname. */
  nameless?: boolean;
}

/**
 * Takes a seat if the address holds an invitation. That is after the "#", which is sent to no server, so that a link's
 * preview cannot use it. Whoever is too late watches, and is told why.
 */
export async function arrive(id: string): Promise<Arrival> {
  const invite = inviteInAddress();
  if (!invite) return { game: await api.game(id) };
  const arrival = await api.join(id, invite, profile.value.name).then(
    (game) => ({ game, nameless: profile.value.name === "" && !game.invite && !game.state.over }),
    async (problem) => {
      if (problem instanceof Unreachable) throw problem;
      return { game: await api.game(id), remark: messageOf(problem) };
    },
  );
  history.replaceState(history.state, "", location.pathname);
  return arrival;
}

/** Counts the invitations opened in a tab that is already at their game, which the browser does not load again. */
export function useInvitations(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const note = () => inviteInAddress() && setCount((before) => before + 1);
    addEventListener("hashchange", note);
    return () => removeEventListener("hashchange", note);
  }, []);
  return count;
}
