import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { switchFiles } from "../../git-engine/apply.ts";
import { addWorktree } from "../../git-engine/worktrees.ts";
import { commandEnvironment } from "../../server/agents/runner/environment.ts";
import { setVariables } from "../support/environment.ts";
import { createRepository, scratchFolder } from "../support/repository.ts";
import { commitAside, failure, repositoryWithSubmodule, worktreeOf, writeScript } from "./samples.ts";

const hasLfs = process.env.CI === "true" || spawnSync("git", ["lfs", "version"]).status === 0;

/** A local server that has nothing, and notes who asks. */
async function listener() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  return { asked, url: `http://127.0.0.1:${server.address().port}/lib` };
}

async function checkOut(repository, commit) {
  const path = join(scratchFolder(), "checkout");
  await addWorktree({ root: repository.path, path, commit });

  return path;
}

test("a submodule is fetched only from an address that one of the user's branches has given", async () => {
  const { asked, url } = await listener();
  const { repository } = repositoryWithSubmodule();
  const commit = commitAside(repository, {
    ".gitmodules": `[submodule "other"]\npath = vendor/my lib\nurl = ${url}\n`,
  });

  await expect(checkOut(repository, commit)).rejects.toMatchObject(failure("WORKTREE_FAILED", ".gitmodules"));
  expect(asked).toEqual([]);

  repository.git("branch", "mine", commit);
  await expect(checkOut(repository, commit)).rejects.toMatchObject(failure("WORKTREE_FAILED", "not found"));
  expect(asked).not.toEqual([]);
});

test.runIf(hasLfs)("so is LFS content, and what the repository has already is still checked out", async () => {
  const { asked, url } = await listener();
  const repository = createRepository({ ".gitattributes": "*.bin filter=lfs -text\n" });
  repository.git("lfs", "install", "--local");
  repository.commit({ "art.bin": "content" });
  const commit = commitAside(repository, { ".lfsconfig": `[lfs]\nurl = ${url}\n` });

  expect(readFileSync(join(await checkOut(repository, commit), "art.bin"), "utf8")).toBe("content");

  rmSync(join(repository.path, ".git/lfs/objects"), { recursive: true });
  await expect(checkOut(repository, commit)).rejects.toThrow(/art\.bin/);
  expect(asked).toEqual([]);

  repository.git("branch", "mine", commit);
  await expect(checkOut(repository, commit)).rejects.toThrow(/art\.bin/);
  expect(asked).not.toEqual([]);
});

test.runIf(hasLfs)("nor does a worktree's own .lfsconfig count when its files are switched", async () => {
  const { asked, url } = await listener();
  const repository = createRepository({ ".gitattributes": "*.bin filter=lfs -text\n" });
  repository.git("lfs", "install", "--local");
  const base = repository.head();
  const path = await checkOut(repository, base);
  const to = repository.commit({ "art.bin": "content" });
  writeFileSync(join(path, ".lfsconfig"), `[lfs]\nurl = ${url}\n`);
  rmSync(join(repository.path, ".git/lfs/objects"), { recursive: true });
  const move = (mayDownload) => switchFiles({ root: repository.path, path, from: base, to, base, mayDownload });

  await expect(move(false)).rejects.toThrow(/art\.bin/);
  expect(asked).toEqual([]);
  await expect(move(true)).rejects.toThrow(/art\.bin/);
  expect(asked).not.toEqual([]);
});

test("a relative folder on PATH does not make an agent's program pass for Git, or for the sandbox", async () => {
  const work = await worktreeOf(createRepository());
  writeScript(join(work.path, "git"), "touch ran");
  setVariables({ PATH: `.::${process.env.PATH}` });

  expect(await work.snapshot()).toMatchObject({ changed: true });
  expect(existsSync(join(work.path, "ran"))).toBe(false);
  expect(commandEnvironment([]).PATH).toMatch(/^\/[^:]*(:\/[^:]*)*$/);
});
