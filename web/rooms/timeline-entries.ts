import type { MessageRowFragment } from "../generated/graphql.ts";
import { dayOf, today } from "../ui/today.ts";

export interface MessageEntry {
  message: MessageRowFragment;
  previous: MessageRowFragment | undefined;
  /** It follows its author's last message closely, and needs no heading of its own. */
  continues: boolean;
  startsDay: boolean;
}

const longestPauseMs = 5 * 60 * 1000;

const longDay = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

/** `earlier` is what this gave before the messages changed. */
export function messageEntries(
  messages: MessageRowFragment[],
  hasEarlier: boolean,
  earlier: MessageEntry[],
): MessageEntry[] {
  const known = new Map(earlier.map((entry) => [entry.message.id, entry]));

  return messages.map((message, index) => {
    const previous = messages[index - 1];
    const entry = known.get(message.id);
    if (entry?.message === message && previous && entry.previous === previous) return entry;

    const startsDay = previous ? dayOf(previous.createdAt) !== dayOf(message.createdAt) : !hasEarlier;

    // A heading stays, so that the first message keeps its height when the page before it arrives.
    const isHeaded = startsDay || entry?.continues === false;

    return { message, previous, startsDay, continues: !isHeaded && continues(message, previous) };
  });
}

export function dayLabel(at: string): string {
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);

  if (dayOf(at) === today()) return "Today";
  return dayOf(at) === yesterday.toDateString() ? "Yesterday" : longDay.format(new Date(at));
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
