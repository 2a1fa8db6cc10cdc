import { expect } from "vitest";
import { browserTest as test } from "../support/browser.ts";
import { serve } from "./product.ts";

test("the printed link signs the browser in, and its token leaves the address bar", async ({ page }) => {
  const product = await serve();

  await page.goto(product.link);
  await page.getByRole("heading", { name: "Welcome to Wardroom" }).waitFor();

  expect(page.url()).toBe(`${product.origin}/welcome`);
  expect(await page.evaluate(() => document.cookie)).toBe("");
});

test("without the link, the page says how to sign in", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 401/);

  await page.goto((await serve()).origin);

  expect(await page.getByRole("main").innerText()).toContain("Open the link that wardroom serve printed");
});
