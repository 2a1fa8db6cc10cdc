import { Key } from "@solid-primitives/keyed";
import type { JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createWholeListQuery } from "../api/pages.ts";
import { graphql } from "../generated/gql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { ViaToken } from "../tokens/via-token.tsx";
import { createDraft } from "../ui/draft.ts";
import { FailedPart } from "../ui/feedback.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { Time } from "../ui/format.tsx";
import { Muted, Row, Section } from "../ui/layout.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";
import styles from "./issues.module.css";

graphql(`
  fragment IssueRemark on IssueComment {
    id
    createdAt
    body
    viaToken { ...ViaToken }
  }
`);

const CommentsQuery = graphql(`
  query IssueComments($id: ID!, $after: String) {
    issue(id: $id) {
      id
      comments(first: 200, after: $after) {
        edges { node { ...IssueRemark } }
        pageInfo { ...LaterPages }
      }
    }
  }
`);

const CommentOnIssue = graphql(`
  mutation CommentOnIssue($input: CommentOnIssueInput!) {
    result: commentOnIssue(input: $input) { __typename ...Refusal }
  }
`);

export function IssueComments(props: { issueId: string; refusal: string | null }): JSX.Element {
  const add = createMutation(CommentOnIssue, `comment.${props.issueId}`);
  const [body, setBody, sendDraft] = createDraft(`comment.${props.issueId}`);
  const query = createWholeListQuery(
    CommentsQuery,
    () => ({ id: props.issueId }),
    ({ issue }) => issue?.comments.pageInfo,
  );
  const submit = () => sendDraft((text) => add.run({ issueId: props.issueId, body: text }));

  return (
    <Section title="Comments">
      <FailedPart inline query={query} />
      <Key each={nodesOf(query.data()?.issue?.comments)} by="id">
        {(comment) => (
          <article class={styles.comment} aria-label="Comment">
            <Row>
              <strong>You</strong>
              <ViaToken token={comment().viaToken} />
              <Muted>
                <Time at={comment().createdAt} />
              </Muted>
            </Row>
            <Markdown text={comment().body} />
          </article>
        )}
      </Key>
      <Form label="New comment" onSubmit={submit}>
        <TextField label="Comment on the issue" rows={3} required value={body()} onInput={setBody} />
        <SubmitRow label="Add comment" minor disabled={props.refusal !== null} busy={add.pending()} error={add.error()}>
          <Muted>{props.refusal}</Muted>
        </SubmitRow>
      </Form>
    </Section>
  );
}
