import { type JSX, Match, Switch } from "solid-js";
import type { ProjectChoiceFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { NewIssue } from "./issue-forms.tsx";
import { IssueList } from "./issue-list.tsx";
import { IssuePage } from "./issue-page.tsx";

/** A project's Issues tab: the list, or by `?issue=` one issue or the form for a new one. */
export default function IssuesTab(props: { project: ProjectChoiceFragment }): JSX.Element {
  const address = useAddress();

  return (
    <Switch fallback={<IssueList projectId={props.project.id} canCreate={props.project.actions.createIssue.open} />}>
      <Match when={address.get("issue") === "new"}>
        <NewIssue projectId={props.project.id} />
      </Match>
      <Match when={address.get("issue")} keyed>
        {(id) => <IssuePage id={id} />}
      </Match>
    </Switch>
  );
}
