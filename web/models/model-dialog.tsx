import { For, type JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { ModelChoiceFragment } from "../generated/graphql.ts";
import { Dialog } from "../ui/dialog.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { Checkbox, Form, TextField } from "../ui/form.tsx";
import { Muted, Stack } from "../ui/layout.tsx";
import { SaveRow } from "../ui/save-row.tsx";
import styles from "./models.module.css";

const UpdateModel = graphql(`
  mutation UpdateModel($input: UpdateModelInput!) {
    result: updateModel(input: $input) { __typename ...Refusal }
  }
`);

const prices = [
  ["inputPrice", "Input price"],
  ["cachedPrice", "Cached price"],
  ["outputPrice", "Output price"],
] as const;

export function ModelDialog(props: { model: ModelChoiceFragment; onClose: () => void }): JSX.Element {
  const update = createMutation(UpdateModel);
  const edits = createKeptEdits(`model.${props.model.id}`, () => ({
    acceptsImages: props.model.acceptsImages,
    contextTokens: String(props.model.contextTokens ?? ""),
    inputPrice: String(props.model.inputPrice ?? ""),
    cachedPrice: String(props.model.cachedPrice ?? ""),
    outputPrice: String(props.model.outputPrice ?? ""),
  }));

  async function save(): Promise<void> {
    const { id, revision } = props.model;
    const { acceptsImages, ...typed } = edits.changes();
    const numbers = Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, text ? Number(text) : null]));

    if (!(await update.run({ id, expectedRevision: revision, acceptsImages, ...numbers }))) return;

    edits.discard();
    props.onClose();
  }

  return (
    <Dialog title={`Edit ${props.model.name}`} onClose={props.onClose}>
      <Form label="Model" onSubmit={save}>
        <TextField
          label="Context window, in tokens"
          hint="Left empty, it follows what the provider tells."
          type="number"
          min={1}
          value={edits.values().contextTokens}
          onInput={edits.set("contextTokens")}
        />
        <Checkbox label="Accepts images" checked={edits.values().acceptsImages} onChange={edits.set("acceptsImages")} />
        <Stack gap={2}>
          <div class={styles.prices}>
            <For each={prices}>
              {([name, label]) => (
                <TextField
                  label={label}
                  type="number"
                  min={0}
                  step="any"
                  value={edits.values()[name]}
                  onInput={edits.set(name)}
                />
              )}
            </For>
          </div>
          <Muted>US dollars for a million tokens. With no price, only tokens are counted.</Muted>
        </Stack>
        <SaveRow changed={edits.changed()} onDiscard={edits.discard} mutation={update} />
      </Form>
    </Dialog>
  );
}
