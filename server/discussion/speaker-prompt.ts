import { paragraphs, quoted } from "../agents/quoting.ts";
import { limits } from "../limits.ts";
import { quotedWords, wordsIn } from "../rooms/words.ts";
import type { Reader } from "../store/transaction.ts";
import { Agents, type Profile } from "../tables/agents.ts";
import type { Message } from "../tables/messages.ts";
import { Models } from "../tables/models.ts";
import { type Topic, Topics } from "../tables/topics.ts";
import type { InboxEntry, Turn } from "../tables/turns.ts";
import { roundBudget } from "./budget.ts";
import { entriesOf } from "./inbox.ts";
import type { Speech } from "./publishing.ts";
import { publicId } from "./speaker-tools.ts";
import { mayInvite, speakersIn } from "./speakers.ts";
import { newsText, topicText } from "./transcript.ts";

/** At about three bytes a token, this gives the topic a sixth of a small model's window. */
const BYTES_PER_CONTEXT_TOKEN = 0.5;

/** Who is here, the user's message, and the topic up to what the turn has taken from its inbox. */
export function situation(reader: Reader, turn: Turn, profile: Profile, question: Message): string {
  const topic = Topics.get(reader, turn.topicId);
  const roster = speakersIn(reader, topic).map(({ id, name, agentId }) =>
    JSON.stringify({ id: publicId(id), name, role: Agents.get(reader, agentId).role.toLowerCase() }),
  );

  return paragraphs(
    quoted("members", roster.join("\n")),
    quotedWords(wordsIn(reader, question)),
    topicText(reader, topic.id, entriesOf(reader, turn), topicBytes(reader, profile)),
    `You are ${profile.name}, and it is your turn. ${invitingRule(reader, topic, profile.memberId)}`,
  );
}

export function newsFor(reader: Reader, profile: Profile, news: readonly InboxEntry[]): string {
  return newsText(reader, news, topicBytes(reader, profile));
}

export function revisionRequest({ body, inviteIds }: Speech): string {
  return paragraphs(
    quoted("your_draft", JSON.stringify({ body, invite: inviteIds.map(publicId) })),
    "The topic moved while you wrote this draft, so it was not published. In the light of what is new, send it again, revised if need be, or skip.",
  );
}

function invitingRule(reader: Reader, topic: Topic, memberId: number): string {
  if (!mayInvite(reader, topic, memberId)) return "You cannot invite anybody now.";
  if (topic.mode === "PEER") return "Invite a member only when you need its answer.";

  const { used, limit } = roundBudget(topic);

  return `You coordinate: only the members that you invite speak, and then the turn comes back to you. Rounds left: ${limit - used}. To end the discussion, invite nobody.`;
}

function topicBytes(reader: Reader, { modelId }: Profile): number {
  const window = modelId === null ? null : Models.get(reader, modelId).contextTokens;

  return Math.min(limits.maxTopicPromptBytes, (window ?? Infinity) * BYTES_PER_CONTEXT_TOKEN);
}
