import type { JSX } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { TaskRowFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Fill, LinkRow, Muted } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { taskLook } from "./task-look.ts";

graphql(`
  fragment TaskRow on Task {
    id
    createdAt
    number
    title
    ...TaskStanding
    needsUser
    project { id name }
    member { id name }
  }
`);

export function TaskRow(props: { task: TaskRowFragment }): JSX.Element {
  const address = useAddress();

  return (
    <LinkRow href={address.withTask(props.task.id)} current={address.get("task") === props.task.id}>
      <Muted>Task {props.task.number}</Muted>
      <Fill>
        <CodeSpans text={props.task.title} />{" "}
        <Muted>
          · {props.task.project.name} · {props.task.member.name}
        </Muted>
      </Fill>
      <Status look={taskLook(props.task)} />
    </LinkRow>
  );
}
