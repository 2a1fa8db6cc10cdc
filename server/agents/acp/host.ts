import type { Program } from "../runner/runner.ts";
import type { PermissionAnswer, PermissionRequest } from "./permissions.ts";

/** What an ACP agent's turn needs from whoever runs it. */
export interface AcpHost {
  /** The shell line that starts the agent, as messages show it. */
  command: string;
  start(folder: string): Promise<Program>;
  askPermission(request: PermissionRequest, signal: AbortSignal): Promise<PermissionAnswer>;
  /** Does work that would suspend the turn. A live process cannot be suspended, so this waits for the user instead. */
  inPlace<Result>(work: () => Result | Promise<Result>, signal: AbortSignal): Promise<Result>;
}
