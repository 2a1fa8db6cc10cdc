import { randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import { setSecurityHeaders } from "./responses.ts";

const FIRST_QUERY = `query Rooms {
  rooms {
    edges {
      node {
        id
        name
      }
    }
  }
}
`;

/** Serves GraphiQL with its code inline, so that it needs no network. It is 9 MB, and loaded only when asked for. */
export async function sendGraphiql(response: ServerResponse): Promise<void> {
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const nonce = randomBytes(16).toString("base64");
  const page = renderGraphiQL({
    title: "Wardroom API",
    endpoint: "/graphql",
    credentials: "same-origin",
    subscriptionsProtocol: "WS",
    defaultQuery: FIRST_QUERY,
  });

  setSecurityHeaders(response, {
    "script-src": `'nonce-${nonce}' blob:`,
    "worker-src": "blob:",
    "style-src": "'unsafe-inline'",
    "font-src": "data:",
  });
  response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" });
  response.end(page.replace("<script>", `<script nonce="${nonce}">`));
}
