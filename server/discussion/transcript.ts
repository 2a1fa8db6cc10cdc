import { and, eq } from "drizzle-orm";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { bytesOf, clipToBytes } from "../context/bytes.ts";
import { limits } from "../limits.ts";
import { pageOfTable } from "../store/paging.ts";
import type { Reader } from "../store/transaction.ts";
import { type Message, Messages, messages } from "../tables/messages.ts";
import { Members } from "../tables/rooms.ts";
import type { InboxEntry } from "../tables/turns.ts";

/** One thing said. It goes into a prompt as a line of JSON, so that no text can pass for another author's. */
interface Line {
  from: string;
  member?: string;
  invitesYou?: true;
  text: string;
}

/** No single message may crowd out all the others. */
const LINE_SHARE = 1 / 3;
const NEWS_SHARE = 2 / 3;

/** The end of a topic, then the inbox entries that a turn is about, within so many bytes. */
export function topicText(reader: Reader, topicId: number, entries: readonly InboxEntry[], maxBytes: number): string {
  const window = { after: null, before: null, size: limits.defaultPageSize, fromEnd: true };
  const published = and(eq(messages.topicId, topicId), eq(messages.status, "PUBLISHED"));
  const earlier = pageOfTable(reader, messages, published, window)
    .rows.filter(({ id }) => !entries.some(({ messageId }) => messageId === id))
    .map((message) => lineOf(reader, message));

  const news = newsText(reader, entries, maxBytes * NEWS_SHARE);

  return paragraphs(newest("topic", earlier, maxBytes - Buffer.byteLength(news)), news);
}

export function newsText(reader: Reader, entries: readonly InboxEntry[], maxBytes: number): string {
  const lines = entries.slice(-limits.defaultPageSize).map(({ kind, messageId, text }): Line => {
    const line =
      messageId === null ? { from: "server", text: text ?? "" } : lineOf(reader, Messages.get(reader, messageId));

    return kind === "INVITATION" ? { ...line, invitesYou: true } : line;
  });

  return newest("new", lines, maxBytes);
}

export function clipped(text: string, maxBytes: number): string {
  return bytesOf(text) <= maxBytes ? text : `${clipToBytes(text, Math.floor(maxBytes))} [the rest is left out]`;
}

function lineOf(reader: Reader, { authorKind, memberId, body }: Message): Line {
  const member = memberId === null ? undefined : Members.get(reader, memberId).name;

  return { from: authorKind.toLowerCase(), member, text: body };
}

function newest(tag: string, lines: readonly Line[], maxBytes: number): string {
  const kept: string[] = [];
  let room = maxBytes;

  for (const line of lines.toReversed()) {
    const json = JSON.stringify({ ...line, text: clipped(line.text, maxBytes * LINE_SHARE) });
    room -= Buffer.byteLength(json) + 1;
    kept.push(room < 0 ? "[earlier messages are left out]" : json);
    if (room < 0) break;
  }

  return kept.length === 0 ? "" : quoted(tag, kept.reverse().join("\n"));
}
