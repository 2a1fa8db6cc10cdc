import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/repository.ts";
import { trippedIn } from "./doomed-server.ts";
import { journey } from "./journey.ts";

const MINUTE_MS = 60_000;

/** Each is a step, and a commit's event or a process in it. The server is killed before it, and again after it. */
const EFFECTS = {
  "a migration": ["idle", "migration"],
  "publishing to a topic": ["response", "message.published"],
  "accepting a task": ["idle", "task.created"],
  "creating a worktree": ["prepare", "git worktree add"],
  "a model call": ["develop", "modelCall.created"],
  "a command": ["develop", "command"],
  pinning: ["pin", "git update-ref"],
  "a check": ["check", "command"],
  "a review": ["review", "review.created"],
  integrating: ["integrate", "git update-ref"],
  "moving the branch": ["merge", "git merge$"],
  "recording the merge": ["merge", "pullRequest.merged"],
  cleanup: ["cleanup", "task.cleanedUp"],
};

const points = Object.values(EFFECTS).flatMap(([step, what]) =>
  ["before", "after"].map((when) => `^${step}: ${when} .*${what}`),
);

function newRecord() {
  const record = join(scratchFolder(), "tripped");
  writeFileSync(record, "");

  return record;
}

test("killed before and after each kind of effect, the server loses nothing and does nothing twice", {
  timeout: 10 * MINUTE_MS,
}, async () => {
  const record = newRecord();
  const missed = () => points.filter((point) => !trippedIn(record).some((name) => new RegExp(point).test(name)));

  // Recovery from one death may rightly skip the place of the next, which is then met in a new workspace.
  for (let round = 0; round < 3 && missed().length > 0; round += 1)
    await journey({ armed: missed().join("|"), record });

  expect(missed()).toEqual([]);
});

test.runIf(process.env.WARDROOM_CRASHES === "all")(
  "the same holds at every commit and every process that writes",
  { timeout: 120 * MINUTE_MS },
  async ({ annotate }) => {
    const record = newRecord();

    for (let before = -1; before < trippedIn(record).length; ) {
      before = trippedIn(record).length;
      await journey({ armed: ".", record });
    }

    await annotate(`Killed at ${trippedIn(record).length} points`);
    expect(trippedIn(record).length).toBeGreaterThan(points.length);
  },
);
