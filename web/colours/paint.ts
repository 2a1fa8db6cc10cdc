import { type Accessor, createSignal, onCleanup } from "solid-js";
import { colourNames, type Question } from "./colour-names.ts";
import "./colours.css";

/** The coloured runs of a text, in order, as three numbers each: its start, its end and its colour. */
export type Colours = Uint32Array;

// In a browser without highlights, code stays plain.
const highlights = CSS.highlights
  ? Object.keys(colourNames).map((name) => {
      const highlight = new Highlight();
      CSS.highlights.set(name, highlight);

      return highlight;
    })
  : [];

/** Painting more of one text at once would freeze the page. */
export const MAX_PAINTED_CHARS = 30_000;

let worker: Worker | undefined;

/** Undefined until they are known. `name` is a language's, or a file's whose end tells it. */
export function findColours(name: string, text: string): Accessor<Colours | undefined> {
  const [colours, setColours] = createSignal<Colours>();
  const question: Question = { text, language: name.split(/[./]/).at(-1)?.toLowerCase() ?? "" };
  const { port1, port2 } = new MessageChannel();

  port1.onmessage = ({ data }) => {
    port1.close();
    setColours(data);
  };
  worker ??= new Worker(new URL("./worker.ts", import.meta.url));
  worker.postMessage(question, [port2]);

  return colours;
}

interface Stretch {
  /** Where in the text the element begins. */
  offset: number;
  /** The part of the text to paint. */
  from: number;
  to: number;
}

/** Colours an element's text until the calling effect is cleaned up. That adds no node, and keeps a selection. */
export function paint(element: Node, colours: Colours, { offset, from, to }: Stretch): void {
  const painted: [Highlight | undefined, StaticRange][] = [];
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);

  for (let node = texts.nextNode(), nodeStart = offset; node; node = texts.nextNode()) {
    const nodeEnd = nodeStart + (node as Text).length;

    for (const [start, end, colour] of runsBetween(colours, Math.max(from, nodeStart), Math.min(to, nodeEnd))) {
      const range = new StaticRange({
        startContainer: node,
        startOffset: start - nodeStart,
        endContainer: node,
        endOffset: end - nodeStart,
      });
      highlights[colour]?.add(range);
      painted.push([highlights[colour], range]);
    }
    nodeStart = nodeEnd;
  }

  onCleanup(() => {
    for (const [highlight, range] of painted) highlight?.delete(range);
  });
}

function* runsBetween(colours: Colours, from: number, to: number): Generator<[number, number, number]> {
  for (let index = 0; index < colours.length && (colours[index] ?? to) < to; index += 3) {
    const end = colours[index + 1] ?? 0;
    if (end > from) yield [Math.max(colours[index] ?? 0, from), Math.min(end, to), colours[index + 2] ?? 0];
  }
}
