import { vi } from "vitest";

/** The SQL that a store runs while something happens, in order. */
export async function statementsDuring({ db }, happening: () => unknown): Promise<string[]> {
  const prepare = vi.spyOn(db.$client, "prepare");

  try {
    await happening();

    // The lease is renewed by the clock.
    return prepare.mock.calls.map(([text]) => text).filter((text) => !text.includes('"lease"'));
  } finally {
    prepare.mockRestore();
  }
}

/** Wardroom gathers no statistics, so a plan is the same for any amount of data. */
export function planOf({ db }, statement: string): string[] {
  return db.$client
    .prepare(`explain query plan ${statement}`)
    .arrays([])
    .map((step) => step.at(-1));
}
