import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inTurn, write } from "../support/replies.ts";
import { createRepository, openRepository, scratchFolder } from "../support/repository.ts";
import { startBuiltWorkspace } from "../support/workspace.ts";
import { alternate, elapsedMs, printTable, ratioRow } from "./figures.ts";

const FILES = 20_000;
/** Git rereads the files that it wrote in the last second of a checkout, so single rounds differ threefold. */
const ROUNDS = 15;
const CHANGES = { "src/part1/file1.ts": "export const changed = 1;\n", "src/new.ts": "export const added = 2;\n" };

/** Wardroom's commits survive a power cut, so the bare ones are made to as well. */
const DURABLY = ["-c", "core.fsync=loose-object,reference", "-c", "core.fsyncMethod=batch"];

function largeRepository() {
  const repository = createRepository({}, { commit: false });
  const data = (text) => `data ${text.length}\n${text}\n`;
  const files = Array.from({ length: FILES }, (_, index) => {
    return `M 100644 inline src/part${index % 200}/file${index}.ts\n${data(`export const value${index} = 0;\n`.repeat(40))}`;
  });
  const input = `commit refs/heads/main\ncommitter Test <test@example.com> 1700000000 +0000\n${data("Start")}${files.join("")}`;

  execFileSync("git", ["fast-import", "--quiet"], { cwd: repository.path, input });
  repository.git("reset", "--quiet", "--hard");

  return repository;
}

test("a task's Git work on 20,000 files", async () => {
  const repository = largeRepository();
  const edits = Object.entries(CHANGES).map(([path, content]) => write(path, content));
  let calledAt = [];

  function developer(request) {
    calledAt.push(performance.now());

    return inTurn(...edits)(request);
  }

  const workspace = await startBuiltWorkspace({ roles: { developer } });
  const { homeRoom } = await workspace.mutate(
    "addProject",
    { path: repository.path },
    "... on Project { homeRoom { id } }",
  );
  const [{ id: mention }] = (
    await workspace.query("query ($id: ID!) { room(id: $id) { members { edges { node { id name } } } } }", {
      id: homeRoom.id,
    })
  ).room.members.edges
    .map(({ node }) => node)
    .filter(({ name }) => name === "Developer");
  const trees = new Set();
  let pinnedAt = 0;
  const events = workspace.subscribe("subscription { events { kind node { id } } }", {}, ({ events: event }) => {
    if (event?.kind === "delivery.created") pinnedAt = performance.now();
  });

  async function throughWardroom() {
    [calledAt, pinnedAt] = [[], 0];
    execFileSync("sync");

    const sentAt = performance.now();
    await workspace.mutate("sendMessage", {
      roomId: homeRoom.id,
      body: "Change two files",
      intent: "EXECUTE",
      mentionIds: [mention],
    });
    await expect.poll(() => pinnedAt).toBeGreaterThan(0);

    const task = workspace.task(events.findLast((result) => result.events.kind === "task.created").events.node.id);
    trees.add(repository.head(`${(await task.settled()).delivery.commit}^{tree}`));

    return { startMs: calledAt[0] - sentAt, pinMs: pinnedAt - calledAt.at(-1) };
  }

  async function withBareGit() {
    const worktree = openRepository(join(scratchFolder(), "work"));
    execFileSync("sync");

    const startMs = await elapsedMs(() =>
      repository.git("worktree", "add", "--quiet", "--detach", worktree.path, "main"),
    );
    worktree.write(CHANGES);

    const pinMs = await elapsedMs(() => {
      worktree.git(...DURABLY, "add", "--all");
      const commit = worktree.git(
        ...DURABLY,
        "commit-tree",
        "-p",
        "HEAD",
        "-m",
        "Change",
        worktree.git(...DURABLY, "write-tree"),
      );
      worktree.git(...DURABLY, "update-ref", `refs/bare/${commit}`, commit);
      trees.add(commit);
    });

    return { startMs, pinMs };
  }

  const both = await alternate(ROUNDS, throughWardroom, withBareGit);
  const of = (name) => both.map((samples) => samples.map((sample) => sample[name]));

  expect(new Set([...trees].map((id) => repository.head(`${id}^{tree}`))).size).toBe(1);
  printTable(
    "Git, on 20,000 files",
    ["Measure", "Wardroom", "Bare Git", "Ratio", "Target"],
    [
      ratioRow("From Execute to the first model call", "ms", ...of("startMs"), 1.5),
      ratioRow("From the last reply to a pinned delivery", "ms", ...of("pinMs"), 1.5),
    ],
  );
});
