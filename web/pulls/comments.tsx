import Trash from "lucide-solid/icons/trash";
import { type Accessor, createMemo, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createWholeListQuery } from "../api/pages.ts";
import type { Query } from "../api/query.ts";
import { AttachmentList } from "../attachments/attachment-list.tsx";
import { graphql } from "../generated/gql.ts";
import type { UserCommentFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { ViaToken } from "../tokens/via-token.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { createDraft } from "../ui/draft.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";
import { type Place, placeKey } from "./place.ts";
import styles from "./pulls.module.css";

graphql(`
  fragment UserComment on Comment {
    id
    createdAt
    body
    commit
    path
    side
    line
    excerpt
    sent
    viaToken { ...ViaToken }
    attachments { ...Attached }
  }
`);

const CommentsQuery = graphql(`
  query PullComments($id: ID!, $after: String) {
    pullRequest(id: $id) {
      id
      comments(first: 200, after: $after) {
        edges { node { ...UserComment } }
        pageInfo { ...LaterPages }
      }
    }
  }
`);

const CommentOnPullRequest = graphql(`
  mutation CommentOnPullRequest($input: CommentOnPullRequestInput!) {
    result: commentOnPullRequest(input: $input) { __typename ...Refusal }
  }
`);

const DeleteComment = graphql(`
  mutation DeleteComment($input: DeleteCommentInput!) {
    result: deleteComment(input: $input) { __typename ...Refusal }
  }
`);

export function createComments(pullId: Accessor<string>): {
  list: Accessor<UserCommentFragment[]>;
  query: Query<unknown>;
} {
  const query = createWholeListQuery(
    CommentsQuery,
    () => ({ id: pullId() }),
    ({ pullRequest }) => pullRequest?.comments.pageInfo,
  );

  return { list: createMemo(() => nodesOf(query.data()?.pullRequest?.comments)), query };
}

/** Its children say where it is, for a list in which it stands apart from its line. */
export function Comment(props: { comment: UserCommentFragment; children?: JSX.Element }): JSX.Element {
  const remove = createMutation(DeleteComment);

  return (
    <article class={styles.finding} aria-label="Comment">
      <Row>
        <strong>You</strong>
        <ViaToken token={props.comment.viaToken} />
        <Fill>
          <Muted>{props.comment.sent ? "Sent to the developer" : "Goes with the next request for changes"}</Muted>
        </Fill>
        <Show when={!props.comment.sent}>
          <IconButton
            icon={Trash}
            label="Delete comment"
            busy={remove.pending()}
            onClick={() => remove.run({ id: props.comment.id })}
          />
        </Show>
      </Row>
      {props.children}
      <Markdown text={props.comment.body} />
      <AttachmentList attachments={props.comment.attachments} />
      <ErrorText message={remove.error()} />
    </article>
  );
}

interface CommentFormProps {
  pullId: string;
  /** Left out for the pull request as a whole. */
  at?: Place & { commit: string; path: string };
  onClose?: () => void;
}

export function CommentForm(props: CommentFormProps): JSX.Element {
  const subject = props.at ? `${props.at.commit}.${placeKey(props.at)}.${props.at.path}` : props.pullId;
  const add = createMutation(CommentOnPullRequest, `comment.${subject}`);
  const [body, setBody, sendDraft] = createDraft(`comment.${subject}`);

  async function submit(): Promise<void> {
    const comment = await sendDraft((text) => add.run({ pullRequestId: props.pullId, body: text, ...props.at }));
    if (comment && body() === "") props.onClose?.();
  }

  return (
    <Form label="New comment" onSubmit={submit}>
      <TextField
        label={props.at ? "Comment" : "Comment on the pull request"}
        rows={2}
        required
        autofocus={props.at !== undefined}
        value={body()}
        onInput={setBody}
      />
      <SubmitRow label="Add comment" minor={!props.at} busy={add.pending()} error={add.error()}>
        <Show when={props.onClose}>
          <Button look="quiet" onClick={() => props.onClose?.()}>
            Cancel
          </Button>
        </Show>
      </SubmitRow>
    </Form>
  );
}
