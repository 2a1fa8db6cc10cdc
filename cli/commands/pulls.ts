import { short } from "../../git-engine/naming.ts";
import { visit } from "../client/attach.ts";
import { indented, lines, oneLine, section, table } from "../terminal/layout.ts";
import { print, printJson, printResult, say } from "../terminal/output.ts";
import { checkStatuses, standings, verdicts } from "../terminal/words.ts";
import type { OutputOptions } from "../usage/options.ts";
import type { ProjectOptions } from "../views/projects.ts";
import { type Finding, type PullDetails, type PullFilter, readDiff, readPull, readPulls } from "../views/pulls.ts";

type Options = OutputOptions & ProjectOptions;

export function listPulls(options: Options & { state: PullFilter; limit: number }): Promise<void> {
  return visit(options.data, "read", async (api) => {
    const result = await readPulls(api, options, options.state, options.limit);
    const rows = result.pullRequests.map((pull) => [
      pull.number,
      pull.state,
      standings[pull.taskStanding],
      short(pull.commit),
      pull.title,
    ]);

    printResult(
      result,
      options.json,
      table(["PR", "STATE", "ITS TASK", "COMMIT", "TITLE"], rows, "There are no such pull requests."),
    );
    if (result.hasMore && !options.json) say("There are older ones. Raise --limit to see them.");
  });
}

export function showPull(number: number, options: Options & { diff?: boolean }): Promise<void> {
  return visit(options.data, "read", async (api) => {
    const { pull, deliveryId } = await readPull(api, options, number);
    if (!options.diff) return printResult({ pullRequest: pull }, options.json, describePull(pull));
    if (!options.json) print(`${describePull(pull)}\n`);

    let diff = "";
    for (const { path } of pull.files) {
      for await (const slice of readDiff(api, deliveryId, path)) {
        if (options.json) diff += slice;
        else print(slice.replace(/\n$/, ""));
      }
    }

    if (options.json) printJson({ pullRequest: pull, diff });
  });
}

function describePull(pull: PullDetails): string {
  const { number, project, state, commit, review } = pull;
  const files = pull.files.map(
    ({ status, path, additions, deletions }) => `${status} ${oneLine(path)} +${additions} -${deletions}`,
  );
  const checks = pull.checks.map(({ status, command }) => `${checkStatuses[status]}: ${oneLine(command)}`);
  const isReady = pull.taskState === "awaiting_acceptance";

  return lines(
    `Pull request ${number} of ${project} (${pull.version === null ? state : `merged as v${pull.version}`}): ${oneLine(pull.title)}`,
    `Commit ${commit} for ${pull.targetBranch}`,
    section("The developer's summary", pull.summary),
    section("Files", lines(...files)),
    section("Checks", lines(...checks) || "There are none."),
    review &&
      section(`Review: ${verdicts[review.verdict]}`, lines(review.summary, ...review.findings.map(describeFinding))),
    section("What the review did not cover", lines(...(review?.limitations ?? []))),
    section("Before it can land", lines(...pull.blockers.map(({ message }) => message))),
    isReady && `\nTo land it: wardroom merge ${number} --project ${project} --commit ${commit.slice(0, 12)}`,
  );
}

function describeFinding({ path, line, problem, evidence, consequence, fix }: Finding): string {
  return `${oneLine(path)}:${line}\n${indented(lines(problem, `Evidence: ${evidence}`, `Consequence: ${consequence}`, `Fix: ${fix}`))}`;
}
