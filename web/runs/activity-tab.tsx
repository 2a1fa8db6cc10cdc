import { Key } from "@solid-primitives/keyed";
import CircleCheck from "lucide-solid/icons/circle-check";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import Hourglass from "lucide-solid/icons/hourglass";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ActivityRowFragment, RunKind, RunStatus, RunSummaryFragment } from "../generated/graphql.ts";
import { Empty, ErrorText, Loaded } from "../ui/feedback.tsx";
import { counted, Time } from "../ui/format.tsx";
import { Disclosure, Fill, Muted, Row } from "../ui/layout.tsx";
import { MoreButton } from "../ui/more-button.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";
import { RunInspector } from "../usage/run-inspector.tsx";
import { costText, tokenCount } from "../usage/spend.ts";
import styles from "./activity.module.css";
import { Reasoning, Said, waitingLook } from "./activity-row.tsx";
import { ActivityRows } from "./activity-rows.tsx";
import { CommandOutput, RunLog } from "./run-log.tsx";
import { createRunOutput } from "./run-output.ts";

graphql(`
  fragment RunSummary on Run {
    id
    createdAt
    endedAt
    kind
    status
    modelName
    command
    exitCode
    error
    member { ...Author }
  }
`);

const TaskActivityQuery = graphql(`
  query TaskActivity($id: ID!, $before: String) {
    task(id: $id) {
      id
      activeRun { id }
      usage { ...Spend }
      runs(last: 200) { edges { node { ...RunSummary } } }
      activities(last: 100, before: $before) {
        edges { node { ...ActivityRow } }
        pageInfo { ...EarlierPages }
      }
    }
  }
`);

const MAX_DRAWN_STEPS = 30;

const runTitles: Record<RunKind, string> = {
  SETUP: "Set-up",
  DEVELOPMENT: "Development",
  SUMMARY: "Summary",
  CHECK: "Check",
  BASE_CHECK: "On the base",
  REVIEW: "Review",
  PLANNING: "Planning",
  DISCUSSION: "Discussion",
  PARTICIPATION: "Participation check",
};

const runLooks: Record<RunStatus, StatusLook> = {
  RUNNING: { label: "Running", tone: "neutral" },
  WAITING: waitingLook,
  SUCCEEDED: { label: "Finished", tone: "neutral", icon: CircleCheck },
  FAILED: { label: "Failed", tone: "bad", icon: CircleX },
  CANCELLED: { label: "Cancelled", tone: "neutral", icon: CircleSlash },
  INTERRUPTED: { label: "Interrupted", tone: "neutral", icon: CircleSlash },
};

export function ActivityTab(props: { taskId: string }): JSX.Element {
  const [before, setBefore] = createSignal<string | null>(null);
  const query = createQuery(TaskActivityQuery, () => ({ id: props.taskId, before: before() }));

  return (
    <Loaded query={query} pick={(result) => result.task}>
      {(task) => (
        <div class={styles.scroller}>
          <div class={styles.runs}>
            <MoreButton
              query={query}
              hasMore={task().activities.pageInfo.hasPreviousPage}
              onMore={() => setBefore(task().activities.pageInfo.startCursor)}
            >
              Show earlier steps
            </MoreButton>
            <Key each={nodesOf(task().runs)} by="id" fallback={<Empty icon={Hourglass} title="Nothing has run yet" />}>
              {(run) => (
                <Run
                  run={run()}
                  active={run().id === task().activeRun?.id}
                  long={task().activities.edges.length > MAX_DRAWN_STEPS}
                  activities={nodesOf(task().activities).filter((activity) => activity.run.id === run().id)}
                />
              )}
            </Key>
            <Show when={task().usage.calls > 0}>
              <Muted>
                {counted(task().usage.calls, "model call")} · {tokenCount(task().usage)} · {costText(task().usage.cost)}
              </Muted>
            </Show>
          </div>
        </div>
      )}
    </Loaded>
  );
}

interface RunProps {
  run: RunSummaryFragment;
  active: boolean;
  activities: ActivityRowFragment[];
  /** The task has too many steps to draw them all. */
  long: boolean;
}

function Run(props: RunProps): JSX.Element {
  const output = createRunOutput(() => (props.active && !props.run.command ? props.run.id : undefined));

  return (
    <section class={styles.run} aria-label={runTitles[props.run.kind]}>
      <Row>
        <Status iconOnly look={runLooks[props.run.status]} />
        <strong>{props.run.member?.name ?? runTitles[props.run.kind]}</strong>
        <Fill>
          <Muted>{props.run.modelName}</Muted>
        </Fill>
        <Muted>
          <Time at={props.run.createdAt} />
        </Muted>
      </Row>
      <div class={styles.steps}>
        <Show when={props.run.command}>
          <Disclosure
            summary={
              <>
                <Fill>
                  <code>{props.run.command}</code>
                </Fill>
                <Muted>{props.run.exitCode !== null && `exit ${props.run.exitCode}`}</Muted>
              </>
            }
          >
            <RunLog run={props.run} />
          </Disclosure>
        </Show>
        <ActivityRows activities={props.activities} long={props.long} held={props.run.status === "WAITING"} />
        <Show when={output.REASONING}>
          <Reasoning streaming text={output.REASONING} />
        </Show>
        <Show when={output.TEXT}>
          <Said streaming text={output.TEXT} />
        </Show>
        <Show when={output.COMMAND}>
          <CommandOutput text={output.COMMAND} />
        </Show>
        <ErrorText message={props.run.error} />
        <Show when={props.run.member}>
          <Disclosure summary="Inspect model calls">
            <RunInspector runId={props.run.id} />
          </Disclosure>
        </Show>
      </div>
    </section>
  );
}
