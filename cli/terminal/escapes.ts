/** Shows control and direction characters as escapes, so that a model's text cannot drive the terminal or hide itself. */
export function printable(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** For what the user approves: every character that draws as nothing, or as a blank, is spelled out. */
export function revealed(text: string): string {
  return text.replace(
    /(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu,
    (character) => `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`,
  );
}
