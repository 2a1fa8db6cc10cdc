import { execute } from "@graphql-tools/executor";
import { createSourceEventStream, type ExecutionArgs, getOperationAST, visit } from "graphql";
import { isAsyncIterable, type Plugin } from "graphql-yoga";
import { tokenOf } from "../store/authority.ts";
import type { Store } from "../store/store.ts";
import type { Actor } from "../store/transaction.ts";

interface Subscriber {
  services: { store: Store };
  actor: Actor;
}

/** Subscribers who ask the same of the same item get one result, so a hundred tabs cost little more than one. */
export const sharedResults: Plugin<Subscriber> = {
  onSubscribe({ subscribeFn, setSubscribeFn }) {
    setSubscribeFn(async (args: ExecutionArgs) => {
      const source = await createSourceEventStream(args);
      // The usual way refuses it again, with the status and code that a refusal has.
      if (!isAsyncIterable(source)) return subscribeFn(args);

      return resultsOf(source[Symbol.asyncIterator](), args);
    });
  },
};

function resultsOf(items: AsyncIterator<unknown>, args: ExecutionArgs): AsyncIterableIterator<unknown> {
  const { services, actor } = args.contextValue as Subscriber;
  const question = JSON.stringify([
    tokenOf(actor)?.id,
    args.operationName,
    args.document.loc?.source.body,
    shapingValues(args),
  ]);

  return {
    async next() {
      const item = await items.next();
      if (item.done) return item;

      const results = services.store.shared(item.value, () => new Map<string, unknown>());
      if (!results.has(question)) results.set(question, execute({ ...args, rootValue: item.value }));

      return { done: false, value: await results.get(question) };
    },
    async return() {
      await items.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** The variables that can change a result. The root field's arguments, such as a cursor, only choose the items. */
function shapingValues({ document, operationName, variableValues }: ExecutionArgs): unknown[] {
  const roots = getOperationAST(document, operationName)?.selectionSet.selections ?? [];
  const choosing = new Set(roots.flatMap((root) => ("arguments" in root && root.arguments) || []));
  const values: unknown[] = [];

  visit(document, {
    VariableDefinition: () => false,
    Argument: (argument) => (choosing.has(argument) ? false : undefined),
    Variable: ({ name }) => void values.push({ value: variableValues?.[name.value] }),
  });

  return values;
}
