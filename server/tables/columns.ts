import { integer } from "drizzle-orm/sqlite-core";

/** Ids are never reused, because cursors, events and Git refs name them. Times are Unix milliseconds. */
export const entityColumns = {
  id: integer().primaryKey({ autoIncrement: true }),
  createdAt: integer().notNull(),
};

/** For what a user can change. */
export const revisedColumns = {
  ...entityColumns,
  revision: integer().notNull().default(1),
};
