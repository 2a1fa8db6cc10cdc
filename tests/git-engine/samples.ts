import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { snapshotWorktree } from "../../git-engine/pin.ts";
import { addWorktree, type Leftover } from "../../git-engine/worktrees.ts";
import { createRepository, type Files, openRepository, type Repository, scratchFolder } from "../support/repository.ts";

export function failure(code: string, words = "") {
  return { name: "RepositoryError", code, message: { asymmetricMatch: (message: string) => message.includes(words) } };
}

export function writeScript(path: string, body: string) {
  writeFileSync(path, `#!/bin/sh\n${body}\n`);
  chmodSync(path, 0o755);
}

/** A worktree of main, made by the engine. */
export async function worktreeOf(repository: Repository) {
  const request = { root: repository.path, path: join(scratchFolder(), "work tree"), commit: repository.head() };
  await addWorktree(request);

  const snapshot = (leftovers: Leftover[] = []) =>
    snapshotWorktree({ ...request, baseCommit: request.commit, leftovers });

  return { ...openRepository(request.path), request, snapshot };
}

/** A commit on top of main that no branch holds. */
export function commitAside(repository: Repository, files: Files, removed: string[] = []) {
  const path = join(scratchFolder(), "aside");
  repository.git("worktree", "add", "--detach", path, "main");

  const aside = openRepository(path);
  for (const name of removed) {
    aside.git("rm", "-r", name);
  }

  aside.write(files);
  aside.git("add", "--all", "--force");

  return aside.commit({});
}

export function addSubmodule(repository: Repository, library: Repository, path: string) {
  repository.git("-c", "protocol.file.allow=always", "submodule", "add", library.path, path);
  repository.git("-c", "protocol.file.allow=always", "submodule", "update", "--init", "--recursive");
  repository.commit({});
}

export function repositoryWithSubmodule() {
  const library = createRepository({ "lib.txt": "library\n" });
  const repository = createRepository();
  addSubmodule(repository, library, "vendor/my lib");

  return { repository, library };
}

/** The branches main and side, which disagree about a.txt. */
export function divergedRepository() {
  const repository = createRepository({ "a.txt": "start\n" });
  repository.git("switch", "--create", "side");
  repository.commit({ "a.txt": "side\n" });
  repository.git("switch", "main");
  repository.commit({ "a.txt": "main\n" });
  repository.commit({ "a.txt": "main again\n" });

  return repository;
}

export function filesOf(repository: Repository, tree: string) {
  return repository.git("ls-tree", "-r", "-z", "--name-only", tree).split("\0").filter(Boolean);
}
