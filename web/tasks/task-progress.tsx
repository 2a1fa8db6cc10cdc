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

/** Whatever lies outside the usual course, such as an integration, is part of landing. */
function stageEntry(wanted: TaskStage): (typeof stages)[number] {
  return stages.find(({ stage }) => stage === wanted) ?? stageEntry("LAND");
}

/** The part of the course that lies before a stage, from 0 to 1. */
export function shareBefore(stage: TaskStage): number {
  return stages.indexOf(stageEntry(stage)) / stages.length;
}

/** How far a task has come. It says nothing of how a stage went: the evidence does. */
export function TaskProgress(props: { stage: TaskStage }): JSX.Element {
  const current = () => stageEntry(props.stage);

  return (
    <ol class={styles.progress} aria-label="Progress">
      <For each={stages}>
        {(entry) => <li aria-current={entry === current() ? "step" : undefined}>{entry.label}</li>}
      </For>
    </ol>
  );
}
