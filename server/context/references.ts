import { eq } from "drizzle-orm";
import { paragraphs } from "../agents/quoting.ts";
import type { Reader } from "../store/transaction.ts";
import type { Excerpt } from "../tables/context.ts";
import { type Message, messages } from "../tables/messages.ts";
import { Projects } from "../tables/projects.ts";
import { Tasks } from "../tables/tasks.ts";
import { messageExcerpts } from "./history.ts";

/** What a message points at: the one that it answers, and the tasks and projects that it names, as they stand now. */
export function referenceExcerpts(reader: Reader, message: Message): Excerpt[] {
  const answered =
    message.replyToId === null ? [] : messageExcerpts(reader, "REFERENCES", eq(messages.id, message.replyToId));

  const tasks = message.referencedTaskIds.map((id) => {
    const { number, projectId, state, reason, goal, summary } = Tasks.get(reader, id);
    const standing = state.toLowerCase().replaceAll("_", " ");

    return reference(
      `Task ${number} of ${Projects.get(reader, projectId).address} (${standing})`,
      paragraphs(goal, reason && `Status: ${reason}`, summary && `Its developer's summary: ${summary}`),
    );
  });

  const projects = message.referencedProjectIds.map((id) => {
    const { address, name, defaultBranch, checkCommands } = Projects.get(reader, id);
    const checks = checkCommands.join("; ") || "none";

    return reference(`Project ${address}`, `${name}, on branch ${defaultBranch}. Checks: ${checks}`);
  });

  return [...answered.map((one) => ({ ...one, label: `In reply to ${one.label}` })), ...tasks, ...projects];
}

function reference(label: string, text: string): Excerpt {
  return { section: "REFERENCES", messageId: null, label, text, omittedBytes: 0 };
}
