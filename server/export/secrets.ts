import { operatorToken } from "../access/operator-token.ts";
import { SECRET_PREFIX } from "../access/tokens.ts";
import { shownCommand } from "../agents/acp/shown-command.ts";
import { redactor, secretsOf } from "../mcp/secrets.ts";
import { keyOf, keyVariables } from "../models/keys.ts";
import type { Services } from "../runs/services.ts";
import { Agents } from "../tables/agents.ts";
import { McpServers } from "../tables/mcp-servers.ts";
import { Providers } from "../tables/models.ts";
import { environmentOf } from "../team/environment.ts";

/** Only their hashes are kept, so named tokens are known by their shape. */
const NAMED_TOKEN = new RegExp(`${SECRET_PREFIX}[\\w-]{43}`, "g");

/**
 * A replacer for JSON.stringify. No column is meant to hold these secrets,
 * but a user may paste one into a message, and a command may print one.
 */
export function secretReplacer(services: Services): (key: string, value: unknown) => unknown {
  const redact = redactor(Object.fromEntries(knownSecrets(services).entries()));

  return (key, value) => {
    if (typeof value !== "string") return value;

    // The command is in agents, and in each frozen copy of their settings.
    return redact(key === "acpCommand" ? shownCommand(value) : value).replace(NAMED_TOKEN, "[secret]");
  };
}

function knownSecrets(services: Services): string[] {
  const { store, keys, folders, environment } = services;

  return [
    operatorToken(folders, environment),
    ...keyVariables(store).flatMap((name) => environment[name]?.trim() ?? []),
    ...Providers.where(store, undefined).flatMap((provider) => keyOf(services, provider).apiKey ?? []),
    ...Agents.where(store, undefined).flatMap(({ id }) => Object.values(environmentOf(keys, id))),
    ...McpServers.where(store, undefined).flatMap((server) => Object.values(secretsOf(keys, server))),
  ];
}
