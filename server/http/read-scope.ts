import {
  type ExecutionArgs,
  type GraphQLCompositeType,
  getOperationAST,
  isIntrospectionType,
  isObjectType,
  separateOperations,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from "graphql";
import type { Plugin } from "graphql-yoga";
import { mayUse, requireAuthority } from "../store/authority.ts";
import type { Actor } from "../store/transaction.ts";

/**
 * Without the read scope no resolver that reads is ever called, whether the way to it is a query, `node(id:)`, a
 * subscription or the result of a mutation.
 */
export const readScope: Plugin<{ actor: Actor }> = {
  onExecute: ({ args }) => requireReadable(args, args.contextValue.actor),
  onSubscribe: ({ args }) => requireReadable(args, args.contextValue.actor),
};

function requireReadable({ schema, document, operationName }: ExecutionArgs, actor: Actor): void {
  if (mayUse(actor, "read")) return;

  const operation = getOperationAST(document, operationName);
  const used = (operation && separateOperations(document)[operation.name?.value ?? ""]) ?? document;
  const types = new TypeInfo(schema);

  const visitor = visitWithTypeInfo(types, {
    Field({ name }) {
      const parent = types.getParentType();
      if (parent && parent !== schema.getMutationType() && !isReceipt(parent, name.value))
        requireAuthority(actor, "read", `Reading ${parent.name}.${name.value}`);
    },
  });
  visit(used, visitor);
}

/** What a writer needs to know how its write went, and the schema itself. */
function isReceipt(parent: GraphQLCompositeType, field: string): boolean {
  const types = [parent, ...(isObjectType(parent) ? parent.getInterfaces() : [])];

  return (
    ["id", "revision"].includes(field) ||
    field.startsWith("__") ||
    isIntrospectionType(parent) ||
    types.some(({ name }) => name === "Error")
  );
}
