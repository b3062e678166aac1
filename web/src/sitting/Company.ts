import { signal } from "@preact/signals";
import type { Presence, Saying } from "../server/types.ts";

const SHOWN_FOR_MS = 6000;

/** Who is connected to a game, and what they have just said. Players go by their numbers. */
export class Company {
  readonly presence = signal<Presence | undefined>(undefined);
  readonly sayings = signal<Saying[]>([]);

  hear(news: Presence | Saying) {
    if ("present" in news) {
      this.presence.value = news;
      return;
    }
    this.sayings.value = [...this.sayings.value.filter(({ player }) => player !== news.player), news];
    setTimeout(() => {
      this.sayings.value = this.sayings.value.filter((saying) => saying !== news);
    }, SHOWN_FOR_MS);
  }
}
