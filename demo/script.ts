import { sampleGoal } from "./sample.ts";
import type { ModelRequest, Reply } from "./scripted-model.ts";

const FILE = "src/lines.js";
const ORIGINAL = 'text.split("\\n")';
const HASTY = "text.split(/[\\r\\n]+/)";
const RIGHT = "text.split(/\\r?\\n/)";

const OFF_SCRIPT =
  "I am a scripted model, and know only the line-ending fix. Start Wardroom with `npm start` to connect a real one.";

const call = (name: string, input: unknown, text?: string): Reply => ({ text, calls: [{ name, input }] });

const firstAttempt = [
  call("search_files", { pattern: "splitLines" }, "I'll find where lines are split."),
  call("read_file", { path: FILE }),
  call(
    "edit_file",
    { path: FILE, old_text: ORIGINAL, new_text: HASTY },
    "It splits on `\\n` alone, so each line keeps its `\\r`.",
  ),
  {
    text: "Split lines on carriage returns too\n\nLines from Windows files kept a trailing `\\r`. All tests should pass now.",
  },
];

const repair = [
  call(
    "edit_file",
    { path: FILE, old_text: HASTY, new_text: RIGHT },
    "The finding is right: `+` swallows blank lines.",
  ),
  call("run_command", { command: "npm test" }),
  {
    text: "Understand Windows line endings in splitLines\n\nLines from Windows files kept a trailing `\\r`. The split now takes one optional `\\r` before each `\\n`, which leaves blank lines in place.",
  },
];

const rejection = call("submit_review", {
  verdict: "request_changes",
  summary: "Windows endings work now, but blank lines are lost and the tests catch it.",
  findings: [
    {
      path: FILE,
      side: "after",
      line: 3,
      problem: "The pattern treats a run of line endings as one.",
      evidence: 'The test "keeps blank lines" gets ["a", "b"] instead of ["a", "", "b"].',
      consequence: "Any text with a blank line is counted short.",
      fix: "Split on /\\r?\\n/.",
    },
  ],
  limitations: [],
});

const approval = call("submit_review", {
  verdict: "approve",
  summary: "Both kinds of line ending are handled, blank lines are kept, and the tests pass on this commit.",
  findings: [],
  limitations: ["A lone carriage return is still not a line ending. The goal does not ask for that."],
});

const abstention = call("submit_review", {
  verdict: "request_changes",
  summary: "I cannot judge this change.",
  findings: [],
  limitations: [OFF_SCRIPT],
});

/** The demo's canned replies. The first delivery is wrong on purpose, so that the gate is seen to hold. */
export function demoScript({ system, tools, prompt, step }: ModelRequest): Reply {
  if (system.includes('"decision": "respond"'))
    return { text: JSON.stringify({ decision: "skip", reason: "My script has nothing to add." }) };

  if (tools.includes("submit_review")) {
    if (step === 0) return call("read_file", { path: FILE });
    if (prompt.includes(`+  const lines = ${RIGHT}`)) return approval;

    return prompt.includes(`+  const lines = ${HASTY}`) ? rejection : abstention;
  }

  if (tools.includes("edit_file") && prompt.includes(`<task>\n${sampleGoal}`)) {
    // Only a hand-off quotes an earlier summary.
    const replies = prompt.includes("<summary>") ? repair : firstAttempt;
    return replies[step] ?? { text: "My script has ended." };
  }

  return tools.includes("submit_plan")
    ? call("submit_plan", { kind: "answer", text: OFF_SCRIPT })
    : { text: OFF_SCRIPT };
}
