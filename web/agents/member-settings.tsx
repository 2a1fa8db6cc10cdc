import { Key } from "@solid-primitives/keyed";
import Pencil from "lucide-solid/icons/pencil";
import Plus from "lucide-solid/icons/plus";
import { createSignal, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { MemberSettingsFragment, SavedAgentFragment } from "../generated/graphql.ts";
import { createModels, modelChoice } from "../models/models.ts";
import { Avatar } from "../rooms/avatar.tsx";
import { IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { createEdits } from "../ui/edits.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import { agentChoice, createAgents, describeAgent } from "./agents.ts";
import { RestrictionFields, restrictionsOf } from "./restriction-fields.tsx";

graphql(`
  fragment MemberSettings on Member {
    revision
    model { id }
    capabilities
    tools
    mcpServers
    skills
    timeLimitMinutes
    ...Seat
  }
`);

const AddMember = graphql(`
  mutation AddMember($input: AddMemberInput!) {
    result: addMember(input: $input) { __typename ...Refusal }
  }
`);

const UpdateMember = graphql(`
  mutation UpdateMember($input: UpdateMemberInput!) {
    result: updateMember(input: $input) { __typename ...Refusal }
  }
`);

export function MemberSettings(props: { roomId: string; members: MemberSettingsFragment[] }): JSX.Element {
  const add = createMutation(AddMember);
  const { agents } = createAgents();

  return (
    <>
      <Key each={props.members} by="id">
        {(member) => <MemberRow member={member()} agents={agents()} />}
      </Key>
      <Row>
        <Picker
          compact
          icon={Plus}
          label="Member to add"
          choices={agents()
            .filter(({ disabled }) => !disabled)
            .map(agentChoice)}
          value={null}
          onChange={(agentId) => add.run({ roomId: props.roomId, agentId })}
        />
      </Row>
      <ErrorText message={add.error()} />
    </>
  );
}

interface MemberProps {
  member: MemberSettingsFragment;
  agents: SavedAgentFragment[];
}

const inherited = { value: "default", label: "Default model" };

function MemberRow(props: MemberProps): JSX.Element {
  const update = createMutation(UpdateMember);
  const models = createModels();
  const [editing, setEditing] = createSignal(false);
  const agent = () => props.agents.find(({ id }) => id === props.member.agent.id);

  function chooseModel(value: string): void {
    void update.run({
      id: props.member.id,
      expectedRevision: props.member.revision,
      modelId: value === inherited.value ? null : value,
    });
  }

  return (
    <>
      <Row gap={3}>
        <Avatar member={props.member} />
        {props.member.name}
        <Fill>
          <Show when={agent()}>
            {(saved) => <Muted>{saved().disabled ? "Disabled" : describeAgent(saved())}</Muted>}
          </Show>
        </Fill>
        <Show when={agent()?.engine !== "ACP"}>
          <Picker
            compact
            label={`Model of ${props.member.name}`}
            choices={[inherited, ...models().map(modelChoice)]}
            value={props.member.model?.id ?? inherited.value}
            onChange={chooseModel}
          />
        </Show>
        <IconButton icon={Pencil} label={`Edit ${props.member.name}`} onClick={() => setEditing(true)} />
      </Row>
      <ErrorText message={update.error()} />
      <Show when={editing()}>
        <MemberDialog {...props} onClose={() => setEditing(false)} />
      </Show>
    </>
  );
}

function MemberDialog(props: MemberProps & { onClose: () => void }): JSX.Element {
  const update = createMutation(UpdateMember);
  const edits = createEdits(() => ({
    ...restrictionsOf(props.member),
    name: props.member.name,
    agentId: props.member.agent.id,
  }));

  async function save(): Promise<void> {
    if (await update.run({ id: props.member.id, expectedRevision: props.member.revision, ...edits.changes() }))
      props.onClose();
  }

  return (
    <Dialog title={`Edit ${props.member.name}`} onClose={props.onClose}>
      <Form label="Member" onSubmit={save}>
        <TextField label="Name" required value={edits.values().name} onInput={edits.set("name")} />
        <Picker
          label="Agent"
          choices={props.agents.map(agentChoice)}
          value={edits.values().agentId}
          onChange={edits.set("agentId")}
        />
        <RestrictionFields
          values={edits.values()}
          set={(name) => (value) => edits.set(name)(value as never)}
          within={props.agents.find(({ id }) => id === edits.values().agentId)}
        />
        <SaveRow changed={edits.changed()} mutation={update} />
      </Form>
    </Dialog>
  );
}
