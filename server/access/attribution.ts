import { and, eq, isNotNull, like } from "drizzle-orm";
import { among } from "../store/entity.ts";
import { events } from "../store/tables.ts";
import type { Reader } from "../store/transaction.ts";
import { Tokens } from "../tables/tokens.ts";

/** The named token that made each of these nodes, for those that one did. The event log holds it for every type. */
export function creatingTokens({ db }: Reader, nodeType: string, nodeIds: number[]): Map<number, number | null> {
  const rows = db
    .select({ nodeId: events.nodeId, tokenId: events.tokenId })
    .from(events)
    .where(
      and(
        isNotNull(events.tokenId),
        eq(events.nodeType, nodeType),
        among(events.nodeId, nodeIds),
        like(events.kind, "%.created"),
      ),
    )
    .all();

  return new Map(rows.map(({ nodeId, tokenId }) => [nodeId, tokenId]));
}

/** How a receipt names the user, who may have acted through a token. */
export function nameOfUser(reader: Reader, tokenId: number | null | undefined): string {
  return tokenId == null ? "the user" : `the user, via the token “${Tokens.get(reader, tokenId).name}”`;
}
