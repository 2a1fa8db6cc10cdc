import { join } from "node:path";
import { createRepository, forkRepository } from "../../git-engine/create.ts";
import { explain } from "../../git-engine/errors.ts";
import { branchTip, inspectRepository } from "../../git-engine/repository.ts";
import { inTurn } from "../../git-engine/turns.ts";
import { snapshotAt } from "../code/snapshots.ts";
import { requireName } from "../input.ts";
import type { Services } from "../runs/services.ts";
import type { Writer } from "../store/store.ts";
import { type NewProject, type Project, Projects } from "../tables/projects.ts";
import { Versions } from "../tables/versions.ts";
import { parseAddress, requireFreeAddress } from "./addresses.ts";
import { parseDescription, registerProject } from "./commands.ts";
import { claimFolder, settleFolder } from "./own-repositories.ts";

export interface CreateProjectInput {
  name: string;
  address: string;
  description?: string | null;
}

type Settings = Omit<NewProject, "address" | "path" | "identity">;

/** Makes a new repository in the data folder, whose v0 is a README. */
export function createProject(services: Services, writer: Writer, input: CreateProjectInput): Promise<Project> {
  const name = requireName("name", input.name);
  const description = parseDescription(input.description);
  const settings = { name, description, defaultBranch: "main", checkCommands: [] };
  const readme = description ? `# ${name}\n\n${description}\n` : `# ${name}\n`;

  return makeProject(services, writer, input.address, settings, (path) => createRepository(path, "main", readme));
}

/** Makes an independent project whose v0 is a version of another. It takes its commands, but no leave to run them. */
export function forkProject(
  services: Services,
  writer: Writer,
  input: CreateProjectInput & { versionId: number },
): Promise<Project> {
  const version = Versions.get(services.store, input.versionId);
  const origin = Projects.get(services.store, version.projectId);
  const settings = {
    name: requireName("name", input.name),
    description: parseDescription(input.description ?? origin.description),
    defaultBranch: version.branch,
    setupCommand: origin.setupCommand,
    checkCommands: origin.checkCommands,
    syntaxExclusions: origin.syntaxExclusions,
    originProjectId: origin.id,
    originVersionId: version.id,
  };

  return makeProject(services, writer, input.address, settings, async (path) => {
    const { commit } = await snapshotAt(services.store, origin, version.commit);

    await forkRepository(path, version.branch, { root: origin.path, commit });
  });
}

/** Requests for one address take turns, so a duplicate finds the first one's result and not its half-made folder. */
function makeProject(
  { store, folders }: Services,
  writer: Writer,
  typedAddress: string,
  settings: Settings,
  makeRepository: (path: string) => Promise<void>,
): Promise<Project> {
  const address = parseAddress(typedAddress);
  const path = join(folders.projects, address);

  async function build(): Promise<{ identity: string; commit: string }> {
    requireFreeAddress(store, address);
    claimFolder(path);

    await makeRepository(path).catch((error) => {
      throw explain(error, "GIT_FAILED", `No repository could be made at ${path}.`);
    });
    const [{ identity }, commit] = await Promise.all([
      inspectRepository(path),
      branchTip(path, settings.defaultBranch),
    ]);

    return { identity: identity ?? commit, commit };
  }

  return inTurn(path, () =>
    writer
      .commitAfter(build, ({ identity, commit }) => (tx) => {
        requireFreeAddress(tx, address);

        return registerProject(tx, { ...settings, address, path, identity }, commit);
      })
      .finally(() => settleFolder(store, path)),
  );
}
