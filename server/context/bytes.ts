// No tokenizer makes more tokens than a text has UTF-8 bytes, so bytes bound a prompt for any model.

export function bytesOf(text: string): number {
  return Buffer.byteLength(text);
}

/** The longest start of a text that fits, in whole characters. */
export function clipToBytes(text: string, maxBytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, maxBytes))).read);
}

const LONGEST_CHARACTER_BYTES = 4;

export function splitByBytes(text: string, maxBytes: number): string[] {
  const parts: string[] = [];

  for (let rest = text; rest !== ""; ) {
    const part = clipToBytes(rest, Math.max(maxBytes, LONGEST_CHARACTER_BYTES));
    parts.push(part);
    rest = rest.slice(part.length);
  }

  return parts;
}
