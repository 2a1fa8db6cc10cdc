import { approve, call, decide, plan, reject, team, write } from "../support/replies.ts";
import { pickWeighted } from "./history.ts";
import { dossierOf } from "./records.ts";
import { filesIn } from "./sample.ts";

/** Fixed, so that a budget runs out at the same call whatever the length of this machine's paths. */
export const TOKENS_PER_REPLY = 1000;

const FAILURES = [
  [100, null],
  [3, { name: "refuses", status: 400, body: { error: { message: "No." } } }],
  [3, { name: "is overloaded", status: 503, body: {}, headers: { "retry-after": "0" } }],
  [1, { name: "hangs up", chunks: [], end: "drop" }],
];

/** The model's reply to a held request. With names in place of a roll it is one of those, or else good work. */
export function replyTo(world, { step, pause: { request } }, roll: number | string | null) {
  const isRolled = typeof roll === "number";
  const failure = isRolled && pickWeighted(FAILURES, roll);
  if (failure) return failure;

  const wanted = typeof roll === "string" ? roll.split(", ") : [];
  const named = (entries) => entries.find(([, [name]]) => wanted.includes(name))?.[1];
  const choose = (entries) => named(entries) ?? pickWeighted(entries, isRolled ? roll : 0);
  const { chatty } = world.settings;
  const { script } = team({
    developer: () => choose(developerChoices(world, step, request)),
    reviewer: () => choose(reviewerChoices(request)),
    planner: () => choose(plannerChoices(world)),
    participation: () =>
      choose([
        [chatty ? 0 : 3, ["keeps quiet", decide("skip")]],
        [1, ["wants to speak", decide("respond")]],
      ]),
    speaker: () => ["speaks", call("send_message", { body: world.fresh("opinion") })],
    authority: () => ["allows work", { text: '{"work": true}' }],
    coordinator: () => ["sums up", { text: "OK" }],
  });
  const [name, answer] = script(request);

  world.ledger.replies.push({ name, stepId: step.id, taskId: step.taskId, commit: reviewedCommit(request) });
  if (name === "plans two tasks") world.ledger.taskAllowance += 2;

  return { name, chunks: chunksOf(answer) };
}

function developerChoices(world, step, request) {
  if (request.step > 0) return [[1, ["is done", { text: "Change the files" }]]];

  const { task, integration } = dossierOf(world.records, step.taskId);
  const files = filesIn(step.kind === "resolve" ? integration.worktreePath : task.worktreePath);
  const mending = Object.keys(files)
    .filter((name) => /BROKEN|CLASH|MEDDLE|<<<<<<</.test(files[name]))
    .map((name) => write(name, `${world.fresh("mended")}\n`));

  const own = `task-${task.number}.txt`;
  const put = (name, word) => write(name, `${world.fresh(word)}\n`);
  const together = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) });

  return [
    [8, ["writes its own file", together(...mending, put(own, "good"))]],
    [7, ["writes the shared file", together(...mending, put("shared.txt", "good"))]],
    [3, ["writes what clashes", put(own, "CLASH")]],
    [3, ["breaks the check", put(own, "BROKEN")]],
    [1, ["makes the check void", put(own, "MEDDLE")]],
    [1, ["changes nothing", { text: "It is fine as it is." }]],
    [1, ["asks a question", together(call("ask_user", { question: "May I?" }), put(own, "good"))]],
    [1, ["runs a command", call("run_command", { command: `echo ${world.fresh("good")} > ${own}` })]],
  ];
}

/** It may approve what failed its check, as a careless model would. */
function reviewerChoices({ body }) {
  const hasFailed = /`: (failed|void)/.test(JSON.stringify(body.messages));

  return [
    [hasFailed ? 0 : 8, ["approves", approve]],
    [5, ["rejects", reject([], ["It is not good enough."])]],
    [1, ["approves", approve]],
    [1, ["rambles", { text: "Hard to say." }]],
  ];
}

function plannerChoices({ developerId }) {
  const task = { title: "Change a file", goal: "Change a file", project: 1, member: developerId };

  return [
    [1, ["answers", plan({ kind: "answer", text: "Yes." })]],
    [2, ["plans two tasks", plan({ kind: "tasks", tasks: [task, { ...task, after: [1] }] })]],
    [1, ["asks back", plan({ kind: "clarify", text: "Which file?" })]],
  ];
}

function reviewedCommit({ body }) {
  return /Review commit ([0-9a-f]{40})/.exec(JSON.stringify(body.messages))?.[1];
}

function chunksOf({ text, calls = [] }) {
  const tool_calls = calls.map(({ name, input }, index) => ({
    index,
    id: crypto.randomUUID(),
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  }));
  const finish_reason = calls.length > 0 ? "tool_calls" : "stop";

  return [
    {
      choices: [{ index: 0, delta: { role: "assistant", content: text, tool_calls }, finish_reason }],
      usage: { prompt_tokens: TOKENS_PER_REPLY - 1, completion_tokens: 1 },
    },
  ];
}
