import { resolve } from "node:path";
import { ExpectedError } from "../server/errors.ts";
import type { Api } from "./api.ts";
import { allNodes } from "./pages.ts";

/** How a command names a project. With neither, it is the one of the current folder. */
export interface ProjectOptions {
  repo?: string;
  project?: string;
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

export async function requireProject<View>(
  api: Api,
  { repo = ".", project }: ProjectOptions,
  selection: string,
): Promise<View> {
  if (project !== undefined) return projectByAddress(api, project, selection);

  const found = await projectAt<View>(api, repo, selection);
  if (found) return found;

  throw new ExpectedError(
    `${serverPath(repo)} is not a project of this workspace. Name one with --repo or --project, or check --data.`,
  );
}

async function projectByAddress<View>(api: Api, wanted: string, selection: string): Promise<View> {
  const projects = await allNodes<{ id: string; address: string }>(api, "projects", "id address");
  const id = projects.find(({ address }) => address === wanted)?.id;

  if (!id) {
    const known = projects.map(({ address }) => address).join(", ") || "none";
    throw new ExpectedError(`There is no project with the address ${wanted}. The workspace has: ${known}.`);
  }

  return (await api.query<{ project: View }>(`query ($id: ID!) { project(id: $id) { ${selection} } }`, { id })).project;
}
