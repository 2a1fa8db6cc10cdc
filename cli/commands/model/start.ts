import { randomBytes } from "node:crypto";
import { messageOf } from "../../../server/errors.ts";
import { openFolders } from "../../../server/folders.ts";
import { limits } from "../../../server/limits.ts";
import { attach, findServer } from "../../client/attach.ts";
import { CHECK_PROVIDER, CONNECT_MODEL } from "../../client/mutations.ts";
import { Failure } from "../../failure.ts";
import { stopRequested } from "../../signals.ts";
import { say } from "../../terminal/output.ts";
import { findLlamaServer, freePort, type Launch, sourceOf, startLlamaServer } from "./llama-server.ts";

interface ModelStartOptions {
  data: string;
  port: number;
  default?: boolean;
}

/** Serves a local model to the workspace until it is asked to stop. */
export async function startModel(model: string, extraArgs: string[], options: ModelStartOptions): Promise<void> {
  const { name, args } = sourceOf(model);
  const program = findLlamaServer();
  const port = await freePort(options.port);

  const launch: Launch = {
    program,
    args: [
      ...args,
      "--alias",
      name,
      "--jinja",
      "--parallel",
      "1",
      ...extraArgs,
      "--host",
      "127.0.0.1",
      "--port",
      `${port}`,
    ],
    url: `http://127.0.0.1:${port}`,
    // Without one, any page open in a browser could call it.
    apiKey: randomBytes(24).toString("hex"),
  };

  const stop = new AbortController();
  void stopRequested().then(() => stop.abort());

  for (let restarts = 0; ; restarts += 1) {
    const ending = await serveOnce(launch, name, { ...options, default: options.default && restarts === 0 }, stop);
    if (stop.signal.aborted) return;

    if (restarts === limits.localModelRestarts) {
      say(`${ending} Wardroom gave up after ${restarts} restarts.`);
      process.exitCode = 1;
      return;
    }

    say(`${ending} Starting it again.`);
  }
}

/** One life of the server. Resolves to how it ended. */
async function serveOnce(
  launch: Launch,
  name: string,
  options: ModelStartOptions,
  stop: AbortController,
): Promise<string> {
  say(`Loading ${name}…`);
  const server = startLlamaServer(launch, stop.signal);

  try {
    if (!(await server.loaded)) throw new Failure("set_up", `${await server.ended} It could not load ${name}.`);

    const providerId = await register(launch, name, options);
    say(`${name} is ready at ${launch.url}/v1, and connected to the workspace. Ctrl-C stops it.`);

    await server.ended;
    await recheck(providerId, options.data);
  } catch (error) {
    if (!stop.signal.aborted) {
      stop.abort();
      await server.ended;
      throw error;
    }
  }

  return server.ended;
}

async function register({ url, apiKey }: Launch, model: string, options: ModelStartOptions): Promise<string> {
  const api = await attach(options.data);
  const input = { baseUrl: `${url}/v1`, apiKey, model, providerName: "llama.cpp", makeDefault: options.default };

  try {
    const { provider } = await api.mutate(CONNECT_MODEL, input);

    return provider.id;
  } finally {
    // If this process hosts the workspace, closing waits for every `run` that has joined it.
    api.close().catch((error) => say(messageOf(error)));
  }
}

/** Lets a running workspace show at once that the model has gone. */
async function recheck(id: string, data: string): Promise<void> {
  const api = await findServer(openFolders(data));

  await api?.mutate(CHECK_PROVIDER, { id }).catch((error) => say(messageOf(error)));
  await api?.close();
}
