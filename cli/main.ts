import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { nameDiskFault } from "../server/disk-faults.ts";
import { messageOf } from "../server/errors.ts";
import { codeOf, exitCodes } from "./failure.ts";
import { failedReport } from "./following/report.ts";
import { printable } from "./terminal/escapes.ts";
import { outliveTerminal, printJson, say } from "./terminal/output.ts";
import { addKeepingCommands } from "./usage/keeping.ts";
import { addReadingCommands } from "./usage/reading.ts";
import { addScriptingCommands } from "./usage/scripting.ts";
import { addWorkingCommands } from "./usage/working.ts";

const EPILOGUE = `
Examples:
  wardroom serve
  wardroom run "Fix CRLF in the tokenizer" --check "npm test"
  wardroom pr show 1 --diff
  wardroom merge 1

Exit codes: 0 done, 1 refused, blocked or failed, 2 wrong usage or set-up.`;

const program = new Command("wardroom")
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .showHelpAfterError("Add --help to see what it takes.")
  .addHelpText("after", EPILOGUE);

// These only declare. A command's code is loaded when it is used, so that none pays for another's start-up.
addWorkingCommands(program.commandsGroup("Get work done:"));
addReadingCommands(program.commandsGroup("See how it stands:"));
addScriptingCommands(program.commandsGroup("Connect other programs:"));
addKeepingCommands(program.commandsGroup("Look after the workspace:"));
program.helpCommand(true);

outliveTerminal();
program.parseAsync().catch(fail);

function fail(thrown: unknown): void {
  const error = nameDiskFault(thrown);
  const wasExplained = error instanceof CommanderError;
  if (wasExplained && error.exitCode === 0) return;
  if (!wasExplained) say(messageOf(error));

  const [command, ...args] = process.argv.slice(2);
  const code = codeOf(error);
  const message = messageOf(error).replace(/^error: /, "");
  const hasReport = command === "run" || command === "merge";

  // Once these two have begun they report for themselves, so what they throw means that nothing was done.
  process.exitCode = hasReport ? exitCodes.set_up : exitCodes[code];
  if (args.includes("--json")) printJson(hasReport ? failedReport(message) : { error: { code, message } });
}
