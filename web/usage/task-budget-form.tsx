import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { TaskBudgetFragment } from "../generated/graphql.ts";
import { UpdateWorkspace } from "../settings/update-workspace.ts";
import { createKeptEdits } from "../ui/edits.ts";
import { Loaded } from "../ui/feedback.tsx";
import { Form } from "../ui/form.tsx";
import { OptionalNumberField } from "../ui/number-field.tsx";
import { SaveRow } from "../ui/save-row.tsx";

graphql(`
  fragment TaskBudget on Workspace {
    id
    revision
    taskTokenBudget
  }
`);

const BudgetQuery = graphql(`
  query TaskBudgetSetting {
    workspace { ...TaskBudget }
  }
`);

export function TaskBudgetForm(): JSX.Element {
  const query = createQuery(BudgetQuery, () => ({}));

  return (
    <Loaded query={query} pick={(result) => result.workspace}>
      {(workspace) => <BudgetForm workspace={workspace()} />}
    </Loaded>
  );
}

function BudgetForm(props: { workspace: TaskBudgetFragment }): JSX.Element {
  const update = createMutation(UpdateWorkspace);
  const edits = createKeptEdits("budget", () => ({ taskTokenBudget: props.workspace.taskTokenBudget }));

  async function save(): Promise<void> {
    await edits.submit(() => update.run({ expectedRevision: props.workspace.revision, ...edits.values() }));
  }

  return (
    <Form label="Task budget" onSubmit={save}>
      <OptionalNumberField
        label="Tokens for each task"
        hint="Input and output together. At the budget a task pauses and asks you."
        value={edits.values().taskTokenBudget}
        onChange={edits.set("taskTokenBudget")}
      />
      <SaveRow changed={edits.changed()} onDiscard={edits.discard} mutation={update} />
    </Form>
  );
}
