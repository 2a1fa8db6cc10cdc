import GitBranch from "lucide-solid/icons/git-branch";
import { createSignal, For, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { InspectionFragment } from "../generated/graphql.ts";
import { useNavigateLater } from "../shell/navigate-later.ts";
import { LinkButton } from "../ui/button.tsx";
import { createEdits } from "../ui/edits.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { Checkbox, Form, TextField } from "../ui/form.tsx";
import { Muted, Row, Stack } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";
import { CommandFields, commandsInput } from "./command-fields.tsx";

graphql(`
  fragment Inspection on RepositoryInspection {
    root
    name
    hasCommits
    branch
    branches
    setup { command source }
    checks { command source }
    hosts
    warnings
    project { id name homeRoom { id } }
  }
`);

const InspectRepository = graphql(`
  mutation InspectRepository($input: InspectRepositoryInput!) {
    result: inspectRepository(input: $input) { __typename ...Refusal ...Inspection }
  }
`);

const AddProject = graphql(`
  mutation AddProject($input: AddProjectInput!) {
    result: addProject(input: $input) { __typename ...Refusal ... on Project { id homeRoom { id } } }
  }
`);

/** Takes a path, has the user confirm what was found there, and ends in the project's room. */
export function AddRepositoryForm(): JSX.Element {
  const inspect = createMutation(InspectRepository);
  const [path, setPath] = createSignal("");
  const [found, setFound] = createSignal<InspectionFragment>();

  function changePath(value: string): void {
    setPath(value);
    setFound(undefined);
  }

  async function find(): Promise<void> {
    const asked = path();
    const inspection = await inspect.run({ path: asked.trim() });

    // The confirmation shows no path of its own, so it must be that of the field.
    if (path() === asked) setFound(inspection);
  }

  return (
    <Stack gap={4}>
      <Form label="Find a repository" onSubmit={find}>
        <TextField
          label="Repository path"
          hint="Agents work in their own checkouts. Your folder changes only when you merge."
          placeholder="/home/you/code/project"
          mono
          required
          autofocus
          value={path()}
          onInput={changePath}
        />
        <Show when={!found()}>
          <SubmitRow
            label="Continue"
            doing="Reading its branches, and looking for its checks…"
            busy={inspect.pending()}
            error={inspect.error()}
          >
            <LinkButton look="quiet" href="/projects/create">
              Start a new project instead
            </LinkButton>
          </SubmitRow>
        </Show>
      </Form>
      <Show when={found()} keyed>
        {(inspection) =>
          inspection.project ? (
            <Row gap={3}>
              <LinkButton href={`/rooms/${inspection.project.homeRoom.id}`}>Open its room</LinkButton>
              <Muted>This repository is already here, as {inspection.project.name}.</Muted>
            </Row>
          ) : (
            <Confirmation inspection={inspection} />
          )
        }
      </Show>
    </Stack>
  );
}

function Confirmation(props: { inspection: InspectionFragment }): JSX.Element {
  const { root, name, hasCommits, branch, branches, setup, checks, hosts, warnings } = props.inspection;
  const sources = [...new Set([setup, ...checks].flatMap((suggestion) => suggestion?.source ?? []))];

  const navigateLater = useNavigateLater();
  const add = createMutation(AddProject);
  const { values, set } = createEdits(() => ({
    name,
    branch,
    setup: setup?.command ?? "",
    checks: checks.map((check) => check.command).join("\n"),
    makeFirstCommit: false,
    allowsHosts: true,
  }));
  const undecided = () => (hasCommits ? !values().branch : !values().makeFirstCommit);
  const toDecide = hasCommits ? "HEAD is detached, so choose a branch." : "It needs its first commit.";

  async function submit(): Promise<void> {
    const navigate = navigateLater();
    const project = await add.run({
      path: root,
      name: values().name,
      defaultBranch: values().branch,
      makeFirstCommit: values().makeFirstCommit,
      allowHosts: values().allowsHosts ? hosts : [],
      ...commandsInput(values()),
    });

    if (project) navigate(`/rooms/${project.homeRoom.id}`);
  }

  return (
    <Form label="Confirm the repository" onSubmit={submit}>
      <TextField label="Name" required value={values().name} onInput={set("name")} />
      <Show when={hasCommits && (!branch || branches.length > 1)}>
        <Picker
          label="Branch to merge into"
          icon={GitBranch}
          choices={branches.map((value) => ({ value, label: value }))}
          value={values().branch}
          onChange={set("branch")}
        />
      </Show>
      <CommandFields values={values()} set={set} />
      <Show when={hosts.length > 0}>
        <Checkbox
          label={`Let sandboxed commands reach ${hosts.join(", ")}`}
          hint="Its packages come from there. This holds for the whole workspace."
          checked={values().allowsHosts}
          onChange={set("allowsHosts")}
        />
      </Show>
      <For each={warnings}>{(warning) => <ErrorText message={warning} />}</For>
      <Show when={!hasCommits}>
        <Checkbox
          label="Make the first commit"
          hint="This repository has no commits, and a task needs one to start from."
          checked={values().makeFirstCommit}
          onChange={set("makeFirstCommit")}
        />
      </Show>
      <SubmitRow
        label="Add repository"
        doing="Recording where it starts, and setting up its room…"
        disabled={undecided()}
        busy={add.pending()}
        error={add.error()}
      >
        <Muted>{undecided() ? toDecide : sources.length > 0 && `Commands suggested from ${sources.join(", ")}.`}</Muted>
      </SubmitRow>
    </Form>
  );
}
