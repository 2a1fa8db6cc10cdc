import { graphql } from "../generated/gql.ts";
import type { SpendFragment } from "../generated/graphql.ts";

graphql(`
  fragment Spend on Usage {
    calls
    inputTokens
    cachedTokens
    outputTokens
    durationMs
    cost
  }
`);

const compact = new Intl.NumberFormat(undefined, { notation: "compact", maximumFractionDigits: 1 });
const dollars = new Intl.NumberFormat(undefined, { style: "currency", currency: "USD" });
const partsOfACent = new Intl.NumberFormat(undefined, { style: "currency", currency: "USD", maximumFractionDigits: 4 });

export function shortCount(count: number): string {
  return compact.format(count);
}

type Tokens = Pick<SpendFragment, "inputTokens" | "outputTokens">;

export function totalTokens({ inputTokens, outputTokens }: Tokens): number {
  return inputTokens + outputTokens;
}

export function tokenCount(usage: Tokens): string {
  return `${shortCount(totalTokens(usage))} tokens`;
}

export function costText(cost: number | null): string {
  if (cost === null) return "No price";

  return (cost < 0.01 ? partsOfACent : dollars).format(cost);
}

export function durationText(milliseconds: number): string {
  const minutes = milliseconds / 60_000;
  if (minutes >= 100) return `${(minutes / 60).toFixed(1)} h`;

  return milliseconds < 100_000 ? `${(milliseconds / 1000).toFixed(1)} s` : `${Math.round(minutes)} min`;
}
