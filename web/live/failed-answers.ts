import { type Exchange, mapExchange, type OperationResult } from "@urql/core";

/**
 * Goes after the cache. An error in a field that cannot be null makes the whole node null, and the cache would tell
 * every other query that the room or project does not exist. So such an answer keeps only its error.
 */
export const withoutFailedAnswers: Exchange = mapExchange({
  onResult: (result) => (hasFailedWhole(result) ? { ...result, data: undefined } : result),
});

function hasFailedWhole({ operation, data, error }: OperationResult): boolean {
  const paths = error?.graphQLErrors.map(({ path }) => path ?? []) ?? [];

  return operation.kind === "query" && paths.some(([root = "", part]) => part !== undefined && data?.[root] === null);
}
