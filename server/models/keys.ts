import type { Endpoint } from "../agents/providers/endpoint.ts";
import { InvalidInputError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import type { Reader } from "../store/transaction.ts";
import { type Provider, Providers } from "../tables/models.ts";
import { usualKeyVariables } from "./presets.ts";

export interface KeyInput {
  apiKey?: string | null;
  keyVariable?: string | null;
}

/** A key that the user chose, and the variable that holds it if they did not type it. */
export interface Key {
  apiKey: string | null;
  keyVariable: string | null;
}

/** Null when the input names no key. */
export function parseKey({ environment }: Services, { apiKey, keyVariable }: KeyInput): Key | null {
  if (apiKey?.trim()) {
    if (/[^\x20-\x7e]/.test(requireText("apiKey", apiKey.trim(), limits.maxKeyChars))) {
      throw new InvalidInputError("apiKey", "The key holds a character that no key has. Copy it again.");
    }

    return { apiKey: apiKey.trim(), keyVariable: null };
  }

  if (!keyVariable) return null;

  // Any other name would let a caller send whatever the server's environment holds to an address of their choice.
  if (!usualKeyVariables.includes(keyVariable)) {
    throw new InvalidInputError("keyVariable", `The key variable must be one of ${usualKeyVariables.join(", ")}.`);
  }

  const found = environment[keyVariable]?.trim();
  if (!found) throw new InvalidInputError("keyVariable", `${keyVariable} is not set where Wardroom was started.`);

  return { apiKey: found, keyVariable };
}

/** Puts a typed key in the key file, in place of any earlier one, and gives the columns that say where the key is. */
export function saveKey(
  { keys }: Services,
  { kind, baseUrl }: Pick<Provider, "kind" | "baseUrl">,
  { apiKey, keyVariable }: Key,
): Pick<Provider, "keyName" | "keyVariable"> {
  const keyName = `${kind} ${baseUrl}`;
  const typed = keyVariable === null ? apiKey : null;
  keys.set(keyName, typed);

  return { keyName: typed === null ? null : keyName, keyVariable };
}

export function keyOf(
  { keys, environment }: Services,
  { name, keyVariable, keyName }: Provider,
): Pick<Endpoint, "apiKey" | "keySource"> {
  const fromEnvironment = keyVariable === null ? undefined : environment[keyVariable]?.trim();
  if (fromEnvironment) return { apiKey: fromEnvironment, keySource: `the key in ${keyVariable}` };

  const saved = keyName === null ? null : keys.get(keyName);

  return { apiKey: saved, keySource: saved === null ? null : `the key saved for ${name}` };
}

/** The variables that no agent's environment may hold. */
export function keyVariables(reader: Reader): string[] {
  return [...usualKeyVariables, ...Providers.where(reader, undefined).flatMap(({ keyVariable }) => keyVariable ?? [])];
}
