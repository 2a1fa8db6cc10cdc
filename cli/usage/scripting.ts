import type { Command } from "commander";
import { dataOption, parsePort, withOutput } from "./options.ts";

const API_HELP = `
Prints the response as JSON, and a subscription's as one line each. Exits with 1
if it has errors, or if a mutation's result is an Error.

Example:
  echo '{ rooms { edges { node { id name } } } }' | wardroom api`;

export function addScriptingCommands(program: Command): void {
  const api = program
    .command("api")
    .description("run a GraphQL query, mutation or subscription")
    .argument("[file]", "the document; - is standard input", "-")
    .option("--variables <json>", "its variables, as a JSON object")
    .option("--operation <name>", "which operation, when the document has several")
    .addHelpText("after", API_HELP);
  withOutput(api, "print a failure to start as JSON too").action(async (file, options) =>
    (await import("../commands/api.ts")).runOperation(file, options),
  );

  program
    .command("schema")
    .description("print the GraphQL schema")
    .action(async () => (await import("../commands/schema.ts")).printSchemaText());

  program
    .command("mcp")
    .description("offer the workspace to another agent over stdio")
    .addOption(dataOption())
    .addHelpText("after", "\nThe agent can read, send messages and start tasks. It cannot approve or merge.")
    .action(async (options) => (await import("../commands/mcp/serve.ts")).serveMcp(options));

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
    .action(async (model, args, options) =>
      (await import("../commands/model/start.ts")).startModel(model, args, options),
    );
}
