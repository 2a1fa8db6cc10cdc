import { InvalidInputError } from "../errors.ts";
import { type KeyFile, saveSecretsUnder, secretsUnder } from "../key-file.ts";
import { limits } from "../limits.ts";
import { MIN_SECRET_CHARS } from "../secrets.ts";
import type { McpServer } from "../tables/mcp-servers.ts";

export interface Secret {
  name: string;
  value: string;
}

const KINDS = {
  STDIO: { noun: "variable", name: /^[A-Za-z_]\w*$/, value: /^/ },
  HTTP: { noun: "header", name: /^[\w!#$%&'*+.^`|~-]+$/, value: /^[\x20-\x7e]*$/ },
};

/** No message repeats what was typed, since a value may have landed in a name's place. */
export function parseSecrets(
  transport: McpServer["transport"],
  secrets: Secret[],
  field = "secrets",
): Record<string, string> {
  const kind = KINDS[transport];
  const entries = secrets.map(({ name, value }) => [name.trim(), value.trim()] as const);

  if (entries.flat().join("").length > limits.maxMcpSecretChars)
    throw new InvalidInputError(field, `The secrets have more than ${limits.maxMcpSecretChars} characters.`);

  for (const [index, [name, value]] of entries.entries()) {
    const which = `${kind.noun} ${index + 1}`;

    if (!kind.name.test(name)) throw new InvalidInputError(field, `The name of ${which} is not a valid one.`);
    if (!kind.value.test(value))
      throw new InvalidInputError(field, `The value of ${which} holds a character that it cannot carry.`);
    if (entries.findIndex(([other]) => other === name) < index)
      throw new InvalidInputError(field, `The name of ${which} is given twice.`);
  }

  return Object.fromEntries(entries);
}

export function saveSecrets(keys: KeyFile, server: McpServer, secrets: Record<string, string>): void {
  saveSecretsUnder(keys, keyNameOf(server), secrets);
}

export function secretsOf(keys: KeyFile, server: McpServer): Record<string, string> {
  return secretsUnder(keys, keyNameOf(server));
}

/** A server may repeat its secrets, in an error or a result. A short value, such as "1", is no secret. */
export function redactor(secrets: Record<string, string>): (text: string) => string {
  const values = Object.values(secrets)
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), value.replace(/^(Bearer|Basic|Token) +/i, "")])
    .filter(({ length }) => length >= MIN_SECRET_CHARS)
    .sort((a, b) => b.length - a.length);

  return (text) => values.reduce((redacted, value) => redacted.replaceAll(value, "[secret]"), text);
}

function keyNameOf({ id }: McpServer): string {
  return `mcp-server-${id}`;
}
