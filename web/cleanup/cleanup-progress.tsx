import { type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { byteSize } from "../ui/byte-size.ts";
import { FailedPart } from "../ui/feedback.tsx";
import { counted } from "../ui/format.tsx";
import { Muted } from "../ui/layout.tsx";
import { Progress } from "../ui/progress.tsx";

const CleanupsQuery = graphql(`
  query Cleanups($ids: [ID!]!) {
    nodes(ids: $ids) { __typename id ... on Task { cleanup { state sizeBytes error createdAt } } }
  }
`);

/** How the removal of these tasks' worktrees goes, and then what it freed. */
export function CleanupProgress(props: { taskIds: string[] }): JSX.Element {
  const query = createQuery(CleanupsQuery, () => ({ ids: props.taskIds }), "network-only");
  const cleanups = (state: string) =>
    (query.data()?.nodes ?? []).flatMap((node) =>
      node?.__typename === "Task" && node.cleanup?.state === state ? node.cleanup : [],
    );
  const ended = () => cleanups("REMOVED").length + cleanups("FAILED").length;
  const freed = () => cleanups("REMOVED").reduce((bytes, { sizeBytes }) => bytes + sizeBytes, 0);

  return (
    <Show when={!query.error()} fallback={<FailedPart inline query={query} />}>
      <Show
        when={ended() === props.taskIds.length}
        fallback={
          <Progress label={`${ended()} of ${props.taskIds.length} done`} share={ended() / props.taskIds.length} />
        }
      >
        <Muted>
          Freed {byteSize(freed())} from {counted(cleanups("REMOVED").length, "task")}.
          {cleanups("FAILED").length > 0 && ` It stopped for ${cleanups("FAILED").length}, and each task says why.`}
        </Muted>
      </Show>
    </Show>
  );
}
