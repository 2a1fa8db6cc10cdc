import { setTimeout as delay } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { existingFolders } from "../../server/folders.ts";
import { type Api, ConnectionLost, FellBehind } from "../client/api.ts";
import { findServer, requireServer } from "../client/attach.ts";
import { announceStalls } from "../following/stalls.ts";
import { graphql } from "../generated/gql.ts";
import type { WatchSubscription, WatchSubscriptionVariables } from "../generated/graphql.ts";
import { stopSignal } from "../signals.ts";
import { indented, lines, oneLine } from "../terminal/layout.ts";
import { printResult, say } from "../terminal/output.ts";
import type { OutputOptions } from "../usage/options.ts";
import { namesProject, type ProjectOptions, requireProject } from "../views/projects.ts";
import { type MessageSummary, requireRoom, summarizeMessage } from "../views/rooms.ts";
import { requireTaskId } from "../views/tasks.ts";
import { readWorkspace } from "../views/workspace.ts";

interface WatchOptions extends OutputOptions, ProjectOptions {
  room?: string;
  task?: number;
  after?: string;
}

const EVENTS = graphql(`
  subscription Watch($after: String, $roomId: ID, $projectId: ID, $taskId: ID) {
    event: events(after: $after, roomId: $roomId, projectId: $projectId, taskId: $taskId) {
      cursor kind detail createdAt room { name } project { address } task { number }
      node { id __typename ...Message }
    }
  }
`);

type EventNode = WatchSubscription["event"];

/** Book-keeping, which a person does not want line by line. JSON has it all. */
const QUIET = /^(activity|modelCall|run|step)\.|\.(updated|progressed)$/;
const ARRIVALS = ["message.created", "message.published"];
const REMEMBERED_MESSAGES = 1000;
const RECONNECT_MS = 500;

/** Outlives a restart of the server, and misses no event. It keeps no server up. */
export async function watch(options: WatchOptions): Promise<void> {
  const folders = existingFolders(options.data);
  let api: Api | null = await requireServer(folders, { asGuest: false });
  const stopped = stopSignal();
  const newMessageIn = eachMessageOnce();

  try {
    const scope = await scopeOf(api, options);
    let after = options.after ?? (await readWorkspace(api)).eventCursor;

    while (!stopped.aborted) {
      api ??= await findServer(folders, { asGuest: false });
      if (!api) {
        await delay(RECONNECT_MS);
        continue;
      }

      say(`Watching ${api.url}. Ctrl-C stops.`);
      announceStalls(api);

      try {
        for await (const { event } of api.subscribe(EVENTS, { after, ...scope }, stopped)) {
          show(event, newMessageIn(event), options.json);
          after = event.cursor;
        }
      } catch (error) {
        if (error instanceof ConnectionLost) say("The server has gone. Waiting for it to come back.");
        else if (!(error instanceof FellBehind)) throw error;
      }

      await api.close();
      api = null;
    }
  } finally {
    await api?.close();
  }
}

async function scopeOf(api: Api, options: WatchOptions): Promise<WatchSubscriptionVariables> {
  if (options.room !== undefined) return { roomId: (await requireRoom(api, options.room)).id };
  if (options.task === undefined)
    return namesProject(options) ? { projectId: (await requireProject(api, options)).id } : {};

  return { taskId: await requireTaskId(api, options, options.task) };
}

/** An event's node is as it is now, so a streamed message that is read late looks final at its creation too. */
function eachMessageOnce(): (event: EventNode) => MessageSummary | null {
  const shown = new LRUCache<string, true>({ max: REMEMBERED_MESSAGES });

  return ({ kind, node }) => {
    if (!ARRIVALS.includes(kind) || node?.__typename !== "Message") return null;
    if (node.status !== "PUBLISHED" || shown.has(node.id)) return null;

    shown.set(node.id, true);
    return summarizeMessage(node);
  };
}

function show(
  { cursor, kind, detail, createdAt, node, ...place }: EventNode,
  message: MessageSummary | null,
  asJson: boolean | undefined,
): void {
  const room = place.room?.name ?? null;
  const project = place.project?.address ?? null;
  const task = place.task?.number ?? null;
  const event = {
    cursor,
    kind,
    createdAt,
    room,
    project,
    task,
    node: node && { id: node.id, type: node.__typename },
    detail,
    message,
  };

  const where = task === null ? (room ?? project) : `task ${task} of ${project}`;
  const heading = [new Date(createdAt).toLocaleTimeString(), kind, where, message?.author].filter(Boolean).join("  ");
  const text = message?.body ?? detail;

  printResult(event, asJson, QUIET.test(kind) ? "" : lines(oneLine(heading), text && indented(text)));
}
