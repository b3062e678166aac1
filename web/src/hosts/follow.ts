import { followOnDevice } from "../device/live.ts";
import { type Follower, followOnServer } from "../server/live.ts";
import { hasServer } from "../server/origin.ts";
import { type Host, hostOf } from "./choice.ts";

/** Follows a game wherever it is kept, until the returned function is called. */
export function follow(id: string, follower: Follower & { onHost?(host: Host): void }): () => void {
  let left = false;
  let stop = () => {};
  function onServer() {
    follower.onHost?.("server");
    stop = followOnServer(id, follower);
  }
  void hostOf(id).then((host) => {
    if (left) return;
    follower.onHost?.(host);
    if (host === "server") onServer();
    // A game that leaves the device may have been moved.
    else stop = followOnDevice(id, hasServer ? { ...follower, onGone: onServer } : follower);
  });
  return () => {
    left = true;
    stop();
  };
}
