import type { Scope } from "../generated/graphql.ts";

export const scopeWords: Record<Scope, { label: string; hint: string }> = {
  READ: { label: "Read", hint: "Rooms, tasks, code, logs and events." },
  WRITE: { label: "Write", hint: "Send messages, start and stop tasks, and comment." },
  APPROVE: {
    label: "Approve",
    hint: "Answer gates, merge, and change agreements, reviewers and what may run. It can run any command as you.",
  },
};
