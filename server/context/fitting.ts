import type { Excerpt } from "../tables/context.ts";
import { bytesOf, clipToBytes } from "./bytes.ts";
import { sectionText } from "./wording.ts";

/** A shorter piece of a message tells nothing. */
const MIN_EXCERPT_BYTES = 24;
const SEPARATOR_BYTES = 2;

/** What the excerpts of one section add to a prompt, with their tags. */
export function sectionBytes(excerpts: readonly Excerpt[]): number {
  const [first] = excerpts;

  return first ? bytesOf(sectionText(first.section, excerpts)) + SEPARATOR_BYTES : 0;
}

export function blockBytes(text: string): number {
  return text === "" ? 0 : bytesOf(text) + SEPARATOR_BYTES;
}

/** Takes excerpts in order until the space is used. The last may be shortened, and so is any over `eachBytes`. */
export function fit<One extends Excerpt>(candidates: readonly One[], spaceBytes: number, eachBytes: number): One[] {
  const taken: One[] = [];
  let usedBytes = 0;

  for (const candidate of candidates) {
    let excerpt = shortened(candidate, Math.max(eachBytes, MIN_EXCERPT_BYTES));
    // Measured after its neighbour, so that the tags are counted once.
    const previous = taken.slice(-1);
    const addedBytes = () => sectionBytes([...previous, excerpt]) - sectionBytes(previous);
    const excess = () => usedBytes + addedBytes() - spaceBytes;
    const isLast = excess() > 0;

    // Indenting and escaping make a text grow, so one cut may not be enough.
    while (excess() > 0) {
      const bytes = bytesOf(excerpt.text);
      const keptBytes = Math.max(bytes - excess(), Math.floor(bytes / 2));
      if (keptBytes < MIN_EXCERPT_BYTES) return taken;

      excerpt = shortened(excerpt, keptBytes);
    }

    taken.push(excerpt);
    usedBytes += addedBytes();
    if (isLast) break;
  }

  return taken;
}

function shortened<One extends Excerpt>(excerpt: One, maxBytes: number): One {
  const text = clipToBytes(excerpt.text, Math.floor(maxBytes));

  return { ...excerpt, text, omittedBytes: excerpt.omittedBytes + bytesOf(excerpt.text) - bytesOf(text) };
}
