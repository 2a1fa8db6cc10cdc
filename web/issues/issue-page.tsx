import { Key } from "@solid-primitives/keyed";
import ArrowLeft from "lucide-solid/icons/arrow-left";
import Clock from "lucide-solid/icons/clock";
import ListPlus from "lucide-solid/icons/list-plus";
import Pencil from "lucide-solid/icons/pencil";
import { createSignal, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { IssueViewFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { useAddress } from "../shell/address.ts";
import { Page } from "../shell/screen.tsx";
import { linkIssue } from "../tasks/composer/draft.ts";
import { useOpenComposer } from "../tasks/composer/open-composer.tsx";
import { TaskRow } from "../tasks/task-row.tsx";
import { timelineHref } from "../timeline/address.ts";
import { ViaToken } from "../tokens/via-token.tsx";
import { Button, IconButton, IconLink, LinkButton } from "../ui/button.tsx";
import { CodeSpans } from "../ui/code-spans.tsx";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { FilterBar } from "../ui/filters.tsx";
import { Time } from "../ui/format.tsx";
import { Fill, Muted, OnwardLink, Row, Section, Stack } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { IssueComments } from "./issue-comments.tsx";
import { EditIssue } from "./issue-forms.tsx";
import { issueLooks } from "./issue-look.ts";
import styles from "./issues.module.css";

graphql(`
  fragment IssueView on Issue {
    id
    revision
    viaToken { ...ViaToken }
    createdAt
    number
    title
    body
    state
    closedAt
    suggestedGoal
    project { id homeRoom { id } }
    closedBy { id number task { id } }
    tasks(last: 50) { edges { node { ...TaskRow } } }
    actions {
      edit { open reason }
      comment { open reason }
      close { open reason }
      reopen { open reason }
      startTask { open reason }
    }
  }
`);

const IssueQuery = graphql(`
  query Issue($id: ID!) {
    issue(id: $id) { ...IssueView }
  }
`);

const CloseIssue = graphql(`
  mutation CloseIssue($input: CloseIssueInput!) {
    result: closeIssue(input: $input) { __typename ...Refusal }
  }
`);

const ReopenIssue = graphql(`
  mutation ReopenIssue($input: ReopenIssueInput!) {
    result: reopenIssue(input: $input) { __typename ...Refusal }
  }
`);

export function IssuePage(props: { id: string }): JSX.Element {
  const address = useAddress();
  const query = createQuery(IssueQuery, () => ({ id: props.id }), "cache-and-network");
  const [editing, setEditing] = createSignal(false);

  return (
    <>
      <FilterBar>
        <LinkButton look="quiet" icon={ArrowLeft} href={address.with({ issue: undefined })}>
          All issues
        </LinkButton>
      </FilterBar>
      <Loaded query={query} pick={(result) => result.issue} missing="This issue does not exist">
        {(issue) => (
          <Page>
            <Show when={!editing()} fallback={<EditIssue issue={issue()} onClose={() => setEditing(false)} />}>
              <Lead issue={issue()} onEdit={() => setEditing(true)} />
            </Show>
            <Show when={issue().tasks.edges.length > 0}>
              <Section title="Linked tasks">
                <ul class={styles.tasks}>
                  <Key each={nodesOf(issue().tasks)} by="id">
                    {(task) => (
                      <li>
                        <TaskRow task={task()} />
                      </li>
                    )}
                  </Key>
                </ul>
              </Section>
            </Show>
            <IssueComments issueId={props.id} refusal={issue().actions.comment.reason} />
          </Page>
        )}
      </Loaded>
    </>
  );
}

function Lead(props: { issue: IssueViewFragment; onEdit: () => void }): JSX.Element {
  const address = useAddress();
  const openComposer = useOpenComposer();
  const close = createMutation(CloseIssue);
  const reopen = createMutation(ReopenIssue);

  const actions = () => props.issue.actions;
  const isOpen = () => props.issue.state === "OPEN";
  const toggle = () => (isOpen() ? close : reopen);

  function startTask(): void {
    const roomId = props.issue.project.homeRoom.id;

    linkIssue(roomId, props.issue);
    openComposer(roomId);
  }

  return (
    <Stack gap={3}>
      <h2 class={styles.title}>
        <CodeSpans text={props.issue.title} /> <span>#{props.issue.number}</span>
      </h2>
      <Row wrap>
        <Status look={issueLooks[props.issue.state]} />
        <Muted>
          {isOpen() && "since "}
          <Time at={props.issue.closedAt ?? props.issue.createdAt} />
        </Muted>
        <ViaToken token={props.issue.viaToken} verb={isOpen() ? undefined : "opened"} />
        <Show when={props.issue.closedBy}>
          {(pull) => <OnwardLink href={address.withTask(pull().task.id)}>by pull request #{pull().number}</OnwardLink>}
        </Show>
      </Row>
      <Show when={props.issue.body} fallback={<Muted>No description.</Muted>}>
        <Markdown text={props.issue.body} />
      </Show>
      <Row wrap>
        <Show when={actions().startTask.open}>
          <Button look="primary" icon={ListPlus} onClick={startTask}>
            Create task
          </Button>
        </Show>
        <Button
          disabled={!actions().close.open && !actions().reopen.open}
          title={actions().edit.reason ?? undefined}
          busy={toggle().pending()}
          onClick={() => toggle().run({ id: props.issue.id, expectedRevision: props.issue.revision })}
        >
          {isOpen() ? "Close issue" : "Reopen issue"}
        </Button>
        <Fill />
        <Show when={actions().edit.open}>
          <IconButton icon={Pencil} label="Edit issue" onClick={props.onEdit} />
        </Show>
        <IconLink
          icon={Clock}
          label="Show on the timeline"
          href={timelineHref(props.issue.project.id, props.issue.id)}
        />
      </Row>
      <ErrorText message={toggle().error()} />
    </Stack>
  );
}
