import { resolve } from "node:path";
import { backUp } from "../../server/backup/backup.ts";
import { restore } from "../../server/backup/restore.ts";
import { existingFolders } from "../../server/folders.ts";
import { migrationsFolder } from "../shipped.ts";
import { stopSignal } from "../signals.ts";
import { endProgress, printResult, say, showProgress } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";

// Neither goes through a server, so both work whether or not one is up, and neither migrates the original.

export async function makeBackup({ data, out, json }: OutputOptions & { out: string }): Promise<void> {
  const folders = existingFolders(data);
  const folder = resolve(out);

  showProgress(`Copying ${folders.root}…`);
  const warnings = await backUp(folders, out, stopSignal()).finally(endProgress);

  for (const warning of warnings) say(warning);
  printResult({ folder, warnings }, json, `Backed up to ${folder}. Keys and tokens are not in it.`);
}

export async function restoreBackup(backup: string, { data, json }: OutputOptions): Promise<void> {
  const folder = resolve(data);

  showProgress(`Restoring ${backup}…`);
  const warnings = await restore({ backup, data, migrationsFolder, signal: stopSignal() }).finally(endProgress);

  for (const warning of warnings) say(warning);
  printResult(
    { folder, warnings },
    json,
    `Restored to ${folder}. Open it with \`wardroom serve --data\`, and enter your keys again.`,
  );
}
