import type { IncomingMessage, ServerResponse } from "node:http";
import { GraphQLError } from "graphql";
import sirv from "sirv";
import { onRevoked } from "../access/tokens.ts";
import { limits } from "../limits.ts";
import type { Services } from "../runs/services.ts";
import { requireAuthority } from "../store/authority.ts";
import type { Access } from "./access.ts";
import type { Allowance } from "./allowance.ts";
import { sendDownload } from "./downloads.ts";
import { EXPORTS_PATH, sendExport } from "./exports.ts";
import { FILE_DOWNLOADS, sendProjectFile } from "./file-downloads.ts";
import { sendGraphiql } from "./graphiql.ts";
import type { GraphqlServer } from "./graphql.ts";
import { bodyTooLarge } from "./refusal.ts";
import { refuse, sendJson, sendRefusal, setSecurityHeaders } from "./responses.ts";
import { receiveUpload } from "./uploads.ts";

export interface RouteOptions {
  graphql: GraphqlServer;
  access: Access;
  allowance: Allowance;
  services: Services;
  webFolder: string;
}

export type Router = (request: IncomingMessage, response: ServerResponse) => Promise<unknown>;

export function createRouter({ graphql, access, allowance, services, webFolder }: RouteOptions): Router {
  // `dev` looks files up per request, so that a rebuilt client is served without a restart.
  const serveClient = sirv(webFolder, {
    dev: true,
    etag: true,
    gzip: true,
    single: true,
    ignores: ["^/assets/"],
    // An asset's name holds the hash of its content.
    setHeaders: (response, path) =>
      path.startsWith("/assets/") && response.setHeader("Cache-Control", "max-age=31536000, immutable"),
  });

  return async (request, response) => {
    setSecurityHeaders(response);

    const refusal = access.refusal(request.headers);
    if (refusal !== null) return refuse(response, 403, "FORBIDDEN", refusal);

    const url = URL.parse(`http://wardroom${request.url}`);
    if (!url) return refuse(response, 400, "BAD_REQUEST", "This is not a valid address.");

    const isRead = request.method === "GET" || request.method === "HEAD";
    const isApi = url.pathname === "/graphql";
    const isDownload = url.pathname.startsWith("/downloads/");
    const isUpload = url.pathname === "/uploads" && request.method === "POST";

    if (!isApi && !isRead && !isUpload)
      return refuse(response, 405, "METHOD_NOT_ALLOWED", "This address does not take this method.");
    if (url.pathname === "/health") return sendJson(response, 200, { status: "ok" });
    if (isRead && url.searchParams.has("token")) return signIn(access, url, response);
    if (!isApi && !isDownload && !isUpload) return serveClient(request, response);

    const actor = access.identify(request.headers);
    if (!actor) {
      response.setHeader("WWW-Authenticate", "Bearer");
      return refuse(
        response,
        401,
        "UNAUTHENTICATED",
        'Send "Authorization: Bearer TOKEN", or open the link that the server printed.',
      );
    }

    const admission = allowance.admit(actor);
    if (admission instanceof GraphQLError) return sendRefusal(response, admission);

    response.once("close", admission);
    response.once(
      "close",
      onRevoked(services.store, actor, () => response.destroy()),
    );

    if (isUpload) requireAuthority(actor, "write", "Uploading");
    if (isDownload) requireAuthority(actor, "read", "Downloading");

    if (isUpload) return receiveUpload({ services, actor }, url, request, response);
    if (url.pathname.startsWith(EXPORTS_PATH)) return sendExport(services, url.pathname, request, response);
    if (url.pathname.startsWith(FILE_DOWNLOADS)) return sendProjectFile(services.store, url, response);
    if (isDownload) return sendDownload(services, url.pathname, response);
    if (isRead && request.headers.accept?.includes("text/html")) return sendGraphiql(services.store, response);
    if (Number(request.headers["content-length"]) > limits.maxRequestBytes)
      return sendRefusal(response, bodyTooLarge());

    return graphql.handle(request, response, { services, actor });
  };
}

/** Trades the link's token for a cookie, and takes the token out of the address bar. */
function signIn(access: Access, url: URL, response: ServerResponse): void {
  const cookie = access.signIn(url.searchParams.get("token") ?? "");
  if (cookie) response.setHeader("Set-Cookie", cookie);

  // A path that starts with two slashes would lead to another site.
  url.searchParams.delete("token");
  response
    .writeHead(303, { Location: url.pathname.replace(/^\/+/, "/") + url.search, "Cache-Control": "no-store" })
    .end();
}
