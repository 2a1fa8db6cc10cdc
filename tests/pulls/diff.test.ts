import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { watchMemory } from "../support/processes.ts";
import { approve, inTurn, write } from "../support/replies.ts";
import { openRepository } from "../support/repository.ts";
import { startWorkspace } from "../support/workspace.ts";

const numbered = (count, word = "line") => Array.from({ length: count }, (_, n) => `${word} ${n + 1}\n`).join("");

/** A task whose worktree `change` edits while the developer has its turn. */
async function deliver(files, change) {
  const workspace = await startWorkspace({ roles: { reviewer: () => approve } });
  const project = await workspace.addProject(files, { checkCommands: [] });

  workspace.model.roles.developer = async () => {
    const { tasks } = await workspace.query("{ tasks { edges { node { worktreePath } } } }");
    await change(openRepository(nodes(tasks)[0].worktreePath));
    return { text: "Change files" };
  };
  const task = await project.startTask();
  await expect.poll(async () => (await task.view()).state, { timeout: 120_000 }).toBe("AWAITING_ACCEPTANCE");

  const ask = async (field, id) =>
    (await workspace.query(`query ($id: ID!) { node(id: $id) { ... on Delivery { it: ${field} } } }`, { id })).node.it;
  const { delivery, pullRequest } = await task.view();

  return {
    ...{ workspace, task, delivery, pullRequest },
    files: (args, id = delivery.id) =>
      ask(`files(${args}) { edges { node { path binary } } pageInfo { hasNextPage endCursor } }`, id),
    patch: (path, args = "", id = delivery.id) =>
      ask(
        `patch(path: "${path}" ${args}) { text binary sizes { beforeBytes afterBytes tooLarge } truncated slice sliceCount gaps { from to } }`,
        id,
      ),
  };
}

test("a diff is served by file and slice, shows any unchanged line on request, and compares deliveries", async () => {
  const { workspace, task, delivery, pullRequest, files, patch } = await deliver(
    { "long.txt": numbered(100), "old.txt": numbered(30, "old"), "same.txt": "a\nb", swap: "file\n" },
    (worktree) => {
      worktree.git("mv", "old.txt", "new.txt");
      worktree.git("rm", "swap");
      worktree.write({
        "long.txt": numbered(100).replace("line 50\n", "-- a\n++ b\n"),
        "big.txt": numbered(2500),
        "bundle.min": "x".repeat(300_000),
        "swap/inner.txt": "inner\n",
      });
    },
  );

  expect(await patch("long.txt", "reveal: [{ side: BEFORE, from: 90, to: 90 }]")).toMatchObject({
    text: `--- a/long.txt\n+++ b/long.txt\n@@ -47,7 +47,8 @@\n line 47\n line 48\n line 49\n-line 50\n+-- a\n+++ b\n line 51\n line 52\n line 53\n@@ -90,1 +91,1 @@\n line 90\n`,
    gaps: [
      { from: 1, to: 46 },
      { from: 55, to: 90 },
      { from: 92, to: 101 },
    ],
  });

  const slices = await Promise.all([0, 1, 2].map((slice) => patch("big.txt", `slice: ${slice}`)));
  expect(slices.flatMap(({ text }) => text.match(/(?<=^\+)line.*\n/gm)).join("")).toBe(numbered(2500));
  expect(await patch("big.txt", "at: { side: AFTER, line: 1001 }")).toMatchObject({ ...slices[1], sliceCount: 3 });
  expect(await patch("big.txt", "at: { side: AFTER, line: 9999 }")).toEqual(slices[0]);
  await expect(patch("big.txt", "slice: 3")).rejects.toThrow("from 0 to 2");
  await expect(patch("big.txt", "reveal: [{ side: AFTER, from: 1, to: 9999 }]")).rejects.toThrow("At most 5000");

  expect(await patch("bundle.min")).toSatisfy(({ text, truncated }) => truncated && text.length < 5000);
  expect((await patch("swap")).text).toBe("--- a/swap\n+++ b/swap\n@@ -1,1 +0,0 @@\n-file\n");
  expect(await patch("old.txt")).toMatchObject({ text: "", gaps: [{ from: 1, to: 30 }] });
  expect((await patch("same.txt", "reveal: [{ side: AFTER, from: 2, to: 5 }]")).text).toMatch(
    /@@ -2,1 \+2,1 @@\n b\n\\ No newline at end of file\n$/,
  );
  expect(await patch("nowhere.txt")).toBeNull();

  workspace.model.roles.developer = inTurn(write("swap/inner.txt", "outer\n"));
  await workspace.mutate("requestChanges", { id: pullRequest.id });
  const second = (await task.settled()).delivery;

  expect(nodes(await files(`since: "${delivery.id}"`, second.id))).toMatchObject([{ path: "swap/inner.txt" }]);
  expect((await patch("swap/inner.txt", `since: "${second.id}"`)).text).toContain("-outer\n+inner\n");
});

test("a 200 MB file and 5,000 others are listed, searched and shown with memory flat", {
  timeout: 150_000,
}, async () => {
  let memoryGrowth = null;
  const { workspace, files, patch } = await deliver({ "README.md": "# Big\n" }, async (worktree) => {
    worktree.write(Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [`many/File-${n}.txt`, "x\n"])));
    worktree.write({ "logo.png": Buffer.from([137, 0, 1, 2]) });

    const megabyte = Buffer.from(`${"x".repeat(99)}\n`.repeat(10_000));
    await writeFile(join(worktree.path, "huge.log"), Array(200).fill(megabyte));
    memoryGrowth = watchMemory();
  });

  const paths = [];
  for (let after = null, more = true; more; ) {
    const page = await files(`first: 200, after: ${JSON.stringify(after)}`);
    paths.push(...nodes(page).map(({ path }) => path));
    ({ endCursor: after, hasNextPage: more } = page.pageInfo);
  }

  expect(new Set(paths).size).toBe(5002);
  expect(nodes(await files('first: 1, query: "file-4999 MANY"'))).toEqual([
    { path: "many/File-4999.txt", binary: false },
  ]);
  expect((await patch("many/File-4999.txt")).text).toContain("+x\n");
  expect([await patch("huge.log"), await patch("logo.png")]).toMatchObject([
    { binary: true, text: "", sizes: { beforeBytes: null, afterBytes: 200_000_000, tooLarge: true } },
    { binary: true, text: "", sizes: { beforeBytes: null, afterBytes: 4, tooLarge: false } },
  ]);

  const { prompt } = workspace.model.requests.find(({ tools }) => tools.includes("submit_review"));
  expect(prompt).toContain("5002 files changed");
  expect(prompt.length).toBeLessThan(150_000);
  expect(memoryGrowth()).toBeLessThan(150_000_000);
});
