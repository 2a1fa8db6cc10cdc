import { expect, test } from "vitest";
import { ExpectedError } from "../../server/errors.ts";
import { useLimits } from "../support/limits.ts";
import { chunk, conversation, fragment, noteCall } from "./fixtures.ts";

const tool = (name, run, more = {}) => ({
  name,
  description: name,
  parameters: { type: "object" },
  subject: () => name,
  run,
  ...more,
});

/** A tool that suspends the turn until it is opened. */
function gate() {
  const state = { suspension: new Error("waiting"), open: false, callIds: [] };

  state.tool = tool("gated", async (_input, call) => {
    state.callIds.push(call.id);

    if (!state.open) {
      throw state.suspension;
    }

    return { output: "let through" };
  });

  return state;
}

const gatedCall = { name: "gated", input: {} };

test("a turn runs calls in order, returns their results and ends at a reply without one", async () => {
  const text = "Both notes are taken, as you asked.";
  const chat = await conversation([{ text: "On it.", calls: [noteCall("a"), noteCall("b")] }, { text }]);

  expect(await chat.say("Take notes")).toEqual({ reply: text });
  expect(chat.requests[1]).toMatchObject({
    system: "Be brief.",
    prompt: "Take notes",
    tools: ["note"],
    results: ["noted a", "noted b"],
    step: 1,
  });
  expect(chat.texts("message")).toEqual(["On it.", text]);
  expect(chat.texts("delta").join("")).toBe(`On it.${text}`);
  expect(chat.events("tool-started").map((event) => event.subject)).toEqual(["a", "b"]);
});

test("a step saves once for the reply and once for each result, which goes with its tool-finished", async () => {
  const chat = await conversation([{ calls: [noteCall("a"), noteCall("b")] }, { text: "Done" }]);

  await chat.say("Go");

  expect(
    chat.batches.filter(([first]) => first.type !== "delta").map((batch) => batch.map(({ type }) => type)),
  ).toEqual([
    ["transcript"],
    ["model-call", "transcript", "tool-started"],
    ["tool-finished", "transcript", "tool-started"],
    ["tool-finished", "transcript"],
    ["model-call", "transcript", "message"],
  ]);
});

test("a suspended turn resumes with only its unanswered calls, under the same ids", async () => {
  const approval = gate();
  const calls = [noteCall("a"), gatedCall, { name: "note", input: "{broken" }, noteCall("b")];
  const chat = await conversation([{ calls }, { text: "Done" }], [approval.tool]);

  await expect(chat.say("Go")).rejects.toBe(approval.suspension);
  approval.open = true;

  expect(await chat.say(null)).toEqual({ reply: "Done" });
  expect(chat.notes).toEqual(["a", "b"]);
  expect(approval.callIds).toEqual(["call_1_1", "call_1_1"]);
  expect(chat.requests[1].results).toEqual([
    "noted a",
    "let through",
    expect.stringMatching(/not valid JSON/),
    "noted b",
  ]);
});

test("a new prompt closes unanswered calls as interrupted and does not run them", async () => {
  const approval = gate();
  const chat = await conversation([{ calls: [gatedCall, noteCall("a")] }, { text: "Stopped" }], [approval.tool]);

  await expect(chat.say("Go")).rejects.toBe(approval.suspension);
  await chat.say("Never mind");

  expect(chat.notes).toEqual([]);
  expect(chat.requests[1].body.messages.slice(3)).toMatchObject([
    { role: "tool", content: expect.stringMatching(/interrupted/) },
    { role: "tool", content: expect.stringMatching(/interrupted/) },
    { role: "user", content: "Never mind" },
  ]);
});

test("resuming a turn that had already ended returns its reply without calling the model", async () => {
  const chat = await conversation([{ text: "Done" }]);

  await chat.say("Go");

  expect(await chat.say(null)).toEqual({ reply: "Done" });
  expect(chat.requests).toHaveLength(1);
});

test("a result that ends the turn leaves the remaining calls answered but not run", async () => {
  const submit = tool("submit", async () => ({ output: "taken", endsTurn: true }));
  const chat = await conversation([{ text: "Here", calls: [{ name: "submit", input: {} }, noteCall("a")] }], [submit]);

  expect(await chat.say("Go")).toEqual({ reply: "Here" });
  expect(chat.notes).toEqual([]);
  expect(chat.requests).toHaveLength(1);
  expect(chat.events("tool-finished").at(-1).result).toEqual({
    output: expect.stringMatching(/not run/),
    failed: true,
  });
});

test.each(["delta", "tool-started", "tool-finished"])("what emit throws at a %s comes out untouched", async (type) => {
  const deposed = new Error("may no longer write");
  const chat = await conversation(() => ({ text: "Noting", calls: [noteCall("a")] }));

  function emit(...events) {
    if (events.some((event) => event.type === type)) {
      throw deposed;
    }
  }

  await expect(chat.say("Go", { emit })).rejects.toBe(deposed);
  expect(chat.requests).toHaveLength(1);
});

