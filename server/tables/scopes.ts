import { integer } from "drizzle-orm/sqlite-core";
import { projects } from "./projects.ts";
import { rooms } from "./rooms.ts";
import { tasks } from "./tasks.ts";

/** For a row that belongs to a task. Its events take their scope from these. */
export const scopeColumns = {
  roomId: integer()
    .notNull()
    .references(() => rooms.id),
  projectId: integer()
    .notNull()
    .references(() => projects.id),
  taskId: integer()
    .notNull()
    .references(() => tasks.id),
};

/** The same, for a row that may serve a room alone. */
export const optionalScopeColumns = {
  roomId: integer().references(() => rooms.id),
  projectId: integer().references(() => projects.id),
  taskId: integer().references(() => tasks.id),
};
