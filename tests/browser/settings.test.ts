import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { createRepository } from "../support/repository.ts";
import { button, composer, openSettings, pick, serveProject } from "./product.ts";

test("a room that is made and renamed in one tab shows in another", async ({ page }) => {
  const product = await serveProject();
  const other = await page.context().newPage();
  await other.goto(product.link);
  await composer(other).waitFor();

  await page.goto(`${product.origin}/rooms/new`);
  await page.getByLabel("Name").fill("Parser");
  await page.getByRole("checkbox", { name: "sample" }).check();
  await button(page, "Create room").click();
  await page.getByRole("link", { name: "Room settings" }).click();
  await page.getByLabel("Name").fill("Lexer");
  await button(page.getByRole("form", { name: "Room", exact: true }), "Save").click();

  await expect
    .poll(() => other.getByRole("list", { name: "Rooms" }).getByRole("link").allInnerTexts())
    .toEqual(["General", "sample", "Lexer"]);
});

test("settings outlast a reload, and unsaved ones a visit to another page", async ({ page }) => {
  await page.goto((await serveProject()).link);

  await openSettings(page, "Preferences");
  await pick(page, "Theme", "Dark");
  await openSettings(page, "Work");
  await page.getByLabel("Tasks at once").fill("3");
  await openSettings(page, "Preferences");
  await page.getByRole("heading", { name: "Appearance" }).waitFor();
  await openSettings(page, "Work");
  await page.getByText("Unsaved changes").waitFor();
  await button(page.getByRole("form", { name: "Work", exact: true }), "Save").click();
  await page.getByText("Saved", { exact: true }).waitFor();
  await page.reload();
  expect(await page.getByLabel("Tasks at once").inputValue()).toBe("3");
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(19, 20, 23)");

  await page.getByRole("list", { name: "Projects" }).getByRole("link").click();
  await page.getByRole("navigation", { name: "Project" }).getByRole("link", { name: "Settings" }).click();
  const section = (name: string) => page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name });
  await page.getByLabel("Description").fill("Half a thought");
  await section("Checks").click();
  await page.getByLabel("Check commands").fill(" make test \n\nmake lint\n");
  await page.getByLabel("Require a review").uncheck();
  await page.getByLabel("Paths that the syntax check leaves out").fill("fixtures/");
  await section("Basics").click();
  expect(await page.getByLabel("Description").inputValue()).toBe("Half a thought");
  await button(page, "Discard").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await button(page, "Discard").waitFor({ state: "detached" });
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Save");
  expect(await page.getByLabel("Description").inputValue()).toBe("");
  await section("Checks").click();
  await page.getByLabel("Check commands").waitFor();
  await button(page, "Save").click();
  await page.getByText("Saved", { exact: true }).waitFor();
  await page.reload();
  expect(await page.getByLabel("Check commands").inputValue()).toBe("make test\nmake lint");
  expect(await page.getByLabel("Paths that the syntax check leaves out").inputValue()).toBe("fixtures/");
  expect(await page.getByLabel("Require a review").isChecked()).toBe(false);
});

test("adding a repository asks for a branch when HEAD is detached, and offers a first commit", async ({ page }) => {
  const product = await serveProject();
  const detached = createRepository(undefined, { name: "detached" });
  const unborn = createRepository(undefined, { name: "unborn", commit: false });
  detached.git("checkout", "--detach");

  async function inspect(path: string) {
    await page.getByRole("link", { name: "Add a repository" }).click();
    await page.getByLabel("Repository path").fill(path);
    await button(page, "Continue").click();
    expect(await button(page, "Add repository").isDisabled()).toBe(true);
  }

  await page.goto(product.link);
  await inspect(detached.path);
  await pick(page, "Branch to merge into", "main");
  await button(page, "Add repository").click();
  await page.getByRole("heading", { name: "detached" }).waitFor();

  await inspect(unborn.path);
  await page.getByLabel("Make the first commit").check();
  await button(page, "Add repository").click();
  await page.getByRole("heading", { name: "unborn" }).waitFor();
  expect(unborn.git("rev-list", "--count", "main")).toBe("1");
});
