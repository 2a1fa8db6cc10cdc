import type { ModelStream } from "../providers/model-stream.ts";

/** A project that the agent may star, or copy from as it is at one commit. */
export interface Neighbour {
  id: number;
  address: string;
  root: string;
  commit: string;
}

export interface Surroundings {
  /** What its task is told of the room. */
  background: string | null;
  /** The addresses of the projects that it may star. */
  starrable: string[];
  /** The projects that it may copy from. */
  neighbours: Neighbour[];
}

export interface Copy {
  source: Neighbour;
  sourcePath: string;
  path: string;
  bytes: Buffer;
}

/** What came of a developer's answer besides its files, which are written by now. */
export interface Decisions {
  explanation: string;
  general: string;
  changedFiles: boolean;
  stars: string[];
  copies: Copy[];
}

/** What a one-shot turn needs from whoever runs it. */
export interface OneShotHost {
  stream: ModelStream;
  /** How much a prompt may hold, so that the model has room to answer. */
  promptChars: number;
  acceptsImages: boolean;
  /** Adds the user's own instructions to a role's. */
  instructions(rolePrompt: string): string;
  surroundings(): Promise<Surroundings>;
  carryOut(decisions: Decisions): void;
}