test.each([
  ["a reply streams", { chunks: [chunk({ content: "Half" })], end: "stall" }, "delta"],
  ["a retry waits", { status: 429, body: {}, headers: { "retry-after": "100" } }, "notice"],
])("an abort while %s rejects with its reason", async (_when, reply, awaited) => {
  const chat = await conversation([reply]);
  const cancel = new AbortController();
  const reason = new Error("cancelled");
  const turn = chat.say("Go", { signal: cancel.signal });

  await expect.poll(() => chat.events(awaited)).not.toEqual([]);
  cancel.abort(reason);

  await expect(turn).rejects.toBe(reason);
});

test("an abort during one call keeps its result and starts no other", async () => {
  const cancel = new AbortController();
  const cancelling = tool("slow", async () => {
    cancel.abort(new Error("cancelled"));

    return { output: "made it" };
  });
  const chat = await conversation([{ calls: [{ name: "slow", input: {} }, noteCall("a")] }], [cancelling]);

  await expect(chat.say("Go", { signal: cancel.signal })).rejects.toThrow("cancelled");
  expect(chat.events("tool-finished").map((event) => event.result.output)).toEqual(["made it"]);
  expect(chat.events("tool-started")).toHaveLength(1);
});

test("an unknown tool and invalid arguments are results that the model can correct", async () => {
  const calls = [
    { name: "teleport", input: {} },
    { name: "note", input: { text: 3 } },
    { name: "note", input: "[1]" },
  ];
  const chat = await conversation([{ calls }, { text: "Sorry" }]);

  await chat.say("Go");

  expect(chat.requests[1].results).toEqual([
    "There is no tool named teleport. Your tools: note.",
    expect.stringMatching(/text: .*expected string/),
    expect.stringMatching(/must be one object/),
  ]);
});

test("a tool may answer its own malformed calls", async () => {
  const submit = tool("submit", null, { malformed: (raw) => ({ output: `kept ${raw}`, endsTurn: true }) });
  const chat = await conversation([{ calls: [{ name: "submit", input: "{oops" }] }], [submit]);

  await chat.say("Go");

  expect(chat.events("tool-finished")[0].result.output).toBe("kept {oops");
});

test("a call id that the provider uses again is replaced, in the call and in its result", async () => {
  const calling = (text) => ({
    chunks: [fragment(0, "call_0", "note", JSON.stringify({ text })), chunk({}, "tool_calls")],
  });
  const chat = await conversation([calling("a"), { text: "One" }, calling("b"), { text: "Two" }]);

  await chat.say("First");
  await chat.say("Second");

  const { messages } = chat.requests[3].body;
  const ids = messages.flatMap((message) => message.tool_calls ?? []).map((call) => call.id);

  expect(new Set(ids).size).toBe(2);
  expect(messages.flatMap((message) => message.tool_call_id ?? [])).toEqual(ids);
});

test("three identical calls in a row stop the turn, even when each waited for an approval", async () => {
  const approval = gate();
  const once = tool("gated", (input, call) => {
    approval.open = approval.callIds.includes(call.id);

    return approval.tool.run(input, call);
  });
  const chat = await conversation(() => ({ calls: [gatedCall] }), [once]);

  for (const prompt of ["Go", null, null]) {
    await expect(chat.say(prompt)).rejects.toBe(approval.suspension);
  }

  const error = await chat.say(null).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(ExpectedError);
  expect(error.message).toMatch(/3 identical calls in a row to gated/);
  expect(chat.requests).toHaveLength(3);
});

test("identical calls with another call or a prompt between them go on", async () => {
  const calls = ["a", "a", "b", "a", "a"].map(noteCall);
  const chat = await conversation(({ step }) => (step === 0 ? { calls } : { text: "Done" }));

  await chat.say("Go");
  await chat.say("Again");

  expect(chat.notes).toHaveLength(10);
});

test("the step limit stops the turn and says so", async () => {
  useLimits({ maxTurnSteps: 4 });
  const chat = await conversation(({ step }) => ({ calls: [noteCall(`step ${step}`)] }));

  await expect(chat.say("Go")).rejects.toThrow(/limit of 4 steps/);
  expect(chat.requests).toHaveLength(4);
});

test("a reply cut by the output limit is asked for again, and not taken for a finished one", async () => {
  const chat = await conversation([{ chunks: [chunk({ content: "I changed the" }, "length")] }, { text: "All done." }]);

  expect(await chat.say("Go")).toEqual({ reply: "All done." });
  expect(chat.texts("message")).toEqual(["All done."]);
  expect(chat.requests[1].prompt).toMatch(/output limit cut your reply/);
});

test("a model whose replies are always cut fails by name", async () => {
  const chat = await conversation(() => ({ chunks: [chunk({ content: "I" }, "length")] }));

  await expect(chat.say("Go")).rejects.toThrow(/cut its reply off 3 times/);
  expect(chat.requests).toHaveLength(3);
});
