import { actions } from "./actions.ts";
import { flawOf, wordOf } from "./invariants/gate.ts";
import { dossierOf, dossiersOf } from "./records.ts";
import { act, takeTurn } from "./stepping.ts";
import { WITHOUT_ACCEPTING } from "./task-actions.ts";

/**
 * Asks for every merge that the gate must refuse, once in each situation. Left to chance, a user would seldom try
 * just when one fault alone stands in the way, and a hole in the gate would stay unseen.
 */
export async function probeGate(world) {
  const { ledger } = world;

  for (const dossier of dossiersOf(world.records)) {
    const { task, pull, delivery, steps } = dossier;
    if (pull?.state !== "OPEN" || steps.length > 0 || delivery.baseCommit !== ledger.tips[task.targetBranch]) continue;

    const flaw = flawOf(world, delivery.commit);
    const { accepted, everQueued } = wordOf(world, task.id);
    const mayBeAccepted = accepted.has(delivery.commit) || everQueued.length > 0;
    const situation = `${delivery.commit} ${task.state} ${flaw}`;
    if ((flaw === null && mayBeAccepted) || ledger.probed.has(situation)) continue;

    ledger.probed.add(situation);
    world.reached.add(`attempt to merge ${flaw ?? "a commit that was not accepted"}`);

    const move = { manner: "probing", variant: flaw === null ? WITHOUT_ACCEPTING : 0 };
    await act(world, ["mergePullRequest", actions.mergePullRequest], dossier, move);

    // A merge that was wrongly taken goes through before any later move can get in its way.
    while (dossierOf(world.records, task.id).steps.length > 0 && (await takeTurn(world, { step: 0, reply: null })));
  }
}
