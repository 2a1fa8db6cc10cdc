const lastTurns = new Map<string, Promise<unknown>>();

/** Runs work after all earlier work with the same key has ended, for steps that Git cannot do side by side. */
export async function inTurn<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
  const turn = (lastTurns.get(key) ?? Promise.resolve()).then(work, work);
  lastTurns.set(key, turn);

  try {
    return await turn;
  } finally {
    if (lastTurns.get(key) === turn) {
      lastTurns.delete(key);
    }
  }
}
