import type { JSX } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { TaskSummaryFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { counted } from "../ui/format.tsx";
import { Fill, LinkRow } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { needLooks } from "./need-look.ts";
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

/** A task in a list: its outcome and title, then its next action and who did it. */
export function TaskSummaryRow(props: { task: TaskSummaryFragment; namesProject: boolean }): JSX.Element {
  const address = useAddress();

  function outcome(): string {
    const { needKind, earlyEnd, reason } = props.task;

    return [needKind && `Next: ${needLooks[needKind].next}.`, earlyEnd ?? reason].filter(Boolean).join(" ");
  }

  function facts(): string {
    const { member, configuration, responseCount, pullRequest } = props.task;
    const { providerName, modelName } = configuration.developer;

    return [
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
        <div class={styles.title}>
          <span class={styles.name}>
            Task {props.task.number}
            {props.namesProject && ` · ${props.task.project.name}`}
          </span>{" "}
          <Fill>
            <CodeSpans text={props.task.title} />
          </Fill>
        </div>
        <div class={styles.more}>
          <span>
            <CodeSpans text={outcome()} />
          </span>{" "}
          {facts()}
        </div>
      </div>
    </LinkRow>
  );
}
