import { and, eq, like } from "drizzle-orm";
import { changedFiles } from "../../git-engine/diff.ts";
import { paragraphs } from "../agents/quoting.ts";
import { NO_SANDBOX, needsNoApproval } from "../commands/approval.ts";
import { limits } from "../limits.ts";
import { approvingCovered, askedGate, requireAnswer } from "../runs/gates.ts";
import type { StepContext } from "../runs/step-context.ts";
import { StepError } from "../runs/steps.ts";
import type { Reaction, Reader, Transaction } from "../store/transaction.ts";
import { type Project, Projects } from "../tables/projects.ts";
import type { Delivery } from "../tables/pulls.ts";
import { type Gate, Gates, gates } from "../tables/runs.ts";
import type { Task } from "../tables/tasks.ts";
import { checksOfTask } from "./declared.ts";
import { scriptsAmong } from "./scripts.ts";

/** A gate asks whether the project's scripts may run at all, or whether they may as one commit changes them. */
const PROJECT_KEY = "scripts";
const COMMIT_KEY = "scripts-at:";

export const scriptReactions: Reaction[] = [
  { on: ["gate.answered"], react: remember },
  approvingCovered(
    "SCRIPTS",
    "project.updated",
    (reader, { projectId, key }) => projectId !== null && needsNoAsking(Projects.get(reader, projectId), key),
  ),
];

/**
 * Returns once the project's set-up and checks may run, in a new worktree or on a delivery. They run code that
 * agents wrote, so without a sandbox the user is asked first, and a denial ends the step.
 */
export async function requireScriptApproval(context: StepContext, task: Task, delivery?: Delivery): Promise<void> {
  const asked = askedGate(context, PROJECT_KEY) ?? (delivery && askedGate(context, COMMIT_KEY + delivery.commit));
  const { status, answer } = asked ?? (await askIfNeeded(context, task, delivery)) ?? {};

  if (status !== undefined && status !== "APPROVED") {
    const reason = answer ? `: ${answer}` : ". Retry to be asked again.";
    throw new StepError("SCRIPTS_DENIED", `Set-up and checks were not approved${reason}`);
  }
}

async function askIfNeeded(context: StepContext, task: Task, delivery?: Delivery): Promise<Gate | null> {
  const project = Projects.get(context.store, task.projectId);
  const commands = commandsToApprove(context.store, task);
  if (commands.length === 0 || project.scriptApproval === "ALWAYS" || (await needsNoApproval(context, task)))
    return null;

  const changed = delivery ? scriptsAmong(await unapprovedPaths(context, project.path, delivery), commands) : [];
  const key = delivery && changed.length > 0 ? COMMIT_KEY + delivery.commit : PROJECT_KEY;
  if (needsNoAsking(project, key)) return null;

  const named = changed.slice(0, limits.maxListedFiles).join(", ");
  const why =
    changed.length > 0
      ? `This delivery changes what they run: ${named}. Read it under Changes first.`
      : "They run code that agents write. You will be asked again when a delivery changes their scripts.";

  return requireAnswer(context, {
    kind: "SCRIPTS",
    key,
    runId: null,
    subject: commands.join("\n"),
    detail: paragraphs(why, NO_SANDBOX),
  });
}

function needsNoAsking({ scriptApproval }: Project, key: string): boolean {
  return scriptApproval === "ALWAYS" || (scriptApproval === "UNTIL_CHANGED" && key === PROJECT_KEY);
}

function remember(tx: Transaction, gateId: number): void {
  const { kind, status, projectId } = Gates.get(tx, gateId);
  if (kind !== "SCRIPTS" || status !== "APPROVED" || projectId === null) return;

  if (Projects.get(tx, projectId).scriptApproval === "ASK")
    Projects.update(tx, projectId, { scriptApproval: "UNTIL_CHANGED" }, "project.updated");
}

/** All but the checks that the user typed for this task, which need no approval. */
function commandsToApprove(reader: Reader, task: Task): string[] {
  const { setupCommand, typedChecks } = task.configuration;
  const checks = checksOfTask(reader, task).filter(
    ({ origin, command }) => origin !== "TASK" && !typedChecks.includes(command),
  );

  return [...(setupCommand === null ? [] : [setupCommand]), ...checks.map(({ command }) => command)];
}

/** What a delivery changes, less what is the same as in the last one that the user approved. */
async function unapprovedPaths({ store }: StepContext, root: string, delivery: Delivery): Promise<string[]> {
  const since = async (commit: string) =>
    (await changedFiles(root, commit, delivery.commit)).flatMap(({ path, previousPath }) => [
      path,
      previousPath ?? path,
    ]);

  const approved = Gates.last(
    store,
    and(
      eq(gates.taskId, delivery.taskId),
      eq(gates.kind, "SCRIPTS"),
      eq(gates.status, "APPROVED"),
      like(gates.key, `${COMMIT_KEY}%`),
    ),
  );
  const changed = new Set(await since(delivery.baseCommit));
  const changedSince = approved ? new Set(await since(approved.key.slice(COMMIT_KEY.length))) : changed;

  return [...changed].filter((path) => changedSince.has(path));
}
