import { Key } from "@solid-primitives/keyed";
import Terminal from "lucide-solid/icons/square-terminal";
import { createSignal, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { GateCardFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import styles from "./gate-card.module.css";

graphql(`
  fragment GateCard on Gate {
    id
    createdAt
    revision
    subject
    run { id member { id name } }
    task { id number }
  }
`);

const AnswerGate = graphql(`
  mutation AnswerGate($input: AnswerGateInput!) {
    result: answerGate(input: $input) { __typename ...Refusal }
  }
`);

export function GateCards(props: { gates: GateCardFragment[]; namesTask?: boolean }): JSX.Element {
  return (
    <Key each={props.gates} by="id">
      {(gate) => <GateCard gate={gate()} namesTask={props.namesTask} />}
    </Key>
  );
}

function GateCard(props: { gate: GateCardFragment; namesTask?: boolean }): JSX.Element {
  const address = useAddress();
  const answerGate = createMutation(AnswerGate);
  const [reason, setReason] = createSignal("");

  function answer(approve: boolean): void {
    const answer = approve ? undefined : reason().trim() || undefined;
    void answerGate.run({ id: props.gate.id, expectedRevision: props.gate.revision, approve, answer });
  }

  return (
    <section class={styles.gate} aria-label="Approval needed">
      <Row>
        <Status
          look={{
            icon: Terminal,
            tone: "attention",
            label: `${props.gate.run?.member?.name ?? "An agent"} wants to run`,
          }}
        />
        <Fill />
        <Show when={props.namesTask && props.gate.task}>
          {(task) => (
            <a href={address.withTask(task().id)}>
              <Muted>Task {task().number} ›</Muted>
            </a>
          )}
        </Show>
      </Row>
      <pre>{props.gate.subject}</pre>
      <Row>
        <input
          aria-label="Reason for denying"
          placeholder="Reason, if you deny it"
          value={reason()}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
        <Button disabled={answerGate.pending()} onClick={() => answer(false)}>
          Deny
        </Button>
        <Button look="accent" disabled={answerGate.pending()} onClick={() => answer(true)}>
          Approve
        </Button>
      </Row>
      <ErrorText message={answerGate.error()} />
    </section>
  );
}
