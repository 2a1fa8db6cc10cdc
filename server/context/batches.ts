import * as z from "zod";
import { jsonIn } from "../agents/json-reply.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import type { Original } from "../agreements/queries.ts";
import { ModelError } from "../errors.ts";
import { limits } from "../limits.ts";
import type { Rule } from "../tables/context.ts";
import { bytesOf, splitByBytes } from "./bytes.ts";
import { blockBytes } from "./fitting.ts";
import { guideText } from "./wording.ts";

export interface Batch {
  sources: Rule[];
  /** What its rules may take in the guide. */
  maxBytes: number;
}

/** With less room than this for each batch, their results are compressed together once more. */
const MIN_RESULT_BYTES = 400;
const SHRINK_FACTOR = 4;

/** Shrinks agreements to a guide of at most `guideBytes`, in rounds of batches. Each round's rules cite every source. */
export async function shrink(
  originals: readonly Original[],
  { guideBytes, batchBytes }: { guideBytes: number; batchBytes: number },
  compress: (batch: Batch) => Promise<Rule[]>,
): Promise<Rule[]> {
  const spaceBytes = guideBytes - blockBytes(guideText([]));
  let batchesLeft: number = limits.maxCompressionBatches;
  let rules = originals.flatMap(({ agreementNumber, body }) =>
    splitByBytes(body, batchBytes).map((text) => ({ agreementNumbers: [agreementNumber], text })),
  );

  const bare = [{ agreementNumbers: originals.map(({ agreementNumber }) => agreementNumber), text: "" }];
  if (rulesBytes(bare) >= spaceBytes) throw new ModelError("The smallest model here leaves them too little space.");

  while (rulesBytes(rules) > spaceBytes) {
    const groups = pack(rules, batchBytes);
    batchesLeft -= groups.length;
    if (batchesLeft < 0) throw new ModelError(`They need more than ${limits.maxCompressionBatches} batches.`);

    const share = Math.floor(spaceBytes / groups.length);
    const isLastRound = groups.length === 1 || share >= MIN_RESULT_BYTES;
    const maxBytes = isLastRound ? share : Math.floor(batchBytes / SHRINK_FACTOR);

    rules = [];
    for (const sources of groups)
      rules.push(...(rulesBytes(sources) <= maxBytes ? sources : await compress({ sources, maxBytes })));
  }

  return rules;
}

export function batchPrompt({ sources, maxBytes }: Batch): string {
  const labelsBytes = rulesBytes(sources.map((source) => ({ ...source, text: "" })));
  const textBytes = Math.max(maxBytes - labelsBytes, Math.floor(maxBytes / 2));

  return paragraphs(
    quoted("sources", JSON.stringify(sources.map(({ text }, index) => ({ source: index + 1, text })))),
    `Your rules' texts may have ${textBytes} bytes in all.`,
  );
}

const replySchema = z.object({
  rules: z.array(z.object({ sources: z.array(z.coerce.number()).min(1), text: z.string().trim().min(1) })),
});

/** A reply counts only if it fits and accounts for every source of its batch. */
export function parseRules(reply: string, { sources, maxBytes }: Batch): { rules: Rule[] } | { problem: string } {
  const json = jsonIn(reply.trim());
  if ("problem" in json) return json;

  const { data } = replySchema.safeParse(json.value);
  if (!data) return { problem: "The reply is not a list of rules, each with its sources and a text." };

  const cited = new Set(data.rules.flatMap((rule) => rule.sources));
  const unknown = [...cited].find((number) => !sources[number - 1]);
  if (unknown !== undefined) return { problem: `The reply cites source ${unknown}, which does not exist.` };

  const missing = sources.findIndex((_source, index) => !cited.has(index + 1));
  if (missing >= 0) {
    const numbers = sources[missing]?.agreementNumbers.join(", ");
    return { problem: `The reply leaves out source ${missing + 1}, which is from agreement ${numbers}.` };
  }

  const rules = data.rules.map((rule) => {
    const numbers = rule.sources.flatMap((number) => sources[number - 1]?.agreementNumbers ?? []);
    return { agreementNumbers: [...new Set(numbers)].sort((a, b) => a - b), text: rule.text };
  });
  const excess = rulesBytes(rules) - maxBytes;

  return excess > 0 ? { problem: `The reply is ${excess} bytes too long.` } : { rules };
}

/** What rules add to a guide, with the line break that parts them from the next batch's. */
function rulesBytes(rules: readonly Rule[]): number {
  return bytesOf(guideText(rules)) - bytesOf(guideText([])) + 1;
}

function pack(rules: readonly Rule[], batchBytes: number): Rule[][] {
  const groups: Rule[][] = [];
  let usedBytes = Infinity;

  for (const rule of rules) {
    usedBytes += bytesOf(rule.text);
    if (usedBytes > batchBytes) {
      groups.push([]);
      usedBytes = bytesOf(rule.text);
    }

    groups.at(-1)?.push(rule);
  }

  return groups;
}
