import fc from "fast-check";
import { actions } from "./actions.ts";
import { histories, pick, pickWeighted } from "./history.ts";
import { probeGate } from "./probing.ts";
import { settle } from "./settling.ts";
import { act, takeTurn } from "./stepping.ts";

/**
 * Plays the history of a seed, and returns its trace and what it reached. If an invariant breaks, the error has the
 * trace and the command that replays it. `shrinkMs` is how long to look for a shorter history that fails too.
 */
export async function simulate(templates, seed: number, shrinkMs = 0) {
  let played = null;
  let failure = null;
  let deadline = Number.POSITIVE_INFINITY;

  const property = fc.asyncProperty(histories, async ({ settings, moves }) => {
    if (performance.now() > deadline) return;

    const world = await templates.open(settings);
    played = { trace: world.trace, reached: world.reached };

    try {
      for (const move of moves.filter(Boolean)) await play(world, move);
      await settle(world);
    } catch (cause) {
      const report = [JSON.stringify(settings), ...world.trace, "", cause.message];

      deadline = Math.min(deadline, performance.now() + shrinkMs);
      failure = report.join("\n");
      throw cause;
    } finally {
      await world.server.crash();
    }
  });

  const outcome = await fc.check(property, { seed, numRuns: 1, unbiased: true, endOnFailure: shrinkMs === 0 });
  if (!outcome.failed) return played;

  const replay = `Seed ${seed} failed. Replay it: npm run simulate -- --seed ${seed} --histories 1`;
  throw new Error(`${failure ?? outcome.errorInstance}\n${replay}`, { cause: outcome.errorInstance });
}

async function play(world, move) {
  await probeGate(world);

  const choices = Object.entries(actions).flatMap(([name, action]) => {
    const { weight, fits = () => true } = action;
    const subjects = action.subjects(world).filter((subject) => move.manner === "blind" || fits(subject, world));

    return subjects.length === 0 ? [] : [[typeof weight === "number" ? weight : weight(world), { name, subjects }]];
  });
  const { name, subjects } = pickWeighted(choices, move.action);

  await act(world, [name, actions[name]], pick(subjects, move.subject), move);

  for (const turn of move.turns) if (!(await takeTurn(world, turn))) break;
}
