import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { UpdateRoom } from "../rooms/update-room.ts";
import { createKeptEdits } from "../ui/edits.ts";
import { Form } from "../ui/form.tsx";
import { Section } from "../ui/layout.tsx";
import { LimitField } from "../ui/number-field.tsx";
import { SaveRow } from "../ui/save-row.tsx";

export function RoomLimitSettings(props: {
  room: { id: string; revision: number; maxRunningTasks: number };
}): JSX.Element {
  const update = createMutation(UpdateRoom);
  const edits = createKeptEdits(`limit.${props.room.id}`, () => ({ limit: String(props.room.maxRunningTasks) }));

  async function save(): Promise<void> {
    const input = {
      id: props.room.id,
      expectedRevision: props.room.revision,
      maxRunningTasks: Number(edits.values().limit),
    };
    await edits.submit(() => update.run(input));
  }

  return (
    <Section title="Work">
      <Form label="Task limit" onSubmit={save}>
        <LimitField
          label="Tasks at once in this room"
          hint="The workspace's limit, and that for each member, hold as well."
          value={edits.values().limit}
          onInput={edits.set("limit")}
        />
        <SaveRow changed={edits.changed()} onDiscard={edits.discard} mutation={update} />
      </Form>
    </Section>
  );
}
