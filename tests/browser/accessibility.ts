import axe from "axe-core";
import type { Page } from "playwright-core";

/** The serious and critical violations on the page as it stands, in the light theme and the dark. */
export async function violations(page: Page): Promise<string[]> {
  await page.getByRole("status", { name: "Loading" }).first().waitFor({ state: "detached" });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);

  return page.evaluate(async () => {
    const found = [];

    // A theme changes nothing but colours, so the second needs only the rules about them.
    for (const [theme, runOnly] of [["light"], ["dark", ["color-contrast", "link-in-text-block"]]]) {
      document.documentElement.dataset.theme = theme;
      const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });

      for (const { id, nodes } of violations.filter(({ impact }) => impact === "serious" || impact === "critical"))
        found.push(...nodes.map(({ html, failureSummary }) => `${theme}, ${id}: ${html} ${failureSummary}`));
    }
    document.documentElement.dataset.theme = "system";

    return found;
  });
}
