import type { MessageRowFragment } from "../generated/graphql.ts";

const maxRemembered = 200;

/** Tells whether a message is being drawn for the first time, having been written since the room was opened. */
export function trackNews(): (message: MessageRowFragment) => boolean {
  const drawn = new Map<string, number>();
  let newsSince = Date.now();

  return ({ id, createdAt, status }) => {
    const at = Date.parse(createdAt);
    const isNews = status === "STREAMING" || (at >= newsSince && !drawn.has(id));
    if (isNews) drawn.set(id, at);

    // What is forgotten is known by its age from then on.
    for (const [oldestId, oldestAt] of drawn) {
      if (drawn.size <= maxRemembered) break;

      drawn.delete(oldestId);
      newsSince = Math.max(newsSince, oldestAt + 1);
    }

    return isNews;
  };
}
