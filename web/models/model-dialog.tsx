import { For, type JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { ModelChoiceFragment } from "../generated/graphql.ts";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { Checkbox, TextField } from "../ui/form.tsx";
import { Muted, Stack } from "../ui/layout.tsx";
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

  function save(): Promise<unknown> {
    const { id, revision } = props.model;
    const { acceptsImages, ...typed } = edits.changes();
    const numbers = Object.fromEntries(Object.entries(typed).map(([name, text]) => [name, text ? Number(text) : null]));

    return update.run({ id, expectedRevision: revision, acceptsImages, ...numbers });
  }

  return (
    <EditDialog
      title={`Edit ${props.model.name}`}
      label="Model"
      edits={edits}
      mutation={update}
      save={save}
      onClose={props.onClose}
    >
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
    </EditDialog>
  );
}
