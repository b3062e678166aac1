/** A moment, as the page's language writes it. */
export const dateOf = (ms: number) =>
  new Date(ms).toLocaleString(
    navigator.languages.find((tag) => tag.startsWith(document.documentElement.lang)) ?? "en",
    {
      dateStyle: "medium",
      timeStyle: "short",
    },
  );
