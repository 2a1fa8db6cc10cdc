import { For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { Capability, SavedAgentFragment } from "../generated/graphql.ts";
import { FailedPart } from "../ui/feedback.tsx";
import { Checkbox, FieldGroup } from "../ui/form.tsx";
import { Muted } from "../ui/layout.tsx";
import { OptionalNumberField } from "../ui/number-field.tsx";
import type { Choice } from "../ui/picker.tsx";
import styles from "./agents.module.css";
import { choicesOf } from "./agents.ts";

export type Restrictions = Pick<
  SavedAgentFragment,
  "capabilities" | "tools" | "mcpServers" | "skills" | "timeLimitMinutes"
>;

export const unrestricted: Restrictions = {
  capabilities: null,
  tools: null,
  mcpServers: null,
  skills: null,
  timeLimitMinutes: null,
};

export function restrictionsOf({
  capabilities,
  tools,
  mcpServers,
  skills,
  timeLimitMinutes,
}: Restrictions): Restrictions {
  return { capabilities, tools, mcpServers, skills, timeLimitMinutes };
}

const Restrictable = graphql(`
  query Restrictable {
    restrictableTools
    mcpServers(first: 200) { edges { node { id name } } }
    skills(first: 200) { edges { node { name } } }
  }
`);

const capabilityLabels: Record<Capability, string> = {
  DISCUSS: "Discuss",
  PROPOSE_CHANGES: "Propose changes",
  REVIEW: "Review",
  STAR: "Star",
};

interface RestrictionFieldsProps {
  values: Restrictions;
  set: <Name extends keyof Restrictions>(name: Name) => (value: Restrictions[Name]) => void;
  /** The level above, beyond which nothing is offered. */
  within?: Restrictions;
}

export function RestrictionFields(props: RestrictionFieldsProps): JSX.Element {
  const query = createQuery(Restrictable, () => ({}), "cache-and-network");
  const named = (names: string[] | undefined) => (names ?? []).map((name) => ({ value: name, label: name }));

  return (
    <>
      <AllowList
        label="Capabilities"
        choices={choicesOf(capabilityLabels)}
        within={props.within?.capabilities}
        value={props.values.capabilities}
        onChange={props.set("capabilities")}
      />
      <FailedPart inline query={query} />
      <AllowList
        label="Tools"
        loading={!query.data()}
        choices={named(query.data()?.restrictableTools)}
        within={props.within?.tools}
        value={props.values.tools}
        onChange={props.set("tools")}
      />
      <AllowList
        label="MCP servers"
        loading={!query.data()}
        choices={named(nodesOf(query.data()?.mcpServers).map(({ name }) => name))}
        within={props.within?.mcpServers}
        value={props.values.mcpServers}
        onChange={props.set("mcpServers")}
      />
      <AllowList
        label="Skills"
        loading={!query.data()}
        choices={named(nodesOf(query.data()?.skills).map(({ name }) => name))}
        within={props.within?.skills}
        value={props.values.skills}
        onChange={props.set("skills")}
      />
      <OptionalNumberField
        label="Time limit in minutes"
        hint="For each of its runs."
        value={props.values.timeLimitMinutes}
        onChange={props.set("timeLimitMinutes")}
      />
    </>
  );
}

interface AllowListProps<Value extends string> {
  label: string;
  choices: Choice<Value>[];
  /** Until the choices are known, leaving “All” would allow none of them. */
  loading?: boolean;
  within?: Value[] | null;
  /** Null allows all, also those that come later. */
  value: Value[] | null;
  onChange: (value: Value[] | null) => void;
}

export function AllowList<Value extends string>(props: AllowListProps<Value>): JSX.Element {
  // What is allowed but no longer exists stays in sight, so that it can be taken out.
  const offered = () =>
    [...new Set([...props.choices.map(({ value }) => value), ...(props.value ?? [])])].filter(
      (value) => props.within?.includes(value) ?? true,
    );
  const labelOf = (value: Value) => props.choices.find((choice) => choice.value === value)?.label ?? value;

  function toggle(changed: Value, checked: boolean): void {
    props.onChange(offered().filter((value) => (value === changed ? checked : props.value?.includes(value))));
  }

  return (
    <FieldGroup label={props.label}>
      <Checkbox
        label={props.within ? "All that its agent has" : "All"}
        checked={props.value === null}
        disabled={props.loading}
        onChange={(all) => props.onChange(all ? null : offered())}
      />
      <Show when={props.value !== null}>
        <div class={styles.allowed}>
          <For each={offered()} fallback={<Muted>None.</Muted>}>
            {(value) => (
              <Checkbox
                label={labelOf(value)}
                checked={props.value?.includes(value) ?? false}
                onChange={(checked) => toggle(value, checked)}
              />
            )}
          </For>
        </div>
      </Show>
    </FieldGroup>
  );
}
