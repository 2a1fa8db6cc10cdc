import { and, eq } from "drizzle-orm";
import { quoted } from "../agents/quoting.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { limits } from "../limits.ts";
import type { StepContext } from "../runs/step-context.ts";
import { pageOfTable } from "../store/paging.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Message, messages } from "../tables/messages.ts";
import { Members } from "../tables/rooms.ts";
import type { Run } from "../tables/runs.ts";

export interface Briefing {
  text: string;
  tools: Tool[];
}

/** The messages before this one never change, so nothing needs to be kept yet. */
export function freezeContext(_tx: Transaction, _message: Message): void {}

/** What a run that serves this message is told of its room. */
export async function roomBriefing({ store }: StepContext, message: Message, _run: Run): Promise<Briefing> {
  const window = { after: null, before: message.id, size: limits.defaultPageSize, fromEnd: true };
  const inRoom = and(eq(messages.roomId, message.roomId), eq(messages.status, "PUBLISHED"));
  const authorOf = ({ authorKind, memberId }: Message) =>
    memberId === null ? authorKind.toLowerCase() : Members.get(store, memberId).name;
  const lines = pageOfTable(store, messages, inRoom, window).rows.map((one) => `${authorOf(one)}: ${one.body}`);

  return { text: quoted("earlier_messages", lines.join("\n\n").slice(-limits.maxRecentMessageChars)), tools: [] };
}
