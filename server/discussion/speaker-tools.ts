import * as z from "zod";
import { defineTool } from "../agents/tools/define-tool.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { encodeId } from "../global-id.ts";
import { limits } from "../limits.ts";
import type { Reader } from "../store/transaction.ts";
import { Members } from "../tables/rooms.ts";
import { Topics } from "../tables/topics.ts";
import type { Turn } from "../tables/turns.ts";
import type { Draft } from "./publishing.ts";
import { mayInvite, speakersIn } from "./speakers.ts";

const message = z.object({
  body: z.string().trim().min(1).max(limits.maxMessageChars).describe("Markdown"),
  invite: z.array(z.string()).max(limits.maxMembers).optional().describe("Ids of the members who should answer"),
});

/** A member's id as models see it, which is the API's. */
export function publicId(memberId: number): string {
  return encodeId(Members.type, memberId);
}

/** The two ways to end a turn by a call. Neither publishes: the topic may have moved since the model last looked. */
export function speakerTools(reader: Reader, { topicId, memberId }: Turn, onDraft: (draft: Draft) => void): Tool[] {
  const sendMessage = defineTool({
    name: "send_message",
    description: "Say one thing in the room, and end your turn.",
    input: message,
    subject: ({ body }) => body.split("\n", 1).join(),

    run({ body, invite = [] }) {
      const topic = Topics.get(reader, topicId);
      if (invite.length > 0 && !mayInvite(reader, topic, memberId)) {
        onDraft({ body, inviteIds: [] });
        return { output: "Taken, without its invitations: you cannot invite anybody now.", endsTurn: true };
      }

      const ids = speakersIn(reader, topic).map(({ id }) => id);
      const unknown = invite.find((given) => !ids.some((id) => publicId(id) === given));
      if (unknown !== undefined)
        return { output: `Nothing was sent. No member who can speak here has the id “${unknown}”.`, failed: true };

      onDraft({ body, inviteIds: ids.filter((id) => id !== memberId && invite.includes(publicId(id))) });

      return { output: "Taken.", endsTurn: true };
    },
  });

  const skipTurn = defineTool({
    name: "skip_turn",
    description: "End your turn without saying anything.",
    input: z.object({ reason: z.string().describe("One short sentence, which the user can look up") }),
    subject: ({ reason }) => reason,

    run({ reason }) {
      onDraft({ skipped: reason });
      return { output: "Taken.", endsTurn: true };
    },
  });

  return [{ ...sendMessage, spokenArgument: "body" }, skipTurn];
}
