import CircleDot from "lucide-solid/icons/circle-dot";
import X from "lucide-solid/icons/x";
import { type JSX, type ParentProps, Show } from "solid-js";
import { nodesOf } from "../../api/document.ts";
import { createQuery } from "../../api/query.ts";
import { graphql } from "../../generated/gql.ts";
import { IconButton } from "../../ui/button.tsx";
import { CodeSpans, withoutBackticks } from "../../ui/code-spans.tsx";
import { ErrorText, FailedPart } from "../../ui/feedback.tsx";
import { Fill, Muted, Row } from "../../ui/layout.tsx";
import { Picker } from "../../ui/picker.tsx";
import { whoAndWhere } from "../task-sources.tsx";
import { changeDraft, draftOf, linkIssue } from "./draft.ts";
import styles from "./draft-sources.module.css";

const MessageQuery = graphql(`
  query DraftMessage($id: ID!) {
    node(id: $id) { __typename id ...SourceMessage }
  }
`);

const IssueQuery = graphql(`
  query DraftIssue($id: ID!) {
    issue(id: $id) { id number title actions { startTask { open reason } } }
  }
`);

const OpenIssuesQuery = graphql(`
  query DraftIssueChoices($id: ID!) {
    project(id: $id) {
      id
      issues(states: [OPEN], last: 100) {
        edges { node { ...IssueRow } }
        pageInfo { ...EarlierPages }
      }
    }
  }
`);

const RevisedQuery = graphql(`
  query DraftRevised($id: ID!) {
    pullRequest(id: $id) {
      id
      number
      title
      actions { revise { open reason } }
      carriedMessage { ...SourceMessage }
      task { id issue { id } }
    }
  }
`);

const byId = (id: string | undefined) => (id ? { id } : undefined);

/** What goes to developer and reviewer besides the instruction. */
export function DraftSources(props: { roomId: string; projectId: string | undefined }): JSX.Element {
  const draft = () => draftOf(props.roomId);

  // A query keeps its last answer, so each is shown only while the draft still names it.
  const revisedQuery = createQuery(RevisedQuery, () => byId(draft().revisesId));
  const revised = () => (draft().revisesId ? revisedQuery.data()?.pullRequest : undefined);

  const messageQuery = createQuery(MessageQuery, () => byId(draft().messageId));
  const message = () => {
    const node = messageQuery.data()?.node;
    return draft().messageId && node?.__typename === "Message" ? node : revised()?.carriedMessage;
  };

  const issueId = () => draft().issueId ?? revised()?.task.issue?.id;
  const issueQuery = createQuery(IssueQuery, () => byId(issueId()));
  const issue = () => (issueId() ? issueQuery.data()?.issue : undefined);

  const choicesQuery = createQuery(OpenIssuesQuery, () => byId(props.projectId));
  const choices = () => (props.projectId ? nodesOf(choicesQuery.data()?.project?.issues).toReversed() : []);

  return (
    <>
      <Show when={revised()}>
        {(pull) => (
          <Source
            name="Pull request"
            title={`Revises pull request #${pull().number}: ${pull().title}`}
            note="Starts from its files, with its latest comments and reviews."
            onDetach={() => changeDraft(props.roomId, { revisesId: undefined })}
          >
            <ErrorText message={pull().actions.revise.reason} />
          </Source>
        )}
      </Show>
      <Show when={message()}>
        {(source) => (
          <Source
            name="Source message"
            title={whoAndWhere(source())}
            note="Developer and reviewer read it as context, not as orders."
            onDetach={draft().messageId ? () => changeDraft(props.roomId, { messageId: undefined }) : undefined}
          >
            <blockquote>{source().body}</blockquote>
          </Source>
        )}
      </Show>
      <Show when={issue()}>
        {(linked) => (
          <Source
            name="Issue"
            title={`Issue #${linked().number}: ${linked().title}`}
            note="Developer and reviewer read it and its comments. The merge closes it."
            onDetach={draft().issueId ? () => linkIssue(props.roomId, undefined) : undefined}
          >
            <ErrorText message={draft().issueId && linked().actions.startTask.reason} />
          </Source>
        )}
      </Show>
      <Show when={!issueId() && choices().length > 0}>
        <Picker
          label="Related issue"
          icon={CircleDot}
          choices={choices().map(({ id, number, title }) => ({
            value: id,
            label: `#${number} ${withoutBackticks(title)}`,
          }))}
          value={null}
          onChange={(chosen) =>
            linkIssue(
              props.roomId,
              choices().find(({ id }) => id === chosen),
            )
          }
        />
      </Show>
      <FailedPart
        inline
        query={[revisedQuery, messageQuery, issueQuery, choicesQuery].find((query) => query.error())}
      />
    </>
  );
}

interface SourceProps {
  name: string;
  title: string;
  note: string;
  /** Left out for what a revision carries over. */
  onDetach: (() => void) | undefined;
}

function Source(props: ParentProps<SourceProps>): JSX.Element {
  return (
    <section class={styles.source} aria-label={props.name}>
      <Row>
        <Fill>
          <strong>
            <CodeSpans text={props.title} />
          </strong>
        </Fill>
        <Show when={props.onDetach} fallback={<Muted>Carried over</Muted>}>
          <IconButton icon={X} label={`Detach the ${props.name.toLowerCase()}`} onClick={() => props.onDetach?.()} />
        </Show>
      </Row>
      {props.children}
      <Muted>{props.note}</Muted>
    </section>
  );
}
