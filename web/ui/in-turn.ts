import { type Accessor, createSignal, onCleanup } from "solid-js";
import { nextTask } from "../api/next-task.ts";

let queue: Promise<void> = Promise.resolve();

/** Draws in a task of its own, so that many drawings never add up to a long one. Undefined until then. */
export function drawInTurn<Drawn>(draw: () => Drawn): Accessor<Drawn | undefined> {
  const [drawn, setDrawn] = createSignal<Drawn>();
  let isWanted = true;

  queue = queue.then(nextTask);
  void queue.then(() => isWanted && setDrawn(draw));
  onCleanup(() => {
    isWanted = false;
  });

  return drawn;
}
