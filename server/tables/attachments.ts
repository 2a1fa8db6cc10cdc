import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import { entityColumns } from "./columns.ts";

export const attachments = sqliteTable("attachments", {
  ...entityColumns,
  name: text().notNull(),
  /** A raster image's type, text/plain, or application/octet-stream. Never one that a browser would run. */
  mediaType: text().notNull(),
  sizeBytes: integer().notNull(),
  /** Its file in the attachments folder. The user's name for it never touches the disk. */
  storedName: text().notNull(),
});

export type Attachment = typeof attachments.$inferSelect;

export const Attachments: EntityOf<typeof attachments> = defineEntity("Attachment", attachments);
