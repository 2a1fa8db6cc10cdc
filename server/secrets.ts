import { createHash, timingSafeEqual } from "node:crypto";

/** Anything shorter is a placeholder for a local server, and masking it would garble ordinary words. */
export const MIN_SECRET_CHARS = 8;

/** Takes the same time however much of the secret was guessed. */
export function isSecret(offered: string | undefined, secret: string): boolean {
  const digest = (text: string) => createHash("sha256").update(text).digest();

  return offered !== undefined && timingSafeEqual(digest(offered), digest(secret));
}
