import { type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { ProviderSummaryFragment } from "../generated/graphql.ts";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { Checkbox, TextField } from "../ui/form.tsx";
import { LimitField } from "../ui/number-field.tsx";

const UpdateProvider = graphql(`
  mutation UpdateProvider($input: UpdateProviderInput!) {
    result: updateProvider(input: $input) { __typename ...Refusal }
  }
`);

export function ProviderDialog(props: { provider: ProviderSummaryFragment; onClose: () => void }): JSX.Element {
  const update = createMutation(UpdateProvider);
  const saved = () => ({
    name: props.provider.name,
    apiKey: "",
    removeKey: false,
    calls: String(props.provider.maxConcurrentCalls),
    seconds: String(props.provider.callTimeoutSeconds),
  });
  const edits = createKeptEdits(`provider.${props.provider.id}`, saved, "apiKey");

  function save(): Promise<unknown> {
    const { id, revision } = props.provider;
    const { calls, seconds, ...rest } = edits.values();
    const limits = { maxConcurrentCalls: Number(calls), callTimeoutSeconds: Number(seconds) };

    return update.run({ id, expectedRevision: revision, ...rest, ...limits });
  }

  return (
    <EditDialog
      title={`Edit ${props.provider.name}`}
      label="Provider"
      edits={edits}
      mutation={update}
      save={save}
      onClose={props.onClose}
    >
      <TextField label="Name" required value={edits.values().name} onInput={edits.set("name")} />
      <TextField
        label="New API key"
        hint={`${keyWords(props.provider)}. A key that you type goes in a file that only you can read.`}
        type="password"
        mono
        value={edits.values().apiKey}
        onInput={edits.set("apiKey")}
      />
      <Show when={props.provider.hasKey}>
        <Checkbox label="Forget the present key" checked={edits.values().removeKey} onChange={edits.set("removeKey")} />
      </Show>
      <LimitField
        label="Calls at once"
        hint="Further calls wait their turn."
        value={edits.values().calls}
        onInput={edits.set("calls")}
      />
      <LimitField
        label="Deadline for a call, in seconds"
        value={edits.values().seconds}
        onInput={edits.set("seconds")}
      />
    </EditDialog>
  );
}

export function keyWords({ scripted, hasKey, keyVariable }: ProviderSummaryFragment): string {
  if (scripted) return "Scripted";
  if (!hasKey) return "No key";

  return keyVariable ? `Key in ${keyVariable}` : "Key saved";
}
