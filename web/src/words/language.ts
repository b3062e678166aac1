const LANGUAGES = ["en", "fr", "es"] as const;

/** The first of the browser's languages that we have. The server makes the same choice, from Accept-Language. */
export function chooseLanguage(wanted: readonly string[]): (typeof LANGUAGES)[number] {
  return wanted.flatMap((tag) => LANGUAGES.filter((ours) => tag.toLowerCase().split("-")[0] === ours))[0] ?? "en";
}
