import { Key } from "@solid-primitives/keyed";
import Eye from "lucide-solid/icons/eye";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import type { DeliveryEvidenceFragment, PullRequestPaneFragment, UserCommentFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { Button } from "../ui/button.tsx";
import { Empty, FailedPart } from "../ui/feedback.tsx";
import { shortCommit } from "../ui/format.tsx";
import { Disclosure, Muted, Padded, Row, Section, Stack } from "../ui/layout.tsx";
import { Comment, CommentForm, createComments } from "./comments.tsx";
import { showing } from "./place.ts";
import { RequestReviewDialog } from "./request-review-dialog.tsx";
import { ReviewHeading, ReviewReport } from "./review-report.tsx";

export function ReviewTab(props: { pull: PullRequestPaneFragment; delivery: DeliveryEvidenceFragment }): JSX.Element {
  const [asking, setAsking] = createSignal(false);
  const comments = createComments(() => props.pull.id);

  const replaced = () => nodesOf(props.delivery.reviews).slice(0, -1).toReversed();
  const action = () => props.pull.actions.requestReview;

  return (
    <Padded>
      <Show when={props.delivery.review} fallback={<Empty icon={Eye} title="This delivery has no review" />}>
        {(review) => (
          <Stack gap={2}>
            <Row>
              <ReviewHeading review={review()} outdated={review().outdated} />
            </Row>
            <ReviewReport review={review()} />
          </Stack>
        )}
      </Show>
      <Show when={props.delivery.id === props.pull.delivery.id && props.pull.state === "OPEN"}>
        <Row wrap>
          <Button icon={Eye} disabled={!action().open} onClick={() => setAsking(true)}>
            {props.delivery.review ? "Ask for another review" : "Ask for a review"}
          </Button>
          <Muted>{action().reason}</Muted>
        </Row>
      </Show>
      <Show when={replaced().length > 0}>
        <Section title="Earlier reviews of this commit" hint="Only the latest counts.">
          <Key each={replaced()} by="id">
            {(review) => (
              <Disclosure summary={<ReviewHeading review={review()} replaced />}>
                <ReviewReport review={review()} />
              </Disclosure>
            )}
          </Key>
        </Section>
      </Show>
      <Section title="Your comments" hint="To comment on a line, click its number under Changes.">
        <FailedPart inline query={comments.query} />
        <Key each={comments.list()} by="id">
          {(comment) => (
            <Comment comment={comment()}>
              <CommentPlace pull={props.pull} comment={comment()} />
            </Comment>
          )}
        </Key>
        <CommentForm pullId={props.pull.id} />
      </Section>
      <Show when={asking()}>
        <RequestReviewDialog pull={props.pull} onClose={() => setAsking(false)} />
      </Show>
    </Padded>
  );
}

function CommentPlace(props: { pull: PullRequestPaneFragment; comment: UserCommentFragment }): JSX.Element {
  const address = useAddress();
  const isOutdated = () => props.comment.commit !== props.pull.delivery.commit;

  function href(): string | undefined {
    const { path, side, line, commit } = props.comment;
    if (path === null || side === null || line === null) return undefined;

    const delivery = nodesOf(props.pull.deliveries).find((one) => isOutdated() && one.commit === commit)?.id;
    return address.with({ tab: "changes", delivery, since: undefined, ...showing(path, { side, line }) });
  }

  return (
    <Show when={href()}>
      <a href={href()}>
        <Muted>
          <code>
            {props.comment.path}:{props.comment.line}
          </code>
          {props.comment.side === "BEFORE" && " before the change"}
          {isOutdated() && ` in ${shortCommit(props.comment.commit)}`}
          {props.comment.excerpt && " · "}
          <code>{props.comment.excerpt}</code>
        </Muted>
      </a>
    </Show>
  );
}
