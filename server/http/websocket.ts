import type { IncomingMessage, Server } from "node:http";
import { CloseCode, handleProtocols, type WebSocket as Transport } from "graphql-ws";
import type { Logger } from "pino";
import { type WebSocket, WebSocketServer } from "ws";
import { limits } from "../limits.ts";
import { createProtocol, type ProtocolOptions } from "./socket-protocol.ts";

/** Serves graphql-ws at /graphql. Returns the way to close. */
export function serveWebSockets({ server, ...options }: ProtocolOptions & { server: Server }): () => void {
  const protocol = createProtocol(options);
  // A frame past `maxPayload` closes the socket. The room above the limit lets most be refused by name instead.
  const sockets = new WebSocketServer({ noServer: true, handleProtocols, maxPayload: 2 * limits.maxRequestBytes });

  server.on("upgrade", (request: IncomingMessage, connection, head) => {
    if (options.access.refusal(request.headers) !== null || request.url?.split("?")[0] !== "/graphql") {
      connection.on("error", () => connection.destroy());
      connection.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }

    sockets.handleUpgrade(request, connection, head, (socket) => {
      const caller = { socket, headers: request.headers, releases: new Map() };
      const closed = protocol.opened(transportOver(socket, options.services.log), caller);

      endIfSilent(socket);
      // ws has already begun to close with the fitting code.
      socket.on("error", (error) => options.services.log.warn({ err: error }, "A WebSocket client broke the protocol"));
      socket.once("close", (code, reason) => void closed(code, String(reason)));
    });
  });

  return () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
  };
}

/** The adapter that graphql-ws ships would print a stack to the user's terminal for each write to a client that left. */
function transportOver(socket: WebSocket, log: Logger): Transport {
  return {
    protocol: socket.protocol,
    close: (code, reason) => socket.close(code, reason),
    // A subscription waits for this, and so reads on only as fast as its client does.
    send: (data) => new Promise((resolve) => socket.send(data, () => resolve())),
    onMessage(handle) {
      socket.on("message", (data) => {
        // Answers do not wait for each other, so one who asks on and never reads would pile them up.
        if (socket.bufferedAmount > limits.maxUnreadBytes) return socket.terminate();

        handle(String(data)).catch((error) => {
          log.error({ err: error }, "A WebSocket message could not be answered");
          socket.close(CloseCode.InternalServerError, "Unexpected error");
        });
      });
    },
  };
}

function endIfSilent(socket: WebSocket): void {
  let hasAnswered = true;

  const timer = setInterval(() => {
    if (!hasAnswered) return socket.terminate();

    hasAnswered = false;
    socket.ping();
  }, limits.socketPingMs);

  socket.on("pong", () => {
    hasAnswered = true;
  });
  socket.once("close", () => clearInterval(timer));
}
