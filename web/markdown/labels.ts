/** Finds labels such as “@Developer” in text, the longest first, and not as a part of a word or an address. */
export function labelPattern(labels: readonly string[]): RegExp {
  const choices = labels.toSorted((a, b) => b.length - a.length).map(escapePattern);

  return new RegExp(`(?<![\\w/])(${choices.join("|") || "(?!)"})(?!\\w|[/-]\\w)`, "giu");
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
