import { trackedChanges } from "../../git-engine/worktrees.ts";
import { withCheckout } from "../pulls/checkout.ts";
import { currentChecks } from "../pulls/facts.ts";
import { runCommand } from "../runs/command-run.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { BaseResult } from "../tables/checks.ts";
import { Checks, type Delivery } from "../tables/pulls.ts";
import { subjectOf } from "../tasks/stages.ts";

/** Runs the checks that failed on a delivery's base, to tell whether the delivery broke them. */
export async function compareWithBase(context: StepContext, delivery: Delivery): Promise<void> {
  const results = currentChecks(context.store, delivery);
  const failed = results.filter(({ status }) => status === "FAILED");
  if (failed.length === 0) return;

  // The checks that passed run too, because a later one may need what they build.
  const needed = results.filter(({ id }) => failed.some((failure) => id <= failure.id));
  const place = { root: subjectOf(context).project.path, commit: delivery.baseCommit };

  const record = (id: number, baseResult: BaseResult, baseRunId: number | null) =>
    context.commit((tx) => Checks.update(tx, id, { baseResult, baseRunId }, "check.updated"));

  await withCheckout(context, delivery.baseCommit, async (folder) => {
    let isSound = true;

    for (const { id, origin, command, status } of needed) {
      if (!isSound) {
        if (status === "FAILED") record(id, "UNKNOWN", null);
        continue;
      }

      const run = await runCommand(context, { kind: "BASE_CHECK", command, folder });
      const isVoid = (await trackedChanges({ ...place, path: folder })).length > 0;
      const result = run.error === null ? "PASSED" : "FAILED";

      if (status === "FAILED") record(id, isVoid ? "UNKNOWN" : result, run.id);
      isSound = !isVoid && (origin !== "SETUP" || result === "PASSED");
    }
  });
}
