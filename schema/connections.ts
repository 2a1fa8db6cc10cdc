import { type GraphQLSchema, getNamedType, isObjectType } from "graphql";
import type { ApiContext } from "../server/http/graphql.ts";
import { inList } from "./cursors.ts";

export function isConnection(type: unknown): boolean {
  return isObjectType(type) && "pageInfo" in type.getFields();
}

/** Gives every connection cursors of its own, so that no field can forget to. */
export function separateCursors(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      const { resolve } = field;
      const list = `${type.name}.${field.name}`;

      if (resolve && isConnection(getNamedType(field.type))) {
        field.resolve = (owner: { id?: number | string } | undefined, args, context: ApiContext, info) =>
          resolve(owner, args, inList(context, list, owner?.id), info);
      }
    }
  }

  return schema;
}
