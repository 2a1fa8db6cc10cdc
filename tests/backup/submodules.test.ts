import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { saveWorktree } from "../../server/backup/worktrees.ts";
import { repositoryWithSubmodule, worktreeOf } from "../git-engine/samples.ts";
import { openRepository, scratchFolder } from "../support/repository.ts";

test("a submodule that was moved to another commit is left out of a backup, which says so", async () => {
  const { repository, library } = repositoryWithSubmodule();
  const upgrade = library.commit({ "next.txt": "next" });
  const work = await worktreeOf(repository);
  const inner = openRepository(join(work.path, "vendor/my lib"));
  inner.git("fetch", library.path, "main:refs/remotes/upstream/main");
  inner.git("switch", "--detach", upgrade);
  work.write({ "mine.txt": "Mine\n" });

  const warnings = [];
  const transfer = { from: dirname(work.path), to: scratchFolder(), signal: new AbortController().signal };
  const [saved] = await saveWorktree(work.request, { ...transfer, warn: (warning) => warnings.push(warning) });

  expect(saved.changed).toEqual(["mine.txt"]);
  expect(warnings).toEqual([expect.stringMatching(/are left out: vendor\/my lib\.$/)]);
});
