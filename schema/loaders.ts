import { createContextCache } from "@pothos/core";
import DataLoader from "dataloader";
import { and, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { ApiContext } from "../server/http/graphql.ts";
import { among, type Entity } from "../server/store/entity.ts";
import type { Reader } from "../server/store/transaction.ts";

export type Loader<Value> = (context: ApiContext, key: number) => Promise<Value>;

/** Joins a tick's look-ups into one. Nothing is cached, because a subscription's context outlives any row. */
export function batched<Value>(load: (reader: Reader, keys: number[]) => (key: number) => Value): Loader<Value> {
  const loaderOf = createContextCache(
    ({ services }: ApiContext) =>
      new DataLoader<number, Value>(async (keys) => keys.map(load(services.store, [...new Set(keys)])), {
        cache: false,
      }),
  );

  return (context, key) => loaderOf(context).load(key);
}

/** The same for a query that gives a map. */
export function batchedMap<Value>(
  load: (reader: Reader, keys: number[]) => ReadonlyMap<number | null, Value>,
): Loader<Value | undefined> {
  return batched((reader, keys) => {
    const values = load(reader, keys);
    return (key) => values.get(key);
  });
}

/** Loads the rows that point at a parent, oldest first. Only for lists that are bounded. */
export function childrenBy<Row extends { id: number }, Key extends keyof Row & string>(
  entity: Entity<Row>,
  key: Key,
  condition?: SQL,
): Loader<Row[]> {
  const column = (entity.table as unknown as Record<Key, SQLiteColumn>)[key];

  return batched((reader, parentIds) => {
    const children = new Map<unknown, Row[]>(parentIds.map((id) => [id, []]));
    for (const row of entity.where(reader, and(among(column, parentIds), condition))) children.get(row[key])?.push(row);

    return (parentId) => children.get(parentId) ?? [];
  });
}

/** Loads the newest row that points at a parent. */
export function childBy<Row extends { id: number }>(
  entity: Entity<Row>,
  key: keyof Row & string,
  condition?: SQL,
): Loader<Row | null> {
  const children = childrenBy(entity, key, condition);

  return async (context, parentId) => (await children(context, parentId)).at(-1) ?? null;
}

/** Loads a row that a foreign key names, and that therefore exists. */
export function rowById<Row extends { id: number }>(entity: Entity<Row>): Loader<Row> {
  return childBy(entity, "id") as Loader<Row>;
}
