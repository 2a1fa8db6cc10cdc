import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/repository.ts";
import { trippedIn } from "./doomed-server.ts";
import { journey, OUTLIVED } from "./journey.ts";

const MINUTE_MS = 60_000;

const around = (step, what) => [`${step}: before .*${what}`, `${step}: after .*${what}`];

/** Where the server is killed, before and after each. A point is a step, and a commit's event or an act in it. */
const EFFECTS = {
  "a migration of a workspace in use": around(".*", "an upgrade"),
  "publishing to a topic": around("response", "message.published"),
  "accepting a task": around("idle", "task.created"),
  "creating a worktree": around("prepare", "git worktree add"),
  "a model call": ["develop: after run.created", "develop: before .*modelCall.created"],
  "a command": [...around("develop", "command"), OUTLIVED],
  pinning: around("pin", "git update-ref"),
  "a check": around("check", "command"),
  "a review": ["review: after run.created", "review: before .*review.created"],
  integrating: around("integrate", "git update-ref"),
  "moving the branch": around("merge", "git merge$"),
  "recording the merge": around("merge", "pullRequest.merged"),
  cleanup: ["cleanup: before a rename", "cleanup: before .*task.cleanedUp"],
};

const points = Object.values(EFFECTS).flatMap((names) => names.map((name) => `^${name}`));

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
  const armed = () => missed().join("|") || "^nowhere";

  // Recovery from one death may rightly skip the place of the next, which is then met in a new workspace.
  for (let round = 0; round < 3 && missed().length > 0; round += 1) await journey({ armed, record });

  expect(missed()).toEqual([]);
});

test("the build holds no kill point, and nothing that kills its own process", () => {
  const dist = join(import.meta.dirname, "../../dist");
  const scripts = readdirSync(dist).filter((name) => /\.[cm]?js$/.test(name));
  const holding = (pattern) => scripts.filter((name) => pattern.test(readFileSync(join(dist, name), "utf8")));

  expect(holding(/Wardroom is serving/)).not.toEqual([]);
  expect(holding(/tripwire|WARDROOM_CRASHES|kill\(process\d*\.pid, *["']SIGKILL/i)).toEqual([]);
});

test.runIf(process.env.WARDROOM_CRASHES === "all")(
  "the same holds at every commit and every process that writes",
  { timeout: 120 * MINUTE_MS },
  async ({ annotate }) => {
    const record = newRecord();

    for (let before = -1; before < trippedIn(record).length; ) {
      before = trippedIn(record).length;
      await journey({ armed: () => ".", record });
    }

    await annotate(`Killed at ${trippedIn(record).length} points`);
    expect(trippedIn(record).length).toBeGreaterThan(points.length);
  },
);
