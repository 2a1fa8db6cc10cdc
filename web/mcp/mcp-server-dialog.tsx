import { type JSX, Show } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { McpServerRowFragment, McpTransport } from "../generated/graphql.ts";
import { EditDialog } from "../ui/edit-dialog.tsx";
import { createKeptEdits } from "../ui/edits.ts";
import { Checkbox, TextField } from "../ui/form.tsx";
import { type Choice, Picker } from "../ui/picker.tsx";
import { parseSecrets, SecretsField } from "../ui/secrets-field.tsx";

const AddServer = graphql(`
  mutation AddMcpServer($input: AddMcpServerInput!) {
    result: addMcpServer(input: $input) { __typename ...Refusal }
  }
`);

const UpdateServer = graphql(`
  mutation UpdateMcpServer($input: UpdateMcpServerInput!) {
    result: updateMcpServer(input: $input) { __typename ...Refusal }
  }
`);

const transports: Choice<McpTransport>[] = [
  { value: "STDIO", label: "A program on this machine" },
  { value: "HTTP", label: "A URL" },
];

const wording = {
  STDIO: { address: "Command", example: "npx some-mcp-server", secrets: "Environment variables", line: "NAME=value" },
  HTTP: { address: "URL", example: "https://example.com/mcp", secrets: "Headers", line: "Authorization: Bearer …" },
};

/** Adds a server, or edits the one that it is given. */
export function McpServerDialog(props: { server?: McpServerRowFragment; onClose: () => void }): JSX.Element {
  const add = createMutation(AddServer);
  const update = createMutation(UpdateServer);
  const saved = () => ({
    name: "",
    transport: props.server?.transport ?? "STDIO",
    address: props.server?.address ?? "",
    enabled: props.server?.enabled ?? true,
    secretLines: null as string | null,
  });
  const edits = createKeptEdits(`mcp.${props.server?.id ?? "new"}`, saved, "secretLines");
  const { values, set } = edits;
  const words = () => wording[values().transport];

  function save(): Promise<unknown> {
    const { name, transport, address, enabled, secretLines } = values();
    const secrets = parseSecrets(secretLines);

    return props.server
      ? update.run({ id: props.server.id, expectedRevision: props.server.revision, address, enabled, secrets })
      : add.run({ name, transport, address, secrets });
  }

  return (
    <EditDialog
      title={props.server ? `Edit ${props.server.name}` : "Add an MCP server"}
      label="MCP server"
      action={props.server ? undefined : "Add"}
      edits={edits}
      mutation={props.server ? update : add}
      save={save}
      onClose={props.onClose}
    >
      <Show when={!props.server}>
        <TextField label="Name" required autofocus mono value={values().name} onInput={set("name")} />
        <Picker label="Kind" choices={transports} value={values().transport} onChange={set("transport")} />
      </Show>
      <TextField
        label={words().address}
        placeholder={words().example}
        hint="This is shown in the open, so put secrets below."
        required
        mono
        value={values().address}
        onInput={set("address")}
      />
      <SecretsField
        label={words().secrets}
        placeholder={words().line}
        savedNames={props.server?.secretNames ?? []}
        value={values().secretLines}
        onChange={set("secretLines")}
      />
      <Show when={props.server}>
        <Checkbox label="Give its tools to developers" checked={values().enabled} onChange={set("enabled")} />
      </Show>
    </EditDialog>
  );
}
