import { type Accessor, createSignal, onCleanup } from "solid-js";
import { createTurns } from "../api/turns.ts";

const turns = createTurns();

/** Draws in a task of its own, so that many drawings never add up to a long one. Undefined until then. */
export function drawInTurn<Drawn>(draw: () => Drawn): Accessor<Drawn | undefined> {
  const [drawn, setDrawn] = createSignal<Drawn>();
  let isWanted = true;

  turns.add(() => isWanted && setDrawn(draw));
  onCleanup(() => {
    isWanted = false;
  });

  return drawn;
}
