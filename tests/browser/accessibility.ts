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

/** Collects what the page's live regions hand to a screen reader from now on, by the rules of ARIA. */
export async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.evaluateHandle(() => {
    const said = [];
    const unspoken = "[aria-hidden=true], [aria-busy=true], [aria-live=off]";

    function wordsOf(node) {
      if (node instanceof Text) return node.data;
      if (!(node instanceof Element) || node.matches(unspoken)) return "";

      return [...node.childNodes].map(wordsOf).join(" ");
    }

    /** `around` was there before: a region that comes together with its content says nothing. */
    function say(node, around) {
      if (around?.closest(`[aria-live], ${unspoken}`)?.ariaLive !== "polite") return;

      const words = wordsOf(node).replace(/\s+/g, " ").trim();
      if (words) said.push(words);
    }

    new MutationObserver((changes) => {
      for (const { type, target, addedNodes, oldValue } of changes) {
        for (const node of addedNodes) say(node, target);
        if (type === "characterData" || oldValue === "true") say(target, target.parentElement);
      }
    }).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["aria-busy"],
      attributeOldValue: true,
    });

    return said;
  });

  return () => heard.jsonValue();
}
