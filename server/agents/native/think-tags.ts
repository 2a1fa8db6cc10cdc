const OPEN = "<think>";
const CLOSE = "</think>";

type Channel = "TEXT" | "REASONING";

/** Parts a whole reply from the thinking that some models write at its start. */
export function splitThinking(content: string): { thinking: string; text: string } {
  const start = content.trimStart();

  if (start.startsWith(OPEN)) {
    const end = start.indexOf(CLOSE);

    return end === -1
      ? { thinking: start.slice(OPEN.length).trim(), text: "" }
      : { thinking: start.slice(OPEN.length, end).trim(), text: start.slice(end + CLOSE.length).trim() };
  }

  // Some chat templates write the opening tag themselves, so that only the closing one arrives.
  const end = start.indexOf(CLOSE);

  return end === -1 || isQuoted(start, end)
    ? { thinking: "", text: start.trimEnd() }
    : { thinking: start.slice(0, end).trim(), text: start.slice(end + CLOSE.length).trim() };
}

/** A reply may be about these tags. */
function isQuoted(content: string, tagIndex: number): boolean {
  const before = content.slice(0, tagIndex);
  const isInCodeBlock = before.split("```").length % 2 === 0;
  const isInQuotes = /[`"']/.test(before.slice(-1)) && before.at(-1) === content[tagIndex + CLOSE.length];

  return before.includes(OPEN) || isInCodeBlock || isInQuotes;
}

/** Sorts text for the live view as it arrives. It cannot foresee a lone closing tag; splitThinking has the last word. */
export function createLiveSplitter(show: (channel: Channel, text: string) => void): (delta: string) => void {
  let channel: Channel | undefined;
  let held = "";

  function release(to: Channel, length: number): void {
    if (length > 0) {
      show(to, held.slice(0, length));
      held = held.slice(length);
    }
  }

  return (delta) => {
    held += delta;

    if (channel === undefined) {
      held = held.trimStart();

      if (held.startsWith(OPEN)) {
        channel = "REASONING";
        held = held.slice(OPEN.length);
      } else if (!OPEN.startsWith(held)) {
        channel = "TEXT";
      }
    }

    if (channel === "REASONING" && held.includes(CLOSE)) {
      release("REASONING", held.indexOf(CLOSE));
      held = held.slice(CLOSE.length);
      channel = "TEXT";
    }

    if (channel === "REASONING") {
      const tagStart = held.lastIndexOf("<");

      release("REASONING", tagStart !== -1 && CLOSE.startsWith(held.slice(tagStart)) ? tagStart : held.length);
    } else if (channel === "TEXT") {
      release("TEXT", held.length);
    }
  };
}
