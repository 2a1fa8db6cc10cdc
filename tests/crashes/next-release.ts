import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/repository.ts";

const inProject = (path: string) => join(import.meta.dirname, "../..", path);

/** A copy of the built product with one more migration. Returns its bin. */
export function nextRelease(migration: string): string {
  const folder = scratchFolder();
  for (const name of ["dist", "migrations", "package.json"])
    cpSync(inProject(name), join(folder, name), { recursive: true, filter: (path) => path !== inProject("dist/web") });
  symlinkSync(inProject("node_modules"), join(folder, "node_modules"));

  const journalPath = join(folder, "migrations/meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalPath, "utf8"));
  journal.entries.push({ ...journal.entries.at(-1), tag: "next" });
  writeFileSync(journalPath, JSON.stringify(journal));
  writeFileSync(join(folder, "migrations/next.sql"), migration);

  return join(folder, "dist/cli.js");
}
