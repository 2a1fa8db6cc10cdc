import { type Exchange, gql, type TypedDocumentNode } from "@urql/core";
import { cacheExchange, type Data, type Resolver, type UpdateResolver } from "@urql/exchange-graphcache";
import { relayPagination } from "@urql/exchange-graphcache/extras";
import type { DocumentNode } from "graphql";
import { liveFeatures } from "./features.ts";
import { type CachedNode, placeInList } from "./lists.ts";
import { dropOutdated } from "./outdated.ts";

const followed = liveFeatures
  .flatMap((feature) => feature.follows)
  .map((entry) => ({
    ...entry,
    name: entry.fragments[0].name.value,
    type: entry.fragments[0].typeCondition.name.value,
  }));

const outdated = liveFeatures.flatMap((feature) => feature.outdated ?? []);

/** What every event says, besides the nodes that it updates. */
export interface LiveEvent {
  cursor: string;
  kind: string;
  room: { id: string } | null;
}

/** The one subscription of a tab, put together from what each feature follows. */
export const eventsSubscription: TypedDocumentNode<{ events: LiveEvent }, { after: string }> = compose(
  (fields) => `subscription Events($after: String) { events(after: $after) { ${fields} } }`,
);

/** The same events, for when there is no socket. The server prices each as if it were of every type, so a page is short. */
export const eventsQuery: DocumentNode = compose(
  (fields) =>
    `query PolledEvents($after: String) { events(after: $after, first: 5) { edges { node { ${fields} } } pageInfo { hasNextPage } } }`,
);

/** The normalized cache, kept current by `eventsSubscription`. It needs no DOM. */
export function liveCache(): Exchange {
  return cacheExchange({
    keys: new Proxy({}, { get: () => keyOf }),
    // Cached documents put fragments on concrete types only, so that a type matches nothing but itself.
    possibleTypes: {},
    resolvers: pagedResolvers(),
    updates: { Subscription: { events: applyEvent } },
  });
}

function compose(operationOn: (eventFields: string) => string): DocumentNode {
  // Each type gets an alias, since GraphQL refuses Task.state beside PullRequest.state under one field.
  const selections = followed.map(({ name, type }) =>
    type === "Event" ? `...${name}` : `${name}: node { id ...${name} }`,
  );
  const operation = gql(operationOn(`cursor kind room { id } ${selections.join(" ")}`));
  const fragments = new Map(followed.flatMap((entry) => entry.fragments).map((one) => [one.name.value, one]));

  return { kind: operation.kind, definitions: [...operation.definitions, ...fragments.values()] };
}

/** An edge is keyed by its node, so that an event can make one. Whatever has no id lives inside its parent. */
function keyOf(data: Data): string | null {
  const identified = data.__typename.endsWith("Edge") ? (data.node as Data) : data;

  return (identified.id as string | undefined) ?? null;
}

function pagedResolvers(): Record<string, Record<string, Resolver>> {
  const resolvers: Record<string, Record<string, Resolver>> = {};

  for (const path of liveFeatures.flatMap((feature) => feature.paged ?? [])) {
    const [type, field] = path.split(".") as [string, string];
    resolvers[type] = { ...resolvers[type], [field]: relayPagination() };
  }

  return resolvers;
}

const applyEvent: UpdateResolver = (result, _arguments, cache) => {
  const event = result.events as unknown as Record<string, CachedNode | undefined>;

  for (const { name, type, lists } of followed) {
    const node = type === "Event" ? (result.events as unknown as CachedNode) : event[name];
    if (node?.__typename !== type) continue;

    for (const list of lists(node as never, cache)) placeInList(cache, list.node ?? node, list);
  }

  for (const rule of outdated) dropOutdated(cache, (result.events as Data).kind as string, rule);
};
