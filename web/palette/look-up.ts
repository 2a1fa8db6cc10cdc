import ListChecks from "lucide-solid/icons/list-checks";
import MessageSquare from "lucide-solid/icons/message-square";
import { type Accessor, createEffect, createSignal, onCleanup } from "solid-js";
import { describeFailure, directClient } from "../api/clients.ts";
import { nodesOf, parsed } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { PaletteQuery, PaletteTaskFragment } from "../generated/graphql.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { hitText } from "../search/hit-text.ts";
import { useAddress } from "../shell/address.ts";
import { taskLook } from "../tasks/task-look.ts";
import { withoutBackticks } from "../ui/code-spans.tsx";
import type { Entry } from "./entry.ts";

graphql(`
  fragment PaletteTask on Task {
    id
    number
    title
    ...TaskStanding
    project { id name }
  }
`);

const LookUp = graphql(`
  query Palette($query: String!, $number: Int, $isNumber: Boolean!, $size: Int!) {
    tasks(number: $number, last: $size) @include(if: $isNumber) {
      edges { node { ...PaletteTask } }
      pageInfo { hasPreviousPage }
    }
    searchTasks(query: $query, last: $size) { edges { node { ...PaletteTask } } pageInfo { hasPreviousPage } }
    searchMessages(query: $query, last: 4) { edges { node { id body room { id name } } } }
  }
`);

const taskNumber = /^(?:task\s+|#)?(\d{1,9})$/i;

interface Found {
  tasks: Accessor<Entry[]>;
  hasMoreTasks: Accessor<boolean>;
  messages: Accessor<Entry[]>;
  pending: Accessor<boolean>;
  error: Accessor<string | undefined>;
}

/** Asks the server for the newest tasks and messages that match. Each keystroke asks, so answers stay out of the cache. */
export function createLookUp(query: Accessor<string>, size: Accessor<number>): Found {
  const address = useAddress();
  const [answer, setAnswer] = createSignal<{ query: string; data?: PaletteQuery; error?: string }>();
  const data = () => (query() ? answer()?.data : undefined);

  createEffect(() => {
    const asked = query();
    if (!asked) return;

    const digits = taskNumber.exec(asked)?.[1];
    const variables = { query: asked, number: Number(digits ?? 0), isNumber: Boolean(digits), size: size() };
    const { unsubscribe } = directClient
      .query(parsed(LookUp), variables)
      .subscribe(({ data, error }) => setAnswer({ query: asked, data, error: error && describeFailure(error) }));
    onCleanup(unsubscribe);
  });

  const taskEntry = (task: PaletteTaskFragment): Entry => ({
    key: task.id,
    icon: ListChecks,
    label: withoutBackticks(task.title),
    hint: `Task ${task.number} · ${task.project.name}`,
    status: taskLook(task),
    target: address.withTask(task.id, { compose: undefined, menu: undefined }),
  });

  // A search for “1” finds task 100 too, so those with the very number come first.
  const lists = () => [data()?.tasks, data()?.searchTasks];
  const tasks = () =>
    new Map(
      lists()
        .flatMap((list) => nodesOf(list).toReversed())
        .map((task) => [task.id, task]),
    );

  return {
    tasks: () => [...tasks().values()].map(taskEntry),
    hasMoreTasks: () => lists().some((list) => list?.pageInfo.hasPreviousPage),
    messages: () =>
      nodesOf(data()?.searchMessages)
        .toReversed()
        .map(({ id, body, room }) => ({
          key: id,
          icon: MessageSquare,
          label: hitText(body, query()),
          hint: `Message in ${room.name}`,
          target: messageAddress(room.id, id),
        })),
    pending: () => query() !== "" && answer()?.query !== query(),
    error: () => (query() ? answer()?.error : undefined),
  };
}
