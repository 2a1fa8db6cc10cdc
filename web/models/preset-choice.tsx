import KeyRound from "lucide-solid/icons/key-round";
import { type Accessor, For, type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { ProviderPresetsQuery } from "../generated/graphql.ts";
import { FieldGroup } from "../ui/form.tsx";
import styles from "./preset-choice.module.css";

const PresetsQuery = graphql(`
  query ProviderPresets {
    providerPresets { name kind baseUrl needsKey foundKeyVariable }
  }
`);

export type Preset = ProviderPresetsQuery["providerPresets"][number];

export function createPresets(): Accessor<Preset[]> {
  const query = createQuery(PresetsQuery, () => ({}));

  return () => query.data()?.providerPresets ?? [];
}

/** No preset stands for any other OpenAI-compatible server. */
export function PresetChoice(props: {
  presets: Preset[];
  value?: Preset;
  onChange: (preset?: Preset) => void;
}): JSX.Element {
  return (
    <FieldGroup label="Provider">
      <div class={styles.presets}>
        <For each={props.presets}>
          {(preset) => (
            <button
              type="button"
              aria-pressed={preset.name === props.value?.name}
              onClick={() => props.onChange(preset)}
            >
              {preset.name}
              <Show when={preset.foundKeyVariable}>
                <small>
                  <KeyRound /> Key found
                </small>
              </Show>
            </button>
          )}
        </For>
        <button type="button" aria-pressed={!props.value} onClick={() => props.onChange()}>
          Other
        </button>
      </div>
    </FieldGroup>
  );
}
