export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What is here, with whatever else the file has. Of two best streaks the longer stays. */
export function merge(here: unknown, loaded: unknown, name = ""): unknown {
  if (isRecord(here) && isRecord(loaded)) {
    const names = Object.keys({ ...loaded, ...here });
    return Object.fromEntries(names.map((field) => [field, merge(here[field], loaded[field], field)]));
  }
  return name === "best" && typeof here === "number" && typeof loaded === "number"
    ? Math.max(here, loaded)
    : (here ?? loaded);
}
