import { Key } from "@solid-primitives/keyed";
import { type JSX, onCleanup, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { GateCardFragment } from "../generated/graphql.ts";
import { TaskHeading } from "../tasks/task-heading.tsx";
import { Button, Choices } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { handFocusOn, handFocusToNeighbour } from "../ui/focus.ts";
import { Row } from "../ui/layout.tsx";
import { Revealed } from "../ui/revealed.tsx";
import { Status } from "../ui/status.tsx";
import { createStored } from "../ui/stored.ts";
import styles from "./gate-card.module.css";
import { gateLooks } from "./gate-look.ts";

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
    task { ...TaskHeading }
  }
`);

const AnswerGate = graphql(`
  mutation AnswerGate($input: AnswerGateInput!) {
    result: answerGate(input: $input) { __typename ...Refusal }
  }
`);

interface CardProps {
  namesTask?: boolean;
  /** Where the focus goes after the last answer. */
  heir?: () => HTMLElement | null | undefined;
}

export function GateCards(props: CardProps & { gates: GateCardFragment[] }): JSX.Element {
  return (
    <Key each={props.gates} by="id">
      {(gate) => <GateCard gate={gate()} namesTask={props.namesTask} heir={props.heir} />}
    </Key>
  );
}

function GateCard(props: CardProps & { gate: GateCardFragment }): JSX.Element {
  const look = () => gateLooks[props.gate.kind];
  const title = () => look().title(props.gate.run?.member?.name ?? "An agent");
  let card: HTMLElement | undefined;

  // The next card takes the focus, and not its button, so that a second Enter approves nothing unread.
  onCleanup(() => handFocusToNeighbour(card, props.heir?.()));

  return (
    <section
      ref={card}
      tabindex="-1"
      class={styles.gate}
      aria-label={props.gate.kind === "QUESTION" ? "Question" : "Approval needed"}
    >
      <Show when={props.namesTask && props.gate.task}>{(task) => <TaskHeading task={task()} />}</Show>
      <Status look={{ icon: look().icon, tone: "attention", label: title() }} />
      <Show
        when={!look().prose}
        fallback={
          <p>
            <CodeSpans text={props.gate.subject} />
          </p>
        }
      >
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
  const [text, setText] = createStored(`answer.${props.gate.id}`, "", sessionStorage);
  const isSending = (approve: boolean, choice?: string) =>
    answerGate.sending()?.approve === approve && answerGate.sending()?.choice === choice;
  const look = () => gateLooks[props.gate.kind];
  const isQuestion = () => props.gate.kind === "QUESTION";
  // An approval's first yes and first no stand beside the field. A question's choices are all equals.
  const first = (approves: boolean) =>
    isQuestion() ? undefined : props.gate.choices.find((choice) => choice.approves === approves);
  const yes = () => first(true);
  const no = () => first(false);

  const buttonsFor = (choices: GateCardFragment["choices"]) =>
    choices.map(({ key, label, approves }) => (
      <Button busy={isSending(approves, key)} onClick={() => answer(approves, key)}>
        {isQuestion() ? (
          <span>
            <CodeSpans text={label} />
          </span>
        ) : (
          label
        )}
      </Button>
    ));

  function answer(approve: boolean, choice?: string): void {
    const answer = approve && !isQuestion() ? undefined : text().trim() || undefined;

    handFocusOn(document.activeElement as HTMLElement);
    void answerGate.run({ id: props.gate.id, expectedRevision: props.gate.revision, approve, choice, answer });
  }

  // Enter sends an answer, but never approves anything.
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (text().trim() !== "") answer(isQuestion());
  }

  return (
    <form class={styles.answers} onSubmit={submit}>
      <fieldset class={styles.answers} disabled={answerGate.pending()}>
        <Show when={isQuestion()}>
          <Choices>{buttonsFor(props.gate.choices)}</Choices>
        </Show>
        <div class={styles.reply}>
          <input
            aria-label={isQuestion() ? "Your answer" : "Reason for denying"}
            placeholder={isQuestion() ? "Your own answer" : "Reason, if you say no"}
            value={text()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Row wrap>
            <Button busy={isSending(false, no()?.key)} onClick={() => answer(false, no()?.key)}>
              {no()?.label ?? look().no ?? "Deny"}
            </Button>
            <Button
              look="accent"
              disabled={isQuestion() && text().trim() === ""}
              busy={isSending(true, yes()?.key)}
              onClick={() => answer(true, yes()?.key)}
            >
              {yes()?.label ?? look().yes ?? "Approve"}
            </Button>
          </Row>
        </div>
        <Show when={!isQuestion()}>
          <Choices>{buttonsFor(props.gate.choices.filter((choice) => choice !== yes() && choice !== no()))}</Choices>
        </Show>
      </fieldset>
      <ErrorText message={answerGate.error()} />
    </form>
  );
}
