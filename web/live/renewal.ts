import {
  type AnyVariables,
  createRequest,
  type Exchange,
  type ExchangeInput,
  formatDocument,
  makeOperation,
  type Operation,
  type OperationResult,
  type RequestPolicy,
  stringifyDocument,
} from "@urql/core";
import { filter, makeSubject, merge, pipe, share, subscribe, tap } from "wonka";
import { nextTask } from "../api/next-task.ts";

/** The events of a few hundred messages, or some thirty pages of them. */
const objectsBetweenRenewals = 20_000;

/**
 * Graphcache lets go of nothing that it has once read. So after every so many objects a new cache takes its place,
 * filled with what the open queries show. That takes no request, and the queries hear nothing of it. It takes several
 * tasks, so whatever comes meanwhile is held until it is done.
 */
export function renewed(createCache: () => Exchange, maxObjects: number = objectsBetweenRenewals): Exchange {
  return (input) => (operations) => {
    const requests = makeSubject<Operation>();
    const results = makeSubject<OperationResult>();
    const open = new Map<number, Operation>();
    const start = () => startCache(createCache(), input, requests.next, results.next);

    let cache = start();
    let objects = 0;
    let held: (() => void)[] | undefined;

    async function renew(): Promise<void> {
      const waiting: (() => void)[] = [];
      held = waiting;

      try {
        cache = await filled(start(), cache, [...open.values()]);
      } finally {
        held = undefined;
        waiting.forEach(take);
      }
    }

    function take(work: () => void): void {
      if (held) held.push(work);
      else work();
    }

    function ask(operation: Operation): void {
      if (operation.kind === "query") open.set(operation.key, operation);
      else open.delete(operation.key);

      cache.ask(operation);
    }

    function answer(result: OperationResult): void {
      objects += countObjects(result.data);
      cache.answer(result);

      if (objects > maxObjects) {
        objects = 0;
        void renew();
      }
    }

    return merge([
      results.source,
      pipe(
        input.forward(requests.source),
        tap((result) => take(() => answer(result))),
        filter(never),
      ),
      pipe(
        operations,
        tap((operation) => take(() => ask(operation))),
        filter(never),
      ),
    ]);
  };
}

const never = (_value: unknown): _value is never => false;

interface Copy {
  operation: Operation;
  data: unknown;
}

interface RunningCache {
  ask(operation: Operation): void;
  answer(result: OperationResult): void;
  /** Unheard by the network and the client. From then on the cache tells the query of changes. */
  read(query: Operation): unknown;
  /** Unheard too. */
  write(copy: Copy): void;
}

function startCache(
  exchange: Exchange,
  input: ExchangeInput,
  onRequest: (operation: Operation) => void,
  onResult: (result: OperationResult) => void,
): RunningCache {
  const operations = makeSubject<Operation>();
  const answers = makeSubject<OperationResult>();
  let aside: { data?: unknown } | undefined;

  const run = exchange({
    ...input,
    forward(requests) {
      pipe(
        requests,
        subscribe((operation) => aside || onRequest(operation)),
      );

      return answers.source;
    },
  });

  pipe(
    run(share(operations.source)),
    subscribe((result) => (aside ? Object.assign(aside, { data: result.data }) : onResult(result))),
  );

  function unheard(work: () => void): unknown {
    aside = {};
    work();
    const { data } = aside;
    aside = undefined;

    return data;
  }

  const send = (query: Operation, requestPolicy: RequestPolicy) =>
    operations.next(makeOperation("query", query, { ...query.context, requestPolicy }));

  return {
    ask: operations.next,
    answer: answers.next,
    read: (query) => unheard(() => send(query, "cache-only")),
    write: ({ operation, data }) =>
      unheard(() => {
        send(operation, "network-only");
        answers.next({ operation, data, stale: false, hasNext: false });
        operations.next(makeOperation("teardown", operation, operation.context));
      }),
  };
}

async function filled(next: RunningCache, old: RunningCache, queries: Operation[]): Promise<RunningCache> {
  for (const query of queries) {
    await nextTask();
    const copies = copiesOf(query, old);

    await nextTask();
    copies.forEach(next.write);
  }

  for (const query of queries) {
    await nextTask();
    next.read(query);
  }

  return next;
}

function copiesOf(query: Operation, cache: RunningCache): Copy[] {
  // A copy needs each object's type, which a cache gives only to a document that asks for it in so many words.
  const typed = stringifyDocument(formatDocument(query.query));

  function copy(variables: AnyVariables): Copy {
    const operation = makeOperation("query", createRequest(typed, variables), query.context);

    return { operation, data: cache.read(operation) };
  }

  const own = copy(query.variables);
  const { after, before, ...uncursored } = query.variables ?? {};
  if (!own.data) return [];
  if (!after && !before) return [own];

  // Where pages read as one list, the first page takes new nodes, and reads the same as every other.
  const first = copy(uncursored);

  return JSON.stringify(first.data) === JSON.stringify(own.data) ? [first, own] : [own];
}

function countObjects(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;

  return Object.values(value).reduce((sum: number, child) => sum + countObjects(child), 1);
}
