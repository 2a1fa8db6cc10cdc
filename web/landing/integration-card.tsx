import { createComputed, createMemo, createSignal, For, type JSX, on, Show, Suspense } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { IntegrationCardFragment, IntegrationState } from "../generated/graphql.ts";
import { OpenInEditor } from "../tasks/editor.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorText, Loading } from "../ui/feedback.tsx";
import { Commit, counted } from "../ui/format.tsx";
import { Disclosure, Fill, Muted, Row } from "../ui/layout.tsx";
import { lazy } from "../ui/lazy.ts";
import styles from "./landing.module.css";
import { ResolveDialog } from "./resolve-dialog.tsx";

graphql(`
  fragment IntegrationCard on Integration {
    id
    revision
    number
    state
    targetCommit
    worktreePath
    resolvedBy
    conflictCount
    conflicts(first: 200) { edges { node { path kind } } }
    delivery { id number baseCommit }
    candidate { id commit }
    actions { freeze { open } resolve { open } cancel { open } }
  }
`);

const FreezeIntegration = graphql(`
  mutation FreezeIntegration($input: FreezeIntegrationInput!) {
    result: freezeIntegration(input: $input) { __typename ...Refusal }
  }
`);

const CancelIntegration = graphql(`
  mutation CancelIntegration($input: CancelIntegrationInput!) {
    result: cancelIntegration(input: $input) { __typename ...Refusal }
  }
`);

const ComparedFile = lazy(() => import("../versions/compared-file.tsx"));

const OVER: IntegrationState[] = ["CANCELLED", "SUPERSEDED", "LANDED"];

interface CardProps {
  integration: IntegrationCardFragment;
  projectId: string;
  targetBranch: string;
  /** What the gate says of edits to its files since the candidate was frozen. */
  edits: string | undefined;
}

/** An integration that is not over: its conflicts or its candidate, and what to do about them. */
export function IntegrationCard(props: CardProps): JSX.Element {
  const freeze = createMutation(FreezeIntegration);
  const cancel = createMutation(CancelIntegration);
  const [isAsking, setAsking] = createSignal(false);

  const actions = () => props.integration.actions;
  const target = () => ({ id: props.integration.id, expectedRevision: props.integration.revision });
  const needsFreezing = () => actions().freeze.open && (!props.integration.candidate || props.edits);

  // A refusal, such as for markers that remain, is of the files as they were.
  const state = createMemo(() => props.integration.state);
  createComputed(on(state, freeze.forgetError));

  return (
    <Show when={!OVER.includes(props.integration.state)}>
      <section class={styles.part} aria-label="Integration">
        <Row>
          <Fill>
            <strong>Integration {props.integration.number}</strong>
          </Fill>
          <Show when={actions().cancel.open}>
            <Button look="quiet" busy={cancel.pending()} onClick={() => cancel.run(target())}>
              Cancel integration
            </Button>
          </Show>
        </Row>
        <Summary {...props} />
        <Show when={!props.integration.candidate && props.integration.conflictCount > 0}>
          <Conflicts {...props} />
        </Show>
        <ErrorText message={props.edits} />
        <Show when={needsFreezing() && props.integration.worktreePath}>
          {(path) => (
            <>
              <Show when={!props.edits}>
                <Muted>
                  {actions().resolve.open ? "To resolve it yourself, edit" : "Edit"} the files in <code>{path()}</code>,
                  then freeze the result.
                </Muted>
              </Show>
              <Row wrap>
                <Show when={actions().resolve.open}>
                  <Button look="accent" onClick={() => setAsking(true)}>
                    Ask the developer
                  </Button>
                </Show>
                <Button
                  look={actions().resolve.open ? "plain" : "accent"}
                  busy={freeze.pending()}
                  onClick={() => freeze.run(target())}
                >
                  Freeze
                </Button>
                <Show when={actions().resolve.open}>
                  <OpenInEditor path={path()} />
                </Show>
              </Row>
              <ErrorText message={freeze.error()} />
            </>
          )}
        </Show>
        <ErrorText message={cancel.error()} />
        <Show when={isAsking()}>
          <ResolveDialog integration={props.integration} onClose={() => setAsking(false)} />
        </Show>
      </section>
    </Show>
  );
}

function Summary(props: CardProps): JSX.Element {
  const resolver = () => (props.integration.resolvedBy === "USER" ? "You" : "The developer");

  return (
    <p>
      <Show when={props.integration.candidate} fallback="Applying">
        {(candidate) => (
          <>
            Candidate <Commit id={candidate().commit} /> applies
          </>
        )}
      </Show>{" "}
      delivery {props.integration.delivery.number} to <code>{props.targetBranch}</code>
      <Show when={props.integration.targetCommit}>
        {(commit) => (
          <>
            {" "}
            at <Commit id={commit()} />
          </>
        )}
      </Show>
      .
      <Show when={props.integration.resolvedBy && props.integration.conflictCount > 0}>
        {" "}
        {resolver()} resolved {counted(props.integration.conflictCount, "conflict")}.
      </Show>
    </p>
  );
}

/** The task's own side of each is under Changes, and the other side opens here. */
function Conflicts(props: CardProps): JSX.Element {
  const unlisted = () => props.integration.conflictCount - props.integration.conflicts.edges.length;

  return (
    <ul aria-label="Conflicts">
      <For each={nodesOf(props.integration.conflicts)}>
        {({ path, kind }) => (
          <li>
            <Disclosure
              summary={
                <>
                  <code>{path}</code>{" "}
                  <Fill>
                    <Muted>{kind === "contents" ? "changed on both sides" : kind}</Muted>
                  </Fill>
                </>
              }
            >
              <Muted>What {props.targetBranch} did to it meanwhile:</Muted>
              <Show when={props.integration.targetCommit} keyed>
                {(to) => (
                  <Suspense fallback={<Loading />}>
                    <ComparedFile
                      id={props.projectId}
                      from={props.integration.delivery.baseCommit}
                      to={to}
                      path={path}
                    />
                  </Suspense>
                )}
              </Show>
            </Disclosure>
          </li>
        )}
      </For>
      <Show when={unlisted() > 0}>
        <li>
          <Muted>and {unlisted()} more</Muted>
        </li>
      </Show>
    </ul>
  );
}
