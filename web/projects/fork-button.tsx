import GitFork from "lucide-solid/icons/git-fork";
import Tag from "lucide-solid/icons/tag";
import { createSignal, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { useNavigateLater } from "../shell/navigate-later.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Muted } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { versionChoices } from "../versions/version-choices.ts";
import { type Identity, IdentityForm } from "./identity-form.tsx";

const ForkedVersionQuery = graphql(`
  query ForkedVersion($id: ID!, $number: Int!) {
    project(id: $id) { id version(number: $number) { id number } }
  }
`);

const ForkProject = graphql(`
  mutation ForkProject($input: ForkProjectInput!) {
    result: forkProject(input: $input) { __typename ...Refusal ... on Project { id } }
  }
`);

interface ForkProps {
  project: { id: string; name: string; latestVersion: { number: number } };
  /** The version to offer first. The latest, unless given. */
  number?: number;
}

export function ForkButton(props: ForkProps): JSX.Element {
  const [open, setOpen] = createSignal(false);

  return (
    <>
      <Button icon={GitFork} onClick={() => setOpen(true)}>
        Fork
      </Button>
      <Show when={open()}>
        <Dialog title={`Fork ${props.project.name}`} placesFocus onClose={() => setOpen(false)}>
          <ForkForm {...props} />
        </Dialog>
      </Show>
    </>
  );
}

function ForkForm(props: ForkProps): JSX.Element {
  const navigateLater = useNavigateLater();
  const fork = createMutation(ForkProject);
  const [number, setNumber] = createSignal(props.number ?? props.project.latestVersion.number);
  const query = createQuery(ForkedVersionQuery, () => ({ id: props.project.id, number: number() }));

  async function submit(values: Identity): Promise<unknown> {
    // After a failure the query still holds the version that was chosen before.
    const version = query.data()?.project?.version;
    if (version?.number !== number()) return query.refetch();

    const navigate = navigateLater();
    const made = await fork.run({ ...values, versionId: version.id });
    if (made) navigate(`/projects/${made.id}`);

    return made;
  }

  return (
    <IdentityForm
      keptAs={`fork.${props.project.id}`}
      action="Create fork"
      doing={fork.pending() ? `Copying the history up to v${number()}…` : "Finding the version…"}
      name={`${props.project.name} fork`}
      pending={fork.pending() || query.fetching()}
      error={fork.error() ?? query.error()}
      onSubmit={submit}
    >
      <Muted>A fork is a repository of its own, whose v0 is this version. Neither project changes the other.</Muted>
      <Picker
        label="Version"
        icon={Tag}
        choices={versionChoices(props.project.latestVersion.number)}
        value={`v${number()}`}
        onChange={(name) => setNumber(Number(name.slice(1)))}
      />
    </IdentityForm>
  );
}
