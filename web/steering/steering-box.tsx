import { For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { Button } from "../ui/button.tsx";
import { createDraft } from "../ui/draft.ts";
import { ErrorText, FailedPart } from "../ui/feedback.tsx";
import { isSendKey } from "../ui/keys.ts";
import { Muted } from "../ui/layout.tsx";
import styles from "./steering.module.css";

const SteeringQuery = graphql(`
  query TaskSteering($id: ID!) {
    task(id: $id) {
      id
      actions { steer { open } }
      unsentSteering(first: 50) { edges { node { id createdAt body } } }
    }
  }
`);

const SteerTask = graphql(`
  mutation SteerTask($input: SteerTaskInput!) {
    result: steerTask(input: $input) { __typename ...Refusal }
  }
`);

export function SteeringBox(props: { taskId: string }): JSX.Element {
  const query = createQuery(SteeringQuery, () => ({ id: props.taskId }));
  const steer = createMutation(SteerTask, `steer.${props.taskId}`);
  const [draft, setDraft, sendDraft] = createDraft(`steering.${props.taskId}`);
  const task = () => query.data()?.task;

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (draft().trim() === "" || steer.pending()) return;

    await sendDraft((body) => steer.run({ id: props.taskId, body }));
  }

  return (
    <>
      <For each={nodesOf(task()?.unsentSteering)}>
        {({ body }) => (
          <p class={styles.waiting}>
            <Muted>
              {task()?.actions.steer.open ? "Waiting for the developer's next step" : "Not sent, as the task stopped"}:{" "}
            </Muted>
            {body}
          </p>
        )}
      </For>
      {/* A draft stays in sight when the turn ends under it. */}
      <Show when={task()?.actions.steer.open || draft() !== ""}>
        <form class={styles.box} onSubmit={send}>
          <textarea
            aria-label="Steer the developer"
            placeholder="Tell the developer while it works…"
            rows={1}
            value={draft()}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onKeyDown={(event) => isSendKey(event) && send(event)}
          />
          <Button type="submit" disabled={draft().trim() === ""} busy={steer.pending()}>
            Steer
          </Button>
        </form>
        <ErrorText message={steer.error()} />
      </Show>
      <FailedPart inline query={query} />
    </>
  );
}
