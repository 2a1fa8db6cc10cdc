import { onTestFinished, vi } from "vitest";

/** Changes this process's environment, until the test ends. */
export function setVariables(variables: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);

  onTestFinished(() => void vi.unstubAllEnvs());
}
