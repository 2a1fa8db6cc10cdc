import { once } from "node:events";
import { statSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { basename, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { execa } from "execa";
import which from "which";
import { messageOf } from "../../../server/errors.ts";
import { limits } from "../../../server/limits.ts";
import { Failure } from "../../failure.ts";
import { say } from "../../terminal/output.ts";

export interface Launch {
  program: string;
  args: string[];
  url: string;
  apiKey: string;
}

export interface LlamaServer {
  /** False if it ended before its model had loaded. */
  loaded: Promise<boolean>;
  /** Resolves to how it ended. */
  ended: Promise<string>;
}

const HUB_NAME = /^\w[\w.-]*\/[\w.-]+(:[\w.-]+)?$/;
const HEALTH_POLL_MS = 100;
const KEPT_LINES = 10;

export function findLlamaServer(): string {
  const found = which.sync("llama-server", { nothrow: true });
  if (found) return found;

  throw new Failure(
    "set_up",
    "llama-server is not on PATH. Install llama.cpp with `brew install llama.cpp` or " +
      "`conda install -c conda-forge llama.cpp`, or take a build from https://github.com/ggml-org/llama.cpp/releases.",
  );
}

/** The name to serve a model under, and the arguments that load it. */
export function sourceOf(model: string): { name: string; args: string[] } {
  if (statSync(model, { throwIfNoEntry: false })?.isFile()) {
    // A comma would split the name into several aliases.
    return {
      name: basename(model)
        .replace(/\.gguf$/i, "")
        .replaceAll(",", "-"),
      args: ["--model", resolve(model)],
    };
  }

  // A mistyped path must not start a download.
  if (HUB_NAME.test(model) && !/\.gguf$/i.test(model)) return { name: model, args: ["--hf-repo", model] };

  throw new Failure(
    "set_up",
    `There is no file at ${model}. Give a GGUF file, or a hub name of the form owner/model[:quant].`,
  );
}

/** Refuses a port in use, since whatever answers there would be taken for the model. Port 0 gives any free one. */
export async function freePort(wanted: number): Promise<number> {
  const listener = createServer().listen(wanted, "127.0.0.1");

  await once(listener, "listening").catch((error) => {
    throw new Failure("set_up", `Port ${wanted} cannot be used (${messageOf(error)}). Choose another with --port.`);
  });

  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");

  return port;
}

/** Runs the server until it ends or the signal stops it. Its output is shown while it loads, and when it fails. */
export function startLlamaServer({ program, args, url, apiKey }: Launch, signal: AbortSignal): LlamaServer {
  const child = execa(program, args, {
    // In an argument, the key would show in the list of processes.
    env: { LLAMA_API_KEY: apiKey },
    stdin: "ignore",
    all: true,
    buffer: false,
    reject: false,
    cancelSignal: signal,
    forceKillAfterDelay: limits.stopGraceMs,
  });
  let lastLines: string[] = [];
  let isLoaded = false;
  let hasEnded = false;

  createInterface({ input: child.all }).on("line", (line) => {
    if (isLoaded) lastLines = [...lastLines, line].slice(-KEPT_LINES);
    else say(`  ${line}`);
  });

  const ended = child.then(({ exitCode, signal: killedBy, code }) => {
    hasEnded = true;
    const how = exitCode === undefined ? (killedBy ?? code) : `exit code ${exitCode}`;

    return [...lastLines.map((line) => `  ${line}`), `llama-server ended with ${how}.`].join("\n");
  });

  // There is no deadline, since it may be downloading the model.
  async function untilLoaded(): Promise<boolean> {
    while (!hasEnded && !isLoaded) {
      await delay(HEALTH_POLL_MS);

      const health = await fetch(`${url}/health`, { signal }).catch(() => null);
      isLoaded = health?.ok ?? false;
    }

    return isLoaded;
  }

  return { ended, loaded: untilLoaded() };
}
