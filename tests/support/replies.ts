// Pieces from which tests script their model.

export const call = (name: string, input: unknown) => ({ calls: [{ name, input }] });

export const write = (path: string, content: string) => call("write_file", { path, content });

export const approve = call("submit_review", {
  verdict: "approve",
  summary: "It does what was asked.",
  findings: [],
  limitations: [],
});

export const plan = (input: unknown) => call("submit_plan", input);

export const decide = (decision: string, reason = "It is covered.") => ({ text: JSON.stringify({ decision, reason }) });

export const isParticipationCheck = ({ system }) => system.includes('"decision": "respond"');

export function finding(changes = {}) {
  return {
    path: "sum.js",
    side: "after",
    line: 1,
    problem: "It is wrong.",
    evidence: "sum(1, 2) is not 3.",
    consequence: "Totals are off.",
    fix: "Add.",
    ...changes,
  };
}

export function reject(findings = [finding()], limitations = []) {
  return call("submit_review", { verdict: "request_changes", summary: "Not yet.", findings, limitations });
}

/** Answers with each reply in turn within one prompt, then with a summary. */
export function inTurn(...replies) {
  return ({ step }) => replies[step] ?? { text: "Add the numbers in sum\n\nIt subtracted them." };
}

export const BROKEN_SUM = "exports.sum = (a, b) => a - b;\n";
export const FIXED_SUM = "exports.sum = (a, b) => a + b;\n";
export const WRONG_SUM = "exports.sum = (a, b) => a * b;\n";

/** A repository whose test fails until `sum` is fixed. */
export const sumProject = {
  "sum.js": BROKEN_SUM,
  "test.js": 'require("node:assert").equal(require("./sum.js").sum(1, 2), 3);\nconsole.log("sum is right");\n',
  "README.md": "# Sum\n",
};

/** A script for a whole team. Each role is a function of the request, and can be replaced while a test runs. */
export function team(roles = {}) {
  const current = {
    developer: inTurn(write("sum.js", FIXED_SUM)),
    reviewer: ({ body }) =>
      JSON.stringify(body.messages).includes("`: failed") ? reject([], ["A check failed."]) : approve,
    planner: () => plan({ kind: "answer", text: "OK" }),
    authority: () => ({ text: '{"work": true}' }),
    speaker: (request) => current.coordinator(request),
    participation: () => decide("skip"),
    coordinator: () => ({ text: "OK" }),
    ...roles,
  };

  function script(request) {
    if (request.system.includes("`submit_plan`")) return current.planner(request);
    if (request.system.includes('{"work": true}')) return current.authority(request);
    if (isParticipationCheck(request)) return current.participation(request);
    if (request.system.includes("`send_message`")) return current.speaker(request);
    if (request.tools.includes("submit_review")) return current.reviewer(request);

    return request.tools.includes("write_file") ? current.developer(request) : current.coordinator(request);
  }

  return { roles: current, script };
}
