import type { Api } from "../client/api.ts";
import { graphql } from "../generated/gql.ts";
import { say } from "../terminal/output.ts";

const STALL = graphql(`
  subscription Stall { stall { reason } }
`);

/** Why work waits for the database to take writes again, or null. */
export async function readStall(api: Api): Promise<string | null> {
  return (await api.query(STALL)).stall?.reason ?? null;
}

export function describeStall(reason: string): string {
  return `Work is on hold. ${reason} Once that is put right, it goes on or waits for Retry.`;
}

/** Says when work is on hold, for as long as the connection lasts. There are no events then, so it would only seem slow. */
export function announceStalls(api: Api): void {
  async function follow(): Promise<void> {
    let wasOnHold = false;

    for await (const { stall } of api.subscribe(STALL)) {
      if (stall !== null) say(describeStall(stall.reason));
      else if (wasOnHold) say("Work is no longer on hold.");
      wasOnHold = stall !== null;
    }
  }

  // The command itself tells of a lost connection.
  follow().catch(() => {});
}
