import { type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import type { SavedAgentFragment } from "../generated/graphql.ts";
import { createModels, modelChoice } from "../models/models.ts";
import { useWorkspace } from "../shell/workspace.tsx";
import { TextField } from "../ui/form.tsx";
import { OptionalNumberField } from "../ui/number-field.tsx";
import { Picker } from "../ui/picker.tsx";
import { SecretsField } from "../ui/secrets-field.tsx";
import { choicesOf, roleLabels } from "./agents.ts";
import { EngineFields } from "./engine-fields.tsx";
import {
  AllowList,
  RestrictionFields,
  type Restrictions,
  restrictionsOf,
  unrestricted,
} from "./restriction-fields.tsx";

export interface AgentValues
  extends Restrictions,
    Pick<SavedAgentFragment, "name" | "role" | "instructions" | "engine" | "acpCommand" | "dailyTokenBudget"> {
  /** Lines of NAME=value. Null keeps what is saved. */
  environment: string | null;
  modelId: string | null;
  projectIds: string[] | null;
}

export const blankAgent: AgentValues = {
  ...unrestricted,
  name: "",
  role: "DEVELOPER",
  instructions: "",
  engine: "NATIVE",
  acpCommand: null,
  environment: null,
  modelId: null,
  projectIds: null,
  dailyTokenBudget: null,
};

export function valuesOf(agent: SavedAgentFragment): AgentValues {
  const { name, role, instructions, engine, acpCommand, dailyTokenBudget } = agent;
  const projectIds = agent.projects && nodesOf(agent.projects).map(({ id }) => id);

  return {
    ...restrictionsOf(agent),
    name,
    role,
    instructions,
    engine,
    acpCommand,
    environment: null,
    dailyTokenBudget,
    projectIds,
    modelId: agent.model?.id ?? null,
  };
}

interface AgentFieldsProps {
  values: AgentValues;
  set: <Name extends keyof AgentValues>(name: Name) => (value: AgentValues[Name]) => void;
  preset?: boolean;
  environmentNames?: readonly string[];
}

const defaultModel = { value: "default", label: "The workspace's default" };

export function AgentFields(props: AgentFieldsProps): JSX.Element {
  const { projects } = useWorkspace();
  const models = createModels();

  return (
    <>
      <TextField label="Name" required value={props.values.name} onInput={props.set("name")} />
      <Show when={!props.preset}>
        <Picker label="Role" choices={choicesOf(roleLabels)} value={props.values.role} onChange={props.set("role")} />
      </Show>
      <TextField
        label="Instructions"
        hint="Added to the prompt for its role."
        rows={3}
        value={props.values.instructions}
        onInput={props.set("instructions")}
      />
      <EngineFields
        engine={props.values.engine}
        command={props.values.acpCommand}
        onEngine={props.set("engine")}
        onCommand={props.set("acpCommand")}
      >
        <SecretsField
          label="Environment variables"
          placeholder="NAME=value"
          savedNames={props.environmentNames ?? []}
          value={props.values.environment}
          onChange={props.set("environment")}
        />
      </EngineFields>
      <Show when={props.values.engine !== "ACP"}>
        <Picker
          label="Model"
          choices={[defaultModel, ...models().map(modelChoice)]}
          value={props.values.modelId ?? defaultModel.value}
          onChange={(value) => props.set("modelId")(value === defaultModel.value ? null : value)}
        />
      </Show>
      <AllowList
        label="Projects"
        choices={projects().map(({ id, name }) => ({ value: id, label: name }))}
        value={props.values.projectIds}
        onChange={props.set("projectIds")}
      />
      <RestrictionFields values={props.values} set={(name) => (value) => props.set(name)(value as never)} />
      <OptionalNumberField
        label="Daily budget in tokens"
        hint="At the budget its work pauses and asks you."
        value={props.values.dailyTokenBudget}
        onChange={props.set("dailyTokenBudget")}
      />
    </>
  );
}
