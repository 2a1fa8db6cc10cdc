import { expect, test } from "vitest";
import { createAgenda } from "../../server/store/agenda.ts";

test("a reaction that derives follows a row's last change, and again if a later reaction changes the row", () => {
  const ran = [];
  const agenda = createAgenda([
    { on: ["task."], react: (_tx, id) => ran.push(`follow ${id}`) },
    { on: ["task."], derives: true, react: (_tx, id) => ran.push(`derive ${id}`) },
    { on: ["step."], react: () => agenda.note("task.failed", 2) },
  ]);

  for (const id of [1, 2, 1]) agenda.note("task.updated", id);
  agenda.note("step.changed", 7);
  agenda.settle({});

  expect(ran).toEqual(["follow 1", "follow 2", "derive 2", "follow 1", "derive 1", "follow 2", "derive 2"]);
});
