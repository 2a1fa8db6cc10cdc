import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { defineEntity, type EntityOf } from "../store/entity.ts";
import type { Role } from "./agents.ts";
import { revisedColumns } from "./columns.ts";
import { messages } from "./messages.ts";
import { members, rooms } from "./rooms.ts";
import { runs } from "./runs.ts";

export const proposalStates = ["OPEN", "ADOPTED", "DISMISSED", "WITHDRAWN"] as const;
export type ProposalState = (typeof proposalStates)[number];

/** The input of the ordinary command that adoption runs. */
export type Draft =
  | { kind: "AGREEMENT"; text: string }
  | { kind: "TASK"; text: string; projectId: number }
  | { kind: "MEMBER"; agentId: number; name: string | null }
  | { kind: "AGENT"; text: string; name: string; role: Role };

/** A card that a member drafted. It does nothing until the user adopts it. */
export const proposals = sqliteTable(
  "proposals",
  {
    ...revisedColumns,
    roomId: integer()
      .notNull()
      .references(() => rooms.id),
    messageId: integer()
      .notNull()
      .unique()
      .references(() => messages.id),
    runId: integer()
      .notNull()
      .references(() => runs.id),
    memberId: integer()
      .notNull()
      .references(() => members.id),
    state: text({ enum: proposalStates }).notNull(),
    draft: text({ mode: "json" }).$type<Draft>().notNull(),
    rationale: text().notNull(),
    /** The row that adoption made, in the table that the draft's kind names. */
    resultId: integer(),
  },
  (table) => [index("proposals_by_room").on(table.roomId, table.state), index("proposals_by_run").on(table.runId)],
);

export type Proposal = typeof proposals.$inferSelect;

export const Proposals: EntityOf<typeof proposals> = defineEntity("Proposal", proposals);
