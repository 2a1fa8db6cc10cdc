import type { Command } from "commander";
import { withOutput, withProject } from "./options.ts";

export function addKeepingCommands(program: Command): void {
  const doctor = program
    .command("doctor")
    .description("check the set-up, and say how to fix it")
    .addHelpText("after", "\nChecks Node, Git, the database, the sandbox and each model. Exits with 1 if any fails.");
  withOutput(doctor).action(async (options) => (await import("../commands/doctor/doctor.ts")).doctor(options));

  const exporting = program.command("export").description("save a Git bundle or the JSON record");

  const bundle = exporting
    .command("git")
    .description("save a Git bundle with the target branch, a tag for each version, and the receipts")
    .requiredOption("--out <file>", "where to write it; - is standard output");
  withOutput(withProject(bundle)).action(async (options) => (await import("../commands/export.ts")).exportGit(options));

  const record = exporting
    .command("json")
    .description("save the whole record of the workspace or of one project, without secrets")
    .option("--out <file>", "where to write it; - is standard output", "-");
  withOutput(withProject(record, "all")).action(async (options) =>
    (await import("../commands/export.ts")).exportJson(options),
  );

  const backup = program
    .command("backup")
    .description("copy the workspace, even while it is served")
    .requiredOption("--out <dir>", "a new or empty folder")
    .addHelpText("after", "\nKeys, tokens and your own repositories are not in it.");
  withOutput(backup).action(async (options) => (await import("../commands/backup.ts")).makeBackup(options));

  const restore = program
    .command("restore")
    .description("make a workspace of a backup")
    .argument("<backup>", "a folder that `wardroom backup` made")
    .addHelpText("after", "\nThe folder of --data must be new or empty.");
  withOutput(restore).action(async (from, options) =>
    (await import("../commands/backup.ts")).restoreBackup(from, options),
  );
}
