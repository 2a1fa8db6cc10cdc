import type {
  JSONObject,
  LanguageModelV3ReasoningPart,
  LanguageModelV3StreamPart,
  LanguageModelV3ToolCall,
  LanguageModelV3Usage,
  SharedV3ProviderMetadata,
} from "@ai-sdk/provider";
import { ModelError } from "../../errors.ts";
import { limits } from "../../limits.ts";
import type { ModelCallRecord } from "../engine.ts";
import { PassingModelError } from "../providers/model-failure.ts";
import { createLiveSplitter, splitThinking } from "./think-tags.ts";

export interface ModelReply {
  text: string;
  /** What the provider sent apart from the text. */
  reasoning: string;
  /** What the model wrote between think tags. */
  thinking: string;
  calls: LanguageModelV3ToolCall[];
  /** The output limit ended it. */
  cut: boolean;
  tokens: ModelCallRecord["tokens"];
  /** What the provider needs back exactly as it was sent, with its signatures. */
  replay: {
    reasoning: LanguageModelV3ReasoningPart[];
    text: SharedV3ProviderMetadata | undefined;
    echo: JSONObject | undefined;
  };
}

type CallFacts = Pick<ModelCallRecord, "tokens" | "servedModel" | "responseId" | "finishReason">;

export interface ReplyCollector {
  /** Throws a ModelError when the reply cannot be used. */
  add(part: LanguageModelV3StreamPart): void;
  reply(): ModelReply;
  /** What is known of the call so far, also when it broke off. */
  facts: CallFacts;
  receivedChars(): number;
}

/** Puts a reply together from its stream, and shows its text on the way. */
export function createReplyCollector(show: (channel: "TEXT" | "REASONING", text: string) => void): ReplyCollector {
  const showText = createLiveSplitter(show);
  const facts: CallFacts = { tokens: null, servedModel: null, responseId: null, finishReason: null };
  const calls: LanguageModelV3ToolCall[] = [];
  const blocks = new Map<string, LanguageModelV3ReasoningPart>();
  let content = "";
  let textMetadata: SharedV3ProviderMetadata | undefined;
  let echo: JSONObject | undefined;
  let receivedChars = 0;
  let cut = false;

  function addReasoning(id: string, text: string, metadata: SharedV3ProviderMetadata | undefined): void {
    const block = blocks.get(id);

    blocks.set(id, {
      type: "reasoning",
      text: (block?.text ?? "") + text,
      providerOptions: metadata ?? block?.providerOptions,
    });
    if (text) show("REASONING", text);
  }

  function add(part: LanguageModelV3StreamPart): void {
    receivedChars += "delta" in part ? part.delta.length : 0;

    if (receivedChars > limits.maxReplyChars) {
      throw new ModelError(`The model's reply ran past ${limits.maxReplyChars} characters. Try another model.`);
    }

    if (part.type === "text-start" || part.type === "text-end") {
      textMetadata = part.providerMetadata ?? textMetadata;
    } else if (part.type === "text-delta") {
      textMetadata = part.providerMetadata ?? textMetadata;
      content += part.delta;
      showText(part.delta);
    } else if (part.type === "reasoning-start" || part.type === "reasoning-delta" || part.type === "reasoning-end") {
      addReasoning(part.id, "delta" in part ? part.delta : "", part.providerMetadata);
    } else if (part.type === "tool-call") {
      calls.push(part);
    } else if (part.type === "response-metadata") {
      facts.servedModel = part.modelId ?? null;
      facts.responseId = part.id ?? null;
    } else if (part.type === "finish") {
      facts.tokens = tokensOf(part.usage);
      facts.finishReason = part.finishReason.raw ?? part.finishReason.unified;
      echo = part.providerMetadata?.echo;
      cut = part.finishReason.unified === "length";
      requireUsable(part.finishReason);
    }
  }

  function reply(): ModelReply {
    const kept = [...blocks.values()].filter((block) => block.text || block.providerOptions);
    const reasoning = kept.flatMap((block) => block.text || []).join("\n\n");
    const replay = { reasoning: kept, text: textMetadata, echo };

    return { ...splitThinking(content), reasoning, calls, cut, tokens: facts.tokens, replay };
  }

  return { add, reply, facts, receivedChars: () => receivedChars };
}

function tokensOf({ inputTokens, outputTokens }: LanguageModelV3Usage): ModelCallRecord["tokens"] {
  if (!inputTokens.total && !outputTokens.total) return null;

  return { input: inputTokens.total ?? 0, cached: inputTokens.cacheRead ?? 0, output: outputTokens.total ?? 0 };
}

function requireUsable(finish: { unified: string; raw: string | undefined }): void {
  if (finish.unified === "content-filter") {
    throw new ModelError("The provider's content filter stopped the reply. Reword the request, or try another model.");
  }
  if (finish.unified === "error" || finish.raw === "error") {
    throw new PassingModelError("The provider ended the reply with an error.");
  }
}
