import { assertInterfaceType, type GraphQLSchema } from "graphql";
import { encodeId } from "../server/global-id.ts";

/** Pothos gives each id as a promise, which makes every node of a page wait, and all that holds one. */
export function giveIdsAtOnce(schema: GraphQLSchema): GraphQLSchema {
  for (const type of schema.getPossibleTypes(assertInterfaceType(schema.getType("Node")))) {
    const { id } = type.getFields();
    if (id) id.resolve = (row: { id: number }) => encodeId(type.name, row.id);
  }

  return schema;
}
