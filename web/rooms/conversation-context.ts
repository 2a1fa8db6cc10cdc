import { type Context, createContext, useContext } from "solid-js";
import type { MessageRowFragment } from "../generated/graphql.ts";
import type { Original } from "./outbox.ts";

/** What a message can ask of the conversation around it. */
export interface ConversationActions {
  /** Missing while the room takes no messages. */
  reply: ((message: Original) => void) | undefined;
  seek: (messageId: string) => void;
  /** Long messages that the user has opened. Their rows come and go with scrolling, and must keep their height. */
  unfolded: Set<string>;
  isNews: (message: MessageRowFragment) => boolean;
}

export const ConversationContext: Context<ConversationActions | undefined> = createContext();

export function useConversation(): ConversationActions {
  return useContext(ConversationContext) as ConversationActions;
}
