import { join } from "node:path";
import Database from "libsql";

/** Gives a room a long past, “Line 1” and on, faster than the API could. It announces nothing and is not searchable. */
export function writeHistory(data: string, roomName: string, count: number, status = "PUBLISHED") {
  const database = new Database(join(data, "wardroom.db"), { timeout: 5000 });

  database
    .prepare(
      `with recursive line(number) as (select 1 union all select number + 1 from line where number < :count)
      insert into messages (created_at, room_id, author_kind, member_id, body, status)
      select :now, rooms.id, 'MEMBER', (select min(id) + number % 2 from members where room_id = rooms.id),
        'Line ' || number, :status
      from rooms cross join line where rooms.name = :roomName`,
    )
    .run({ count, now: Date.now(), roomName, status });
  database.close();
}
