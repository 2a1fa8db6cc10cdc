import { batch, For, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { createKeptEdits } from "../ui/edits.ts";
import { Form, TextField } from "../ui/form.tsx";
import { Muted, Stack } from "../ui/layout.tsx";
import { DiscardButton } from "../ui/save-row.tsx";
import { sharedSignal } from "../ui/stored.ts";
import { SubmitRow } from "../ui/submit-row.tsx";
import styles from "./models.module.css";
import { createPresets, type Preset, PresetChoice } from "./preset-choice.tsx";

const DiscoverModels = graphql(`
  mutation DiscoverModels($input: DiscoverModelsInput!) {
    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }
  }
`);

const ConnectModel = graphql(`
  mutation ConnectModel($input: ConnectModelInput!) {
    result: connectModel(input: $input) { __typename ...Refusal }
  }
`);

const blank = { presetName: "", baseUrl: "", apiKey: "", model: "" };

export function ConnectModelForm(props: { makeDefault: boolean; onConnected?: () => void }): JSX.Element {
  const discover = createMutation(DiscoverModels);
  const connect = createMutation(ConnectModel);
  const presets = createPresets();
  const edits = createKeptEdits("model.new", () => blank, "apiKey");
  const [names, setNames] = sharedSignal<string[]>("model.names", []);

  const preset = () => presets().find(({ name }) => name === edits.values().presetName);
  const baseUrl = () => edits.values().baseUrl;
  const apiKey = () => edits.values().apiKey;
  const model = () => edits.values().model;
  const setModel = edits.set("model");

  // A key that was found for a provider goes to that provider's own address, and to no other.
  const keyVariable = () => (baseUrl().trim() === preset()?.baseUrl ? preset()?.foundKeyVariable : undefined);
  const endpoint = () => ({
    kind: preset()?.kind,
    baseUrl: baseUrl().trim(),
    apiKey: apiKey().trim() || undefined,
    keyVariable: keyVariable(),
  });
  const keyHint = () => {
    if (keyVariable()) return `Using the key in ${keyVariable()}`;

    return preset()?.needsKey ? "Needed, unless one is saved" : "Optional";
  };
  const matches = () =>
    names().includes(model()) ? names() : names().filter((name) => name.toLowerCase().includes(model().toLowerCase()));

  async function listModels(): Promise<void> {
    const asked = endpoint();
    if (!asked.baseUrl) return;

    const listing = await discover.run(asked);
    if (JSON.stringify(asked) !== JSON.stringify(endpoint())) return;

    setNames(listing?.names ?? []);
    if (names().length === 1 && !model()) setModel(names()[0] ?? "");
  }

  function choose(chosen?: Preset): void {
    batch(() => {
      edits.discard();
      edits.set("presetName")(chosen?.name ?? "");
      edits.set("baseUrl")(chosen?.baseUrl ?? "");
      setNames([]);
    });
    void listModels();
  }

  async function submit(): Promise<void> {
    const input = { ...endpoint(), model: model().trim(), makeDefault: props.makeDefault };
    // A user who has gone on to another model meanwhile keeps the form.
    const sent = JSON.stringify(edits.values());
    if (!(await connect.run(input)) || JSON.stringify(edits.values()) !== sent) return;

    choose();
    props.onConnected?.();
  }

  return (
    <Form label="Connect a model" onSubmit={submit}>
      <PresetChoice presets={presets()} value={preset()} onChange={choose} />
      <TextField
        label="Endpoint URL"
        hint={preset() ? undefined : "Any OpenAI-compatible server. For a GGUF file, run “wardroom model start FILE”."}
        placeholder="http://localhost:11434/v1"
        mono
        required
        autofocus
        value={baseUrl()}
        onInput={edits.set("baseUrl")}
        onChange={listModels}
      />
      <TextField
        label="API key"
        placeholder={keyHint()}
        type="password"
        mono
        value={apiKey()}
        onInput={edits.set("apiKey")}
        onChange={listModels}
      />
      <Stack gap={2}>
        <TextField label="Model" mono required value={model()} onInput={setModel} />
        <div class={styles.names}>
          <Show when={!discover.pending()} fallback={<Muted>Asking the endpoint for its models…</Muted>}>
            <For
              each={matches()}
              fallback={
                <Muted>
                  {baseUrl() && discover.error()
                    ? `Its models could not be listed. ${discover.error()}`
                    : "Type a name, or pick one once they are listed."}
                </Muted>
              }
            >
              {(name) => (
                <button type="button" aria-pressed={name === model()} onClick={() => setModel(name)}>
                  <code>{name}</code>
                </button>
              )}
            </For>
          </Show>
        </div>
      </Stack>
      <SubmitRow
        label="Connect"
        doing="Waiting for the model to answer…"
        busy={connect.pending()}
        error={connect.error()}
      >
        <DiscardButton changed={edits.changed()} onDiscard={() => choose()} mutation={connect} />
        <Muted>Sends one short request, to see that it answers.</Muted>
      </SubmitRow>
    </Form>
  );
}
