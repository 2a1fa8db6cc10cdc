import { Key } from "@solid-primitives/keyed";
import Copy from "lucide-solid/icons/copy";
import Pencil from "lucide-solid/icons/pencil";
import Plus from "lucide-solid/icons/plus";
import UserCheck from "lucide-solid/icons/user-check";
import UserMinus from "lucide-solid/icons/user-minus";
import UserX from "lucide-solid/icons/user-x";
import { createSignal, type JSX, Show } from "solid-js";
import { createMutation, latestError } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { MemberSettingsFragment, SavedAgentFragment } from "../generated/graphql.ts";
import { createModels, modelChoice } from "../models/models.ts";
import { Avatar } from "../rooms/avatar.tsx";
import {
  AccessFields,
  accessOf,
  describeAccess,
  type RoomProject,
  UngrantedProjects,
  UpdateMember,
} from "../rooms/member-access.tsx";
import { RemoveMemberDialog } from "../rooms/remove-member-dialog.tsx";
import { IconButton } from "../ui/button.tsx";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { TextField } from "../ui/form.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import { Picker } from "../ui/picker.tsx";
import styles from "./agents.module.css";
import { agentChoice, createAgents, describeAgent } from "./agents.ts";
import { RestrictionFields, restrictionsOf } from "./restriction-fields.tsx";

graphql(`
  fragment MemberSettings on Member {
    revision
    enabled
    agent { id enabled }
    model { id }
    projects(first: 200) { edges { node { id } } }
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

const CopyMember = graphql(`
  mutation CopyMember($input: CopyMemberInput!) {
    result: copyMember(input: $input) { __typename ...Refusal }
  }
`);

interface TeamProps {
  members: MemberSettingsFragment[];
  projects: RoomProject[];
}

export function MemberSettings(props: TeamProps & { roomId: string }): JSX.Element {
  const add = createMutation(AddMember);
  const { agents } = createAgents();

  return (
    <>
      <Key each={props.members} by="id">
        {(member) => (
          <MemberRow members={props.members} projects={props.projects} member={member()} agents={agents()} />
        )}
      </Key>
      <UngrantedProjects projects={props.projects} members={props.members} />
      <Row>
        <Picker
          compact
          icon={Plus}
          label="Member to add"
          choices={agents()
            .filter(({ enabled }) => enabled)
            .map(agentChoice)}
          value={null}
          busy={add.pending()}
          onChange={(agentId) => add.run({ roomId: props.roomId, agentId })}
        />
      </Row>
      <ErrorText message={add.error()} />
    </>
  );
}

interface MemberProps extends TeamProps {
  member: MemberSettingsFragment;
  agents: SavedAgentFragment[];
}

const inherited = { value: "default", label: "Default model" };

function MemberRow(props: MemberProps): JSX.Element {
  const update = createMutation(UpdateMember);
  const models = createModels();
  const copy = createMutation(CopyMember);
  const [dialog, setDialog] = createSignal<"edit" | "remove">();
  const close = () => setDialog(undefined);
  const revised = () => ({ id: props.member.id, expectedRevision: props.member.revision });
  const agent = () => props.agents.find(({ id }) => id === props.member.agent.id);

  function chooseModel(value: string): void {
    void update.run({ ...revised(), modelId: value === inherited.value ? null : value });
  }

  return (
    <>
      <div class={styles.member}>
        <Row>
          <Avatar member={props.member} />
          <Fill>
            {props.member.name}{" "}
            <Muted>{props.member.active ? describeAccess(props.member, props.projects) : "Disabled"}</Muted>
            <br />
            <Show when={agent()}>{(saved) => <Muted>{describeAgent(saved())}</Muted>}</Show>
          </Fill>
        </Row>
        <Row>
          <Show when={agent()?.engine !== "ACP"}>
            <Picker
              compact
              label={`Model of ${props.member.name}`}
              choices={[inherited, ...models().map(modelChoice)]}
              value={props.member.model?.id ?? inherited.value}
              busy={update.pending()}
              onChange={chooseModel}
            />
          </Show>
          <IconButton icon={Pencil} label={`Edit ${props.member.name}`} onClick={() => setDialog("edit")} />
          <Menu label={`More for ${props.member.name}`}>
            <MenuItem icon={Copy} label="Copy" onSelect={() => copy.run(revised())} />
            <MenuItem
              icon={props.member.active ? UserX : UserCheck}
              label={props.member.active ? "Disable" : "Enable"}
              refusal={props.member.agent.enabled ? null : "Its agent is disabled, under Agents."}
              onSelect={() => update.run({ ...revised(), enabled: !props.member.enabled })}
            />
            <MenuItem icon={UserMinus} label="Remove…" onSelect={() => setDialog("remove")} />
          </Menu>
        </Row>
      </div>
      <ErrorText message={latestError(update, copy)} />
      <Show when={dialog() === "edit"}>
        <MemberDialog {...props} onClose={close} />
      </Show>
      <Show when={dialog() === "remove"}>
        <RemoveMemberDialog member={props.member} members={props.members} onClose={close} />
      </Show>
    </>
  );
}

function MemberDialog(props: MemberProps & { onClose: () => void }): JSX.Element {
  const update = createMutation(UpdateMember);
  const edits = createKeptEdits(`member.${props.member.id}`, () => ({
    ...restrictionsOf(props.member),
    name: props.member.name,
    agentId: props.member.agent.id,
    projectIds: accessOf(props.member),
  }));

  function save(): Promise<unknown> {
    const { id, revision } = props.member;

    return update.run({ id, expectedRevision: revision, ...edits.changes() });
  }

  return (
    <EditDialog
      title={`Edit ${props.member.name}`}
      label="Member"
      edits={edits}
      mutation={update}
      save={save}
      onClose={props.onClose}
    >
      <TextField label="Name" required value={edits.values().name} onInput={edits.set("name")} />
      <Picker
        label="Agent"
        choices={props.agents.map(agentChoice)}
        value={edits.values().agentId}
        onChange={edits.set("agentId")}
      />
      <AccessFields projects={props.projects} value={edits.values().projectIds} onChange={edits.set("projectIds")} />
      <RestrictionFields
        values={edits.values()}
        set={(name) => (value) => edits.set(name)(value as never)}
        within={props.agents.find(({ id }) => id === edits.values().agentId)}
      />
    </EditDialog>
  );
}
