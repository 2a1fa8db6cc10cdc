import type { Logger } from "pino";
import type { SandboxedRunner } from "../agents/sandbox/sandboxed-runner.ts";
import type { Folders } from "../folders.ts";
import type { KeyFile } from "../key-file.ts";
import type { Store } from "../store/store.ts";
import type { LiveOutput } from "./live-output.ts";
import type { Stalls } from "./stalls.ts";
import type { Traffic } from "./traffic.ts";

/** What an open workspace gives to the code that works in it. */
export interface Services {
  store: Store;
  folders: Folders;
  keys: KeyFile;
  runner: SandboxedRunner;
  live: LiveOutput;
  stalls: Stalls;
  traffic: Traffic;
  log: Logger;
  environment: NodeJS.ProcessEnv;
}
