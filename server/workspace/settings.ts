import { and, eq, isNull } from "drizzle-orm";
import { optionalWhole } from "../input.ts";
import { limits } from "../limits.ts";
import { chosenModelId } from "../models/connected.ts";
import { openRoom } from "../rooms/commands.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Providers, providers } from "../tables/models.ts";
import { WORKSPACE_ID, type Workspace, Workspaces } from "../tables/workspace.ts";
import { createPresets } from "../team/presets.ts";

/** Gives a new workspace its settings, the presets and General. */
export function seedWorkspace(tx: Transaction): void {
  if (Workspaces.last(tx, undefined)) return;

  Workspaces.create(tx, { id: WORKSPACE_ID }, "workspace.created");
  createPresets(tx);
  openRoom(tx, { name: "General", kind: "GENERAL" }, []);
}

export interface UpdateWorkspaceInput {
  expectedRevision?: number | null;
  defaultModelId?: number | null;
  maxRunningTasks?: number | null;
  maxMemberTasks?: number | null;
  /** Null leaves each member's checks to its own model. */
  participationModelId?: number | null;
  /** Null means none. */
  taskTokenBudget?: number | null;
}

export function updateWorkspace(tx: Transaction, input: UpdateWorkspaceInput): Workspace {
  const { id } = Workspaces.getRevised(tx, { ...input, id: WORKSPACE_ID });
  const taskLimit = (field: "maxRunningTasks" | "maxMemberTasks") =>
    optionalWhole(field, input[field], 1, limits.maxRunningTasks) ?? undefined;

  const changes = {
    defaultModelId: chosenModelId(tx, input.defaultModelId) ?? undefined,
    participationModelId: chosenModelId(tx, input.participationModelId),
    maxRunningTasks: taskLimit("maxRunningTasks"),
    maxMemberTasks: taskLimit("maxMemberTasks"),
    taskTokenBudget: optionalWhole("taskTokenBudget", input.taskTokenBudget, 1, limits.maxTokenBudget),
  };

  return Workspaces.revise(tx, id, changes, "workspace.updated");
}

export function hasScriptedModel(reader: Reader): boolean {
  return Providers.last(reader, and(eq(providers.scripted, true), isNull(providers.removedAt))) !== undefined;
}
