import { expect, test } from "vitest";
import { readingTools } from "../../server/agents/tools/file-tools.ts";
import { call } from "../support/replies.ts";
import { conversation, noteCall, project } from "./fixtures.ts";

const OVERFLOW = {
  status: 400,
  body: { error: { type: "exceed_context_size_error", message: "the request exceeds the available context size" } },
};

const isSummarizing = ({ system }) => system.startsWith("You write the notes");
const sizeOf = ({ body }) => JSON.stringify(body.messages).length;

/** Takes two long notes a step, then ends. */
function noteTaker(steps, answer = () => undefined) {
  let step = 0;

  return (request) => {
    const given = answer(request);
    if (given) return given;
    if (isSummarizing(request)) return { text: `Notes up to step ${step}.` };

    step += 1;

    return step > steps
      ? { text: "Done." }
      : { calls: [noteCall(`${step}a ${"x".repeat(150)}`), noteCall(`${step}b ${"y".repeat(150)}`)] };
  };
}

function expectCallsWithResults({ body }) {
  expect(body.messages.filter(({ role }) => role === "tool").map((message) => message.tool_call_id)).toEqual(
    body.messages.flatMap((message) => message.tool_calls ?? []).map(({ id }) => id),
  );
}

test("a long turn is compacted before its window fills, and keeps the user's words and its latest step whole", async () => {
  const chat = await conversation(noteTaker(24), [], { contextTokens: 3000 });
  const waiting = [[], [], ["Use tabs."]];

  await chat.say("Take many notes.", { takeSteering: () => waiting.shift() ?? [] });
  const steps = chat.requests.filter((request) => !isSummarizing(request));
  const summaries = chat.requests.filter(isSummarizing);

  expect(chat.notes).toHaveLength(48);
  expect(summaries.length).toBeGreaterThan(1);
  expect(summaries[1].prompt).toContain("Notes up to step");
  expect(Math.max(...chat.requests.map(sizeOf)) / 4).toBeLessThan(3000);
  expect(chat.texts("notice").filter((text) => /nearly full. Compacted/.test(text))).toHaveLength(summaries.length);
  expect(chat.events("model-call")).toHaveLength(chat.requests.length);
  steps.forEach(expectCallsWithResults);

  const afterSummary = chat.requests[chat.requests.indexOf(summaries.at(-1)) + 1];
  expect(afterSummary.prompt).toMatch(/^Take many notes\..*Use tabs\..*Notes up to step/s);
  expect(afterSummary.results).toHaveLength(2);
});

test("each request starts with the whole of the one before, also after a compaction and from a saved history", async () => {
  const chat = await conversation(noteTaker(11), [], { contextTokens: 3000 });
  await chat.say("Take many notes.");
  await chat.say("Anything else?");

  const since = chat.requests.slice(chat.requests.findLastIndex(isSummarizing) + 1);

  expect(chat.requests.filter(isSummarizing)).toHaveLength(1);
  expect(since.length).toBeGreaterThan(2);
  for (const [index, { body }] of since.slice(0, -1).entries()) {
    expect(since[index + 1].body.messages.slice(0, body.messages.length)).toEqual(body.messages);
    expect(since[index + 1].body.tools).toEqual(body.tools);
  }
});

test("a result too long for a small window is shown by its ends, and not summarized unseen", async () => {
  const text = Array.from({ length: 1500 }, (_, index) => `line ${index + 1}`).join("\n");
  const chat = await conversation(
    (request) =>
      request.step === 0 && !isSummarizing(request) ? call("read_file", { path: "a.txt" }) : { text: "Read." },
    readingTools(project({ "a.txt": text }).folder),
    { contextTokens: 4096 },
  );

  await chat.say("Read it.");

  expect(chat.requests).toHaveLength(2);
  expect(chat.requests[1].results[0]).toMatch(/^1\tline 1\n.*\n\[\d+ characters .*\]\n.*\n1500\tline 1500$/s);
  expect(chat.requests[1].results[0].length).toBeLessThan(4300);
});

test("an overflow of an unknown window is compacted, and the call is made again", async () => {
  const chat = await conversation(noteTaker(8, (request) => sizeOf(request) > 6000 && OVERFLOW));

  expect(await chat.say("Take many notes.")).toEqual({ reply: "Done." });
  expect(chat.notes).toHaveLength(16);
  expect(chat.texts("notice")).toEqual([expect.stringContaining("overflowed. Compacted")]);
});

test("an overflow that compacting cannot mend fails, with at most one retry", async () => {
  const atOnce = await conversation(() => OVERFLOW);
  await expect(atOnce.say("A prompt that is too long.")).rejects.toThrow("could not make the conversation smaller");
  expect(atOnce.requests).toHaveLength(1);

  const wordy = await conversation(
    noteTaker(8, (request) => (isSummarizing(request) ? { text: "word ".repeat(2000) } : request.step > 3 && OVERFLOW)),
  );
  await expect(wordy.say("Take notes.")).rejects.toThrow("could not make the conversation smaller");
  expect(wordy.requests.at(-1)).toSatisfy(isSummarizing);

  let isFull = false;
  const twice = await conversation(
    noteTaker(8, (request) => {
      isFull ||= request.step > 3;
      return isFull && !isSummarizing(request) && OVERFLOW;
    }),
  );
  await expect(twice.say("Take notes.")).rejects.toThrow("context window");
  expect(twice.requests.slice(4).map(isSummarizing)).toEqual([false, true, false]);
});
