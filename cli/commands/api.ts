import { GraphQLError, getOperationAST, Kind, type OperationDefinitionNode, parse } from "graphql";
import { messageOf } from "../../server/errors.ts";
import type { Result } from "../client/api.ts";
import { visit } from "../client/attach.ts";
import { exitCodes, Failure } from "../failure.ts";
import { stopSignal } from "../signals.ts";
import { readInput } from "../terminal/input.ts";
import { print, printJson, say } from "../terminal/output.ts";

interface OperationOptions {
  data: string;
  variables?: string;
  operation?: string;
}

const PURPOSES = { query: "read", mutation: "work", subscription: "join" } as const;
const REFUSAL = "wardroomRefusal";

export async function runOperation(file: string, options: OperationOptions): Promise<void> {
  const variables = parseVariables(options.variables ?? "{}");
  const text = await readInput(file);
  const operation = findOperation(text, options.operation);
  const kind = operation.operation;
  const query = kind === "mutation" ? askingForRefusals(text, operation) : text;

  await visit(options.data, PURPOSES[kind], async (api) => {
    const stopped = stopSignal();

    for await (const result of api.execute({ query, variables, operationName: options.operation }, stopped)) {
      const problems = [...takeRefusals(result), ...(result.errors ?? []).map(({ message }) => message)];

      if (process.stdout.isTTY && kind !== "subscription") print(JSON.stringify(result, null, 2));
      else printJson(result);

      for (const problem of problems) say(problem);
      if (problems.length > 0) process.exitCode = exitCodes.refused;
      if (kind !== "subscription") return;
    }

    if (kind !== "subscription") stopped.throwIfAborted();
  });
}

function parseVariables(text: string): Record<string, unknown> {
  try {
    const variables = JSON.parse(text);
    if (variables?.constructor === Object) return variables;

    throw new Error("it is another kind of value");
  } catch (error) {
    throw new Failure("usage", `--variables must be a JSON object: ${messageOf(error)}.`);
  }
}

function findOperation(text: string, name: string | undefined): OperationDefinitionNode {
  try {
    const operation = getOperationAST(parse(text), name);
    if (operation) return operation;
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;

    throw new Failure("usage", `Line ${error.locations?.[0]?.line} of the document: ${error.message}`);
  }

  const problem =
    name === undefined ? "needs exactly one operation, or --operation to choose" : `has no operation named ${name}`;
  throw new Failure("usage", `The document ${problem}.`);
}

/** A refusal is data, which a document need not select. The text is spliced so that an error's line stays true. */
function askingForRefusals(text: string, { selectionSet }: OperationDefinitionNode): string {
  const ends = selectionSet.selections.flatMap(
    (field) => (field.kind === Kind.FIELD && field.selectionSet?.loc?.end) || [],
  );

  return ends.reduceRight(
    (spliced, end) => `${spliced.slice(0, end - 1)} ... on Error { ${REFUSAL}: message } ${spliced.slice(end - 1)}`,
    text,
  );
}

/** Removes from the result what the user did not ask for. */
function takeRefusals({ data }: Result): string[] {
  return Object.values(data ?? {}).flatMap((value) => {
    const fields = value as Record<string, string> | null;
    const refusal = fields?.[REFUSAL];
    if (refusal === undefined) return [];

    delete fields?.[REFUSAL];
    return [refusal];
  });
}
