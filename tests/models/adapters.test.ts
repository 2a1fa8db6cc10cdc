import { Readable } from "node:stream";
import { describe, expect, test, vi } from "vitest";
import { briefEngine } from "../../server/agents/brief-engine.ts";
import { requestReply } from "../../server/agents/native/model-reply.ts";
import { replyMessage, resultMessage, userMessage } from "../../server/agents/native/transcript.ts";
import { createCallSlots } from "../../server/agents/providers/call-slots.ts";
import { ContextOverflowError } from "../../server/agents/providers/model-failure.ts";
import { modelStream } from "../../server/agents/providers/model-stream.ts";
import { useLimits } from "../support/limits.ts";
import { anthropic, compatible, formats, openAi, wireServer } from "./wire-formats.ts";

const KEY = "sk-very-secret";
const opening = [{ role: "system", content: "Be brief." }, userMessage("Go")];
const schema = { type: "object", properties: { text: { type: "string" } } };
const tools = [{ type: "function", name: "note", inputSchema: schema }];

async function provider(format, replies, settings = {}) {
  const { baseUrl, requests } = await wireServer(() => replies.shift());
  const endpoint = { kind: format.kind, name: "Acme", baseUrl, apiKey: KEY, keySource: "the key in ACME", ...settings };
  const events = [];
  const emit = (...batch) => events.push(...batch);

  return {
    requests,
    calls: () => events.flatMap((event) => event.call ?? []),
    notices: () => events.flatMap((event) => (event.type === "notice" ? event.text : [])),
    askBriefly: () =>
      briefEngine(
        modelStream(endpoint, format.model),
        200,
        "Choose another.",
      )({
        ...{ instructions: "Be brief.", prompt: "Go", history: [], folder: null, tools: [], emit },
        signal: new AbortController().signal,
      }),
    ask: (request = {}, signal = new AbortController().signal) =>
      requestReply(modelStream(endpoint, format.model), { prompt: opening, ...request }, { signal, emit }),
  };
}

/** Asks, saves the reply as JSON as the transcript does, answers its call and asks again. */
async function roundTrip(format) {
  const acme = await provider(format, [format.call, format.text("Done")]);
  const message = JSON.parse(JSON.stringify(replyMessage(await acme.ask({ tools }), [])));
  const result = resultMessage(message.content.at(-1), { output: "noted a" });

  return { ...acme, reply: await acme.ask({ tools, prompt: [...opening, message, result] }) };
}

const leastReasoning = {
  ANTHROPIC: { max_tokens: 200, thinking: { type: "disabled" } },
  OPENAI: { max_output_tokens: 200, store: false, reasoning: { effort: "minimal" } },
  GOOGLE: { generationConfig: { maxOutputTokens: 200, thinkingConfig: { thinkingLevel: "low" } } },
  OPENAI_COMPATIBLE: { max_tokens: 200, reasoning_effort: "none", chat_template_kwargs: { enable_thinking: false } },
};

describe.each(formats)("$kind", (format) => {
  test("a model that spends a small cap on reasoning is asked once more without it, under the same cap", async () => {
    const thinking = format.text("<think>Well,", true);
    const acme = await provider(format, [thinking, format.text("Yes"), thinking, thinking, format.text("Ye", true)]);

    expect(await acme.askBriefly()).toEqual({ reply: "Yes" });
    expect(JSON.stringify(acme.requests[0].body)).not.toMatch(/thinking|effort/);
    expect(acme.requests[1].body).toMatchObject(leastReasoning[format.kind]);

    await expect(acme.askBriefly()).rejects.toThrow("200 tokens on reasoning, also when told not to. Choose another.");
    await expect(acme.askBriefly()).rejects.toThrow("had not answered within 200 tokens");
    expect(acme.requests).toHaveLength(5);
  });

  test("a tool call goes round with its signatures, and each call is recorded with its cached tokens", async () => {
    const { reply, requests, calls } = await roundTrip(format);
    const call = { outcome: "COMPLETE", tokens: { input: 100, cached: 60, output: 7 }, responseId: "r1" };

    expect(reply.text).toBe("Done");
    expect(requests[1]).toMatchObject({ url: format.path, body: format.replayed });
    expect(format.keyIn(requests[1].headers)).toBe(KEY);
    expect(calls()).toMatchObject([call, { ...call, rawResponse: expect.stringContaining('"Done"') }]);
  });

  test("a schema and an output limit are sent, and a reply that the limit cut is incomplete", async () => {
    const acme = await provider(format, [format.text('{"te', true)]);

    expect(await acme.ask({ responseFormat: { type: "json", schema }, maxOutputTokens: 50 })).toMatchObject({
      cut: true,
    });
    expect(acme.requests[0].body).toMatchObject(format.constrained);
    expect(acme.calls()).toMatchObject([{ outcome: "INCOMPLETE", tokens: { output: 7 } }]);
  });

  test("a rate limit and a reply that stops half way are tried again, and all three calls are recorded", async () => {
    useLimits({ firstRetryWaitMs: 1 });
    const half = format.text("Do").slice(0, format === anthropic ? -2 : -1);
    const acme = await provider(format, [format.limited, half, format.text("Done")]);

    expect(await acme.ask()).toMatchObject({ text: "Done" });
    expect(acme.notices()).toEqual([expect.stringMatching(/limiting requests/), expect.stringMatching(/broke off/)]);
    expect(acme.calls().map(({ outcome }) => outcome)).toEqual(["FAILED", "INCOMPLETE", "COMPLETE"]);
  });

  test("a refused key, a spent quota and an overflow each stop at once and are named", async () => {
    const acme = await provider(format, [format.badKey, format.spent, format.overflow]);

    await expect(acme.ask()).rejects.toThrow(/refused the key in ACME/);
    await expect(acme.ask()).rejects.toThrow(/quota at Acme is spent/);
    await expect(acme.ask()).rejects.toBeInstanceOf(ContextOverflowError);
    expect(acme.calls().map(({ outcome }) => outcome)).toEqual(["FAILED", "FAILED", "FAILED"]);
    expect(JSON.stringify(acme.calls())).not.toContain("sk-very");
  });
});

