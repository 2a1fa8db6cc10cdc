export function messageAddress(roomId: string, messageId: string): string {
  return `/rooms/${roomId}?message=${messageId}`;
}
