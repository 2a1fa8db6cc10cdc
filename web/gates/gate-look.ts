import type { LucideIcon } from "lucide-solid";
import Coins from "lucide-solid/icons/coins";
import FileCode from "lucide-solid/icons/file-code";
import Globe from "lucide-solid/icons/globe";
import KeyRound from "lucide-solid/icons/key-round";
import Question from "lucide-solid/icons/message-circle-question-mark";
import Terminal from "lucide-solid/icons/square-terminal";
import type { GateCardFragment } from "../generated/graphql.ts";

export interface GateLook {
  icon: LucideIcon;
  title(asker: string): string;
  /** Its subject is a sentence, and not something to approve letter by letter. */
  prose?: boolean;
  yes?: string;
  no?: string;
}

export const gateLooks: Record<GateCardFragment["kind"], GateLook> = {
  COMMAND: { icon: Terminal, title: (asker) => `${asker} wants to run` },
  SCRIPTS: { icon: FileCode, title: () => "Run set-up and checks without a sandbox?" },
  HOST: { icon: Globe, title: () => "A command wants to reach" },
  PERMISSION: { icon: KeyRound, title: (asker) => `${asker} asks for permission` },
  QUESTION: { icon: Question, title: (asker) => `${asker} asks`, prose: true, yes: "Answer", no: "Skip" },
  BUDGET: { icon: Coins, title: () => "A token budget is used up", prose: true, yes: "Go on", no: "Stop" },
};
