import { For, type JSX } from "solid-js";
import type { TaskStage } from "../generated/graphql.ts";
import styles from "./task-progress.module.css";

const stages: { stage: TaskStage; label: string }[] = [
  { stage: "PREPARE", label: "Prepare" },
  { stage: "DEVELOP", label: "Develop" },
  { stage: "PIN", label: "Pin" },
  { stage: "CHECK", label: "Check" },
  { stage: "REVIEW", label: "Review" },
  { stage: "LAND", label: "Land" },
];

/** How far a task has come. It says nothing of how a stage went: the evidence does. */
export function TaskProgress(props: { stage: TaskStage }): JSX.Element {
  // Whatever lies outside the usual course, such as an integration, is part of landing.
  const current = () => stages.find(({ stage }) => stage === props.stage) ?? stages.at(-1);

  return (
    <ol class={styles.progress} aria-label="Progress">
      <For each={stages}>
        {(entry) => <li aria-current={entry === current() ? "step" : undefined}>{entry.label}</li>}
      </For>
    </ol>
  );
}
