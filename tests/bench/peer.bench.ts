import { EventEmitter, once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { startScriptedModel } from "../../demo/scripted-model.ts";
import { opencode } from "../peers/opencode.ts";
import { createRepository } from "../support/repository.ts";
import { wardroomCalls, wardroomWith } from "./contenders.ts";
import { alternate, elapsedMs, printTable, ratioRow } from "./figures.ts";
import { copyOfFixture } from "./fixtures.ts";
import { residentMib } from "./memory.ts";
import { opencodeCalls, opencodeWith } from "./opencode-contender.ts";

const HEADER = ["Measure", "Wardroom", "opencode", "Ratio", "Target"];
const STARTS = 9;
const IDLE_MS = 3000;
const TURNS = 5;
const STEPS = 50;
const TOOLS = ["read", "write", "edit", "shell"];
const PEER_MESSAGES = 3000;
const EXCHANGES = 500;
const NOTES = Array.from({ length: 100 }, (_, line) => `Note ${line}: something to keep in mind.\n`).join("");

/** Each four steps read the notes, copy them, edit the copy and count its lines. */
function stepOf(calls, step) {
  const copy = `copy${Math.floor(step / TOOLS.length)}.txt`;

  return [
    calls.read("notes.txt"),
    calls.write(copy, NOTES),
    calls.edit(copy, "Note 50:", "Edited:"),
    calls.shell(`grep -c Note ${copy}`),
  ][step % TOOLS.length];
}

async function modelThat(script) {
  const model = await startScriptedModel(script);
  onTestFinished(() => model.close());

  return model;
}

/** Takes a new server through one turn, and times each step from the model's side. */
async function turn(contenderFor, calls) {
  const repository = createRepository({ "notes.txt": NOTES });
  const gapsMs = [];
  const progress = new EventEmitter();
  let repliedAt = 0;

  const model = await modelThat(({ step, tools, results }) => {
    if (tools.length === 0 || tools.includes("submit_review")) return { chunks: [], end: "stall" };
    if (step > 0) gapsMs.push(performance.now() - repliedAt);
    if (step === STEPS) progress.emit("done", residentMib(server.pid), results);

    const reply = step === STEPS ? { text: "Done." } : stepOf(calls, step);
    repliedAt = performance.now();

    return reply;
  });

  const server = await contenderFor(model.baseUrl, repository.path).start();
  const [[memoryMib, results]] = await Promise.all([once(progress, "done"), server.work(repository.path)]);
  await server.stop();

  // Only a copy that was written and edited has 99 notes.
  expect(results[0]).toContain("Note 99");
  expect(results.filter((_, step) => TOOLS[step % TOOLS.length] === "shell")).toEqual(
    Array(12).fill(expect.stringMatching(/\b99\b/)),
  );

  return { gapsMs, memoryMib, firstKb: Number(model.requests[0].headers["content-length"]) / 1000 };
}

opencode.test("starting", async () => {
  const { baseUrl } = await modelThat(() => ({ text: "OK" }));
  const contenders = [wardroomWith(baseUrl), opencodeWith(baseUrl, createRepository().path)];

  const takers = contenders.map((contender) => async () => {
    const spawnedAt = performance.now();
    const server = await contender.start();
    await server.firstAnswer();
    const startMs = performance.now() - spawnedAt;

    await delay(IDLE_MS);
    const memoryMib = residentMib(server.pid);
    await server.stop();

    return { startMs, memoryMib };
  });

  // The first start of each makes its database.
  await alternate(1, ...takers);
  const both = await alternate(STARTS, ...takers);
  const of = (name) => both.map((samples) => samples.map((sample) => sample[name]));

  printTable("Starting, beside opencode", HEADER, [
    ratioRow("Spawn to first answer", "ms", ...of("startMs"), 0.3),
    ratioRow("Memory, idle", "MiB", ...of("memoryMib"), 0.5),
  ]);
});

opencode.test("tool steps", async () => {
  const [plain, peer, sandboxed] = await alternate(
    TURNS,
    () => turn((baseUrl) => wardroomWith(baseUrl), wardroomCalls),
    () => turn(opencodeWith, opencodeCalls),
    () => turn((baseUrl) => wardroomWith(baseUrl, { sandbox: "" }), wardroomCalls),
  );
  const of = (name, ours = plain) => [ours, peer].map((turns) => turns.flatMap((taken) => taken[name]));
  const only = (tool, ours) =>
    of("gapsMs", ours).map((gaps) => gaps.filter((_, index) => TOOLS[(index % STEPS) % TOOLS.length] === tool));

  printTable("Tool steps, beside opencode", HEADER, [
    ratioRow(`Memory after ${STEPS} tool steps`, "MiB", ...of("memoryMib"), 0.35),
    ratioRow("From a reply to the next request", "ms", ...of("gapsMs"), 0.35),
    ...TOOLS.map((tool) => ratioRow(`… ${tool} alone`, "ms", ...only(tool))),
    ratioRow("The same, with Wardroom's sandbox", "ms", ...of("gapsMs", sandboxed)),
    ratioRow("… shell alone", "ms", ...only("shell", sandboxed)),
    ratioRow("First request", "kB", ...of("firstKb"), 0.25),
  ]);
});

opencode.test("messages", async () => {
  const { baseUrl } = await modelThat(() => ({ text: "OK" }));
  const contenders = [
    wardroomWith(baseUrl, { data: await copyOfFixture("oneRoom") }),
    opencodeWith(baseUrl, createRepository().path),
  ];
  const both = await Promise.all(contenders.map(async (contender) => (await contender.start()).conversation("Long")));
  const textOf = (number) => `Message ${number}: the tokenizer drops a carriage return at the end of a line.`;
  let sent = 0;

  for (; sent < PEER_MESSAGES; sent += 1) await both[1].post(textOf(sent));

  const posts = await alternate(EXCHANGES, ...both.map((side) => () => elapsedMs(() => side.post(textOf(sent++)))));
  const reads = await alternate(EXCHANGES, ...both.map((side) => () => elapsedMs(side.newest)));
  const pages = await alternate(
    EXCHANGES,
    () => elapsedMs(both[0].timeline),
    () => elapsedMs(both[1].newest),
  );

  for (const [index, side] of both.entries()) {
    expect(await side.newest()).toEqual(
      Array.from({ length: 50 }, (_, place) => textOf(sent - 100 + 2 * place + index)),
    );
  }

  printTable("Messages, beside opencode", HEADER, [
    ratioRow("Post a message", "ms", ...posts, 0.6),
    ratioRow("Read the newest 50", "ms", ...reads, 0.75),
    ratioRow("… with all that Wardroom's page asks for", "ms", ...pages),
  ]);
});
