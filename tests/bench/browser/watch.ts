import type { Locator, Page } from "playwright-core";
import { figure, printTable, verdict } from "../figures.ts";

const MAX_TASK_MS = 50;
const MAX_NODES = 1500;

/** Keeps the most nodes that the page has had, text nodes included, in `mostNodes`. It runs in the page. */
function countNodes() {
  window.mostNodes = 0;
  window.counting = setInterval(() => {
    const count = document.evaluate("count(//node())", document, null, XPathResult.NUMBER_TYPE).numberValue;
    window.mostNodes = Math.max(window.mostNodes, count);
  }, 50);
}

/** Traces a piece of work, for a row of `printWatched`. */
export async function watch(page: Page, name: string, work: () => Promise<unknown>): Promise<string[]> {
  const browser = page.context().browser();

  await page.evaluate(countNodes);
  await browser.startTracing(page, { categories: ["toplevel"] });
  await work();
  await page.waitForFunction(() => window.mostNodes > 0);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const nodes = await page.evaluate(() => clearInterval(window.counting) ?? window.mostNodes);

  const threadOf = ({ pid, tid }) => `${pid}.${tid}`;
  const mainThreads = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = traceEvents.filter(
    (event) => event.name === "ThreadControllerImpl::RunTask" && mainThreads.has(threadOf(event)),
  );
  if (tasks.length === 0) throw new Error("The trace holds no task of the page's main thread.");

  const longest = (clock: "tdur" | "dur") => tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000;

  return [
    name,
    `${figure(longest("dur"))} ms (${figure(longest("tdur"))})`,
    `${tasks.filter(({ dur }) => dur > MAX_TASK_MS * 1000).length} of ${tasks.length.toLocaleString("en")}`,
    verdict(longest("dur"), MAX_TASK_MS),
    nodes.toLocaleString("en"),
    verdict(nodes, MAX_NODES),
  ];
}

export function printWatched(title: string, rows: string[][]): void {
  const header = ["While", "Longest task (processor time)", "Over 50 ms", "Target", "Most DOM nodes", "Target"];

  printTable(title, header, rows);
}

/** Scrolls by a step in each frame, as a fast wheel does, and waits at an end for as long as more is loaded there. */
export function scroll(scroller: Locator, pixels: number, step = 300): Promise<void> {
  return scroller.evaluate(
    async (start, [pixels, step]) => {
      let element = start;
      while (element.scrollHeight <= element.clientHeight || getComputedStyle(element).overflowY === "visible")
        element = element.parentElement;

      for (let left = Math.abs(pixels), movedAt = performance.now(); left > 0; ) {
        const before = element.scrollTop;
        element.scrollBy(0, Math.sign(pixels) * Math.min(step, left));
        const moved = Math.abs(element.scrollTop - before);

        if (moved > 0) movedAt = performance.now();
        else if (performance.now() - movedAt > 20_000) throw new Error(`It ended ${left} pixels early.`);

        left -= moved;
        await new Promise(requestAnimationFrame);
      }
    },
    [pixels, step],
  );
}
