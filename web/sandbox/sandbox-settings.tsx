import ShieldCheck from "lucide-solid/icons/shield-check";
import ShieldOff from "lucide-solid/icons/shield-off";
import { type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { createDraft } from "../ui/draft.ts";
import { Loaded } from "../ui/feedback.tsx";
import { FieldGroup, Form, TextField } from "../ui/form.tsx";
import { Muted, Section, Stack } from "../ui/layout.tsx";
import { Status } from "../ui/status.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";
import { RuleList } from "./rule-list.tsx";

const SandboxQuery = graphql(`
  query SandboxSettings {
    workspace { id allowedHosts sandbox { active problem remedy } }
  }
`);

const AllowHosts = graphql(`
  mutation AllowHosts($input: AllowHostsInput!) {
    result: allowHosts(input: $input) { __typename ...Refusal }
  }
`);

const DisallowHost = graphql(`
  mutation DisallowHost($input: DisallowHostInput!) {
    result: disallowHost(input: $input) { __typename ...Refusal }
  }
`);

export function SandboxSettings(): JSX.Element {
  const query = createQuery(SandboxQuery, () => ({}));

  return (
    <Section title="Sandbox">
      <Loaded query={query} pick={(result) => result.workspace}>
        {(workspace) => (
          <Stack gap={4}>
            <Stack gap={2}>
              <Show when={!workspace().sandbox.active} fallback={<Confined />}>
                <Status look={{ icon: ShieldOff, tone: "attention", label: "No sandbox" }} />
                <p>
                  {workspace().sandbox.problem} {workspace().sandbox.remedy}
                </p>
                <Muted>Until then commands run as you and can reach any host, so they ask first.</Muted>
              </Show>
            </Stack>
            <AllowedHosts hosts={workspace().allowedHosts} />
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}

function Confined(): JSX.Element {
  return (
    <>
      <Status look={{ icon: ShieldCheck, tone: "good", label: "Commands are sandboxed" }} />
      <Muted>
        They write only in their own checkout and a scratch folder, cannot read Wardroom's data or your credential
        folders, and need no approval. An external agent's own tools are not confined.
      </Muted>
    </>
  );
}

function AllowedHosts(props: { hosts: string[] }): JSX.Element {
  const allow = createMutation(AllowHosts);
  const disallow = createMutation(DisallowHost);
  const [typed, setTyped, sendDraft] = createDraft("edits.host", sessionStorage);
  const add = () => sendDraft((text) => allow.run({ hosts: text.split(/[\s,]+/).filter(Boolean) }));

  return (
    <Form label="Allowed hosts" onSubmit={add}>
      <FieldGroup label="Hosts that sandboxed commands may reach">
        <RuleList
          label="Allowed hosts"
          rules={props.hosts}
          whenEmpty="None. You are asked when a command needs one."
          onRemove={(host) => disallow.run({ host })}
          error={disallow.error()}
        />
      </FieldGroup>
      <TextField label="Add a host" placeholder="pypi.org or *.example.com" mono value={typed()} onInput={setTyped} />
      <SubmitRow label="Allow" minor disabled={typed().trim() === ""} busy={allow.pending()} error={allow.error()} />
    </Form>
  );
}
