import { useNavigate, useParams } from "@solidjs/router";
import Bot from "lucide-solid/icons/bot";
import Copy from "lucide-solid/icons/copy";
import X from "lucide-solid/icons/x";
import { createSignal, type JSX, Show } from "solid-js";
import { createMutation, latestError } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { SavedAgentFragment } from "../generated/graphql.ts";
import { RemoveDialog } from "../settings/remove-dialog.tsx";
import { useNavigateLater } from "../shell/navigate-later.ts";
import { Page, Screen } from "../shell/screen.tsx";
import { Button, IconLink, LinkButton } from "../ui/button.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { Form } from "../ui/form.tsx";
import { Muted, Row, Stack } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { parseSecrets } from "../ui/secrets-field.tsx";
import { AgentFields, blankAgent, valuesOf } from "./agent-fields.tsx";
import { createAgents } from "./agents.ts";

const CreateAgent = graphql(`
  mutation CreateAgent($input: CreateAgentInput!) {
    result: createAgent(input: $input) { __typename ...Refusal }
  }
`);

const UpdateAgent = graphql(`
  mutation UpdateAgent($input: UpdateAgentInput!) {
    result: updateAgent(input: $input) { __typename ...Refusal }
  }
`);

const CopyAgent = graphql(`
  mutation CopyAgent($input: CopyAgentInput!) {
    result: copyAgent(input: $input) { __typename ...Refusal ... on Agent { id } }
  }
`);

const RemoveAgent = graphql(`
  mutation RemoveAgent($input: RemoveAgentInput!) {
    result: removeAgent(input: $input) { __typename ...Refusal }
  }
`);

export default function AgentScreen(): JSX.Element {
  const params = useParams<{ id: string }>();
  const { query, agents } = createAgents();
  const agent = () => agents().find(({ id }) => id === params.id);

  return (
    <Screen
      icon={Bot}
      title={params.id === "new" ? "New agent" : (agent()?.name ?? "Agent")}
      actions={<IconLink icon={X} label="Back to the agents" href="/agents" />}
    >
      <Show when={params.id !== "new" && params.id} keyed fallback={<NewAgent />}>
        {(_id) => (
          <Loaded
            query={query}
            pick={agent}
            missing="This agent does not exist"
            instead={<LinkButton href="/agents">Show all agents</LinkButton>}
          >
            {(found) => <SavedAgent agent={found()} />}
          </Loaded>
        )}
      </Show>
    </Screen>
  );
}

function NewAgent(): JSX.Element {
  const navigateLater = useNavigateLater();
  const create = createMutation(CreateAgent);
  const edits = createKeptEdits("agent.new", () => blankAgent, "environment");

  async function save(): Promise<void> {
    const navigate = navigateLater();
    const values = edits.values();

    if (await edits.submit(() => create.run({ ...values, environment: parseSecrets(values.environment) })))
      navigate("/agents");
  }

  return (
    <Page>
      <Form label="New agent" onSubmit={save}>
        <AgentFields values={edits.values()} set={edits.set} />
        <SaveRow changed={edits.changed()} onDiscard={edits.discard} mutation={create} />
      </Form>
    </Page>
  );
}

function SavedAgent(props: { agent: SavedAgentFragment }): JSX.Element {
  const navigate = useNavigate();
  const navigateLater = useNavigateLater();
  const update = createMutation(UpdateAgent);
  const toggle = createMutation(UpdateAgent);
  const copy = createMutation(CopyAgent);
  const [removing, setRemoving] = createSignal(false);
  const edits = createKeptEdits(`agent.${props.agent.id}`, () => valuesOf(props.agent), "environment");
  const revised = () => ({ id: props.agent.id, expectedRevision: props.agent.revision });

  async function save(): Promise<void> {
    const environment = parseSecrets(edits.values().environment);
    await edits.submit(() => update.run({ ...revised(), ...edits.changes(), environment }));
  }

  async function duplicate(): Promise<void> {
    const show = navigateLater();
    const made = await copy.run({ id: props.agent.id });
    if (made) show(`/agents/${made.id}`);
  }

  return (
    <Page>
      <Stack gap={2}>
        <Row wrap>
          <Button icon={Copy} busy={copy.pending()} onClick={duplicate}>
            Copy
          </Button>
          <Button busy={toggle.pending()} onClick={() => toggle.run({ ...revised(), enabled: !props.agent.enabled })}>
            {props.agent.enabled ? "Disable" : "Enable"}
          </Button>
          <Show when={!props.agent.preset}>
            <Button onClick={() => setRemoving(true)}>Remove</Button>
          </Show>
        </Row>
        <Muted>
          {props.agent.enabled ? "Tasks keep the settings that they started with." : "Disabled: it takes no new work."}
        </Muted>
        <ErrorText message={latestError(copy, toggle)} />
      </Stack>
      <Show when={removing()}>
        <RemoveDialog
          subject={props.agent}
          mutation={RemoveAgent}
          onClose={() => setRemoving(false)}
          onRemoved={() => navigate("/agents")}
        >
          It cannot be brought back, and its variables are forgotten. What it said, built and spent is kept.
        </RemoveDialog>
      </Show>
      <Form label="Agent" onSubmit={save}>
        <AgentFields
          values={edits.values()}
          set={edits.set}
          preset={props.agent.preset}
          environmentNames={props.agent.environmentNames}
        />
        <SaveRow changed={edits.changed()} onDiscard={edits.discard} mutation={update} />
      </Form>
    </Page>
  );
}
