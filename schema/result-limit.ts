import {
  defaultFieldResolver,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  GraphQLString,
  getNamedType,
  isIntrospectionType,
  isObjectType,
} from "graphql";
import { refusal } from "../server/http/refusal.ts";
import { limits } from "../server/limits.ts";
import { isConnection } from "./connections.ts";
import type { Connection } from "./paging.ts";

type Resolver = GraphQLFieldResolver<unknown, object>;

/** What one result has taken so far. */
interface Tally {
  chars: number;
  reads: number;
  /** The last read in each line of them. */
  lanes: Promise<unknown>[];
}

/** What even an empty item is taken to weigh. */
const ITEM_CHARS = 1024;

/** Each of these costs a read from Git or a file, whichever of its fields are asked for. */
const READ_FROM_DISK = ["Blame", "FileContent", "LogSlice", "Patch"];

const tallies = new WeakMap<object, Tally>();

/** Bounds the text that a result loads and sends. An operation's cost is known before it runs, but not that. */
export function limitResults(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (isIntrospectionType(type)) continue;

    for (const field of Object.values(type.getFields())) {
      const result = getNamedType(field.type);
      const resolve: Resolver = field.resolve ?? defaultFieldResolver;

      if (result === GraphQLString) field.resolve = weighed(resolve, charsOfText);
      if (isConnection(result)) field.resolve = weighed(resolve, charsOfPage);
      if (READ_FROM_DISK.includes(result.name)) field.resolve = inTurn(weighed(resolve, charsOfItem));
    }
  }

  return schema;
}

function weighed(resolve: Resolver, charsOf: (value: unknown) => number): Resolver {
  return (owner, args, context, info) => {
    const tally = tallyOf(context, info);

    function count(value: unknown): unknown {
      tally.chars += value ? charsOf(value) : 0;
      if (tally.chars > limits.maxResultChars) throw tooLarge();

      return value;
    }

    // Siblings load in one tick, so each must see what the last one loaded before it starts.
    count(null);
    const value = resolve(owner, args, context, info);

    return value instanceof Promise ? value.then(count) : count(value);
  };
}

/** Reads that all began at once would be in memory before the first of them was weighed. */
function inTurn(resolve: Resolver): Resolver {
  return (owner, args, context, info) => {
    const tally = tallyOf(context, info);
    const lane = tally.reads % limits.maxResultReads;
    const read = Promise.resolve(tally.lanes[lane]).then(() => resolve(owner, args, context, info));

    tally.reads += 1;
    tally.lanes[lane] = read.catch(() => {});

    return read;
  };
}

function tallyOf(context: object, { operation, path }: GraphQLResolveInfo): Tally {
  // A subscription keeps its context, but each event's result grows from a path of its own.
  let root = path;
  while (root.prev) root = root.prev;

  const execution = operation.operation === "subscription" ? root : context;
  const tally = tallies.get(execution) ?? { chars: 0, reads: 0, lanes: [] };
  tallies.set(execution, tally);

  return tally;
}

function tooLarge(): Error {
  const message = `The result is past the result limit of ${limits.maxResultChars} characters. Ask for less at once.`;
  const error = refusal("RESULT_LIMIT", message);

  // Yoga's executor then gives up the whole result, where it would null each field and keep an error for it.
  Object.defineProperty(error.extensions, "CRITICAL_ERROR", { value: true });

  return error;
}

function charsOfText(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum, item) => sum + charsOfText(item), 0);

  return typeof value === "string" ? value.length : 0;
}

function charsOfItem(item: unknown): number {
  return ITEM_CHARS + charsOfText(Object.values(item as object));
}

function charsOfPage(page: unknown): number {
  return (page as Connection<object>).edges.reduce((sum, { node }) => sum + charsOfItem(node), 0);
}
