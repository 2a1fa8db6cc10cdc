import { expect, test } from "vitest";
import { configure } from "../engines/fixtures.ts";
import { nodes } from "../support/client.ts";
import { useLimits } from "../support/limits.ts";
import { inTurn, plan } from "../support/replies.ts";
import { startWorkspace } from "../support/workspace.ts";
import { ask, pin, planned, quietRoom, read, requestOf } from "./support.ts";

const PROPOSAL = `id kind state rationale author { name }
  agreement { latest { body } } task { goal } member { name } agent { name role instructions }`;

const proposing = (...inputs) => ({
  calls: inputs.map((input) => ({ name: "propose", input: { rationale: "It would help.", ...input } })),
});

const proposalsOf = async (workspace, roomId) =>
  nodes((await read(workspace, "Room", roomId, `proposals { edges { node { ${PROPOSAL} } } }`)).proposals);

/** What the tool answered to each suggestion of one planner's run. */
async function suggest(workspace, roomId, ...inputs) {
  workspace.model.roles.planner = inTurn(proposing(...inputs), plan({ kind: "answer", text: "See the cards." }));
  await ask(workspace, roomId, "Any ideas?");

  return workspace.model.requests.at(-1).results;
}

test("a card of each kind does nothing until the user adopts it, and then runs the ordinary command once", async () => {
  const workspace = await startWorkspace();
  const roomId = await quietRoom(workspace, (await workspace.addProject()).roomId);
  const adopt = ({ id }) => workspace.attempt("adoptProposal", { id }, `... on Proposal { ${PROPOSAL} }`);
  const totals = async () =>
    Object.values(
      await workspace.query(
        `query ($id: ID!) { tasks { edges { cursor } } agents { edges { cursor } }
          a: room(id: $id) { all: members { edges { cursor } } } b: room(id: $id) { all: agreements { edges { cursor } } } }`,
        { id: roomId },
      ),
    ).map((list) => (list.all ?? list).edges.length);

  await suggest(workspace, roomId, { kind: "agreement", text: "Use tabs." }, { kind: "task", text: "Fix sum" });
  await suggest(
    workspace,
    roomId,
    { kind: "member", agent: "reviewer", name: "Second opinion" },
    { kind: "agent", name: "Tester", role: "developer", text: "Write tests." },
  );
  const [agreement, task, member, agent] = await proposalsOf(workspace, roomId);
  expect(agreement).toMatchObject({ state: "OPEN", rationale: "It would help.", author: { name: "Coordinator" } });
  expect(await totals()).toEqual([0, 3, 3, 0]);
  expect(workspace.model.requests).toHaveLength(4);

  await configure(workspace, "Reviewer", { enabled: false });
  expect((await adopt(member)).message).toBe("Reviewer is disabled. Enable it first.");
  await configure(workspace, "Reviewer", { enabled: true });

  expect(await adopt(member)).toMatchObject({ state: "ADOPTED", member: { name: "Second opinion" } });
  expect(await adopt(agreement)).toMatchObject({ agreement: { latest: { body: "Use tabs." } } });
  expect(await adopt(agent)).toMatchObject({
    agent: { name: "Tester", role: "DEVELOPER", instructions: "Write tests." },
  });
  expect(await adopt(task)).toMatchObject({ task: { goal: "Fix sum" } });
  expect((await adopt(task)).message).toContain("Only an open proposal can be decided.");
  expect(await totals()).toEqual([1, 4, 4, 1]);
});

test("a task's card cannot be adopted while its room or project is archived, and is announced when that changes", async () => {
  const workspace = await startWorkspace();
  const project = await workspace.addProject();
  const roomId = await quietRoom(workspace, project.roomId);
  await suggest(workspace, roomId, { kind: "agreement", text: "Use tabs." }, { kind: "task", text: "Fix sum" });
  const [agreement, task] = await proposalsOf(workspace, roomId);

  async function refusalAfter(mutation, id) {
    const { endCursor } = (await workspace.query("{ events(last: 1) { pageInfo { endCursor } } }")).events.pageInfo;
    await workspace.mutate(mutation, { id });
    const { events } = await workspace.query(
      `query ($endCursor: String) {
        events(after: $endCursor) { edges { node { node { ... on Proposal { id actions { adopt { reason } } } } } } }
      }`,
      { endCursor },
    );
    const announced = nodes(events).filter(({ node }) => node.actions);
    expect(announced.map(({ node }) => node.id)).toEqual([task.id]);

    return announced[0].node.actions.adopt.reason;
  }

  expect(await refusalAfter("archiveRoom", roomId)).toBe(
    (await workspace.attempt("adoptProposal", { id: task.id })).message,
  );
  expect(await workspace.mutate("adoptProposal", { id: agreement.id })).toBeTruthy();
  expect(await refusalAfter("restoreRoom", roomId)).toBeNull();
  expect(await refusalAfter("archiveProject", project.id)).toContain("sample is archived");
  expect(await refusalAfter("restoreProject", project.id)).toBeNull();
});

test("proposals are checked, and bounded for a run and for a room", async () => {
  useLimits({ maxOpenProposals: 3 });
  const workspace = await startWorkspace();
  const roomId = await quietRoom(workspace);
  const rule = (text) => ({ kind: "agreement", text });
  const saying = (...parts) => parts.map((part) => expect.stringContaining(part));

  const invalid = [{ kind: "task", text: "Fix" }, { kind: "member", agent: "Nobody" }, rule(" "), rule("a\0")];
  expect(await suggest(workspace, roomId, ...invalid, rule("A"), rule("A"), rule("B"), rule("C"))).toEqual(
    saying(
      "There are: none",
      "There are: Coordinator",
      "is empty",
      "NUL",
      "is posted",
      "The same",
      "is posted",
      "at most 2",
    ),
  );
  expect(await suggest(workspace, roomId, rule("C"), rule("D"))).toEqual(saying("is posted", "3 proposals wait"));

  const [{ id }] = await proposalsOf(workspace, roomId);
  await workspace.mutate("dismissProposal", { id });
  expect((await workspace.attempt("adoptProposal", { id })).message).toContain("“dismissed”");
  await pin(workspace, roomId, "E");
  expect(await suggest(workspace, roomId, rule("E"), rule("D"))).toEqual(saying("in force already", "is posted"));
  expect(workspace.model.requests.at(-1).prompt).toContain("@Coordinator (dismissed): Proposal for an agreement: A");
});

test("cancelling a run withdraws its open cards, and leaves the one that was adopted", async () => {
  const cards = proposing({ kind: "agreement", text: "A" }, { kind: "agreement", text: "B" });
  const workspace = await startWorkspace({ roles: { planner: inTurn(cards, { chunks: [], end: "stall" }) } });
  const roomId = await quietRoom(workspace);
  const message = await workspace.mutate("sendMessage", { roomId, body: "Any ideas?" });
  await expect.poll(() => proposalsOf(workspace, roomId)).toHaveLength(2);

  await workspace.mutate("adoptProposal", { id: (await proposalsOf(workspace, roomId))[0].id });
  await workspace.mutate("stopRequest", { id: (await requestOf(workspace, message)).id });
  await planned(workspace, message);

  await expect.poll(() => proposalsOf(workspace, roomId)).toMatchObject([{ state: "ADOPTED" }, { state: "WITHDRAWN" }]);
});
