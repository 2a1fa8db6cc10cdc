import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { eq } from "drizzle-orm";
import { readFileAt } from "../../git-engine/blobs.ts";
import { RepositoryError } from "../../git-engine/errors.ts";
import { branchTip, inspectRepository, listBranches, verifyRepository } from "../../git-engine/repository.ts";
import { listTree } from "../../git-engine/trees.ts";
import { suggestHosts } from "../commands/hosts.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { type Project, Projects, projects } from "../tables/projects.ts";
import { type Suggestions, suggestCommands, type TopFiles } from "./suggestions.ts";

export type Repository = Awaited<ReturnType<typeof inspectRepository>>;

export interface Inspection extends Repository, Suggestions {
  name: string;
  hosts: string[];
  project: Project | null;
}

/** Takes a path as people paste it, with spaces or quotes around it. */
export function findRepository(typed: string): Promise<Repository> {
  return inspectRepository(
    requireText("path", typed, limits.maxPathChars)
      .trim()
      .replace(/^(["'])(.+)\1$/, "$2"),
  );
}

/** What the user needs to know before adding a repository. */
export async function inspect(reader: Reader, path: string): Promise<Inspection> {
  const repository = await findRepository(path);
  const { root, identity, branch } = repository;

  // Tasks start from what is committed, so an untracked lock file must not shape the commands.
  const files = identity !== null && branch !== null ? await committedFiles(root, branch) : await workingFiles(root);

  return {
    ...repository,
    ...(await suggestCommands(files)),
    hosts: suggestHosts(reader, files.names),
    name: basename(root),
    project: Projects.last(reader, eq(projects.path, root)) ?? null,
  };
}

/** Why a project's repository cannot be used now, or null. */
export async function repositoryProblem(project: Project): Promise<RepositoryError | null> {
  try {
    await verifyRepository(project);
    await branchTip(project.path, project.defaultBranch);
    return null;
  } catch (error) {
    if (error instanceof RepositoryError) return error;
    throw error;
  }
}

export async function branchesOf(project: Project): Promise<string[]> {
  try {
    return await listBranches(project.path);
  } catch (error) {
    if (error instanceof RepositoryError) return [];
    throw error;
  }
}

async function committedFiles(root: string, branch: string): Promise<TopFiles> {
  const commit = await branchTip(root, branch);

  return {
    names: new Set((await listTree(root, [commit])).map(({ path }) => path)),
    async read(name) {
      const blob = await readFileAt(root, commit, name, limits.maxManifestBytes);
      if (!blob || blob.truncated) throw unreadable();

      return blob.bytes;
    },
  };
}

async function workingFiles(root: string): Promise<TopFiles> {
  return {
    names: new Set(await readdir(root)),
    async read(name) {
      const file = await stat(join(root, name));
      if (!file.isFile() || file.size > limits.maxManifestBytes) throw unreadable();

      return readFile(join(root, name));
    },
  };
}

function unreadable(): Error {
  return new Error(`it is not a file of at most ${limits.maxManifestBytes} bytes.`);
}
