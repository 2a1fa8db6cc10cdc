import { type Api, Refusal } from "./api.ts";
import { followTask } from "./follow-task.ts";
import { say } from "./terminal.ts";

const ENTRY_EVENTS = `subscription ($after: String!, $taskId: ID!) {
  events(after: $after, taskId: $taskId) { cursor kind detail }
}`;

interface EntryEvent {
  cursor: string;
  kind: string;
  detail: string | null;
}

/** Has the merge queue land a task's delivery. Returns why it did not, and then leaves nothing queued. */
export async function landTask(
  api: Api,
  taskId: string,
  input: object,
  stopped: Promise<unknown>,
): Promise<string | null> {
  const { workspace } = await api.query<{ workspace: { eventCursor: string } }>("{ workspace { eventCursor } }");
  const { id } = await api.mutate<{ id: string }>("mergeWhenReady", input, "... on QueueEntry { id }");
  say("Joined the merge queue.");

  // It is refused once the entry is merging or gone, and then the events tell how it ended.
  const leave = () => api.mutate("leaveMergeQueue", { id }, "__typename");
  void stopped.then(leave).catch(() => {});

  const variables = { after: workspace.eventCursor, taskId };
  for await (const { events: event } of api.subscribe<{ events: EntryEvent }>(ENTRY_EVENTS, variables)) {
    if (event.kind === "integration.created") await followTask(api, taskId, event.cursor);
    if (event.kind === "queueEntry.landed") return null;
    if (event.kind === "queueEntry.takenOut") return event.detail;

    // Nobody is here to resume it, and it must not land unwatched after this command has said that it did not.
    if (event.kind === "queueEntry.paused" && (await leave().then(() => true, isSettledElsewhere))) return event.detail;
  }

  throw new Error("The server stopped before the merge had ended.");
}

function isSettledElsewhere(error: unknown): false {
  if (error instanceof Refusal) return false;
  throw error;
}
