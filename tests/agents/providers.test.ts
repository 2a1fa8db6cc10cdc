import { expect, test } from "vitest";
import { ModelError } from "../../server/errors.ts";
import { limits } from "../../server/limits.ts";
import { useLimits } from "../support/limits.ts";
import { chunk, conversation, fragment, noteCall } from "./fixtures.ts";

const twoCalls = (firstIndex, secondIndex, firstId, secondId) => [
  fragment(firstIndex, firstId, "note", ""),
  fragment(firstIndex, undefined, undefined, '{"text":'),
  fragment(firstIndex, undefined, undefined, '"a"}'),
  fragment(secondIndex, secondId, "note", ""),
  fragment(secondIndex, undefined, undefined, '{"text":'),
  fragment(secondIndex, undefined, undefined, '"b"}'),
];

test.each([
  ["have no index", twoCalls(undefined, undefined, "x", "y")],
  ["all have index 0", twoCalls(0, 0, "x", "y")],
  ["have empty ids", twoCalls(0, 1, "", "")],
  ["have empty ids and index 0", twoCalls(0, 0, "", "")],
  ["share one id", twoCalls(0, 1, "x", "x")],
  ["have objects for arguments", [fragment(0, "x", "note", { text: "a" }), fragment(1, "y", "note", { text: "b" })]],
  [
    "interleave under index 0, repeating id and name",
    [
      fragment(0, "x", "note", '{"text":'),
      fragment(0, "y", "note", '{"text":'),
      fragment(0, "x", "note", '"a"}'),
      fragment(0, "y", "note", '"b"}'),
      fragment(0, "y", "note", ""),
    ],
  ],
])("streamed calls that %s are told apart and run", async (_quirk, chunks) => {
  const chat = await conversation([{ chunks: [...chunks, chunk({}, "tool_calls")] }, { text: "Done" }]);

  await chat.say("Go");

  expect(chat.requests[1].results).toEqual(["noted a", "noted b"]);
  expect(new Set(chat.events("tool-finished").flatMap((event) => event.callId || [])).size).toBe(2);
});

test("calls that finish with stop are run, and the loop goes on", async () => {
  const chat = await conversation([
    { chunks: [fragment(0, "x", "note", '{"text":"a"}'), chunk({}, "stop")] },
    { text: "Done" },
  ]);

  expect(await chat.say("Go")).toEqual({ reply: "Done" });
  expect(chat.notes).toEqual(["a"]);
});

test.each(['{"text":"half a no', ""])(
  "arguments cut off at %j are reported and never replayed",
  async (cutArguments) => {
    const chunks = [
      fragment(0, "x", "note", '{"text":"a"}'),
      fragment(1, "y", "note", cutArguments),
      chunk({}, "length"),
    ];
    const chat = await conversation([{ chunks }, { text: "Done" }]);

    await chat.say("Go");

    expect(chat.requests[1].results).toEqual(["noted a", expect.stringMatching(/output limit cut the arguments/)]);
    expect(chat.requests[1].body.messages[2].tool_calls[1]).toEqual({
      id: "y",
      type: "function",
      function: { name: "note", arguments: "{}" },
    });
  },
);

const letterByLetter = (text) => ({ chunks: [...[...text].map((content) => chunk({ content })), chunk({}, "stop")] });

test.each(["<think>Is 1 < 2?</think>\n\nYes.", "\n<think>\nIs 1 < 2?\n</think>Yes.", "Is 1 < 2?\n</think>\n\nYes."])(
  "the thinking in %j is kept apart from the reply",
  async (content) => {
    const chat = await conversation([letterByLetter(content)]);

    expect(await chat.say("Go")).toEqual({ reply: "Yes." });
    expect(chat.texts("message")).toEqual(["Yes."]);
    expect(chat.texts("reasoning")).toEqual(["Is 1 < 2?"]);
  },
);

test("thinking streams on its own channel, however its tags are split", async () => {
  const chat = await conversation([letterByLetter("<think>Is 1 < 2?</think>Yes.")]);
  const live = { TEXT: "", REASONING: "" };

  await chat.say("Go");

  for (const { channel, text } of chat.events("delta")) {
    live[channel] += text;
  }

  expect(live).toEqual({ TEXT: "Yes.", REASONING: "Is 1 < 2?" });
});

test.each(["The parser now drops `</think>`.", "It strips <think> and </think> tags.", "See:\n```\n</think>\n```"])(
  "a reply about think tags stays whole: %j",
  async (text) => {
    const chat = await conversation([{ text }]);

    expect(await chat.say("Go")).toEqual({ reply: text });
  },
);

test("reasoning_content is stored, and replayed in later steps and turns", async () => {
  const chat = await conversation([
    { reasoning: "A note first.", calls: [noteCall("a")] },
    { text: "1" },
    { text: "2" },
  ]);

  await chat.say("Go");
  await chat.say("More");

  expect(chat.requests.slice(1).map(({ body }) => body.messages[2].reasoning_content)).toEqual([
    "A note first.",
    "A note first.",
  ]);
});

