import { type ChangedFile, changedFiles } from "../../git-engine/diff.ts";
import { namePaths } from "../../git-engine/naming.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Reader } from "../store/transaction.ts";
import type { DeliveryFlag, Inspection } from "../tables/checks.ts";
import type { Delivery } from "../tables/pulls.ts";
import type { Task } from "../tables/tasks.ts";
import { subjectOf } from "../tasks/stages.ts";
import { checksOfTask } from "./declared.ts";
import { deletedTests } from "./deleted-tests.ts";
import { scriptsAmong } from "./scripts.ts";
import { checkSyntax } from "./syntax.ts";

/** Reads a delivery from Git's objects. Nothing of it runs, so this needs no approval. */
export async function inspect(context: StepContext, { baseCommit, commit }: Delivery): Promise<Inspection> {
  const { task, project } = subjectOf(context);
  const root = project.path;
  const files = await changedFiles(root, baseCommit, commit);
  const change = { root, baseCommit, commit, files, signal: context.signal };

  return {
    syntax: await checkSyntax(change, task.configuration.syntaxExclusions),
    flags: [...editedScripts(context.store, task, files), ...(await deletedTests(change))],
  };
}

/** Only the user's own checks verify a delivery, so only their scripts matter. */
function editedScripts(reader: Reader, task: Task, files: ChangedFile[]): DeliveryFlag[] {
  const own = checksOfTask(reader, task).filter(({ origin }) => origin !== "DECLARED");
  if (own.length === 0) return [];

  const commands = [task.configuration.setupCommand ?? [], own.map(({ command }) => command)].flat();
  const paths = files.flatMap(({ path, previousPath }) => (previousPath === null ? [path] : [previousPath, path]));
  const scripts = scriptsAmong(paths, commands);
  const message = `It edits what set-up or the checks run: ${namePaths(scripts)}.`;

  return scripts.length > 0 ? [{ kind: "SCRIPT_EDITED", message }] : [];
}
