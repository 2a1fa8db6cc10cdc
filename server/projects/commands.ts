import { basename, join } from "node:path";
import { eq } from "drizzle-orm";
import { RepositoryError } from "../../git-engine/errors.ts";
import { relinkWorktrees } from "../../git-engine/relink.ts";
import { branchTip, makeFirstCommit, verifyRepository } from "../../git-engine/repository.ts";
import { allowHosts } from "../commands/hosts.ts";
import { InvalidInputError } from "../errors.ts";
import { optionalText, parseBranch, requireAtMost, requireName, requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { openRoom } from "../rooms/commands.ts";
import type { Services } from "../runs/services.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Writer } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type NewProject, type Project, Projects, projects } from "../tables/projects.ts";
import { Versions } from "../tables/versions.ts";
import { freeAddress } from "./addresses.ts";
import { parseCopiedFiles } from "./copied-files.ts";
import { findRepository } from "./inspection.ts";

interface ProjectSettings {
  name?: string | null;
  description?: string | null;
  defaultBranch?: string | null;
  /** Null or blank means none. */
  setupCommand?: string | null;
  checkCommands?: string[] | null;
  scriptApproval?: Project["scriptApproval"] | null;
}

export interface AddProjectInput extends ProjectSettings {
  path: string;
  makeFirstCommit?: boolean | null;
  allowHosts?: string[] | null;
}

/** Adds the user's own repository. */
export function addProject(writer: Writer, input: AddProjectInput): Promise<Project> {
  return writer.commitAfter(
    async () => ({ settings: parseSettings(input), ...(await locate(input)) }),
    ({ settings, path, identity, defaultBranch, commit }) =>
      (tx) => {
        requireNewPath(tx, path);
        if (input.allowHosts?.length) allowHosts(tx, input.allowHosts, "allowHosts");

        const name = settings.name ?? requireName("name", basename(path).slice(0, limits.maxNameChars));
        const values = { ...settings, name, address: freeAddress(tx, name), path, identity, defaultBranch };

        return registerProject(tx, { ...values, checkCommands: settings.checkCommands ?? [] }, commit);
      },
  );
}

/** Records a repository as a project at v0, with a home room. */
export function registerProject(tx: Transaction, values: NewProject, commit: string): Project {
  const project = Projects.create(tx, values, "project.created");
  const { id: projectId, name, defaultBranch: branch } = project;

  Versions.create(tx, { projectId, number: 0, branch, commit }, "version.created");
  openRoom(tx, { name, kind: "HOME", homeProjectId: projectId }, [projectId]);

  return project;
}

export interface UpdateProjectInput extends ProjectSettings, RevisedInput {
  /** Where the same repository is now. */
  path?: string | null;
  reviewRequired?: boolean | null;
  automaticRepair?: boolean | null;
  copiedFiles?: string[] | null;
  syntaxExclusions?: string[] | null;
}

export function updateProject(
  { store, folders }: Services,
  writer: Writer,
  input: UpdateProjectInput,
): Promise<Project> {
  return writer.commitAfter(
    async () => {
      const project = Projects.getRevised(store, input);
      const isMoved = input.path != null && input.path !== project.path;
      const path = isMoved ? (await findRepository(input.path ?? "")).root : project.path;
      if (isMoved) await verifyRepository({ path, identity: project.identity });

      const defaultBranch = parseBranch("defaultBranch", input.defaultBranch) ?? project.defaultBranch;
      if (defaultBranch !== project.defaultBranch) await branchTip(path, defaultBranch);

      const settings = {
        ...parseSettings(input),
        reviewRequired: input.reviewRequired ?? undefined,
        automaticRepair: input.automaticRepair ?? undefined,
        copiedFiles: input.copiedFiles ? await parseCopiedFiles(path, input.copiedFiles) : undefined,
        syntaxExclusions: input.syntaxExclusions ? parseSyntaxExclusions(input.syntaxExclusions) : undefined,
      };

      // Last, so that a refused change leaves the worktrees as they were.
      if (path !== project.path) {
        requireNewPath(store, path);
        await relinkWorktrees(path, join(folders.worktrees, project.address));
      }

      return { ...settings, path, defaultBranch };
    },
    (settings) => (tx) => {
      const project = Projects.getRevised(tx, input);
      if (settings.path !== project.path) requireNewPath(tx, settings.path);

      return Projects.revise(tx, project.id, settings, "project.updated");
    },
  );
}

/** Check commands as typed, without blank lines or repeats. */
export function parseCheckCommands(typed: readonly string[]): string[] {
  const commands = [...new Set(typed.map((command) => command.trim()).filter(Boolean))];
  requireAtMost("checkCommands", commands, limits.maxChecks, "checks");

  return commands.map((command) => requireText("checkCommands", command, limits.maxCommandChars));
}

/** Null or blank means none. */
export function parseDescription(typed: string | null | undefined): string {
  return optionalText("description", typed?.trim(), limits.maxDescriptionChars) ?? "";
}

function parseSettings({ name, description, setupCommand, checkCommands, scriptApproval }: ProjectSettings) {
  const setup = optionalText("setupCommand", setupCommand?.trim(), limits.maxCommandChars);

  return {
    name: name == null ? undefined : requireName("name", name),
    description: description === undefined ? undefined : parseDescription(description),
    setupCommand: setupCommand === undefined ? undefined : setup,
    scriptApproval: scriptApproval ?? undefined,
    checkCommands: checkCommands ? parseCheckCommands(checkCommands) : undefined,
  };
}

function parseSyntaxExclusions(typed: readonly string[]): string[] {
  const lines = typed.flatMap((pattern) => pattern.split(/[\r\n]/));
  const patterns = lines.map((line) => line.trim()).filter(Boolean);
  requireAtMost("syntaxExclusions", patterns, limits.maxSyntaxExclusions, "patterns");

  return patterns.map((pattern) => requireText("syntaxExclusions", pattern, limits.maxPathChars));
}

async function locate(input: AddProjectInput) {
  let repository = await findRepository(input.path);
  if (repository.identity === null && input.makeFirstCommit) {
    await makeFirstCommit(repository.root);
    repository = await findRepository(input.path);
  }

  const { root: path, identity } = repository;
  const defaultBranch = parseBranch("defaultBranch", input.defaultBranch) ?? repository.branch;
  if (identity === null)
    throw new RepositoryError("NO_COMMITS", `${path} has no commits yet. Make the first one, then add it.`);
  if (defaultBranch === null) {
    throw new RepositoryError(
      "DETACHED_HEAD",
      `${path} is on no branch. Choose the branch that tasks start from (--base on the command line).`,
    );
  }

  return { path, identity, defaultBranch, commit: await branchTip(path, defaultBranch) };
}

function requireNewPath(reader: Reader, path: string): void {
  const existing = Projects.last(reader, eq(projects.path, path));
  if (existing) throw new InvalidInputError("path", `${path} is already the project “${existing.name}”.`);
}
