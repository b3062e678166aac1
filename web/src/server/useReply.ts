import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./api.ts";

export interface Reply<T> {
  value?: T;
  problem?: string;
}

/** Asks again whenever the key changes, and keeps the old value on screen until the new one is there. */
export function useReply<T>(key: string, ask: () => Promise<T>): Reply<T> {
  const [reply, setReply] = useState<Reply<T>>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setReply({ value }),
      (problem) => wanted && setReply({ problem: messageOf(problem) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return reply;
}
