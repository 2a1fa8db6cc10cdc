import { type DocumentNode, type ExecutionArgs, getOperationAST, type ParseOptions, parse, type Source } from "graphql";
import type { Plugin } from "graphql-yoga";
import { messageOf } from "../errors.ts";
import { limits } from "../limits.ts";
import { measure } from "./measure.ts";
import { refusal } from "./refusal.ts";

/** Bounds a document before it is validated, and an operation, with its variables, before it runs. */
export const operationLimits: Plugin = {
  onParse: ({ setParseFn }) => setParseFn(parseBounded),
  onValidate:
    () =>
    ({ result, setResult }) => {
      // graphql bounds the work of comparing fields that share a name, but does not say that this is why it stopped.
      if (result.some((error) => error.message === "Validation aborted."))
        setResult([
          refusal("SIZE_LIMIT", "The document repeats fields past the size limit of validation. Split it up."),
        ]);
    },
  onExecute: ({ args }) => requireWithinLimits(args),
  onSubscribe: ({ args }) => requireWithinLimits(args),
};

function parseBounded(source: string | Source, options?: ParseOptions): DocumentNode {
  // Each error is given its place by counting the lines before it.
  const lines = (typeof source === "string" ? source : source.body).split(/\r\n|[\r\n]/, limits.maxDocumentLines + 1);
  if (lines.length > limits.maxDocumentLines)
    throw refusal(
      "SIZE_LIMIT",
      `The size limit is ${limits.maxDocumentLines} lines in one document. Send long text in a variable.`,
    );

  try {
    return parse(source, { ...options, maxTokens: limits.maxDocumentTokens });
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!messageOf(error).includes("Parsing aborted")) throw error;

    throw refusal("SIZE_LIMIT", `The size limit is ${limits.maxDocumentTokens} tokens in one document. Split it up.`);
  }
}

function requireWithinLimits({ schema, document, operationName, variableValues }: ExecutionArgs): void {
  const operation = getOperationAST(document, operationName);
  if (!operation) return;

  requireFewValues(variableValues);
  const { depth, aliases, cost } = measure(schema, document, operation, variableValues ?? {});

  if (depth > limits.maxDepth) throw tooDeep();
  if (aliases > limits.maxAliases)
    throw refusal("ALIAS_LIMIT", `The operation has ${aliases} aliases, and the alias limit is ${limits.maxAliases}.`);
  if (cost > limits.maxCost) {
    throw refusal(
      "COST_LIMIT",
      `The operation could give ${cost} objects, and the cost limit is ${limits.maxCost}. Ask for smaller pages, or use fewer aliases.`,
    );
  }
}

/** Each value may be an id to load, or a mistake to describe. */
function requireFewValues(variables: unknown): void {
  const values = [variables];

  for (const value of values) {
    const inner = typeof value === "object" && value !== null ? Object.values(value) : [];
    if (values.length + inner.length > limits.maxVariableValues)
      throw refusal(
        "SIZE_LIMIT",
        `The size limit is ${limits.maxVariableValues} values in the variables. Send fewer at once.`,
      );

    values.push(...inner);
  }
}

function tooDeep(): Error {
  return refusal("DEPTH_LIMIT", `The operation nests past the depth limit of ${limits.maxDepth}. Split it up.`);
}
