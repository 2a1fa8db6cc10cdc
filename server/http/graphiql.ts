import { randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { Reader } from "../store/transaction.ts";
import { exampleTabs } from "./graphiql-tabs.ts";
import { setSecurityHeaders } from "./responses.ts";

/** GraphiQL gives a tab a stale drag offset as it takes focus, so that it jumps from under the first click. */
const STEADY_TABS = "<style>.graphiql-tab { transform: none !important }</style>";

/** Serves GraphiQL with its code inline, so that it needs no network. It is 9 MB, and loaded only when asked for. */
export async function sendGraphiql(reader: Reader, response: ServerResponse): Promise<void> {
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const nonce = randomBytes(16).toString("base64");
  const page = renderGraphiQL({
    title: "Wardroom API",
    endpoint: "/graphql",
    credentials: "same-origin",
    subscriptionsProtocol: "WS",
    defaultTabs: exampleTabs(reader),
    defaultEditorToolsVisibility: "variables",
  });

  setSecurityHeaders(response, {
    "script-src": `'nonce-${nonce}' blob:`,
    "worker-src": "blob:",
    "style-src": "'unsafe-inline'",
    "font-src": "data:",
  });
  response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" });
  response.end(page.replace("</head>", `${STEADY_TABS}</head>`).replace("<script>", `<script nonce="${nonce}">`));
}
