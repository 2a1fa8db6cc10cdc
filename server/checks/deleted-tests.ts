import { readFiles } from "../../git-engine/file-batches.ts";
import { namePaths } from "../../git-engine/naming.ts";
import { limits } from "../limits.ts";
import type { DeliveryFlag } from "../tables/checks.ts";
import type { Change } from "./syntax.ts";

const TEST_FOLDER = /(^|\/)(tests?|specs?|__tests__|e2e)\//;
const TEST_FILE = /(^|[/._-])(tests?|spec)\.\w+$|(^|\/)test[_-][^/]*$|(Tests?|Spec)\.\w+$/;

/** How the common frameworks begin a test. One that is skipped or commented out does not match. */
const TEST_CASE =
  /^[ \t]*((it|test)(\.(each|for|only|concurrent))?[ \t]*[("'`]|(async )?def test|func Test|#\[(\w+::)?test\]|@Test\b|\[(Fact|Test)\])/gm;

/** Flags test files that a change deletes or renames to something else, and test files that it leaves with fewer tests. */
export async function deletedTests(change: Change): Promise<DeliveryFlag[]> {
  const earlier = change.files
    .filter(({ status }) => status !== "ADDED")
    .map((file) => ({ ...file, before: file.previousPath ?? file.path }))
    .filter(({ before }) => isTest(before));
  const gone = earlier.filter(({ status, path }) => status === "DELETED" || !isTest(path));
  const edited = earlier.filter(({ status, path, deletions }) => status !== "DELETED" && isTest(path) && deletions > 0);

  const pathsBefore = edited.map(({ before }) => before);
  const pathsAfter = edited.map(({ path }) => path);
  const casesBefore = await countCases(change.root, change.baseCommit, pathsBefore);
  const casesAfter = await countCases(change.root, change.commit, pathsAfter);
  const thinned = edited.filter(({ path, before }) => (casesAfter.get(path) ?? 0) < (casesBefore.get(before) ?? 0));

  return [...flag("It deletes tests:", gone), ...flag("It leaves fewer tests in", thinned)];
}

function isTest(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_FILE.test(path);
}

async function countCases(root: string, commit: string, paths: string[]): Promise<Map<string, number>> {
  const counts = new Map<string, number>();

  for await (const { path, bytes } of readFiles(root, commit, paths, limits.maxParsedBytes)) {
    counts.set(path, new TextDecoder().decode(bytes ?? undefined).match(TEST_CASE)?.length ?? 0);
  }

  return counts;
}

function flag(lead: string, files: { before: string }[]): DeliveryFlag[] {
  const names = namePaths(files.map(({ before }) => before));

  return files.length > 0 ? [{ kind: "TEST_DELETED", message: `${lead} ${names}.` }] : [];
}
