import { createReadStream } from "node:fs";
import { messageOf } from "../../server/errors.ts";
import { limits } from "../../server/limits.ts";
import { Failure } from "../failure.ts";
import { say } from "./output.ts";

/** The text of a file, or of standard input for "-". Reading stops at the most that a request can carry. */
export async function readInput(file: string): Promise<string> {
  const name = file === "-" ? "Standard input" : file;
  const chunks: Buffer[] = [];
  let length = 0;

  if (file === "-" && process.stdin.isTTY) say("Type the text, and end it with Ctrl-D.");

  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limits.maxRequestBytes) throw new Error(`it is larger than ${limits.maxRequestBytes} bytes`);
    }

    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    throw new Failure("usage", `${name} cannot be read: ${messageOf(error)}.`);
  }
}
