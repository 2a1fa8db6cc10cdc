import { cpus, loadavg, totalmem } from "node:os";

/** The value that this share of the samples do not pass. */
function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

export const median = (samples: number[]) => percentile(samples, 0.5);
export const p95 = (samples: number[]) => percentile(samples, 0.95);

export async function elapsedMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();

  return performance.now() - start;
}

/** Takes samples from each in turn, so that a noisy moment falls on all alike. */
export async function alternate(rounds: number, ...takers: (() => number | Promise<number>)[]): Promise<number[][]> {
  const samples = takers.map(() => []);

  for (let round = 0; round < rounds; round += 1) {
    for (const [index, take] of takers.entries()) samples[index].push(await take());
  }

  return samples;
}

/** Three digits are as many as a run repeats. */
export const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en");

/** The median, and the p95 in brackets. */
export const spread = (samples: number[], unit: string) =>
  `${figure(median(samples))} ${unit} (${figure(p95(samples))})`;

/** Memory is called flat if the last fifth of a run holds at most this many times what the second did. */
export const FLAT = 1.05;

export const verdict = (value: number, most: number) => `≤ ${figure(most)}, ${value <= most ? "met" : "**missed**"}`;

/** A row that sets samples against a baseline's: both spreads, the ratio of their medians, and the target. */
export function ratioRow(name: string, unit: string, samples: number[], baseline: number[], most?: number): string[] {
  const ratio = median(samples) / median(baseline);

  return [name, spread(samples, unit), spread(baseline, unit), ratio.toFixed(2), most ? verdict(ratio, most) : ""];
}

/** Prints Markdown, as docs/performance.md holds it. */
export function printTable(title: string, header: string[], rows: string[][]): void {
  const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.versions.node}`;
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);

  process.stdout.write(`\n## ${title}\n\n${machine}, load ${loadavg()[0].toFixed(1)}\n\n${lines.join("\n")}\n`);
}
