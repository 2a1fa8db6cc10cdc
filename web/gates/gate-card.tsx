import { Key } from "@solid-primitives/keyed";
import { createSignal, For, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { GateCardFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import styles from "./gate-card.module.css";
import { gateLooks } from "./gate-look.ts";
import { Revealed } from "./revealed.tsx";

graphql(`
  fragment GateCard on Gate {
    id
    createdAt
    revision
    kind
    subject
    detail
    choices { key label approves }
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
  const look = () => gateLooks[props.gate.kind];
  const title = () => look().title(props.gate.run?.member?.name ?? "An agent");

  return (
    <section class={styles.gate} aria-label={props.gate.kind === "QUESTION" ? "Question" : "Approval needed"}>
      <Row>
        <Status look={{ icon: look().icon, tone: "attention", label: title() }} />
        <Fill />
        <Show when={props.namesTask && props.gate.task}>
          {(task) => (
            <a href={address.withTask(task().id)}>
              <Muted>Task {task().number} ›</Muted>
            </a>
          )}
        </Show>
      </Row>
      <Show when={!look().prose} fallback={<p>{props.gate.subject}</p>}>
        <pre>
          <Revealed text={props.gate.subject} />
        </pre>
      </Show>
      <Show when={props.gate.detail}>
        {(detail) => (
          <p class={styles.detail}>
            <Revealed text={detail()} />
          </p>
        )}
      </Show>
      <Answers gate={props.gate} />
    </section>
  );
}

function Answers(props: { gate: GateCardFragment }): JSX.Element {
  const answerGate = createMutation(AnswerGate);
  const [text, setText] = createSignal("");
  const look = () => gateLooks[props.gate.kind];
  const isQuestion = () => props.gate.kind === "QUESTION";
  const offers = (approves: boolean) => props.gate.choices.some((choice) => choice.approves === approves);
  const firstYes = () => (isQuestion() ? undefined : props.gate.choices.find(({ approves }) => approves));

  function answer(approve: boolean, choice?: string): void {
    const answer = approve && !isQuestion() ? undefined : text().trim() || undefined;
    void answerGate.run({ id: props.gate.id, expectedRevision: props.gate.revision, approve, choice, answer });
  }

  // Enter sends an answer, but never approves anything.
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (text().trim() !== "") answer(isQuestion());
  }

  return (
    <form onSubmit={submit}>
      <fieldset class={styles.answers} disabled={answerGate.pending()}>
        <input
          aria-label={isQuestion() ? "Your answer" : "Reason for denying"}
          placeholder={isQuestion() ? "Your own answer" : "Reason, if you deny it"}
          value={text()}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Show when={!offers(false)}>
          <Button onClick={() => answer(false)}>{look().no ?? "Deny"}</Button>
        </Show>
        <For each={props.gate.choices}>
          {(choice) => (
            <Button
              look={choice === firstYes() ? "accent" : "plain"}
              onClick={() => answer(choice.approves, choice.key)}
            >
              {choice.label}
            </Button>
          )}
        </For>
        <Show when={isQuestion() || !offers(true)}>
          <Button look="accent" disabled={isQuestion() && text().trim() === ""} onClick={() => answer(true)}>
            {look().yes ?? "Approve"}
          </Button>
        </Show>
      </fieldset>
      <ErrorText message={answerGate.error()} />
    </form>
  );
}
