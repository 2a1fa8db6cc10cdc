#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { messageOf } from "../server/errors.ts";
import { dataOption, parsePort } from "./options.ts";
import { EXIT_USAGE, failedReport, printReport } from "./report.ts";
import { outliveTerminal, say } from "./terminal.ts";

// Each command is loaded only when it is used, so that none pays for another's start-up.
const program = new Command("wardroom")
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .showHelpAfterError("Add --help to see what it takes.");

program
  .command("serve")
  .description("serve the workspace to the browser and the API")
  .addOption(dataOption())
  .option("--port <n>", "the port to listen on; 0 takes any free one", parsePort, 4747)
  .option("--host <address>", "the address to listen on", "127.0.0.1")
  .option("--no-open", "do not open the browser")
  .action(async (options) => (await import("./serve.ts")).serve(options));

program
  .command("run")
  .description("give a goal to the Developer, then check and review the result")
  .argument("<goal>", "what to do")
  .option("--repo <path>", "the repository, added as a project if it is new", ".")
  .option("--base <branch>", "the branch to start from and land on (default: the project's)")
  .option(
    "--check <command>",
    "a check for this task, besides the project's; may be repeated",
    (command, others: string[] = []) => [...others, command],
  )
  .option("--merge", "accept the delivery and merge it if the gate opens")
  .option("--allow-commands", "approve this task's commands in advance")
  .option("--allow-unverified", "let --merge go ahead with no checks")
  .option("--json", "print the result as one JSON object")
  .addOption(dataOption())
  .addHelpText(
    "after",
    "\nExits with 0 when ready or merged, 1 when failed or blocked, and 2 on wrong usage or set-up.",
  )
  .action(async (goal, options) => (await import("./run.ts")).run(goal, options));

const exporting = program.command("export").description("save a project or the workspace as a file");

exporting
  .command("git")
  .description("save a Git bundle with the target branch, a tag for each version, and the receipts")
  .option("--repo <path>", "the project's repository (default: the current folder)")
  .option("--project <address>", "the project, by its address")
  .requiredOption("--out <file>", "where to write it; - is standard output")
  .option("--json", "print the result as one JSON object")
  .addOption(dataOption())
  .action(async (options) => (await import("./export.ts")).exportGit(options));

exporting
  .command("json")
  .description("save the whole record of the workspace or of one project, without secrets")
  .option("--repo <path>", "only the project of this repository")
  .option("--project <address>", "only the project with this address")
  .option("--out <file>", "where to write it; - is standard output", "-")
  .option("--json", "print the result as one JSON object")
  .addOption(dataOption())
  .action(async (options) => (await import("./export.ts")).exportJson(options));

program
  .command("model")
  .description("work with local models")
  .command("start")
  .description("serve a model with llama-server, and connect it to the workspace")
  .argument("<model>", "a GGUF file, or a Hugging Face name of the form owner/model[:quant]")
  .argument("[llama-args...]", "further arguments for llama-server, after --")
  .option("--port <n>", "the port to serve it on; 0 takes any free one", parsePort, 4748)
  .option("--default", "make it the workspace's default model")
  .addOption(dataOption())
  .action(async (model, args, options) => (await import("./model-start.ts")).startModel(model, args, options));

program
  .command("schema")
  .description("print the GraphQL schema")
  .action(async () => (await import("./print-schema.ts")).printSchemaText());

outliveTerminal();

try {
  await program.parseAsync();
} catch (error) {
  const wasExplained = error instanceof CommanderError;
  process.exitCode = wasExplained && error.exitCode === 0 ? 0 : EXIT_USAGE;

  if (!wasExplained) say(messageOf(error));
  if (process.exitCode !== 0 && process.argv[2] === "run" && process.argv.includes("--json")) {
    printReport(failedReport(messageOf(error).replace(/^error: /, "")), true);
  }
}
