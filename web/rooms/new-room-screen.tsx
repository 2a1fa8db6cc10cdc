import { useNavigate } from "@solidjs/router";
import Hash from "lucide-solid/icons/hash";
import { createSignal, type JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { Page, Screen } from "../shell/screen.tsx";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Form, TextField } from "../ui/form.tsx";
import { Row } from "../ui/layout.tsx";
import { ProjectChecklist } from "./project-checklist.tsx";

const CreateRoom = graphql(`
  mutation CreateRoom($input: CreateRoomInput!) {
    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }
  }
`);

export default function NewRoomScreen(): JSX.Element {
  const navigate = useNavigate();
  const createRoom = createMutation(CreateRoom);
  const [name, setName] = createSignal("");
  const [projectIds, setProjectIds] = createSignal<string[]>([]);

  async function submit(): Promise<void> {
    const room = await createRoom.run({ name: name(), projectIds: projectIds() });
    if (room) navigate(`/rooms/${room.id}`, { replace: true });
  }

  return (
    <Screen icon={Hash} title="New room">
      <Page>
        <Form label="New room" onSubmit={submit}>
          <TextField
            label="Name"
            hint="The room gets its own Coordinator, Developer and Reviewer."
            required
            autofocus
            value={name()}
            onInput={setName}
          />
          <ProjectChecklist value={projectIds()} onChange={setProjectIds} />
          <ErrorText message={createRoom.error()} />
          <Row>
            <Button type="submit" look="primary" busy={createRoom.pending()}>
              Create room
            </Button>
          </Row>
        </Form>
      </Page>
    </Screen>
  );
}
