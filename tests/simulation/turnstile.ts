import { EventEmitter, once } from "node:events";

const HANG_MS = 300_000;

/**
 * Lets one of the scheduler's steps work at a time, so that a history decides their order and the machine does not.
 * A step is paused before its effects, at each call to the model, and before its outcome is recorded.
 */
export function createTurnstile() {
  const entered = new Map();
  const changes = new EventEmitter();
  let released = null;

  function pause(entry, at, request = null) {
    return new Promise((resume) => {
      entry.pause = { at, request, resume };
      changes.emit("change");
    });
  }

  function guard(handler) {
    async function perform(context) {
      const entry = { step: context.step, pause: null };
      entered.set(context.step.id, entry);

      // It hangs up on the model, and unwinds by itself.
      context.signal.addEventListener("abort", () => {
        if (entry.pause?.at === "model") entry.pause = null;
      });

      await pause(entry, "start");
      try {
        return await handler.perform(context);
      } finally {
        await pause(entry, "end");

        // Its own cleanups come first, and may call Git.
        context.cleanups.push(async () => {
          entered.delete(context.step.id);
          changes.emit("change");
        });
      }
    }

    return { ...handler, perform };
  }

  const steps = () => [...entered.values()].sort((a, b) => a.step.id - b.step.id);

  return {
    guard,
    /** The steps that have begun and not ended, oldest first. */
    steps,
    /** Holds a request to the model until its step is released with a reply. */
    hold: (request) => pause(released, "model", request),

    release(entry, reply = null) {
      const { resume } = entry.pause;
      entry.pause = null;
      released = entry;
      resume(reply);
    },

    async allPaused() {
      while (steps().some((entry) => entry.pause === null)) {
        await once(changes, "change", { signal: AbortSignal.timeout(HANG_MS) }).catch(() => {
          throw new Error("A step hangs: it neither ends nor calls the model.");
        });
      }
    },
  };
}
