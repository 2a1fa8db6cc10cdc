import { expect, test } from "vitest";
import { nodes } from "../support/client.ts";
import { startWorkspace } from "../support/workspace.ts";

const ISSUE = "... on Issue { id number title state revision }";

test("issues are numbered in their project, found by their words and comments, and closed and reopened", async () => {
  const workspace = await startWorkspace();
  const [project, other] = [await workspace.addProject(), await workspace.addProject()];
  const open = (input) => workspace.mutate("createIssue", { projectId: project.id, ...input }, ISSUE);

  async function found(query, states = null) {
    const answer = await workspace.query(
      `query ($id: ID!, $query: String!, $states: [IssueState!]) {
        project(id: $id) { searchIssues(query: $query, states: $states) { edges { node { number } } } }
      }`,
      { id: project.id, query, states },
    );
    return nodes(answer.project.searchIssues).map(({ number }) => number);
  }

  const first = await open({ title: "  Größe is off-by-one ", body: "See 分词 in the lexer." });
  const second = await open({ title: "Slow start" });
  const foreign = await open({ projectId: other.id, title: "Slow *lexer*" });
  await workspace.mutate("commentOnIssue", { issueId: second.id, body: 'The "lexer" is to blame.' });

  expect([first.title, first.number, second.number, foreign.number]).toEqual(["Größe is off-by-one", 1, 2, 1]);
  expect(await found(" LEXER ")).toEqual([1, 2]);
  expect(await found('slow "lexer"')).toEqual([2]);
  expect(await found("GRÖßE off-by-one 分词")).toEqual([1]);
  expect([await found("#2"), await found("to")]).toEqual([[2], [2]]);

  await workspace.mutate("updateIssue", { id: first.id, body: "It is the parser." });
  expect([await found("lexer"), await found("größe parser")]).toEqual([[2], [1]]);
  expect(await workspace.attempt("closeIssue", { id: first.id, expectedRevision: 1 })).toMatchObject({
    currentRevision: 2,
  });

  await workspace.mutate("closeIssue", { id: first.id });
  expect([await found("parser", ["OPEN"]), await found("parser", ["CLOSED"])]).toEqual([[], [1]]);
  await expect(project.startTask({ issueId: first.id })).rejects.toThrow("Issue #1 is closed. Reopen it first.");
  await expect(project.startTask({ issueId: foreign.id })).rejects.toThrow("belongs to another project");
  expect((await workspace.mutate("reopenIssue", { id: first.id }, ISSUE)).state).toBe("OPEN");

  await expect(open({ title: " " })).rejects.toThrow("The title is empty.");
  await expect(open({ title: "Two\nlines" })).rejects.toThrow("must be one line");
  await expect(open({ title: "Long", body: "x".repeat(20_001) })).rejects.toThrow("the limit is 20000");

  const { rooms } = await workspace.query(
    "{ rooms(first: 1) { edges { node { messages { edges { node { body issue { id } } } } } } } }",
  );
  const lines = nodes(nodes(rooms)[0].messages);
  expect(lines.map(({ issue }) => issue.id)).toEqual([first.id, second.id, foreign.id, first.id, first.id]);
  expect(lines[2].body).toContain("Issue #1 was opened: Slow \\*lexer\\*");
});
