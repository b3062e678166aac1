import { friends } from "./en.friends.ts";
import { study } from "./en.study.ts";
import { en } from "./en.ts";

/** The page's own words. Those about a game's rules and moves come from the server's catalogues. */
export const words = { ...en, ...study, ...friends };