test("reasoning goes back under the name by which it came, with its signed details whole", async () => {
  const detail = (more) => ({ type: "reasoning.text", index: 0, ...more });
  const sealed = { type: "reasoning.encrypted", index: 0, id: "x", data: "sealed" };
  const chunks = [
    chunk({ reasoning: "A note", reasoning_details: [detail({ text: "A note", signature: null })] }),
    chunk({ reasoning: " first.", reasoning_details: [detail({ text: " first." })] }),
    chunk({ reasoning_details: [detail({ signature: "signed" }), sealed] }),
    fragment(0, "x", "note", '{"text":"a"}'),
    chunk({}, "tool_calls"),
  ];
  const chat = await conversation([{ chunks }, { text: "1" }, { text: "2" }]);

  await chat.say("Go");
  await chat.say("More");

  expect(chat.requests[2].body.messages[2]).toEqual({
    role: "assistant",
    content: null,
    reasoning: "A note first.",
    reasoning_details: [detail({ text: "A note first.", signature: "signed" }), sealed],
    tool_calls: [expect.objectContaining({ id: "x" })],
  });
});

test("a call's thought signature is replayed", async () => {
  const extra_content = { google: { thought_signature: "sealed" } };
  const call = { id: "x", function: { name: "note", arguments: '{"text":"a"}' }, extra_content };
  const chat = await conversation([{ chunks: [chunk({ tool_calls: [call] }, "stop")] }, { text: "Done" }]);

  await chat.say("Go");

  expect(chat.requests[1].body.messages[2].tool_calls[0].extra_content).toEqual(extra_content);
});

const refusal = (status, error, headers) => ({ status, body: { error }, headers });

test("a 429 with Retry-After is shown and tried again after that wait", async () => {
  useLimits({ firstRetryWaitMs: 60_000 });
  const chat = await conversation([refusal(429, { message: "Slow down" }, { "retry-after": "1" }), { text: "Done" }]);

  expect(await chat.say("Go")).toEqual({ reply: "Done" });
  expect(chat.texts("notice")).toEqual([
    "Local is limiting requests. It answered 429: Slow down. Trying again in 1 s.",
  ]);
});

test.each([
  ["a spent quota", refusal(429, { message: "No more", code: "insufficient_quota" }), /quota at Local is spent/],
  ["an hour's wait", refusal(429, { message: "Later" }, { "retry-after": "3600" }), /Try again in 60 minutes/],
  ["a missing key", refusal(401, { message: "Who?" }), /needs an API key/],
  ["an overflow", refusal(400, { message: "Big", type: "exceed_context_size_error" }), /context window/],
  [
    "an overflow inside a stream",
    { chunks: [{ error: { message: "Maximum context length is 8" } }] },
    /context window/,
  ],
  ["a bad request", refusal(400, { message: "No tools here" }), /400: No tools here/],
  ["a filtered reply", { chunks: [chunk({ content: "Well" }, "content_filter")] }, /content filter/],
])("%s stops the turn at once and says so", async (_what, reply, message) => {
  const chat = await conversation([reply]);
  const error = await chat.say("Go").catch((thrown) => thrown);

  expect(error).toBeInstanceOf(ModelError);
  expect(error.message).toMatch(message);
  expect(chat.requests).toHaveLength(1);
});

const halfway = [chunk({ content: "Noting" }), fragment(0, "x", "note", '{"text":"a"}')];

test.each([
  ["drops", { chunks: halfway, end: "drop" }, /broke off/],
  ["stalls", { chunks: halfway, end: "stall" }, /stalled/],
  ["ends without finishing", { chunks: halfway }, /broke off/],
  ["turns into an error", { chunks: [...halfway, { error: { message: "Overloaded" } }] }, /Overloaded/],
])("a stream that %s is tried again with no text or effect doubled", async (_how, broken, notice) => {
  const { modelStallMs } = limits;
  const later = [{ text: "Noting", calls: [noteCall("a")] }, { text: "Done" }];
  useLimits({ firstRetryWaitMs: 1 });

  const chat = await conversation(() => {
    const reply = chat.requests.length === 1 ? broken : later.shift();

    // Only the reply that stalls is hurried, so a slow machine fails no other.
    limits.modelStallMs = reply.end === "stall" ? 50 : modelStallMs;
    return reply;
  });

  await chat.say("Go");

  expect(chat.notes).toEqual(["a"]);
  expect(chat.texts("message")).toEqual(["Noting", "Done"]);
  expect(chat.texts("notice")).toEqual([expect.stringMatching(notice)]);
  expect(chat.requests[1].body).toEqual(chat.requests[0].body);
});

test("retries are bounded", async () => {
  useLimits({ loadingWaitMs: 1 });
  const chat = await conversation(() => refusal(503, { message: "Loading model" }));

  await expect(chat.say("Go")).rejects.toThrow(/Loading model.*gave up after 4 tries/);
  expect(chat.requests).toHaveLength(4);
});

test("a call has a deadline, and a reply has a size limit", async () => {
  const endless = await conversation([{ text: "again ".repeat(50) }]);
  const silent = await conversation(() => new Promise(() => {}));

  useLimits({ maxReplyChars: 100 });
  await expect(endless.say("Go")).rejects.toThrow(/ran past 100 characters/);

  useLimits({ modelCallMs: 50 });
  await expect(silent.say("Go")).rejects.toThrow(/did not answer within/);
});
