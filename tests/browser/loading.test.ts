import { rmSync } from "node:fs";
import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { button, pick, serveProject } from "./product.ts";

test("a picker and a list of what is allowed take no click until they have choices", async ({ page }) => {
  const product = await serveProject();
  const waiting = [];
  await page.route("**/graphql", (route) =>
    /query (Engines|Restrictable)/.test(route.request().postData()) ? waiting.push(route) : route.continue(),
  );

  await page.goto(product.link.replace("/?", "/agents/new?"));
  await expect.poll(() => waiting.length).toBe(2);
  expect(await page.getByRole("button", { name: /^Engine/ }).isDisabled()).toBe(true);
  expect(await page.getByRole("group", { name: "Tools" }).getByLabel("All").isDisabled()).toBe(true);

  await Promise.all(waiting.map((route) => route.continue()));
  await pick(page, "Engine", /ACP/);
  await page.getByRole("textbox", { name: "Command" }).waitFor();
});

test("the code of a project whose folder is gone ends in an error that names it", async ({ page }) => {
  const product = await serveProject();
  rmSync(product.repository.path, { recursive: true });

  await page.goto(product.link);
  await page.getByRole("list", { name: "Projects" }).getByRole("link").click();

  await button(page, "Try again").waitFor();
  expect(await page.getByRole("main").innerText()).toContain(product.repository.path);
});
