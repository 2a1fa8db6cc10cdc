import type { Readable, Writable } from "node:stream";

/** A process group, named so that a later server can tell it from another with the same id. */
export interface ProcessIdentity {
  pid: number;
  birth: string;
}

export interface CommandSpec {
  /** A line for the shell. */
  command: string;
  folder: string;
  /** Added to its environment. */
  variables?: Record<string, string>;
  timeoutMs: number;
  signal: AbortSignal;
  /** Standard output and error, as they come. */
  onOutput(text: string): void;
  /** The sandbox kept it from a host that the user could allow. */
  onBlockedHost?(host: string): void;
  /** Records the group before the command may do anything, and returns what to call once it is confirmed gone. */
  track(group: ProcessIdentity, command: string): () => void;
}

export interface CommandOutcome {
  /** Null when a signal ended it. */
  exitCode: number | null;
  timedOut: boolean;
}

export type ProgramSpec = Pick<CommandSpec, "command" | "folder" | "track"> & {
  /** Added to its environment. */
  variables?: Record<string, string>;
};

/** A running command that Wardroom talks to. */
export interface Program {
  input: Writable;
  output: Readable;
  /** Null when a signal ended it. */
  exited: Promise<number | null>;
  /** The end of its standard error so far. */
  errorOutput(): string;
  /** Ends its whole process group, and resolves once that is confirmed. */
  end(): Promise<void>;
}

/** Every command starts through one of these. */
export interface Runner {
  /** Settles once the whole process group is gone. An abort ends the group, then rejects with the signal's reason. */
  run(spec: CommandSpec): Promise<CommandOutcome>;
  /** Starts a program of the user's own, outside any sandbox. The caller must end it. */
  open(spec: ProgramSpec): Promise<Program>;
  /** Whether anything is left of a group that an earlier server started. */
  isAlive(group: ProcessIdentity): Promise<boolean>;
  /** Ends such a group, and resolves once that is confirmed. */
  end(group: ProcessIdentity): Promise<void>;
}
