import type { ImplementableLoadableNodeRef } from "@pothos/plugin-dataloader";
import { assertInterfaceType, type GraphQLSchema } from "graphql";
import { encodeId } from "../server/global-id.ts";
import { among, type Entity, type KeyedTable } from "../server/store/entity.ts";
import { builder, type Types } from "./builder.ts";
import { findRowId } from "./ids.ts";
import { type ConnectionRef, connectionType } from "./paging.ts";

/** A node's type. A field of this type may resolve to the row, or to its id, which is loaded in a batch. */
export type NodeRef<Row> = ImplementableLoadableNodeRef<Types, Row | number, Row, number, number, number> & {
  /** Made on first use, so that the schema has no connection that no field returns. */
  readonly connection: ConnectionRef<Row>;
  readonly table: KeyedTable;
};

/** Declares an entity's type. Its feature's file gives it fields, so that types can refer to each other without a cycle. */
export function nodeType<Row extends { id: number }>(
  entity: Pick<Entity<Row>, "type" | "table" | "where">,
): NodeRef<Row> {
  const ref = builder.loadableNodeRef<Row, number, number>(entity.type, {
    // Pothos requires `resolve`. In the schema that is served, `giveIdsAtOnce` takes its place.
    id: { resolve: (row: { id: number }) => row.id, parse: Number },
    loaderOptions: { cache: false },
    async load(ids, { services }) {
      const rows = new Map(entity.where(services.store, among(entity.table.id, ids)).map((row) => [row.id, row]));

      return ids.map((id) => rows.get(id) ?? null) as Row[];
    },
  });

  let connection: ConnectionRef<Row> | undefined;
  const get = () => {
    connection ??= connectionType<Row>(ref as never);
    return connection;
  };

  return Object.defineProperties(ref, {
    connection: { get },
    table: { value: entity.table },
  }) as unknown as NodeRef<Row>;
}

/** Pothos gives each id as a promise, which makes every node of a page wait, and all that holds one. */
export function giveIdsAtOnce(schema: GraphQLSchema): GraphQLSchema {
  for (const type of schema.getPossibleTypes(assertInterfaceType(schema.getType("Node")))) {
    const { id } = type.getFields();
    if (id) id.resolve = (row: { id: number }) => encodeId(type.name, row.id);
  }

  return schema;
}

/** Adds a query such as `room(id:)`. */
export function lookupField<Row extends { id: number }>(name: string, type: NodeRef<Row>): void {
  builder.queryField(name, (t) =>
    t.field({
      type: type as NodeRef<{ id: number }>,
      nullable: true,
      description: `The ${type.name} with this id, if there is one.`,
      args: { id: t.arg.id({ required: true, description: "Its id." }) },
      resolve: (_root, { id }) => findRowId({ type: type.name }, id),
    }),
  );
}
