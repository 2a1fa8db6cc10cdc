import { parentPort, workerData } from "node:worker_threads";
import { parseProblems } from "./parse.ts";

const { path, text } = workerData as { path: string; text: string };

parentPort?.postMessage(parseProblems(path, text));
