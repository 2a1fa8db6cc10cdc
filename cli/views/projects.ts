import { resolve } from "node:path";
import type { Api, Document } from "../client/api.ts";
import { allNodes } from "../client/pages.ts";
import { Failure, Refusal } from "../failure.ts";
import { graphql } from "../generated/gql.ts";
import type { ProjectFragment } from "../generated/graphql.ts";

/** How a command names a project. With neither, it is the one of the current folder. */
export interface ProjectOptions {
  repo?: string;
  project?: string;
}

graphql(`
  fragment Project on Project { id address name path defaultBranch }
`);

const PROJECTS = graphql(`
  query Projects($first: Int, $after: String) {
    projects(first: $first, after: $after) { edges { node { ...Project } } pageInfo { ...Paging } }
  }
`);

const PROJECT_AT = graphql(`
  mutation ProjectAt($input: InspectRepositoryInput!) {
    result: inspectRepository(input: $input) { ... on RepositoryInspection { project { ...Project } } ...Refused }
  }
`);

const HOW_TO_NAME = "Name a project with --repo or --project. `wardroom project list` shows them.";

export function readProjects(api: Api): Promise<ProjectFragment[]> {
  return allNodes(async (range) => (await api.query(PROJECTS, range)).projects);
}

export function namesProject({ repo, project }: ProjectOptions): boolean {
  return repo !== undefined || project !== undefined;
}

/** The server's working folder may not be this one. It expands a leading ~ itself. */
export function serverPath(path: string): string {
  return /^~(\/|$)/.test(path) ? path : resolve(path);
}

export async function requireProject(api: Api, { repo = ".", project }: ProjectOptions): Promise<ProjectFragment> {
  return project === undefined ? projectAt(api, serverPath(repo)) : projectByAddress(api, project);
}

/** A project's task or pull request, by the number that people cite. The document aliases it to `found`. */
export async function requireNumbered<View>(
  api: Api,
  options: ProjectOptions,
  noun: "task" | "pull request",
  number: number,
  document: Document<{ project: { found: View | null } | null }, { id: string; number: number }>,
): Promise<View> {
  const { id, address } = await requireProject(api, options);
  const found = (await api.query(document, { id, number })).project?.found;
  if (!found) throw new Failure("not_found", `${address} has no ${noun} ${number}.`);

  return found;
}

async function projectAt(api: Api, path: string): Promise<ProjectFragment> {
  const { project } = await api.mutate(PROJECT_AT, { path }).catch((error) => {
    throw error instanceof Refusal ? new Failure("not_found", `${error.message} ${HOW_TO_NAME}`) : error;
  });
  if (!project) throw new Failure("not_found", `${path} is not a project of this workspace. ${HOW_TO_NAME}`);

  return project;
}

async function projectByAddress(api: Api, wanted: string): Promise<ProjectFragment> {
  const projects = await readProjects(api);
  const project = projects.find(({ address }) => address === wanted);
  if (project) return project;

  const known = projects.map(({ address }) => address).join(", ") || "none";
  throw new Failure("not_found", `There is no project with the address ${wanted}. The workspace has: ${known}.`);
}
