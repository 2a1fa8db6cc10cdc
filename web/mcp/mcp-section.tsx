import { Key } from "@solid-primitives/keyed";
import Pencil from "lucide-solid/icons/pencil";
import Plus from "lucide-solid/icons/plus";
import Trash from "lucide-solid/icons/trash";
import { createEffect, createMemo, createSignal, For, type JSX, on, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import type { McpServerRowFragment } from "../generated/graphql.ts";
import { RemoveDialog } from "../settings/remove-dialog.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { ErrorText, Loaded } from "../ui/feedback.tsx";
import { counted } from "../ui/format.tsx";
import { Disclosure, Fill, Muted, Row, Section, Stack, Verbatim } from "../ui/layout.tsx";
import { McpServerDialog } from "./mcp-server-dialog.tsx";

graphql(`
  fragment McpServerRow on McpServer {
    id
    createdAt
    revision
    name
    transport
    address
    secretNames
    enabled
  }
`);

const ServersQuery = graphql(`
  query McpServers {
    mcpServers(first: 200) { edges { node { ...McpServerRow } } }
  }
`);

const CheckServer = graphql(`
  mutation CheckMcpServer($input: CheckMcpServerInput!) {
    result: checkMcpServer(input: $input) {
      __typename
      ...Refusal
      ... on McpCheck { problem tools { name description } }
    }
  }
`);

const RemoveServer = graphql(`
  mutation RemoveMcpServer($input: RemoveMcpServerInput!) {
    result: removeMcpServer(input: $input) { __typename ...Refusal }
  }
`);

export function McpSection(): JSX.Element {
  const query = createQuery(ServersQuery, () => ({}));
  const [adding, setAdding] = createSignal(false);

  return (
    <Section
      title="MCP servers"
      hint="More tools for developers. They run outside the sandbox, and their calls need no approval."
    >
      <Loaded query={query} pick={(result) => result.mcpServers}>
        {(servers) => (
          <Key each={nodesOf(servers())} by="id" fallback={<Muted>There are none yet.</Muted>}>
            {(server) => <ServerRow server={server()} />}
          </Key>
        )}
      </Loaded>
      <Row>
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add an MCP server
        </Button>
      </Row>
      <Show when={adding()}>
        <McpServerDialog onClose={() => setAdding(false)} />
      </Show>
    </Section>
  );
}

function ServerRow(props: { server: McpServerRowFragment }): JSX.Element {
  const check = createMutation(CheckServer);
  const [found, setFound] = createSignal<Awaited<ReturnType<typeof check.run>>>();
  const [editing, setEditing] = createSignal(false);
  const [removing, setRemoving] = createSignal(false);
  const revision = createMemo(() => props.server.revision);
  const tools = () => (found()?.problem === null ? found()?.tools : undefined);

  // A check says nothing of settings that have changed since.
  createEffect(on(revision, () => setFound(undefined)));

  async function runCheck(): Promise<void> {
    setFound(undefined);
    setFound(await check.run({ id: props.server.id }));
  }

  return (
    <Stack gap={1}>
      <Row>
        <code>{props.server.name}</code>
        <Fill>
          <Muted>{props.server.address}</Muted>
        </Fill>
        <Show when={!props.server.enabled}>
          <Muted>Off</Muted>
        </Show>
        <Button busy={check.pending()} aria-label={`Check ${props.server.name}`} onClick={runCheck}>
          Check
        </Button>
        <IconButton icon={Pencil} label={`Edit ${props.server.name}`} onClick={() => setEditing(true)} />
        <IconButton icon={Trash} label={`Remove ${props.server.name}`} onClick={() => setRemoving(true)} />
      </Row>
      <ErrorText message={check.error() ?? (found()?.problem && "The check failed.")} />
      <Show when={found()?.problem}>{(problem) => <Verbatim>{problem()}</Verbatim>}</Show>
      <Show when={tools()}>
        {(listed) => (
          <Disclosure open summary={`It answered, with ${counted(listed().length, "tool")}`}>
            <For each={listed()}>
              {(tool) => (
                <Row gap={3}>
                  <code>{tool.name}</code>
                  <Fill>
                    <Muted>{tool.description}</Muted>
                  </Fill>
                </Row>
              )}
            </For>
          </Disclosure>
        )}
      </Show>
      <Show when={editing()}>
        <McpServerDialog server={props.server} onClose={() => setEditing(false)} />
      </Show>
      <Show when={removing()}>
        <RemoveDialog subject={props.server} mutation={RemoveServer} onClose={() => setRemoving(false)}>
          Developers lose its tools, and its saved secrets are forgotten.
        </RemoveDialog>
      </Show>
    </Stack>
  );
}
