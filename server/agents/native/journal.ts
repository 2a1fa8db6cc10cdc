import type { EngineEvent, TranscriptMessage, Turn } from "../engine.ts";

/** Events wait here until the next slow or lasting step, since every save is a disk sync. */
export interface Journal {
  transcript: TranscriptMessage[];
  add(...events: EngineEvent[]): void;
  save(): void;
}

export function openJournal(turn: Turn): Journal {
  const transcript = [...turn.history];
  const unsaved: EngineEvent[] = [];

  return {
    transcript,
    add(...events) {
      unsaved.push(...events);
      transcript.push(...events.flatMap((event) => (event.type === "transcript" ? event.message : [])));
    },
    save() {
      if (unsaved.length > 0) {
        turn.emit(...unsaved.splice(0));
      }
    },
  };
}
