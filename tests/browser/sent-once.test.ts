import { expect } from "vitest";
import { silence } from "../requests/scenes.ts";
import { browserTest as test } from "../support/browser.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, composer, pane, serveProject } from "./product.ts";

test("two tabs share a room's draft, so that neither writes over the other's words", async ({ page }) => {
  const product = await serveProject();
  const other = await page.context().newPage();
  await page.goto(product.link);
  await other.goto(product.link);
  await composer(other).waitFor();

  await composer(page).fill("A long thought");
  await expect.poll(() => composer(other).inputValue()).toBe("A long thought");

  await composer(other).press("Enter");
  await expect.poll(() => composer(page).inputValue()).toBe("");
});

test("a comment is added once, although its form is left or reloaded before an answer", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const product = await serveProject();
  const { projectId } = product;
  const { id } = await product.mutate("createIssue", { projectId, title: "Slow" });
  const field = page.getByRole("textbox", { name: "Comment on the issue" });
  const comments = page.getByRole("article", { name: "Comment" });

  await page.goto(product.link);
  await page.goto(`${product.origin}/projects/${projectId}/issues?issue=${id}`);
  await field.fill("Once");

  let lose = () => {};
  const lost = new Promise((resolve) => {
    lose = resolve;
  });
  await page.route("**/graphql", async (route) => {
    if (route.request().postDataJSON().operationName !== "CommentOnIssue") return route.fallback();

    await route.fetch();
    await lost;
    await route.abort();
  });
  await button(page, "Add comment").click();
  await comments.waitFor();

  await page.getByRole("link", { name: "Inbox" }).click();
  await field.waitFor({ state: "detached" });
  await page.goBack();
  await field.waitFor();
  expect(await button(page, "Add comment").isDisabled()).toBe(true);

  lose();
  await page.unrouteAll({ behavior: "wait" });
  await page.reload();
  await button(page, "Add comment").click();
  await expect.poll(() => field.inputValue()).toBe("");

  const { issue } = await product.query(
    "query ($id: ID!) { issue(id: $id) { comments(first: 5) { edges { node { body } } } } }",
    { id },
  );
  expect(issue.comments.edges).toEqual([{ node: { body: "Once" } }]);
});

test("a task whose answer was lost starts once, although it has since become one to depend on", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const product = await startWorkspace({ roles: { developer: silence } });
  const project = await product.addProject();
  await project.startTask({ goal: "Earlier" });

  await page.goto(product.link().replace("/?", `/inbox?compose=${project.roomId}&`));
  const picker = page.getByRole("button", { name: /^Depends on/ });
  await picker.waitFor();
  await page.route("**/graphql", (route) =>
    route.request().postDataJSON().operationName === "StartComposedTask"
      ? route.fetch().then(() => route.abort())
      : route.fallback(),
  );
  await page.getByRole("textbox", { name: "Instruction" }).fill("Later");
  await button(page, "Start task").click();
  await page.getByText("The server did not answer").waitFor();

  await picker.click();
  await page.getByRole("option", { name: "Later" }).waitFor();
  await page.keyboard.press("Escape");
  await page.unrouteAll({ behavior: "wait" });
  await button(page, "Start task").click();
  await pane(page).waitFor();

  expect((await product.query("{ tasks(first: 5) { edges { node { id } } } }")).tasks.edges).toHaveLength(2);
});
