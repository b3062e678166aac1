import { english } from "./english.ts";
import { chooseLanguage } from "./language.ts";

export const language = chooseLanguage(navigator.languages);
document.documentElement.lang = language;

// Only the language in use is fetched. English is there anyway, in case that fails.
const CATALOGUES = {
  en: async () => english,
  fr: async () => (await import("./french.ts")).french,
  es: async () => (await import("./spanish.ts")).spanish,
};

/** The page's own words. Those about a game's rules and moves come from the server's catalogues. */
export const words: typeof english = await CATALOGUES[language]().catch(() => english);
