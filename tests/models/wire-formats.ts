import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

// What each provider sends. Every reply uses 100 input tokens, 60 of them cached, and 7 output tokens.

/** Answers each request with `answer(request)`: a list of events to stream, or `{ status, body, headers }`. */
export async function wireServer(answer) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: method === "POST" ? await json(incoming) : null };
    requests.push(request);

    const reply = await answer(request);
    if (Array.isArray(reply)) {
      const frame = (event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
      response.writeHead(200, { "content-type": "text/event-stream" }).end(reply.map(frame).join(""));
    } else {
      response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
      response.end(JSON.stringify(reply.body));
    }
  });

  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(close);

  return { baseUrl: `http://127.0.0.1:${server.address().port}/v1`, requests, close };
}

function anthropicReply(blocks, stop_reason) {
  const usage = { input_tokens: 30, cache_creation_input_tokens: 10, cache_read_input_tokens: 60, output_tokens: 1 };

  return [
    { type: "message_start", message: { id: "r1", model: "served", role: "assistant", content: [], usage } },
    ...blocks.flatMap(([content_block, ...deltas], index) => [
      { type: "content_block_start", index, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: 7 } },
    { type: "message_stop" },
  ];
}

const anthropicError = (status, type, message, headers) => ({
  status,
  headers,
  body: { type: "error", error: { type, message } },
});

export const anthropic = {
  kind: "ANTHROPIC",
  model: "claude-sonnet-4-5",
  path: "/v1/messages",
  keyIn: (headers) => headers["x-api-key"],
  list: { data: [{ type: "model", id: "claude-sonnet-4-5", max_input_tokens: 200_000 }], has_more: false },
  text: (text, cut) =>
    anthropicReply(
      [
        [
          { type: "text", text: "" },
          { type: "text_delta", text },
        ],
      ],
      cut ? "max_tokens" : "end_turn",
    ),
  call: anthropicReply(
    [
      [
        { type: "thinking", thinking: "", signature: "" },
        { type: "thinking_delta", thinking: "A note first.\n" },
        { type: "signature_delta", signature: "sealed" },
      ],
      [{ type: "redacted_thinking", data: "hidden" }],
      [
        { type: "tool_use", id: "c1", name: "note", input: {} },
        { type: "input_json_delta", partial_json: '{"text":' },
        { type: "input_json_delta", partial_json: '"a"}' },
      ],
    ],
    "tool_use",
  ),
  replayed: {
    messages: [
      { role: "user" },
      {
        role: "assistant",
        content: [
          { type: "thinking", thinking: "A note first.\n", signature: "sealed" },
          { type: "redacted_thinking", data: "hidden" },
          { type: "tool_use", id: "c1", name: "note", input: { text: "a" } },
        ],
      },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c1", content: "noted a" }] },
    ],
  },
  constrained: { max_tokens: 50, output_config: { format: { type: "json_schema" } } },
  badKey: anthropicError(401, "authentication_error", "invalid x-api-key"),
  limited: anthropicError(429, "rate_limit_error", "Rate limited", { "retry-after": "0" }),
  spent: anthropicError(400, "invalid_request_error", "Your credit balance is too low to access the API."),
  overflow: anthropicError(400, "invalid_request_error", "prompt is too long: 210000 tokens > 200000 maximum"),
};

function openAiReply(items, cut) {
  const usage = { input_tokens: 100, input_tokens_details: { cached_tokens: 60 }, output_tokens: 7 };

  return [
    { type: "response.created", response: { id: "r1", created_at: 1, model: "served" } },
    ...items.flatMap(([item, ...events], output_index) => [
      { type: "response.output_item.added", output_index, item },
      ...events.map((event) => ({ ...event, item_id: item.id, output_index })),
      { type: "response.output_item.done", output_index, item: { ...item, status: "completed" } },
    ]),
    cut
      ? { type: "response.incomplete", response: { usage, incomplete_details: { reason: "max_output_tokens" } } }
      : { type: "response.completed", response: { usage } },
  ];
}

const openAiError = (status, code, message, headers) => ({ status, headers, body: { error: { code, message } } });

const openAiRefusals = {
  badKey: openAiError(401, "invalid_api_key", "Incorrect API key provided: sk-very-s***ret."),
  limited: openAiError(429, "rate_limit_exceeded", "Rate limit reached", { "retry-after": "0" }),
  spent: openAiError(429, "insufficient_quota", "You exceeded your current quota."),
  overflow: openAiError(400, "context_length_exceeded", "Your input exceeds the context window of this model."),
};

export const openAi = {
  kind: "OPENAI",
  model: "gpt-5",
  path: "/v1/responses",
  keyIn: (headers) => headers.authorization?.replace("Bearer ", ""),
  list: { object: "list", data: [{ id: "gpt-5", object: "model" }] },
  text: (delta, cut) =>
    openAiReply(
      [
        [
          { type: "message", id: "m1" },
          { type: "response.output_text.delta", delta },
        ],
      ],
      cut,
    ),
  call: openAiReply([
    [{ type: "reasoning", id: "rs1", encrypted_content: "sealed", summary: [] }],
    [
      { type: "function_call", id: "f1", call_id: "c1", name: "note", arguments: '{"text":"a"}' },
      { type: "response.function_call_arguments.delta", delta: '{"text":"a"}' },
    ],
  ]),
  replayed: {
    store: false,
    include: ["reasoning.encrypted_content"],
    tools: [{ name: "note", strict: false }],
    input: [
      { role: "developer" },
      { role: "user" },
      { type: "reasoning", encrypted_content: "sealed" },
      { type: "function_call", call_id: "c1", name: "note", arguments: '{"text":"a"}' },
      { type: "function_call_output", call_id: "c1", output: "noted a" },
    ],
  },
  constrained: { max_output_tokens: 50, text: { format: { type: "json_schema" } } },
  ...openAiRefusals,
};

function googleReply(part, finishReason) {
  const envelope = { responseId: "r1", modelVersion: "served" };
  const usageMetadata = { promptTokenCount: 100, cachedContentTokenCount: 60, candidatesTokenCount: 7 };

  return [
    { ...envelope, candidates: [{ content: { role: "model", parts: [part] } }] },
    { ...envelope, candidates: [{ content: { role: "model", parts: [{ text: "" }] }, finishReason }], usageMetadata },
  ];
}

const googleError = (code, status, message, details) => ({
  status: code,
  body: { error: { code, status, message, details } },
});

export const google = {
  kind: "GOOGLE",
  model: "gemini-3-pro",
  path: "/v1/models/gemini-3-pro:streamGenerateContent?alt=sse",
  keyIn: (headers) => headers["x-goog-api-key"],
  list: {
    models: [
      { name: "models/gemini-3-pro", inputTokenLimit: 1_048_576, supportedGenerationMethods: ["generateContent"] },
      { name: "models/embedding", supportedGenerationMethods: ["embedContent"] },
    ],
  },
  text: (text, cut) => googleReply({ text }, cut ? "MAX_TOKENS" : "STOP"),
  call: googleReply({ functionCall: { name: "note", args: { text: "a" } }, thoughtSignature: "sealed" }, "STOP"),
  replayed: {
    contents: [
      { role: "user" },
      { role: "model", parts: [{ functionCall: { name: "note", args: { text: "a" } }, thoughtSignature: "sealed" }] },
      { role: "user", parts: [{ functionResponse: { name: "note", response: { content: "noted a" } } }] },
    ],
  },
  constrained: { generationConfig: { maxOutputTokens: 50, responseMimeType: "application/json" } },
  badKey: googleError(400, "INVALID_ARGUMENT", "API key not valid.", [{ reason: "API_KEY_INVALID" }]),
  limited: googleError(429, "RESOURCE_EXHAUSTED", "You exceeded your current quota.", [{ retryDelay: "0s" }]),
  spent: googleError(429, "RESOURCE_EXHAUSTED", "You exceeded your current quota."),
  overflow: googleError(
    400,
    "INVALID_ARGUMENT",
    "The input token count (9) exceeds the maximum number of tokens allowed (8).",
  ),
};

function chatReply(delta, finish_reason) {
  const usage = { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 60 }, completion_tokens: 7 };

  return [
    { id: "r1", model: "served", choices: [{ index: 0, delta }] },
    { id: "r1", model: "served", choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ];
}

export const compatible = {
  kind: "OPENAI_COMPATIBLE",
  model: "qwen",
  path: "/v1/chat/completions",
  keyIn: openAi.keyIn,
  list: {
    data: [
      {
        id: "qwen",
        context_length: 32_768,
        architecture: { input_modalities: ["text", "image"] },
        pricing: { prompt: "0.0000003", completion: "0.000015", input_cache_read: "-1" },
      },
    ],
  },
  text: (content, cut) => chatReply({ content }, cut ? "length" : "stop"),
  call: chatReply(
    { tool_calls: [{ index: 0, id: "c1", function: { name: "note", arguments: '{"text":"a"}' } }] },
    "tool_calls",
  ),
  replayed: {
    messages: [
      { role: "system" },
      { role: "user" },
      { tool_calls: [{ id: "c1" }] },
      { tool_call_id: "c1", content: "noted a" },
    ],
  },
  constrained: { max_tokens: 50, response_format: { type: "json_schema", json_schema: { strict: false } } },
  ...openAiRefusals,
};

export const formats = [anthropic, openAi, google, compatible];
