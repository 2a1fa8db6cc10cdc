import { expect, onTestFinished, test } from "vitest";
import { simulate } from "./simulate.ts";
import { createTemplates } from "./template.ts";

const SEEDS = [101, 105];

test("every invariant holds through seeded histories, and a seed replays step for step", {
  timeout: 600_000,
}, async () => {
  const templates = await createTemplates();
  onTestFinished(templates.remove);

  const played = [];
  for (const seed of SEEDS) played.push(await simulate(templates, seed));

  expect(played.flatMap(({ reached }) => [...reached])).toEqual(
    expect.arrayContaining(["merge", "integration", "merge through the queue", "crash", "model failure"]),
  );
  expect((await simulate(templates, SEEDS[0])).trace).toEqual(played[0].trace);
});
