import type { OutputType } from "@pothos/core";
import type { ApiContext } from "../server/http/graphql.ts";
import type { KeyedTable } from "../server/store/entity.ts";
import {
  type Filter,
  type Page,
  type PageWindow,
  pageOfList,
  pageOfTable,
  pageWindow,
} from "../server/store/paging.ts";
import { builder, type Types } from "./builder.ts";
import { decodeCursor, encodeCursor } from "./cursors.ts";

export type PageArguments = PothosSchemaTypes.DefaultConnectionArguments;

export interface Connection<Row> {
  edges: { cursor: string; node: Row }[];
  pageInfo: { hasNextPage: boolean; hasPreviousPage: boolean; startCursor: string | null; endCursor: string | null };
}

export type ConnectionRef<Row> = PothosSchemaTypes.ObjectRef<Types, Connection<Row>>;

export function connectionType<Row>(type: OutputType<Types> & { name: string; $inferType: Row }): ConnectionRef<Row> {
  const { name } = type;
  const ref = builder.connectionObject(
    { type, name: `${name}Connection`, description: `A page of ${name} items.` },
    { name: `${name}Edge`, description: `One ${name} and its cursor.` },
  );

  return ref as unknown as ConnectionRef<Row>;
}

export function tablePage<Table extends KeyedTable>(
  context: ApiContext,
  args: PageArguments,
  table: Table,
  filter?: Filter,
): Connection<Table["$inferSelect"]> {
  return toConnection(context, pageOfTable(context.services.store, table, filter, windowOf(context, args)));
}

export function listPage<Row extends { id: number }>(
  context: ApiContext,
  args: PageArguments,
  list: readonly Row[],
): Connection<Row> {
  return toConnection(context, pageOfList(list, windowOf(context, args)));
}

/** Pages what has no ids, by its position in the list. */
export function positionPage<Item extends object>(
  context: ApiContext,
  args: PageArguments,
  list: readonly Item[],
): Connection<Item> {
  const numbered = list.map((item, id) => ({ ...item, id }));

  return listPage(context, args, numbered);
}

export function windowOf(context: ApiContext, { first, last, after, before }: PageArguments): PageWindow {
  return pageWindow({
    first,
    last,
    after: decodeCursor(context, "after", after),
    before: decodeCursor(context, "before", before),
  });
}

export function toConnection<Row extends { id: number }>(
  context: ApiContext,
  { rows, hasNext, hasPrevious }: Page<Row>,
): Connection<Row> {
  const edges = rows.map((node) => ({ node, cursor: encodeCursor(context, node.id) }));
  const ends = { startCursor: edges[0]?.cursor ?? null, endCursor: edges.at(-1)?.cursor ?? null };

  return { edges, pageInfo: { hasNextPage: hasNext, hasPreviousPage: hasPrevious, ...ends } };
}
