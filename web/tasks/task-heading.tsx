import type { JSX } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { TaskHeadingFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Muted } from "../ui/layout.tsx";
import styles from "./task-heading.module.css";

graphql(`
  fragment TaskHeading on Task {
    id
    number
    title
    project { id name }
  }
`);

/** Says whose a card is, where those of several tasks stand together. */
export function TaskHeading(props: { task: TaskHeadingFragment }): JSX.Element {
  const address = useAddress();

  return (
    <a class={styles.heading} href={address.withTask(props.task.id)}>
      <Muted>
        Task {props.task.number} · {props.task.project.name}
      </Muted>{" "}
      <strong>
        <CodeSpans text={props.task.title} />
      </strong>
    </a>
  );
}
