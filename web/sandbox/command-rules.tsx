import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { CommandRulesFragment } from "../generated/graphql.ts";
import { UpdateProject } from "../projects/update-project.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { FieldGroup } from "../ui/form.tsx";
import { Section, Stack } from "../ui/layout.tsx";
import { type Choice, Picker } from "../ui/picker.tsx";
import { RuleList } from "./rule-list.tsx";

graphql(`
  fragment CommandRules on Project {
    id
    commandPrefixes
    scriptApproval
  }
`);

const RemoveCommandPrefix = graphql(`
  mutation RemoveCommandPrefix($input: RemoveCommandPrefixInput!) {
    result: removeCommandPrefix(input: $input) { __typename ...Refusal }
  }
`);

const approvals: Choice<CommandRulesFragment["scriptApproval"]>[] = [
  { value: "ASK", label: "Ask before they next run" },
  { value: "UNTIL_CHANGED", label: "Ask when a delivery changes their scripts" },
  { value: "ALWAYS", label: "Never ask" },
];

export function CommandRules(props: { project: CommandRulesFragment }): JSX.Element {
  const update = createMutation(UpdateProject);
  const remove = createMutation(RemoveCommandPrefix);

  return (
    <Section title="Without a sandbox" hint="What may run unasked where there is no sandbox. A change holds at once.">
      <Stack gap={4}>
        <Picker
          label="Approval of set-up and checks"
          choices={approvals}
          value={props.project.scriptApproval}
          busy={update.pending()}
          onChange={(scriptApproval) => void update.run({ id: props.project.id, scriptApproval })}
        />
        <ErrorText message={update.error()} />
        <FieldGroup label="Commands that start with">
          <RuleList
            label="Allowed commands"
            rules={props.project.commandPrefixes}
            whenEmpty="None. Choose “Always allow” when an agent asks to run one."
            onRemove={(prefix) => remove.run({ projectId: props.project.id, prefix })}
            error={remove.error()}
          />
        </FieldGroup>
      </Stack>
    </Section>
  );
}
