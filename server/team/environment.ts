import { InvalidInputError } from "../errors.ts";
import { type KeyFile, saveSecretsUnder, secretsUnder } from "../key-file.ts";

/** A variable whose name marks it as a credential, given a value that is not another variable or a command's output. */
const CREDENTIAL = /(?<![\w-])((?:\w+_)?(?:API_?KEY|KEY|TOKEN|SECRET|PASSWORD))=(?!"?[$`]|""|''|\s|$)/i;

/** The variables that an ACP agent is started with. They are read at each start, so a replaced key takes effect. */
export function environmentOf(keys: KeyFile, agentId: number): Record<string, string> {
  return secretsUnder(keys, keyNameOf(agentId));
}

export function saveEnvironment(keys: KeyFile, agentId: number, variables: Record<string, string>): void {
  saveSecretsUnder(keys, keyNameOf(agentId), variables);
}

export function requireNoCredential(command: string): void {
  const [, name] = CREDENTIAL.exec(command) ?? [];

  if (name) {
    throw new InvalidInputError(
      "acpCommand",
      `The command is stored and shown in the open, so it must not set ${name}. Move that to the agent's environment variables.`,
    );
  }
}

function keyNameOf(agentId: number): string {
  return `agent-${agentId}`;
}
