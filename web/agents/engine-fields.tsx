import { For, type JSX, Show } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { EngineKind } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { FailedPart } from "../ui/feedback.tsx";
import { TextField } from "../ui/form.tsx";
import { Fact, Facts, Muted, Row } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { choicesOf, engineLabels } from "./agents.ts";

const EnginesQuery = graphql(`
  query Engines {
    engines { kind description enforced notEnforced }
    acpAgents { name command }
  }
`);

interface EngineFieldsProps {
  engine: EngineKind;
  command: string | null;
  onEngine: (engine: EngineKind) => void;
  onCommand: (command: string) => void;
  /** Further fields for an ACP agent. */
  children: JSX.Element;
}

export function EngineFields(props: EngineFieldsProps): JSX.Element {
  const query = createQuery(EnginesQuery, () => ({}), "cache-and-network");
  const described = (engine: EngineKind) => query.data()?.engines.find(({ kind }) => kind === engine);
  const choices = () =>
    choicesOf(engineLabels).map((choice) => ({ ...choice, hint: described(choice.value)?.description }));

  return (
    <>
      <Picker label="Engine" choices={choices()} value={props.engine} onChange={props.onEngine} />
      <Show when={props.engine === "ACP"}>
        <TextField
          label="Command"
          mono
          required
          placeholder="opencode acp"
          value={props.command ?? ""}
          onInput={props.onCommand}
        />
        <Row wrap>
          <For
            each={query.data()?.acpAgents}
            fallback={<Muted>{query.data() && "No known ACP agent is on the server's PATH."}</Muted>}
          >
            {(agent) => <Button onClick={() => props.onCommand(agent.command)}>Use {agent.name}</Button>}
          </For>
        </Row>
        {props.children}
      </Show>
      <Show when={described(props.engine)} fallback={<FailedPart inline query={query} />}>
        {(engine) => (
          <Facts>
            <Fact name="Enforced">
              <Muted>{engine().enforced.join(" ")}</Muted>
            </Fact>
            <Show when={engine().notEnforced.length > 0}>
              <Fact name="Not enforced">
                <Muted>{engine().notEnforced.join(" ")}</Muted>
              </Fact>
            </Show>
          </Facts>
        )}
      </Show>
    </>
  );
}
