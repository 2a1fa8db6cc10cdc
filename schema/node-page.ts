import type { ApiContext } from "../server/http/graphql.ts";
import type { NodeRef } from "./node-type.ts";
import { type Connection, listPage, type PageArguments } from "./paging.ts";

/** Pages the nodes whose ids a row lists. They are loaded in one batch with those of the other rows. */
export async function nodePage<Row extends { id: number }>(
  context: ApiContext,
  args: PageArguments,
  type: NodeRef<Row>,
  ids: readonly number[],
): Promise<Connection<Row>> {
  const loader = type.getDataloader(context);
  const rows = await Promise.all(ids.toSorted((a, b) => a - b).map((id) => loader.load(id)));

  return listPage(context, args, rows);
}
