import { createHmac } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { parse as parseCookies, serialize as serializeCookie } from "cookie";
import { actorForSecret } from "../access/tokens.ts";
import { isSecret } from "../secrets.ts";
import type { Store } from "../store/store.ts";
import type { Actor } from "../store/transaction.ts";

export interface AccessOptions {
  /** The operator's, which may do everything. */
  token: string;
  /** The address that the server listens on. */
  host: string;
  store: Store;
}

export interface Access {
  /** Why a request's Host or Origin is refused, or null. */
  refusal(headers: IncomingHttpHeaders): string | null;
  /** Who is calling, or null for a stranger. */
  identify(headers: IncomingHttpHeaders): Actor | null;
  /** The Set-Cookie header that signs a browser in, or null for any token but the operator's. */
  signIn(token: string): string | null;
}

const OPERATOR: Actor = { kind: "USER" };
const SESSION_SECONDS = 400 * 24 * 60 * 60;

export function createAccess({ token, host, store }: AccessOptions): Access {
  // Browsers share cookies between ports, so each workspace has its own name and none holds the token itself.
  const cookieName = `wardroom_${store.lease.workspaceKey}`;
  const session = createHmac("sha256", token).update("browser session").digest("base64url");

  return {
    refusal({ host: hostHeader, origin }) {
      const name = URL.parse(`http://${hostHeader}`)?.hostname;
      if (!name || !isOwnName(name, host))
        return "This Host is not one of this server's names. Use the link that it printed.";
      if (origin !== undefined && URL.parse(origin)?.host !== hostHeader?.toLowerCase())
        return "Requests from other sites are refused.";

      return null;
    },
    identify({ authorization, cookie }) {
      if (authorization === undefined)
        return isSecret(parseCookies(cookie ?? "")[cookieName], session) ? OPERATOR : null;

      const secret = /^Bearer +(.+)$/i.exec(authorization)?.[1] ?? "";
      return isSecret(secret, token) ? OPERATOR : actorForSecret(store, secret);
    },
    signIn: (offered) =>
      isSecret(offered, token)
        ? serializeCookie(cookieName, session, {
            httpOnly: true,
            sameSite: "strict",
            path: "/",
            maxAge: SESSION_SECONDS,
          })
        : null,
  };
}

export function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIP(host) === 4 && host.startsWith("127."));
}

/** A site that points its own name at this machine (DNS rebinding) still sends that name as the Host. */
function isOwnName(urlHostname: string, listeningOn: string): boolean {
  const name = urlHostname.replace(/^\[|\]$/g, "");
  if (isLoopback(name)) return true;
  if (isLoopback(listeningOn)) return false;

  return isIP(name) !== 0 || [listeningOn, hostname(), `${hostname()}.local`].some((own) => own.toLowerCase() === name);
}
