import { createSignal, For, type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { Scope } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { ErrorText } from "../ui/feedback.tsx";
import { Checkbox, FieldGroup, Form, TextField } from "../ui/form.tsx";
import { Row, Stack, Verbatim } from "../ui/layout.tsx";
import { DiscardButton } from "../ui/save-row.tsx";
import { SubmitRow } from "../ui/submit-row.tsx";
import { scopeWords } from "./scopes.ts";

const CreateToken = graphql(`
  mutation CreateToken($input: CreateTokenInput!) {
    result: createToken(input: $input) { __typename ...Refusal ... on CreatedToken { secret } }
  }
`);

export function NewTokenDialog(props: { onClose: () => void }): JSX.Element {
  const create = createMutation(CreateToken);
  const edits = createKeptEdits("token.new", () => ({ name: "", scopes: ["READ"] as Scope[] }));
  const [created, setCreated] = createSignal<{ secret: string | null }>();

  const scopes = () => edits.values().scopes;
  const choose = (scope: Scope) => (checked: boolean) =>
    edits.set("scopes")(checked ? [...scopes(), scope] : scopes().filter((other) => other !== scope));

  return (
    <Dialog title="New token" onClose={props.onClose}>
      <Show
        when={created()}
        fallback={
          <Form
            label="New token"
            onSubmit={async () => setCreated(await edits.submit(() => create.run(edits.values())))}
          >
            <TextField
              label="Name"
              hint="Shown beside what it writes."
              required
              autofocus
              value={edits.values().name}
              onInput={edits.set("name")}
            />
            <FieldGroup label="Scopes">
              <For each={Object.keys(scopeWords) as Scope[]}>
                {(scope) => (
                  <Checkbox {...scopeWords[scope]} checked={scopes().includes(scope)} onChange={choose(scope)} />
                )}
              </For>
            </FieldGroup>
            <SubmitRow label="Create token" busy={create.pending()} error={create.error()}>
              <DiscardButton changed={edits.changed()} onDiscard={edits.discard} mutation={create} />
            </SubmitRow>
          </Form>
        }
      >
        {(token) => (
          <Show
            when={token().secret}
            fallback={
              <ErrorText message="The token was made, but its secret was lost on the way. Revoke it and make another." />
            }
          >
            {(secret) => <Secret secret={secret()} onDone={props.onClose} />}
          </Show>
        )}
      </Show>
    </Dialog>
  );
}

function Secret(props: { secret: string; onDone: () => void }): JSX.Element {
  return (
    <Stack>
      <p>Copy it now. Wardroom keeps only its hash, and cannot show it again.</p>
      <Verbatim>{props.secret}</Verbatim>
      <Row>
        <CopyButton look="primary" text={props.secret} />
        <Button onClick={() => props.onDone()}>Done</Button>
      </Row>
    </Stack>
  );
}