test("Anthropic's cache is marked at the system prompt, and at the end of this request and the last", async () => {
  const { system, messages } = (await roundTrip(anthropic)).requests[1].body;
  const marks = [system, ...messages.map(({ content }) => content)].map((blocks) => blocks.at(-1).cache_control?.type);

  expect(marks).toEqual(["ephemeral", "ephemeral", undefined, "ephemeral"]);
});

test("OpenAI's cache key stays the same through a conversation", async () => {
  const [first, second] = (await roundTrip(openAi)).requests.map(({ body }) => body.prompt_cache_key);

  expect(first).toMatch(/^[\w-]{43}$/);
  expect(second).toBe(first);
});

test("an overflow and a spent quota that OpenAI reports inside its stream are not tried again", async () => {
  const inStream = ({ body }) => [
    openAi.text("")[0],
    { type: "error", sequence_number: 1, error: { type: body.error.code, ...body.error } },
  ];
  const acme = await provider(openAi, [inStream(openAi.overflow), inStream(openAi.spent)]);

  await expect(acme.ask()).rejects.toBeInstanceOf(ContextOverflowError);
  await expect(acme.ask()).rejects.toThrow(/quota at Acme is spent/);
});

test("a long raw response keeps both its ends, and never the key", async () => {
  useLimits({ maxRawResponseChars: 600 });
  const acme = await provider(compatible, [compatible.text(`${KEY} `.repeat(500))]);

  await acme.ask();
  const [{ rawResponse }] = acme.calls();

  expect(rawResponse).toMatch(/^data: .*\[key\].*left out.*completion_tokens/s);
  expect(rawResponse.length).toBeLessThan(700);
  expect(rawResponse).not.toMatch(/sk-|secret/);
});

test("calls past the concurrency limit wait in order, and one that is cancelled there is never made", async () => {
  const answers = [];
  const held = new Promise((resolve) => answers.push(resolve));
  const acme = await provider(compatible, [held, compatible.text("third")], {
    slots: createCallSlots(
      () => 1,
      () => {},
    ),
  });
  const cancel = new AbortController();

  const first = acme.ask();
  await expect.poll(() => acme.requests).toHaveLength(1);
  const second = acme.ask({}, cancel.signal);
  const third = acme.ask();
  await expect.poll(acme.notices).toHaveLength(2);

  cancel.abort(new Error("Cancelled"));
  await expect(second).rejects.toThrow("Cancelled");
  expect(acme.requests).toHaveLength(1);

  answers[0](compatible.text("first"));
  expect(await Promise.all([first, third])).toMatchObject([{ text: "first" }, { text: "third" }]);
  expect(acme.calls()).toHaveLength(2);
});

test("a run's calls say once that their provider is busy, however often they wait", async () => {
  const slots = createCallSlots(
    () => 1,
    () => {},
  );
  const { baseUrl } = await wireServer(() => compatible.text("Done"));
  const stream = modelStream({ kind: compatible.kind, name: "Acme", baseUrl, slots }, compatible.model);
  const onWait = vi.fn();

  const release = await slots.take();
  const calls = [1, 2].map(() => Readable.from(stream({ prompt: opening }, { onWait })).toArray());
  await expect.poll(() => onWait).toHaveBeenCalled();
  release();
  await Promise.all(calls);

  expect(onWait.mock.calls).toEqual([[expect.stringContaining("Acme is busy")]]);
});

test("OpenAI's reasoning models get their output limit under the name that they take, whoever serves them", async () => {
  const acme = await provider({ ...compatible, model: "azure/gpt-5-mini" }, [compatible.text("Yes")]);
  await acme.askBriefly();

  expect(acme.requests[0].body.max_completion_tokens).toBe(200);
  expect(acme.requests[0].body).not.toHaveProperty("max_tokens");
});
