import { isNull } from "drizzle-orm";
import { InvalidInputError, InvalidStateError } from "../errors.ts";
import { requireText } from "../input.ts";
import type { KeyFile } from "../key-file.ts";
import { limits } from "../limits.ts";
import type { RevisedInput } from "../store/entity.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type McpServer, McpServers, mcpServers } from "../tables/mcp-servers.ts";
import { parseSecrets, type Secret, saveSecrets } from "./secrets.ts";

/** It starts its tools' names, for which providers allow only these characters. */
const NAME = /^[A-Za-z][\w-]{0,23}$/;

export interface AddMcpServerInput {
  name: string;
  transport: McpServer["transport"];
  address: string;
  secrets?: Secret[] | null;
}

export interface UpdateMcpServerInput extends RevisedInput {
  address?: string | null;
  secrets?: Secret[] | null;
  enabled?: boolean | null;
}

export function addMcpServer(tx: Transaction, keys: KeyFile, input: AddMcpServerInput): McpServer {
  const { transport } = input;
  const name = input.name.trim();
  const others = McpServers.where(tx, isNull(mcpServers.removedAt));

  if (!NAME.test(name))
    throw new InvalidInputError(
      "name",
      "The name must start with a letter, and have up to 24 letters, digits, - or _.",
    );
  if (others.some((other) => other.name === name))
    throw new InvalidInputError("name", `There is already an MCP server named ${name}.`);
  if (others.length >= limits.maxMcpServers)
    throw new InvalidStateError(`A workspace can have ${limits.maxMcpServers} MCP servers. Remove one first.`);

  const secrets = parseSecrets(transport, input.secrets ?? []);
  const values = {
    name,
    transport,
    address: parseAddress(transport, input.address),
    secretNames: Object.keys(secrets),
  };
  const server = McpServers.create(tx, values, "mcpServer.created");

  saveSecrets(keys, server, secrets);
  return server;
}

export function updateMcpServer(tx: Transaction, keys: KeyFile, input: UpdateMcpServerInput): McpServer {
  const before = presentServer(tx, input);
  const address = parseAddress(before.transport, input.address ?? before.address);
  const secrets = input.secrets && parseSecrets(before.transport, input.secrets);
  const changesHost = before.transport === "HTTP" && new URL(address).origin !== new URL(before.address).origin;

  if (changesHost && !secrets && before.secretNames.length > 0)
    throw new InvalidInputError("secrets", "The saved headers are not sent to another host. Enter them again.");

  const secretNames = secrets ? Object.keys(secrets) : before.secretNames;
  const enabled = input.enabled ?? before.enabled;
  const server = McpServers.revise(tx, before.id, { address, secretNames, enabled }, "mcpServer.updated");

  if (secrets) saveSecrets(keys, server, secrets);
  return server;
}

export function removeMcpServer(tx: Transaction, keys: KeyFile, input: RevisedInput): McpServer {
  const changes = { removedAt: tx.now, enabled: false, secretNames: [] };
  const server = McpServers.revise(tx, presentServer(tx, input).id, changes, "mcpServer.removed");

  saveSecrets(keys, server, {});
  return server;
}

export function presentServer(reader: Reader, input: RevisedInput): McpServer {
  const server = McpServers.getRevised(reader, input);
  if (server.removedAt !== null) throw new InvalidStateError(`The MCP server ${server.name} was removed.`);

  return server;
}

function parseAddress(transport: McpServer["transport"], typed: string): string {
  const address = requireText("address", typed, limits.maxCommandChars).trim();
  if (transport === "STDIO") return address;

  const url = URL.parse(address);
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw new InvalidInputError("address", "The URL must start with http:// or https://.");
  if (url.username || url.password || url.search)
    throw new InvalidInputError(
      "address",
      "The URL is shown in the open, so it takes no password or query. Give secrets as headers.",
    );

  return url.href;
}
