// The words for things that several commands show.

import type { GateSummary } from "../views/gates.ts";
import type { RequestSummary } from "../views/requests.ts";
import type { TaskSummary } from "../views/tasks.ts";
import { revealed } from "./escapes.ts";
import { indented, lines, oneLine } from "./layout.ts";
import { requestStates, standings } from "./words.ts";

export function describeTask({ project, number, standing, title }: TaskSummary): string {
  return `Task ${number} of ${project} (${standings[standing]}): ${oneLine(title)}`;
}

export function describeGate({ id, kind, subject, detail, choices, project, task }: GateSummary): string {
  const request = lines(
    revealed(subject),
    detail && revealed(detail),
    ...choices.map(({ key, label }) => revealed(`--choice ${key}: ${label}`)),
  );

  return `wardroom approve ${id}  (${kind}${task === null ? "" : `, task ${task} of ${project}`})\n${indented(request)}`;
}

export function describeRequest(request: RequestSummary): string {
  const { room, state, title } = request;

  return lines(oneLine(`Request in ${room} (${requestStates[state]}): ${title}`), describeHoldUp(request));
}

/** Why it goes no further, and what to do. Empty if nothing holds it up. */
export function describeHoldUp({ id, state, reason, choices }: RequestSummary): string {
  if (reason === null) return "";

  const remedies: Record<string, string> = {
    needs_clarification: `wardroom request answer ${id} ${choices.length > 0 ? "[TEXT] [--choice CHOICE]" : "TEXT"}`,
    failed: `wardroom request retry ${id}`,
  };
  const question = lines(revealed(reason), ...choices.map((choice) => `Choice: ${revealed(oneLine(choice))}`));

  return lines(indented(question), remedies[state] ?? "Open its room in the web workspace to go on.");
}
