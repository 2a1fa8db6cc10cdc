/** Safari gives this code, and not `isComposing`, for the Enter that confirms composed text. */
const composingKeyCode = 229;

/** The key belongs to an input method, which is still putting text together. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === composingKeyCode;
}

export function isSendKey(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey && !isComposing(event);
}
