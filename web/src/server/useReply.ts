import { useEffect, useState } from "preact/hooks";
import { messageOf, persist } from "./connection.ts";

export interface Reply<T> {
  value?: T | undefined;
  problem?: string;
  /** The key that was asked with last. */
  key?: string;
}

/**
 * Asks again whenever the key changes, and for as long as the server cannot be reached. The old value stays on screen
 * until there is a new one, or a refusal.
 */
export function useReply<T>(key: string, ask: () => Promise<T>): Reply<T> {
  const [reply, setReply] = useState<Reply<T>>({});
  useEffect(() => {
    let wanted = true;
    persist(
      ask,
      () => wanted,
      (problem) => setReply(({ value }) => ({ value, problem, key })),
    ).then(
      (value) => wanted && setReply({ value, key }),
      (problem) => wanted && setReply({ problem: messageOf(problem), key }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return reply;
}
