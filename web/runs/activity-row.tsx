import CirclePause from "lucide-solid/icons/circle-pause";
import CircleSlash from "lucide-solid/icons/circle-slash";
import CircleX from "lucide-solid/icons/circle-x";
import { type JSX, Match, Show, Switch } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ActivityRowFragment, ActivityStatus } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Disclosure, Fill, Muted, PathFill, Stack } from "../ui/layout.tsx";
import { LineCounts, Status, type StatusLook } from "../ui/status.tsx";
import styles from "./activity.module.css";
import { CommandOutput } from "./run-log.tsx";

graphql(`
  fragment ActivityRow on Activity {
    id
    createdAt
    kind
    status
    text
    toolName
    additions
    deletions
    run { id }
  }
`);

const ToolOutputQuery = graphql(`
  query ToolOutput($id: ID!) {
    node(id: $id) {
      __typename
      id
      ... on Activity { output }
    }
  }
`);

const toolLooks: Record<ActivityStatus, StatusLook | undefined> = {
  RUNNING: { label: "Running", tone: "neutral" },
  SUCCEEDED: undefined,
  FAILED: { label: "Failed", tone: "bad", icon: CircleX },
  INTERRUPTED: { label: "Interrupted", tone: "neutral", icon: CircleSlash },
};

export const waitingLook: StatusLook = { label: "Waiting for you", tone: "attention", icon: CirclePause };

interface ActivityRowProps {
  activity: ActivityRowFragment;
  /** Its run waits at a gate, so a call that has not ended is not running either. */
  held?: boolean;
}

export function ActivityRow(props: ActivityRowProps): JSX.Element {
  return (
    <Switch>
      <Match when={props.activity.kind === "MESSAGE"}>
        <Said text={props.activity.text} />
      </Match>
      <Match when={props.activity.kind === "REASONING"}>
        <Reasoning text={props.activity.text} />
      </Match>
      <Match when={props.activity.kind === "NOTICE"}>
        <p class={styles.notice}>{props.activity.text}</p>
      </Match>
      <Match when={props.activity.kind === "TOOL"}>
        <ToolCall {...props} />
      </Match>
    </Switch>
  );
}

export function Said(props: { text: string; streaming?: boolean }): JSX.Element {
  return (
    <div class={styles.said}>
      <Markdown text={props.text} streaming={props.streaming} />
    </div>
  );
}

export function Reasoning(props: { text: string; streaming?: boolean }): JSX.Element {
  return (
    <Disclosure summary={props.streaming ? "Thinking…" : "Thought"}>
      <Muted>
        <Markdown text={props.text} streaming={props.streaming} />
      </Muted>
    </Disclosure>
  );
}

function ToolCall(props: ActivityRowProps): JSX.Element {
  const look = () =>
    props.held && props.activity.status === "RUNNING" ? waitingLook : toolLooks[props.activity.status];

  return (
    <Disclosure
      summary={
        <>
          <span class={styles.tool}>{props.activity.toolName?.replaceAll("_", " ")}</span>

          <Show
            when={props.activity.toolName?.endsWith("_file")}
            fallback={
              <Fill>
                <code>{props.activity.text}</code>
              </Fill>
            }
          >
            <PathFill path={props.activity.text} />
          </Show>
          <Show when={props.activity.additions !== null}>
            <LineCounts additions={props.activity.additions ?? 0} deletions={props.activity.deletions ?? 0} />
          </Show>
          <Show when={look()}>{(shown) => <Status look={shown()} />}</Show>
        </>
      }
    >
      <Stack gap={1}>
        <pre class={styles.subject}>{props.activity.text}</pre>
        <Show when={props.activity.status !== "RUNNING"}>
          <ToolOutput id={props.activity.id} />
        </Show>
      </Stack>
    </Disclosure>
  );
}

function ToolOutput(props: { id: string }): JSX.Element {
  const query = createQuery(ToolOutputQuery, () => ({ id: props.id }));

  return (
    <Loaded query={query} pick={({ node }) => node?.__typename === "Activity" && node}>
      {(activity) => <CommandOutput text={activity().output} />}
    </Loaded>
  );
}
