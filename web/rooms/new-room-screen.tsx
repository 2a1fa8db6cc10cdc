import Hash from "lucide-solid/icons/hash";
import { createSignal, type JSX } from "solid-js";
import { agentChoice, createAgents } from "../agents/agents.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { RoomMode } from "../generated/graphql.ts";
import { useNavigateLater } from "../shell/navigate-later.ts";
import { Page, Screen } from "../shell/screen.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { Checklist } from "../ui/checklist.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";
import { projectChoice } from "./project-choice.ts";
import { SpeakingFields } from "./speaking-fields.tsx";

const CreateRoom = graphql(`
  mutation CreateRoom($input: CreateRoomInput!) {
    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }
  }
`);

export default function NewRoomScreen(): JSX.Element {
  const navigateLater = useNavigateLater();
  const { projects } = useWorkspace();
  const { agents, query } = createAgents();
  const createRoom = createMutation(CreateRoom);
  const [name, setName] = createSignal("");
  const [projectIds, setProjectIds] = createSignal<string[]>([]);
  const [chosenIds, setChosenIds] = createSignal<string[]>();
  const [mode, setMode] = createSignal<RoomMode>("PEER");
  const [chosenResponderId, setResponderId] = createSignal<string | null>(null);

  const enabled = () => agents().filter((agent) => agent.enabled);
  const seated = () => enabled().filter(({ id, preset }) => chosenIds()?.includes(id) ?? preset);
  const responderId = () => seated().find(({ id }) => id === chosenResponderId())?.id ?? null;

  async function submit(): Promise<void> {
    const navigate = navigateLater();
    const room = await createRoom.run({
      name: name(),
      projectIds: projectIds(),
      agentIds: query.data() && seated().map(({ id }) => id),
      defaultResponderAgentId: responderId(),
      mode: mode(),
    });
    if (room) navigate(`/rooms/${room.id}`, { replace: true });
  }

  return (
    <Screen icon={Hash} title="New room">
      <Page>
        <Form label="New room" onSubmit={submit}>
          <TextField label="Name" required autofocus value={name()} onInput={setName} />
          <Checklist
            label="Members"
            choices={enabled().map(agentChoice)}
            value={seated().map(({ id }) => id)}
            onChange={setChosenIds}
          />
          <Checklist
            label="Projects that the team may work on here"
            choices={projects().map(projectChoice)}
            value={projectIds()}
            onChange={setProjectIds}
          />
          <SpeakingFields
            mode={mode()}
            onMode={setMode}
            speakers={seated()}
            responderId={responderId()}
            onResponder={setResponderId}
          />
          <SubmitRow label="Create room" busy={createRoom.pending()} error={createRoom.error() ?? query.error()} />
        </Form>
      </Page>
    </Screen>
  );
}
