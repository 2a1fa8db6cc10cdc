import type { GraphQLError } from "graphql";
import { limits } from "../limits.ts";
import { tokenOf } from "../store/authority.ts";
import type { Actor } from "../store/transaction.ts";
import { refusal } from "./refusal.ts";

/** Counts each caller's requests and operations together, whichever transport they come by. */
export interface Allowance {
  /** Lets one in and returns the way to say that it has ended, or else gives the refusal. */
  admit(actor: Actor): (() => void) | GraphQLError;
}

interface Use {
  minuteEndsAt: number;
  started: number;
  open: number;
}

const MINUTE_MS = 60_000;

export function createAllowance(): Allowance {
  const uses = new Map<number | undefined, Use>();

  return {
    admit(actor) {
      const tokenId = tokenOf(actor)?.id;
      const use = uses.get(tokenId) ?? { minuteEndsAt: 0, started: 0, open: 0 };
      uses.set(tokenId, use);

      const now = performance.now();
      if (now >= use.minuteEndsAt) Object.assign(use, { minuteEndsAt: now + MINUTE_MS, started: 0 });

      const [perMinute, atOnce] =
        tokenId === undefined
          ? [limits.maxOperatorRequestsPerMinute, limits.maxOperatorOpenRequests]
          : [limits.maxTokenRequestsPerMinute, limits.maxTokenOpenRequests];

      if (use.started >= perMinute) {
        const retryAfterSeconds = Math.ceil((use.minuteEndsAt - now) / 1000);
        const message = `The rate limit is ${perMinute} requests a minute. Try again in ${retryAfterSeconds} s.`;
        return refusal("RATE_LIMIT", message, { retryAfterSeconds });
      }
      if (use.open >= atOnce)
        return refusal("OPERATION_LIMIT", `The limit is ${atOnce} requests and subscriptions at once. End some first.`);

      use.started += 1;
      use.open += 1;

      return () => {
        use.open -= 1;
      };
    },
  };
}
