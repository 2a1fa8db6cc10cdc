import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { databaseIn } from "../../server/folders.ts";
import { openRepository, scratchFolder } from "../support/repository.ts";
import { scriptedTeam } from "../support/workspace.ts";
import { buildFixture, MIGRATIONS, type Shape } from "./fixtures/build.ts";

const USUAL = { rooms: 100, messages: 100_000, finishedTasks: 2000, waitingTasks: 1205, diffBytes: 11_000_000 };

const SHAPES = {
  usual: USUAL,
  large: Object.fromEntries(Object.entries(USUAL).map(([name, size]) => [name, 10 * size])),
  oneRoom: { talk: { Long: 100_000, Short: 50 } },
};

/**
 * A data folder to serve, which is the test's own and ends with it. Its model is a scripted team.
 * The first call builds the fixture, which then stays in the system's temporary folder until its sources change.
 */
export async function copyOfFixture(name: keyof typeof SHAPES): Promise<string> {
  const cache = join(tmpdir(), "wardroom-fixtures");
  const kept = join(cache, `${name}-${keyOf(SHAPES[name])}`);

  if (!existsSync(kept)) {
    mkdirSync(cache, { recursive: true });
    const draft = mkdtempSync(`${kept}-draft-`);

    try {
      await buildFixture(draft, SHAPES[name]);
      // Another run may have built it meanwhile.
      if (!existsSync(kept)) renameSync(draft, kept);
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }

  const folder = scratchFolder();
  cpSync(kept, folder, { recursive: true });
  // Otherwise the disk would still be taking the copy while commits to it are timed.
  execFileSync("sync");

  return settleFixture(folder);
}

/** Points a built fixture at the repositories beside it and at a model that runs. Returns its data folder. */
export async function settleFixture(folder: string): Promise<string> {
  const data = join(folder, "data");
  const repositories = join(folder, "repositories");
  const model = await scriptedTeam();

  const database = new Database(databaseIn(data));
  database.prepare("update projects set path = ? || '/' || name").run([repositories]);
  database.prepare("update providers set base_url = ?").run([model.baseUrl]);
  database.close();

  for (const name of readdirSync(repositories)) openRepository(join(repositories, name)).git("worktree", "prune");

  return data;
}

function keyOf(shape: Shape): string {
  const filesIn = (folder, ending) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(ending))
      .map((name) => join(folder, name));
  const sources = [
    ...filesIn(MIGRATIONS, ".sql"),
    ...filesIn(join(import.meta.dirname, "fixtures"), ".ts"),
    join(import.meta.dirname, "../../server/rooms/search-index.ts"),
  ];

  return createHash("sha256")
    .update(JSON.stringify([shape, ...sources.map((path) => readFileSync(path, "utf8"))]))
    .digest("hex")
    .slice(0, 12);
}
