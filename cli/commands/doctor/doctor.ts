import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../../../server/errors.ts";
import { databaseIn, openFolders } from "../../../server/folders.ts";
import type { Api } from "../../client/api.ts";
import { attachTo } from "../../client/attach.ts";
import { exitCodes } from "../../failure.ts";
import { lines, oneLine } from "../../terminal/layout.ts";
import { printResult } from "../../terminal/output.ts";
import type { OutputOptions } from "../../usage/options.ts";
import { checkDatabase } from "./database.ts";
import { type Diagnosis, failed } from "./diagnosis.ts";
import { checkGit, checkNode } from "./machine.ts";
import { checkModels, checkSandbox } from "./workspace.ts";

export async function doctor({ data, json }: OutputOptions): Promise<void> {
  const checks = [checkNode(), await checkGit(), ...(await checkWorkspace(data))];
  const isWell = checks.every(({ status }) => status !== "failed");

  printResult({ ok: isWell, checks }, json, lines(...checks.map(describe)));
  if (!isWell) process.exitCode = exitCodes.failed;
}

async function checkWorkspace(data: string): Promise<Diagnosis[]> {
  const database = checkDatabase(data);
  const checkAll = async (api: Api) => [database, await checkSandbox(api), ...(await checkModels(api))];
  const checkWithout = (problem: Diagnosis) => inScratchWorkspace(async (api) => [problem, await checkSandbox(api)]);

  if (database.status === "failed") return checkWithout(database);
  if (!existsSync(databaseIn(data))) return inScratchWorkspace(checkAll);

  const api = await attachTo(openFolders(data), "read").catch(messageOf);
  if (typeof api !== "string") return checkAll(api).finally(api.close);

  return checkWithout(
    failed(
      "database",
      `The workspace does not open. ${api}`,
      "Do as that says, or choose another workspace with --data.",
    ),
  );
}

/** Shows what a first start would find, and leaves nothing behind. */
async function inScratchWorkspace(check: (api: Api) => Promise<Diagnosis[]>): Promise<Diagnosis[]> {
  const folder = mkdtempSync(join(tmpdir(), "wardroom-doctor-"));

  try {
    const api = await attachTo(openFolders(folder), "read");
    return await check(api).finally(api.close);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function describe({ name, status, detail, fix }: Diagnosis): string {
  return lines(
    `${status.padEnd(9)}${name.padEnd(10)}${oneLine(detail)}`,
    fix && `${"fix".padStart(12).padEnd(19)}${oneLine(fix)}`,
  );
}
