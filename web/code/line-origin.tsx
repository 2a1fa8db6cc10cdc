import X from "lucide-solid/icons/x";
import { type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { BlamedLinesFragment } from "../generated/graphql.ts";
import { messageAddress } from "../rooms/message-address.ts";
import { useAddress } from "../shell/address.ts";
import { IconLink } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Commit, Time } from "../ui/format.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { versionAddress } from "../versions/version-choices.ts";
import styles from "./source-lines.module.css";

graphql(`
  fragment BlamedLines on BlameSpan {
    from
    to
    commit
    subject
    author
    authoredAt
    version { id number project { id name } }
    delivery { id pullRequest { id number task { id } } }
  }
`);

const AskedQuery = graphql(`
  query TaskAsked($id: ID!) {
    task(id: $id) { id sourceMessage { id body createdAt room { id name } } }
  }
`);

interface LineOriginProps {
  projectId: string;
  line: number;
  spans: BlamedLinesFragment[] | undefined;
  error: string | undefined;
}

/** Leads from a line to its version, pull request and task, and to the message that asked for it. */
export function LineOrigin(props: LineOriginProps): JSX.Element {
  const address = useAddress();
  const span = () => props.spans?.find(({ from, to }) => from <= props.line && props.line <= to);

  return (
    <section class={styles.origin} aria-label="Where this line came from">
      <Row>
        <strong>Line {props.line}</strong>
        <Fill>
          <CodeSpans text={span()?.subject} />
        </Fill>
        <IconLink icon={X} label="Close" href={address.with({ L: undefined, view: address.get("view") ?? "code" })} />
      </Row>
      <Show
        when={span()}
        keyed
        fallback={
          <Muted>{props.spans ? "Git ran out of time before it reached this line." : !props.error && "Tracing…"}</Muted>
        }
      >
        {(found) => <Trail projectId={props.projectId} span={found} />}
      </Show>
    </section>
  );
}

function Trail(props: { projectId: string; span: BlamedLinesFragment }): JSX.Element {
  const address = useAddress();
  const { commit, author, authoredAt, version, delivery } = props.span;
  const pull = delivery?.pullRequest;
  const asked = createQuery(AskedQuery, () => pull && { id: pull.task.id });

  return (
    <>
      <Row wrap gap={3}>
        <Show when={version}>
          {(landed) => (
            <a href={versionAddress(landed().project.id, landed().number)}>
              v{landed().number}
              {landed().project.id !== props.projectId && ` of ${landed().project.name}`}
            </a>
          )}
        </Show>
        <Show when={pull} fallback={<span>Committed by {author}, not by a task</span>}>
          {(opened) => <a href={address.withTask(opened().task.id)}>Pull request #{opened().number}</a>}
        </Show>
        <Muted>
          <Commit id={commit} /> · <Time at={authoredAt} />
        </Muted>
      </Row>
      <ErrorText message={asked.error()} />
      <Show when={asked.data()?.task?.sourceMessage}>
        {(message) => (
          <>
            <blockquote>{message().body}</blockquote>
            <Row>
              <a href={messageAddress(message().room.id, message().id)}>Asked in #{message().room.name}</a>
              <Muted>
                <Time at={message().createdAt} />
              </Muted>
            </Row>
          </>
        )}
      </Show>
    </>
  );
}
