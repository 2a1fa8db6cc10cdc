import { Key } from "@solid-primitives/keyed";
import Unlink from "lucide-solid/icons/link-broken";
import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { TaskDependenciesFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import styles from "./task-card.module.css";
import { taskLook } from "./task-look.ts";

graphql(`
  fragment TaskDependencies on Task {
    id
    project { id }
    dependencies(first: 10) { edges { node { ...TaskStanding number title project { id name } } } }
  }
`);

const DropDependency = graphql(`
  mutation DropDependency($input: DropDependencyInput!) {
    result: dropDependency(input: $input) { __typename ...Refusal }
  }
`);

/** The tasks that this one builds on, each with its live status. */
export function TaskDependencies(props: { task: TaskDependenciesFragment; droppable?: boolean }): JSX.Element {
  const address = useAddress();
  const drop = createMutation(DropDependency);

  return (
    <>
      <Key each={nodesOf(props.task.dependencies)} by="id">
        {(dependency) => (
          <div class={styles.dependency}>
            <Fill>
              <Muted>Builds on </Muted>
              <a href={address.withTask(dependency().id)}>
                task {dependency().number}
                {dependency().project.id === props.task.project.id ? "" : ` of ${dependency().project.name}`}:{" "}
                <CodeSpans text={dependency().title} />
              </a>
            </Fill>
            <Status look={taskLook(dependency())} />
            <Show when={props.droppable && dependency().state !== "COMPLETED"}>
              <Button
                look="quiet"
                icon={Unlink}
                aria-label={`Drop the dependency on task ${dependency().number}`}
                onClick={() => drop.run({ id: props.task.id, dependencyId: dependency().id })}
              >
                Drop
              </Button>
            </Show>
          </div>
        )}
      </Key>
      <ErrorText message={drop.error()} />
    </>
  );
}
