import { useNavigate } from "@solidjs/router";
import GitBranch from "lucide-solid/icons/git-branch";
import { createMemo, type JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { useAddress } from "../shell/address.ts";
import { withoutBackticks } from "../ui/code-spans.tsx";
import { shortCommit } from "../ui/format.tsx";
import { type Choice, Picker } from "../ui/picker.tsx";
import { versionChoices } from "../versions/version-choices.ts";

const OpenDeliveriesQuery = graphql(`
  query OpenDeliveries($id: ID!) {
    project(id: $id) {
      id
      pullRequests(states: [OPEN], last: 20) { edges { node { id number title delivery { id commit } } } }
    }
  }
`);

interface AtPickerProps {
  project: { id: string; defaultBranch: string; latestVersion: { number: number } };
  at: string | undefined;
}

const TIP = "tip";

/** Chooses the branch, a version or an open pull request's delivery. The path stays. */
export function AtPicker(props: AtPickerProps): JSX.Element {
  const address = useAddress();
  const navigate = useNavigate();
  const open = createQuery(OpenDeliveriesQuery, () => ({ id: props.project.id }));

  const choices = createMemo(() => {
    const known: Choice[] = [
      { value: TIP, label: props.project.defaultBranch, hint: "As it is now" },
      ...nodesOf(open.data()?.project?.pullRequests)
        .toReversed()
        .map(({ number, title, delivery }) => ({
          value: delivery.commit,
          label: `#${number}`,
          hint: withoutBackticks(title),
        })),
      ...versionChoices(props.project.latestVersion.number),
    ];
    const { at } = props;

    return !at || known.some(({ value }) => value === at) ? known : [{ value: at, label: shortCommit(at) }, ...known];
  });

  return (
    <Picker
      compact
      label="Version"
      icon={GitBranch}
      choices={choices()}
      value={props.at ?? TIP}
      onChange={(at) => navigate(address.with({ at: at === TIP ? undefined : at, L: undefined }))}
    />
  );
}
