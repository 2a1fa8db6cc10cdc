import type { JSX } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { TaskState, TaskSummaryFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { counted } from "../ui/format.tsx";
import { Fill, LinkRow } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import styles from "./task-list.module.css";
import { taskLook } from "./task-look.ts";

graphql(`
  fragment TaskSummary on Task {
    ...TaskRow
    reason
    earlyEnd
    responseCount
    configuration { developer { providerName modelName } }
    pullRequest { id number }
  }
`);

export const summaryRowHeight = 56;

const nextActions: Partial<Record<TaskState, string>> = {
  NEEDS_APPROVAL: "Approve or deny",
  NEEDS_ANSWER: "Answer",
  NEEDS_INPUT: "Decide",
  AWAITING_ACCEPTANCE: "Read the changes, then merge",
  FAILED: "Retry or amend",
  RECOVERY_REQUIRED: "Recover",
};

/** A task in a list: its outcome and title, then its next action and who did it. */
export function TaskSummaryRow(props: { task: TaskSummaryFragment; namesProject: boolean }): JSX.Element {
  const address = useAddress();

  function outcome(): string {
    const { state, earlyEnd, reason } = props.task;
    const next = nextActions[state];

    return [next && `Next: ${next}.`, earlyEnd ?? reason].filter(Boolean).join(" ");
  }

  function facts(): string {
    const { project, member, configuration, responseCount, pullRequest } = props.task;
    const { providerName, modelName } = configuration.developer;

    return [
      props.namesProject && project.name,
      pullRequest && `Pull request #${pullRequest.number}`,
      `${member.name} on ${modelName}${providerName ? ` (${providerName})` : ""}`,
      counted(responseCount, "response"),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  return (
    <LinkRow href={address.withTask(props.task.id)} current={address.get("task") === props.task.id}>
      <div class={styles.summary}>
        <Status look={taskLook(props.task)} />
        <Fill>
          <span class={styles.number}>Task {props.task.number}</span> {props.task.title}
        </Fill>
        <div class={styles.more}>
          <span>{outcome()}</span>
          <Fill>{facts()}</Fill>
        </div>
      </div>
    </LinkRow>
  );
}
