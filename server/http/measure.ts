import {
  __Schema,
  __Type,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  isInterfaceType,
  isIntrospectionType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from "graphql";
import { limits } from "../limits.ts";

/** An operation's size with its fragments spread out. */
export interface Measure {
  depth: number;
  aliases: number;
  /** How many objects it would give if every page were full. */
  cost: number;
}

type Variables = Readonly<Record<string, unknown>>;
type Parent = GraphQLNamedType | null | undefined;

/** An alias is sent again with every item, however long the client made it. */
const ALIAS_CHARS_PER_OBJECT = 64;

/** Without aliases introspection gives a few megabytes at most. Each alias in it can give as much again. */
const INTROSPECTION_ALIAS_COST = 100_000;

const INTROSPECTION_ROOTS = new Map([
  ["__schema", __Schema],
  ["__type", __Type],
]);

const NOTHING: Measure = { depth: 0, aliases: 0, cost: 0 };

/** Reads each fragment once, however often it is spread, and takes a document that is not valid too. */
export function measure(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Variables = {},
): Measure {
  const variables = { ...defaultsOf(operation), ...given };
  const measured = new Map<string, Measure>();
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const definition of document.definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments.set(definition.name.value, definition);
  }

  function ofSet({ selections }: SelectionSetNode, parent: Parent): Measure {
    return selections.map((selection) => ofSelection(selection, parent)).reduce(beside, NOTHING);
  }

  function ofSelection(selection: SelectionNode, parent: Parent): Measure {
    if (selection.kind === Kind.FIELD) return ofField(selection, parent);
    if (selection.kind === Kind.FRAGMENT_SPREAD) return ofFragment(selection.name.value);

    const { selectionSet, typeCondition } = selection;
    return ofSet(selectionSet, typeCondition ? schema.getType(typeCondition.name.value) : parent);
  }

  function ofFragment(name: string): Measure {
    const fragment = fragments.get(name);

    if (fragment && !measured.has(name)) {
      // A fragment that spreads itself meets this, and is then refused by validation.
      measured.set(name, NOTHING);
      measured.set(name, ofSet(fragment.selectionSet, schema.getType(fragment.typeCondition.name.value)));
    }

    return measured.get(name) ?? NOTHING;
  }

  function ofField(node: FieldNode, parent: Parent): Measure {
    const alias = node.alias ? 1 : 0;
    const introspected = INTROSPECTION_ROOTS.get(node.name.value);
    const costOfAlias = introspected || (parent && isIntrospectionType(parent)) ? INTROSPECTION_ALIAS_COST : 1;
    const aliasCost = costOfAlias * Math.ceil((node.alias?.value.length ?? 0) / ALIAS_CHARS_PER_OBJECT);
    if (!node.selectionSet) return { depth: 1, aliases: alias, cost: aliasCost };

    const field = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[node.name.value] : undefined;
    const inner = ofSet(node.selectionSet, field ? getNamedType(field.type) : introspected);
    const count = countOf(node, field?.args.some(({ name }) => name === "first") ?? false, variables);

    return { depth: inner.depth + 1, aliases: inner.aliases + alias, cost: 1 + aliasCost + count * inner.cost };
  }

  return ofSet(operation.selectionSet, schema.getRootType(operation.operation));
}

function beside(left: Measure, right: Measure): Measure {
  return {
    depth: Math.max(left.depth, right.depth),
    aliases: left.aliases + right.aliases,
    cost: left.cost + right.cost,
  };
}

/** How many times a field's selection is read: once for each item of a page, or for each id given to `nodes`. */
function countOf(node: FieldNode, isConnection: boolean, variables: Variables): number {
  const argument = (name: string) => {
    const found = node.arguments?.find((one) => one.name.value === name);
    return found && valueFromASTUntyped(found.value, variables);
  };

  const ids = argument("ids");
  if (!isConnection) return Array.isArray(ids) ? ids.length : 1;

  // A size that is out of range has its own refusal, and must not lower the cost of the rest.
  const size = argument("first") ?? argument("last");
  return typeof size === "number" ? Math.min(Math.max(size, 1), limits.maxPageSize) : limits.defaultPageSize;
}

function defaultsOf({ variableDefinitions = [] }: OperationDefinitionNode): Variables {
  return Object.fromEntries(
    variableDefinitions.map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue && valueFromASTUntyped(defaultValue),
    ]),
  );
}
