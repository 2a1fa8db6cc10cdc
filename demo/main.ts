// Tours the main path without a key: a temporary workspace, a sample repository and a scripted model.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import open from "open";
import { connect } from "../cli/client/api.ts";
import { ADD_PROJECT, CONNECT_MODEL, START_TASK } from "../cli/client/mutations.ts";
import { stopRequested } from "../cli/signals.ts";
import { makeFirstCommit } from "../git-engine/repository.ts";
import { sampleFiles, sampleGoal } from "./sample.ts";
import { demoScript } from "./script.ts";
import { startScriptedModel } from "./scripted-model.ts";

/** Slow enough to watch. */
const CHUNK_DELAY_MS = Number(process.env.DEMO_CHUNK_MS ?? 120);

const folder = mkdtempSync(join(tmpdir(), "wardroom-demo-"));
const model = await startScriptedModel(demoScript, { chunkDelayMs: CHUNK_DELAY_MS });

// The user's own model must not be drawn into a tour that says it is scripted.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("WARDROOM_")));
env.WARDROOM_SANDBOX = process.env.WARDROOM_SANDBOX;
const bin = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const server = execa(
  process.execPath,
  [bin, "serve", "--data", join(folder, "workspace"), "--port", "0", "--no-open"],
  { env, extendEnv: false, stderr: "inherit", reject: false },
);

try {
  const stopped = stopRequested();
  const link = await printedLink();
  const repository = await createSample();
  await startTour(link, repository);

  console.log(`This is a demo. Its model is scripted, and everything else is real.

  1. Open ${link}
  2. In the room "tally", watch the task. Its first delivery fails a check, so it cannot be merged.
  3. Choose Request changes, approve the Developer's command if there is no sandbox to run it in, then merge.

The repository is ${repository}. Ctrl-C ends the demo and removes it.`);
  if (process.stdout.isTTY) await open(link.href).catch(() => {});

  await Promise.race([stopped, server]);
} finally {
  server.kill();
  process.exitCode = (await server).exitCode;
  await model.close();
  rmSync(folder, { recursive: true, force: true });
}

async function printedLink(): Promise<URL> {
  for await (const line of createInterface({ input: server.stdout })) {
    if (line.startsWith("Open ")) return new URL(line.slice("Open ".length));
  }

  throw new Error("The server did not start.");
}

async function createSample(): Promise<string> {
  const root = join(folder, "tally");

  for (const [path, content] of Object.entries(sampleFiles)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }

  await execa("git", ["init", "--initial-branch=main", root]);
  await makeFirstCommit(root);

  return root;
}

async function startTour(link: URL, path: string): Promise<void> {
  const api = await connect({ url: link.origin, token: link.searchParams.get("token") ?? "" });
  if (!api) throw new Error("The server could not be reached.");

  await api.mutate(CONNECT_MODEL, { baseUrl: model.baseUrl, model: "scripted", scripted: true });
  const project = await api.mutate(ADD_PROJECT, { path, checkCommands: ["npm test"], scriptApproval: "UNTIL_CHANGED" });
  await api.mutate(START_TASK, { projectId: project.id, goal: sampleGoal });
  await api.close();
}
