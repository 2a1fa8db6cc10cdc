import { visit } from "../client/attach.ts";
import { table } from "../terminal/layout.ts";
import { printResult } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { readProjects } from "../views/projects.ts";

export function listProjects({ data, json }: OutputOptions): Promise<void> {
  return visit(data, "read", async (api) => {
    const projects = await readProjects(api);
    const rows = projects.map(({ address, defaultBranch, path }) => [address, defaultBranch, path]);

    printResult({ projects }, json, table(["ADDRESS", "BRANCH", "PATH"], rows, "There are no projects yet."));
  });
}
