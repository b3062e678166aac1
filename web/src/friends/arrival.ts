import { api, messageOf, Unreachable } from "../server/api.ts";
import type { Game } from "../server/types.ts";
import { profile } from "./profile.ts";

/**
 * Takes a seat if the address holds an invitation. That is after the "#", which is sent to no server, so that a link's
 * preview cannot use it. Whoever is too late watches, and is told why.
 */
export async function arrive(id: string): Promise<{ game: Game; remark?: string }> {
  const invite = location.hash.slice(1);
  if (!invite) return { game: await api.game(id) };
  const arrival = await api.join(id, invite, profile.value.name).then(
    (game) => ({ game }),
    async (problem) => {
      if (problem instanceof Unreachable) throw problem;
      return { game: await api.game(id), remark: messageOf(problem) };
    },
  );
  history.replaceState(history.state, "", location.pathname);
  return arrival;
}
