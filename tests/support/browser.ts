import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import { expect, test } from "vitest";

const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const missing = "No Chromium was found. Put it on PATH, or set WARDROOM_CHROMIUM to its path.";

const executablePath =
  process.env.WARDROOM_CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

if (!executablePath) {
  if (process.env.CI === "true") throw new Error(missing);
  process.stderr.write(`\n*** BROWSER TESTS SKIPPED. ${missing} ***\n\n`);
}

const unwantedFeatures = [
  // Each window would start three more renderers, for its address bar and as a spare.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  // This list takes the place of Playwright's, which keeps the browser off the network and its pages prompt.
  ...["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"],
  ...["PreconnectToSearch", "Translate", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"],
];

/** With WARDROOM_JITTER_MS, requests and frames come late by chance, which shows races that a quick machine hides. */
async function jitter(context: BrowserContext, maxMs: number): Promise<void> {
  await context.route("**/*", (route) => delay(Math.random() ** 3 * maxMs).then(() => route.fallback()));
  await context.addInitScript((most) => {
    // Taken now, since a test may put a clock of its own in its place.
    const now = performance.now.bind(performance);

    setInterval(() => {
      const until = now() + (Math.random() ** 16 * most) / 4;
      while (now() < until);
    }, 100);
  }, maxMs);
}

interface Fixtures {
  browser: Browser;
  /** Console errors that this test causes on purpose. Any other fails it. */
  expectedErrors: RegExp[];
  page: Page;
}

const withBrowser = test.extend<Fixtures>({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const browser = await chromium.launch({
        executablePath,
        args: [
          "--disable-gpu",
          "--disable-quic",
          "--no-first-run",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          `--disable-features=${unwantedFeatures.join(",")}`,
        ],
      });

      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  expectedErrors: ({}, use) => use([]),

  page: async ({ browser, expectedErrors }, use) => {
    // With no GPU, a spinner keeps a core busy for as long as a test waits.
    const context = await browser.newContext({ viewport: { width: 1440, height: 860 }, reducedMotion: "reduce" });
    const errors: string[] = [];

    // Chromium reports a breach of the content security policy as a console error.
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (failure) => errors.push(String(failure.error().stack)));
    // As long as `expect.poll` waits, since a locator too may wait for a whole task.
    context.setDefaultTimeout(60_000);
    if (process.env.WARDROOM_JITTER_MS) await jitter(context, Number(process.env.WARDROOM_JITTER_MS));

    await use(await context.newPage());
    await context.close();

    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },
});

/** A test with a page in a real Chromium. */
export const browserTest = withBrowser.skipIf(!executablePath) as typeof withBrowser;
