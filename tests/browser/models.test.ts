import { expect, onTestFinished } from "vitest";
import { providerPresets } from "../../server/models/presets.ts";
import { anthropic, wireServer } from "../models/wire-formats.ts";
import { browserTest } from "../support/browser.ts";
import { startWorkspace } from "../support/workspace.ts";
import { button, composer, pick, timeline } from "./product.ts";

browserTest(
  "a model is connected, blocks sending while its key is refused, and is mended in Settings",
  async ({ page }) => {
    let key = "the-first-key";
    const acme = await wireServer(({ method, headers }) => {
      if (anthropic.keyIn(headers) !== key) return anthropic.badKey;

      return method === "GET" ? { body: anthropic.list } : anthropic.text("Understood.");
    });
    const workspace = await startWorkspace({ connected: false, env: { ANTHROPIC_API_KEY: key } });

    // The preset is pointed at the local server, so that picking it reaches no real provider.
    const preset = providerPresets.find(({ name }) => name === "Anthropic");
    const { baseUrl } = preset;
    preset.baseUrl = acme.baseUrl;
    onTestFinished(() => void Object.assign(preset, { baseUrl }));

    await page.goto(workspace.link());
    await button(page, "Anthropic Key found").waitFor();
    expect(acme.requests).toEqual([]);

    await button(page, "Anthropic Key found").click();
    await button(page, anthropic.model).waitFor();
    await button(page, "Connect").click();
    await page.getByLabel("Repository path").waitFor();

    await workspace.addProject();
    await page.getByRole("link", { name: "Open the workspace" }).click();
    await pick(page, "Intent", /Discuss/);
    await page.getByText("Ready", { exact: true }).waitFor();

    key = "the-second-key";
    await composer(page).fill("Is it safe?");
    await button(page, `Check ${anthropic.model}`).click();
    await page.getByText(/refused the key in ANTHROPIC_API_KEY/).waitFor();

    expect(await button(page, "Send").isDisabled()).toBe(true);
    expect(await composer(page).inputValue()).toBe("Is it safe?");
    expect(acme.requests.filter(({ method }) => method === "POST")).toHaveLength(1);

    const room = page.url();
    await page.goto(new URL("/settings", room).href);
    await button(page, `Edit ${anthropic.model}`).click();
    await page.getByLabel("Input price").fill("0.25");
    await page.keyboard.press("Enter");
    await page.getByText("200,000 tokens · images · $0.25 in").waitFor();
    await button(page, "Edit Anthropic").click();
    await page.getByLabel("Calls at once").fill("3");
    await page.getByLabel("New API key").fill(key);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(key);

    await button(page, "Edit Anthropic").click();
    expect(await page.getByLabel("Calls at once").inputValue()).toBe("3");
    await page.getByLabel("New API key").fill(key);
    await page.keyboard.press("Enter");
    await page.getByText("Unknown", { exact: true }).waitFor();

    await page.goto(room);
    await button(page, "Send").click();
    await timeline(page).getByText("Understood.").waitFor();

    await page.getByRole("link", { name: "Settings", exact: true }).click();
    await button(page, "Remove Anthropic").click();
    await button(page, "Remove").click();
    await page.getByText("200,000 tokens").waitFor({ state: "detached" });
    await page.getByRole("dialog").waitFor({ state: "detached" });
  },
);
