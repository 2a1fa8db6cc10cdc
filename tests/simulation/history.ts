import fc from "fast-check";

const MOVES = 10;
const TURNS_TO_REST = 40;

/** Says which of several things happens. What those are depends on the workspace at that moment. */
const die = fc.nat({ max: 9999 });

function weighted(...entries) {
  return fc.oneof(...entries.map(([weight, value]) => ({ weight, arbitrary: fc.constant(value) })));
}

/** No review can approve a failed check, so only with review off is it the check alone that holds the branch. */
const UNREVIEWED_FAILURES = ["breaks the check", "makes the check void"];

const settings = fc.record({
  /** What the developer has delivered before the first move, a task each, and perhaps what the reviewer said. */
  opening: weighted(
    [1, []],
    [4, ["writes the shared file", "writes the shared file"]],
    [4, ["writes its own file", "writes the shared file"]],
    [1, ["writes what clashes", "writes what clashes"]],
    [2, ["breaks the check", "writes its own file, rejects"]],
    [2, UNREVIEWED_FAILURES],
  ),
  reviewRequired: weighted([2, true], [1, false]),
  automaticRepair: weighted([3, false], [1, true]),
  scriptApproval: weighted([7, "ALWAYS"], [1, "ASK"]),
  maxRunningTasks: weighted([3, 2], [1, 1]),
  maxMemberTasks: weighted([1, 1], [1, 2]),
  /** In replies of the model. */
  taskBudget: weighted([5, null], [1, 3]),
  persistent: weighted([2, false], [1, true]),
  /** Members never tire of talking, so only a budget ends a discussion. */
  chatty: weighted([30, false], [1, true]),
});

/** Which paused step goes on and, if it waits for the model, what the model says. */
const turn = fc.record({ step: die, reply: die });

/** One thing that the user or the machine does, and how far the work gets before the next. */
const move = fc.record({
  action: die,
  subject: die,
  variant: die,
  manner: weighted([14, "plain"], [3, "twice"], [1, "stale"], [2, "blind"]),
  turns: fc.oneof(
    { weight: 3, arbitrary: fc.array(turn, { maxLength: 7 }) },
    { weight: 2, arbitrary: fc.array(turn, { minLength: TURNS_TO_REST, maxLength: TURNS_TO_REST }) },
  ),
});

/** Everything that is left to chance in one run of a workspace. Shrinking blanks the moves that do not matter. */
export const histories = fc.record({
  settings: settings.map((drawn) =>
    drawn.opening === UNREVIEWED_FAILURES ? { ...drawn, reviewRequired: false } : drawn,
  ),
  moves: fc.array(fc.option(move, { freq: 100 }), { minLength: MOVES, maxLength: MOVES }),
});

export function pick(choices, roll: number) {
  return choices[roll % choices.length];
}

/** Picks among `[weight, choice]` pairs. */
export function pickWeighted(entries, roll: number) {
  return pick(
    entries.flatMap(([weight, choice]) => Array(weight).fill(choice)),
    roll,
  );
}
