import { sql } from "drizzle-orm";
import { among } from "../store/entity.ts";
import { follow } from "../store/follow.ts";
import { rowsOf } from "../store/rows.ts";
import type { Store } from "../store/store.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { roomAttention } from "../tables/inbox.ts";
import type { Request } from "../tables/requests.ts";

/** How many requests need the user, and how many run. One request can do both. */
export interface Attention {
  attentionCount: number;
  runningCount: number;
}

const NONE: Attention = { attentionCount: 0, runningCount: 0 };

export function countRequest({ db }: Transaction, before: Request, after: Request): void {
  const attentionCount = Number(after.needsUser) - Number(before.needsUser);
  const runningCount = Number(after.running) - Number(before.running);
  if (attentionCount === 0 && runningCount === 0) return;

  db.insert(roomAttention)
    .values({ roomId: after.roomId, attentionCount, runningCount })
    .onConflictDoUpdate({
      target: roomAttention.roomId,
      set: {
        attentionCount: sql`attention_count + excluded.attention_count`,
        runningCount: sql`running_count + excluded.running_count`,
      },
    })
    .run();
}

export function attentionInRooms(reader: Reader, roomIds: number[]): (roomId: number) => Attention {
  const rows = rowsOf(roomAttention).where(reader, among(roomAttention.roomId, roomIds));
  const byRoom = new Map(rows.map((row) => [row.roomId, row]));

  return (roomId) => byRoom.get(roomId) ?? NONE;
}

export function attentionInWorkspace({ db }: Reader): Attention {
  const totals = db.select({
    attentionCount: sql<number>`total(attention_count)`,
    runningCount: sql<number>`total(running_count)`,
  });

  return totals.from(roomAttention).get() ?? NONE;
}

/** The counts as they stand, then each change. A slow reader gets the latest and misses those between. */
export function followAttention(store: Store, roomId: number | null): AsyncIterableIterator<Attention> {
  let last: Attention | undefined;

  return follow({
    watch: (wake) => store.onCommit((kinds) => kinds.has("request.progressed") && wake()),
    read() {
      const now = store.shared(`attention in ${roomId}`, () =>
        roomId === null ? attentionInWorkspace(store) : attentionInRooms(store, [roomId])(roomId),
      );
      if (now.attentionCount === last?.attentionCount && now.runningCount === last.runningCount) return [];

      last = now;
      return [now];
    },
  });
}
