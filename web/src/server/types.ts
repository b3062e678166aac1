// The server's JSON. schema.ts is written from openapi.json by `npm run types`.
import type * as Schema from "./schema.ts";

export type * from "./schema.ts";

/** Where an event's seeds are when they are in no hole. */
export const HAND = -1;
export const NOWHERE = -2;

/** A game after some moves, stored or not. */
export interface Stage extends Schema.Stage {
  /** Added by the page to a game that is studied and not played, with the number of the player drawn nearest. */
  study?: { near: number };
}

/** The page always gives the moves, even if there are none. */
export type GivenGame = Schema.GivenGame & { moves: string[] };

export type Offer = NonNullable<Schema.Offer>;
