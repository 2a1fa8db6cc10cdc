import { type Command, InvalidArgumentError, Option } from "commander";
import envPaths from "env-paths";

export function dataOption(): Option {
  return new Option("--data <dir>", "the workspace's folder").default(
    process.env.WARDROOM_DATA || envPaths("wardroom", { suffix: "" }).data,
  );
}

export function parsePort(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a whole number from 0 to 65535.");

  return Number(text);
}

export function parseNumber(text: string): number {
  if (!/^#?[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1.");

  return Number(text.replace("#", ""));
}

export function limitOption(): Option {
  return new Option("--limit <n>", "show the newest n").argParser(parseNumber).default(30);
}

/** Adds the two ways to name a project. `byDefault` says what neither means. */
export function withProject(command: Command, byDefault = "the current folder's"): Command {
  return command
    .option("--repo <path>", `the project, by a folder in its repository (default: ${byDefault})`)
    .addOption(new Option("--project <address>", "the project, by its address").conflicts("repo"));
}

/** Adds the options that end nearly every command's list. */
export function withOutput(command: Command, json = "print the result as one JSON object"): Command {
  return command.option("--json", json).addOption(dataOption());
}

export interface OutputOptions {
  data: string;
  json?: boolean;
}
