import type { Reaction, Transaction } from "./transaction.ts";

/** One transaction's changes, and the reactions that they still owe. */
export interface Agenda {
  readonly kinds: ReadonlySet<string>;
  note(kind: string, id: number): void;
  /** Runs the reactions in the order of their causes, until they cause no more. */
  settle(tx: Transaction): void;
}

export function createAgenda(reactions: readonly Reaction[]): Agenda {
  const kinds = new Set<string>();
  const owed = new Map<string | number, { reaction: Reaction; id: number }>();
  let count = 0;

  return {
    kinds,
    note(kind, id) {
      kinds.add(kind);

      for (const [index, reaction] of reactions.entries()) {
        if (!reaction.on.some((start) => kind.startsWith(start))) continue;

        // Setting a key again after deleting it moves it to the back.
        const key = reaction.derives ? `${index}:${id}` : count++;
        owed.delete(key);
        owed.set(key, { reaction, id });
      }
    },
    settle(tx) {
      // A map's iterator takes in what is added meanwhile.
      for (const { reaction, id } of owed.values()) reaction.react(tx, id);
    },
  };
}
