import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";

interface WireMessage {
  role: string;
  content?: string | { text?: string }[] | null;
  [field: string]: unknown;
}

interface WireRequest {
  model: string;
  messages: WireMessage[];
  tools?: { function: { name: string } }[];
  stream?: boolean;
  [field: string]: unknown;
}

export interface ModelRequest {
  body: WireRequest;
  headers: IncomingHttpHeaders;
  tools: string[];
  system: string;
  /** The last user message. */
  prompt: string;
  /** Tool results since that message. */
  results: string[];
  /** How often the model has replied since that message. */
  step: number;
}

interface Answer {
  text?: string;
  reasoning?: string;
  /** An input that is a string is sent as the raw arguments. */
  calls?: { name: string; input: unknown }[];
}

export type Reply =
  | Answer
  | { status: number; body: unknown; headers?: Record<string, string> }
  /** A chunk that is a promise holds the stream until it settles. */
  | { chunks: unknown[]; end?: "drop" | "stall" };

export interface ScriptedModel {
  baseUrl: string;
  requests: ModelRequest[];
  close(): Promise<void>;
}

const CHUNK_CHARS = 16;
const MAX_CHUNKS = 40;
const CHARS_PER_TOKEN = 4;

/** A local server that speaks OpenAI's chat-completions format and says what the script tells it to. */
export async function startScriptedModel(
  script: (request: ModelRequest) => Reply | Promise<Reply>,
  options: { apiKey?: string; chunkDelayMs?: number } = {},
): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];

  async function replyTo(incoming: IncomingMessage): Promise<Exclude<Reply, Answer>> {
    const route = `${incoming.method} ${incoming.url}`;

    if (options.apiKey !== undefined && incoming.headers.authorization !== `Bearer ${options.apiKey}`) {
      return refusal(401, "Incorrect API key provided.");
    }
    if (route === "GET /v1/models") {
      return { status: 200, body: { object: "list", data: [{ id: "scripted", object: "model" }] } };
    }
    if (route !== "POST /v1/chat/completions") {
      return refusal(404, `No route for ${route}.`);
    }

    const request = describe((await json(incoming)) as WireRequest, incoming.headers);
    const number = requests.push(request);
    const reply = await script(request);

    return "status" in reply || "chunks" in reply ? reply : onTheWire(reply, request.body, number);
  }

  const server = createServer(async (incoming, response) => {
    // A 400 is not retried, so a mistake in a script shows at once.
    const reply = await replyTo(incoming).catch((error: unknown) => refusal(400, `The script failed: ${error}`));

    if ("chunks" in reply) {
      await stream(response, reply.chunks, reply.end, options.chunkDelayMs);
      return;
    }

    response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers });
    response.end(serialize(reply.body));
  });

  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function refusal(status: number, message: string): Exclude<Reply, Answer> {
  return { status, body: { error: { message } } };
}

function serialize(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function textOf(message: WireMessage | undefined): string {
  const content = message?.content ?? "";

  return typeof content === "string" ? content : content.map((part) => part.text ?? "").join("");
}

function describe(body: WireRequest, headers: IncomingHttpHeaders): ModelRequest {
  const promptIndex = body.messages.findLastIndex((message) => message.role === "user");
  const sincePrompt = body.messages.slice(promptIndex + 1);

  return {
    body,
    headers,
    tools: (body.tools ?? []).map((tool) => tool.function.name),
    system: textOf(body.messages.find((message) => message.role === "system")),
    prompt: textOf(body.messages[promptIndex]),
    results: sincePrompt.filter((message) => message.role === "tool").map(textOf),
    step: sincePrompt.filter((message) => message.role === "assistant").length,
  };
}

function onTheWire(answer: Answer, request: WireRequest, number: number): Exclude<Reply, Answer> {
  const calls = (answer.calls ?? []).map((call, index) => ({
    id: `call_${number}_${index}`,
    type: "function",
    function: { name: call.name, arguments: serialize(call.input ?? {}) },
  }));
  const finish_reason = calls.length > 0 ? "tool_calls" : "stop";
  const envelope = { id: `chatcmpl-${number}`, created: Math.floor(Date.now() / 1000), model: request.model };
  const usage = usageOf(request, answer);

  if (!request.stream) {
    const message = {
      role: "assistant",
      content: answer.text ?? null,
      reasoning_content: answer.reasoning,
      tool_calls: calls.length > 0 ? calls : undefined,
    };

    return {
      status: 200,
      body: { ...envelope, object: "chat.completion", choices: [{ index: 0, message, finish_reason }], usage },
    };
  }

  const deltas = [
    { role: "assistant" },
    ...pieces(answer.reasoning).map((piece) => ({ reasoning_content: piece })),
    ...pieces(answer.text).map((piece) => ({ content: piece })),
    ...calls.flatMap((call, index) => [
      { tool_calls: [{ ...call, index, function: { name: call.function.name, arguments: "" } }] },
      ...pieces(call.function.arguments).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    { choices: [], usage },
  ];

  return { chunks: chunks.map((chunk) => ({ ...envelope, object: "chat.completion.chunk", ...chunk })) };
}

function usageOf(request: WireRequest, answer: Answer): Record<string, number> {
  const input = Math.ceil(JSON.stringify(request.messages).length / CHARS_PER_TOKEN);
  const output = Math.ceil(JSON.stringify(answer).length / CHARS_PER_TOKEN);

  return { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
}

function pieces(text = ""): string[] {
  const size = Math.max(CHUNK_CHARS, Math.ceil(text.length / MAX_CHUNKS));

  return text.match(new RegExp(`.{1,${size}}`, "gsu")) ?? [];
}

async function stream(
  response: ServerResponse,
  chunks: unknown[],
  end: "drop" | "stall" | undefined,
  chunkDelayMs = 0,
): Promise<void> {
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.flushHeaders();

  for (const chunk of chunks) {
    if (response.destroyed) {
      return;
    }

    response.write(`data: ${serialize(await chunk)}\n\n`);

    if (chunkDelayMs > 0) {
      await delay(chunkDelayMs);
    }
  }

  if (end === "drop") {
    // The connection goes only once the chunks are on their way.
    response.write(":\n\n", () => response.destroy());
  } else if (end !== "stall") {
    response.end("data: [DONE]\n\n");
  }
}
