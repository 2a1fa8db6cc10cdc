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

test("GraphiQL runs a query with nothing from the network", async ({ page }) => {
  const product = await serve();
  const elsewhere: string[] = [];
  await page.route(
    (url) => url.protocol.startsWith("http") && url.origin !== product.origin,
    (route) => {
      elsewhere.push(route.request().url());
      return route.abort();
    },
  );

  await page.goto(product.link);
  await page.getByRole("heading", { name: "Welcome to Wardroom" }).waitFor();
  await page.goto(`${product.origin}/graphql`);
  await page.locator(".graphiql-query-editor").getByText("Rooms", { exact: true }).waitFor();
  await page.getByRole("button", { name: /Execute query/ }).click();
  await page.locator(".graphiql-response").getByText("General").waitFor();

  expect(elsewhere).toEqual([]);
});
