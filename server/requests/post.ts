import { freezeContext } from "../context/freeze.ts";
import { topicFor } from "../discussion/topics.ts";
import { InvalidInputError } from "../errors.ts";
import { requireText } from "../input.ts";
import { limits } from "../limits.ts";
import { postMessage, requireCitable } from "../rooms/messages.ts";
import { activeMembers, roomMayUse } from "../rooms/queries.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { type Intent, type Message, Messages } from "../tables/messages.ts";
import { Projects } from "../tables/projects.ts";
import { Members, type Room, Rooms } from "../tables/rooms.ts";
import { Tasks } from "../tables/tasks.ts";

export interface UserMessageInput {
  roomId: number;
  body: string;
  intent?: Intent | null;
  attachmentIds?: number[] | null;
  replyToId?: number | null;
  mentionIds?: number[] | null;
  referencedProjectIds?: number[] | null;
  referencedTaskIds?: number[] | null;
}

/** Puts the user's words in a room and their topic, with the context that answers will share. It wakes nobody. */
export function postUserMessage(tx: Transaction, input: UserMessageInput): Message {
  const room = Rooms.get(tx, input.roomId);
  const intent = input.intent ?? "AUTO";
  const repliedTo = input.replyToId == null ? null : repliedMessage(tx, room, input.replyToId);

  const message = postMessage(tx, {
    roomId: room.id,
    author: tx.actor,
    body: requireText("body", input.body, limits.maxMessageChars),
    intent,
    attachmentIds: input.attachmentIds,
    replyToId: repliedTo?.id,
    topicId: intent === "NOTE" ? repliedTo?.topicId : topicFor(tx, room, repliedTo).id,
    ...references(tx, room, input),
  });
  if (intent !== "NOTE") freezeContext(tx, message);

  return message;
}

function repliedMessage(reader: Reader, room: Room, id: number): Message {
  const message = Messages.get(reader, id);
  if (message.roomId !== room.id) throw new InvalidInputError("replyToId", `That message is not in ${room.name}.`);
  requireCitable("replyToId", message);

  return message;
}

function references(
  reader: Reader,
  room: Room,
  input: UserMessageInput,
): Pick<Message, "mentionIds" | "referencedProjectIds" | "referencedTaskIds"> {
  function checked(field: keyof ReturnType<typeof references>, refusal: (id: number) => string | false): number[] {
    const ids = [...new Set(input[field])];
    if (ids.length > limits.maxReferences)
      throw new InvalidInputError(field, `A message names at most ${limits.maxReferences} of each kind.`);

    for (const id of ids) {
      const reason = refusal(id);
      if (reason) throw new InvalidInputError(field, reason);
    }

    return ids;
  }

  const foreign = (projectId: number) =>
    !roomMayUse(reader, room, projectId) &&
    `${room.name} may not use ${Projects.get(reader, projectId).name}. Add it to the room first.`;

  return {
    mentionIds: checked(
      "mentionIds",
      (id) =>
        !activeMembers(reader, room).some((member) => member.id === id) &&
        `${Members.get(reader, id).name} is not an active member of ${room.name}.`,
    ),
    referencedProjectIds: checked("referencedProjectIds", foreign),
    referencedTaskIds: checked("referencedTaskIds", (id) => foreign(Tasks.get(reader, id).projectId)),
  };
}
