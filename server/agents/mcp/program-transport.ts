import { ReadBuffer, serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { Program } from "../runner/runner.ts";

/** The SDK's own transport would start the program itself, where its process group is neither recorded nor ended. */
export function programTransport(program: Program): Transport {
  const buffer = new ReadBuffer();

  function receive(chunk: Buffer): void {
    try {
      buffer.append(chunk);
    } catch {
      // The buffer refuses a message of no end, after which nothing can be told apart.
      transport.onclose?.();
    }

    for (;;) {
      try {
        const message = buffer.readMessage();
        if (message === null) return;

        transport.onmessage?.(message);
      } catch (error) {
        // Many servers print a stray line, and the next one may be a message again.
        transport.onerror?.(error as Error);
      }
    }
  }

  const transport: Transport = {
    async start() {
      program.output.on("data", receive).once("close", () => transport.onclose?.());
    },
    send: async (message) => void program.input.write(serializeMessage(message)),
    close: async () => void program.input.end(),
  };

  return transport;
}
