import { InvalidArgumentError, Option } from "commander";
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
