import { addAbortListener } from "node:events";
import { messageOf } from "../../server/errors.ts";
import { type Api, present } from "../client/api.ts";
import { Refusal } from "../failure.ts";
import { graphql } from "../generated/gql.ts";
import type { MergeWhenReadyInput } from "../generated/graphql.ts";
import { showProgress } from "../terminal/output.ts";
import { readWorkspace } from "../views/workspace.ts";
import { followTask } from "./follow-task.ts";
import { type Outcome, readOutcome } from "./outcome.ts";
import type { Report } from "./report.ts";

const ENTRY_EVENTS = graphql(`
  subscription EntryEvents($after: String!, $taskId: ID!) {
    events(after: $after, taskId: $taskId) { cursor kind detail }
  }
`);

const MERGE_WHEN_READY = graphql(`
  mutation MergeWhenReady($input: MergeWhenReadyInput!) {
    result: mergeWhenReady(input: $input) { ... on QueueEntry { id } ...Refused }
  }
`);

const LEAVE_QUEUE = graphql(`
  mutation LeaveQueue($input: LeaveMergeQueueInput!) {
    result: leaveMergeQueue(input: $input) { __typename ...Refused }
  }
`);

/** Lands a delivery that is ready, and reports how that went. */
export async function landTask(
  api: Api,
  taskId: string,
  { report, mergeInput }: Outcome,
  { allowUnverified, stopped }: { allowUnverified?: boolean; stopped: AbortSignal },
): Promise<Report> {
  try {
    const obstacle = await passQueue(api, taskId, { ...present(mergeInput), allowUnverified }, stopped);

    // Integration may have put another commit, with its own checks and review, in the delivery's place.
    const { report: final } = await readOutcome(api, taskId);
    if (obstacle === null) return final;

    return { ...final, status: stopped.aborted ? "failed" : "blocked", reason: final.reason ?? obstacle };
  } catch (error) {
    if (!(error instanceof Refusal)) return { ...report, status: "failed", reason: messageOf(error) };

    const hint = report.checks.length === 0 && !allowUnverified ? " Add a check, or give --allow-unverified." : "";
    return { ...report, status: "blocked", reason: error.message + hint };
  }
}

/** Returns why the merge queue did not land it, and then leaves nothing queued. */
async function passQueue(
  api: Api,
  taskId: string,
  input: MergeWhenReadyInput,
  stopped: AbortSignal,
): Promise<string | null> {
  const { eventCursor } = await readWorkspace(api);
  const { id } = await api.mutate(MERGE_WHEN_READY, input);
  showProgress("In the merge queue…");

  // It is refused once the entry is merging or gone, and then the events tell how it ended.
  const leave = () => api.mutate(LEAVE_QUEUE, { id });
  addAbortListener(stopped, () => void leave().catch(() => {}));

  const variables = { after: eventCursor, taskId };
  for await (const { events: event } of api.subscribe(ENTRY_EVENTS, variables)) {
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
