import { eq } from "drizzle-orm";
import { requireWhole } from "../input.ts";
import { limits } from "../limits.ts";
import { openRoom } from "../rooms/commands.ts";
import type { Reader, Transaction } from "../store/transaction.ts";
import { Models, Providers, providers } from "../tables/models.ts";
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
}

export function updateWorkspace(tx: Transaction, input: UpdateWorkspaceInput): Workspace {
  const current = Workspaces.getRevised(tx, { ...input, id: WORKSPACE_ID });
  const changes = {
    defaultModelId: input.defaultModelId == null ? undefined : Models.get(tx, input.defaultModelId).id,
    maxRunningTasks: requireWhole(
      "maxRunningTasks",
      input.maxRunningTasks ?? current.maxRunningTasks,
      1,
      limits.maxRunningTasks,
    ),
    maxMemberTasks: requireWhole(
      "maxMemberTasks",
      input.maxMemberTasks ?? current.maxMemberTasks,
      1,
      limits.maxRunningTasks,
    ),
  };

  return Workspaces.revise(tx, WORKSPACE_ID, changes, "workspace.updated");
}

export interface SetTaskBudgetInput {
  expectedRevision?: number | null;
  /** Null means none. */
  tokens?: number | null;
}

export function setTaskBudget(tx: Transaction, { expectedRevision, tokens }: SetTaskBudgetInput): Workspace {
  const { id } = Workspaces.getRevised(tx, { id: WORKSPACE_ID, expectedRevision });
  const taskTokenBudget = tokens == null ? null : requireWhole("tokens", tokens, 1, limits.maxTokenBudget);

  return Workspaces.revise(tx, id, { taskTokenBudget }, "workspace.updated");
}

export function hasScriptedModel(reader: Reader): boolean {
  return Providers.last(reader, eq(providers.scripted, true)) !== undefined;
}
