import { and, eq, ne } from "drizzle-orm";
import { ExpectedError, InvalidInputError } from "../errors.ts";
import { requireName } from "../input.ts";
import type { Transaction } from "../store/transaction.ts";
import { Providers, providers } from "../tables/models.ts";
import { placeOf, saveModel, saveProvider } from "./connect.ts";
import { requireConcurrency } from "./settings.ts";

const KEY_VARIABLE = "WARDROOM_API_KEY";

/** Makes the model that the environment names the default, without contacting it. */
export function adoptEnvironmentModel(tx: Transaction, environment: NodeJS.ProcessEnv): void {
  const place = parseVariable(environment, "WARDROOM_BASE_URL", (baseUrl) =>
    placeOf({ baseUrl, kind: "OPENAI_COMPATIBLE" }),
  );
  const name = parseVariable(environment, "WARDROOM_MODEL", (model) => requireName("model", model));
  if (!place && !name) return;
  if (!place || !name) throw new ExpectedError("Set both WARDROOM_BASE_URL and WARDROOM_MODEL, or neither.");

  const calls = parseVariable(environment, "WARDROOM_CONCURRENCY", (count) =>
    requireConcurrency("concurrency", Number(count)),
  );
  const provider = saveProvider(tx, place, {
    ...(environment[KEY_VARIABLE]?.trim() && { keyVariable: KEY_VARIABLE }),
    ...(calls && { maxConcurrentCalls: calls }),
  });

  // The variable now holds this server's key, which one that was named at an earlier start must not be sent.
  for (const { id } of Providers.where(tx, and(eq(providers.keyVariable, KEY_VARIABLE), ne(providers.id, provider.id))))
    Providers.update(tx, id, { keyVariable: null }, "provider.updated");

  saveModel(tx, provider, { name }, true);
}

/** Undefined when it is unset or blank. */
function parseVariable<Value>(
  environment: NodeJS.ProcessEnv,
  variable: string,
  parse: (text: string) => Value,
): Value | undefined {
  const text = environment[variable]?.trim();

  try {
    return text ? parse(text) : undefined;
  } catch (error) {
    throw error instanceof InvalidInputError ? new ExpectedError(`${variable}: ${error.message}`) : error;
  }
}
