import {
  defaultFieldResolver,
  type GraphQLArgument,
  type GraphQLSchema,
  GraphQLString,
  getNamedType,
  isInputObjectType,
  isIntrospectionType,
  isObjectType,
} from "graphql";
import { requireStorable } from "../server/input.ts";

/** These have refusals of their own. */
const CURSORS = ["after", "before"];

/** Holds a query's arguments to the rule for a mutation's input, so that none is cut or altered on its way. */
export function requireStorableArguments(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (isIntrospectionType(type) || type === schema.getMutationType()) continue;

    for (const field of Object.values(type.getFields()).filter(({ args }) => args.some(mayHoldText))) {
      const resolve = field.resolve ?? defaultFieldResolver;

      field.resolve = (owner, args, context, info) => {
        requireStorable(args);

        return resolve(owner, args, context, info);
      };
    }
  }

  return schema;
}

function mayHoldText({ name, type }: GraphQLArgument): boolean {
  const named = getNamedType(type);

  return !CURSORS.includes(name) && (named === GraphQLString || isInputObjectType(named));
}
