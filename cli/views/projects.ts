import { resolve } from "node:path";
import type { Api } from "../client/api.ts";
import { allNodes } from "../client/pages.ts";
import { Failure, Refusal } from "../failure.ts";

/** How a command names a project. With neither, it is the one of the current folder. */
export interface ProjectOptions {
  repo?: string;
  project?: string;
}

export interface ProjectSummary {
  id: string;
  address: string;
  name: string;
  path: string;
  defaultBranch: string;
}

const HOW_TO_NAME = "Name a project with --repo or --project. `wardroom project list` shows them.";

export function readProjects(api: Api): Promise<ProjectSummary[]> {
  return allNodes(api, { field: "projects", selection: "id address name path defaultBranch" });
}

export function namesProject({ repo, project }: ProjectOptions): boolean {
  return repo !== undefined || project !== undefined;
}

/** The server's working folder may not be this one. It expands a leading ~ itself. */
export function serverPath(path: string): string {
  return /^~(\/|$)/.test(path) ? path : resolve(path);
}

/** The project that a folder belongs to, or null if its repository has not been added. */
export async function projectAt<View>(api: Api, path: string, selection: string): Promise<View | null> {
  const { project } = await api.mutate<{ project: View | null }>(
    "inspectRepository",
    { path: serverPath(path) },
    `... on RepositoryInspection { project { ${selection} } }`,
  );

  return project;
}

export async function requireProject<View = { id: string }>(
  api: Api,
  { repo = ".", project }: ProjectOptions,
  selection = "id",
): Promise<View> {
  if (project !== undefined) return projectByAddress(api, project, selection);

  const found = await projectAt<View>(api, repo, selection).catch((error) => {
    throw error instanceof Refusal ? new Failure("not_found", `${error.message} ${HOW_TO_NAME}`) : error;
  });
  if (!found) throw new Failure("not_found", `${serverPath(repo)} is not a project of this workspace. ${HOW_TO_NAME}`);

  return found;
}

/** A project's task or pull request, by the number that people cite. */
export async function requireNumbered<View>(
  api: Api,
  options: ProjectOptions,
  { field, number, selection }: { field: "task" | "pullRequest"; number: number; selection: string },
): Promise<View> {
  const { address, found } = await requireProject<{ address: string; found: View | null }>(
    api,
    options,
    `address found: ${field}(number: ${number}) { ${selection} }`,
  );
  if (!found)
    throw new Failure("not_found", `${address} has no ${field === "task" ? "task" : "pull request"} ${number}.`);

  return found;
}

async function projectByAddress<View>(api: Api, wanted: string, selection: string): Promise<View> {
  const projects = await readProjects(api);
  const id = projects.find(({ address }) => address === wanted)?.id;

  if (!id) {
    const known = projects.map(({ address }) => address).join(", ") || "none";
    throw new Failure("not_found", `There is no project with the address ${wanted}. The workspace has: ${known}.`);
  }

  return (await api.query<{ project: View }>(`query ($id: ID!) { project(id: $id) { ${selection} } }`, { id })).project;
}
