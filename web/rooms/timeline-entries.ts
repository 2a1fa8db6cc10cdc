import type { MessageRowFragment } from "../generated/graphql.ts";

export interface MessageEntry {
  message: MessageRowFragment;
  /** It follows its author's last message closely, and needs no heading of its own. */
  continues: boolean;
  startsDay: boolean;
}

const longestPauseMs = 5 * 60 * 1000;

const longDay = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

export function messageEntries(pages: MessageRowFragment[][], hasEarlier: boolean): MessageEntry[] {
  return pages.flatMap((page, pageIndex) =>
    page.map((message, index) => {
      const previous = page[index - 1] ?? pages[pageIndex - 1]?.at(-1);
      const startsDay = previous ? dayOf(previous.createdAt) !== dayOf(message.createdAt) : !hasEarlier;

      // A page's first message keeps its heading, so that it keeps its height when the page before it arrives.
      return { message, startsDay, continues: !startsDay && continues(message, page[index - 1]) };
    }),
  );
}

export function dayLabel(at: string): string {
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);

  if (dayOf(at) === new Date().toDateString()) return "Today";
  return dayOf(at) === yesterday.toDateString() ? "Yesterday" : longDay.format(new Date(at));
}

function dayOf(at: string): string {
  return new Date(at).toDateString();
}

function continues(message: MessageRowFragment, previous: MessageRowFragment | undefined): boolean {
  return (
    previous?.authorKind === message.authorKind &&
    previous.member?.id === message.member?.id &&
    previous.viaToken?.id === message.viaToken?.id &&
    previous.intent === message.intent &&
    !(previous.card || previous.request || message.replyTo || hasLinks(message)) &&
    Date.parse(message.createdAt) - Date.parse(previous.createdAt) < longestPauseMs
  );
}

/** These are shown in the heading. */
function hasLinks({ task, issue, attachedTo, agreement }: MessageRowFragment): boolean {
  return task !== null || issue !== null || agreement !== null || attachedTo.edges.length > 0;
}
