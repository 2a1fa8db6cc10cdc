import type { MessageRowFragment } from "../generated/graphql.ts";

/** Tells whether a message is being drawn for the first time, having been written since the room was opened. */
export function trackNews(): (message: MessageRowFragment) => boolean {
  const openedAt = Date.now();
  const drawn = new Set<string>();

  return ({ id, createdAt, status }) => {
    const isNews = status === "STREAMING" || (Date.parse(createdAt) >= openedAt && !drawn.has(id));
    if (isNews) drawn.add(id);

    return isNews;
  };
}
