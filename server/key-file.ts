import { existsSync, readFileSync } from "node:fs";
import * as z from "zod";
import { ExpectedError, messageOf } from "./errors.ts";
import { writePrivateFile } from "./private-file.ts";

/** Secrets, kept apart from the database so that no query, event or export can reach them. */
export interface KeyFile {
  get(name: string): string | null;
  /** Null forgets the key. */
  set(name: string, key: string | null): void;
}

export function openKeyFile(path: string): KeyFile {
  function read(): Map<string, string> {
    if (!existsSync(path)) return new Map();

    try {
      const content = JSON.parse(new TextDecoder().decode(readFileSync(path)));
      return new Map(Object.entries(z.record(z.string(), z.string()).parse(content)));
    } catch (error) {
      // A parser's message quotes the text, which here is keys.
      const cause =
        error instanceof SyntaxError || error instanceof z.ZodError
          ? "it is not a JSON object of strings"
          : messageOf(error);
      throw new ExpectedError(`The key file ${path} cannot be read: ${cause}. Mend or delete it.`);
    }
  }

  return {
    get: (name) => read().get(name) ?? null,
    set(name, key) {
      const keys = read();
      if (key === null) keys.delete(name);
      else keys.set(name, key);

      writePrivateFile(path, JSON.stringify(Object.fromEntries(keys), null, 2));
    },
  };
}

/** Named secrets that are kept together, such as a program's variables. */
export function secretsUnder(keys: KeyFile, name: string): Record<string, string> {
  return JSON.parse(keys.get(name) ?? "{}");
}

export function saveSecretsUnder(keys: KeyFile, name: string, secrets: Record<string, string>): void {
  keys.set(name, Object.keys(secrets).length === 0 ? null : JSON.stringify(secrets));
}
