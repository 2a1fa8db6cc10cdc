import type { ServerResponse } from "node:http";
import type { GraphQLError } from "graphql";

const POLICY = {
  "default-src": "'none'",
  "script-src": "'self'",
  "style-src": "'self'",
  // Virtual lists and menus position themselves with style attributes.
  "style-src-attr": "'unsafe-inline'",
  "font-src": "'self'",
  "img-src": "'self' data:",
  "connect-src": "'self'",
  "form-action": "'self'",
  "base-uri": "'none'",
  "frame-ancestors": "'none'",
};

export function setSecurityHeaders(response: ServerResponse, policyChanges: Record<string, string> = {}): void {
  const directives = Object.entries({ ...POLICY, ...policyChanges }).map((directive) => directive.join(" "));

  response.setHeader("Content-Security-Policy", directives.join("; "));
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("Referrer-Policy", "same-origin");
  response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "Content-Type": "application/json; charset=utf-8" }).end(JSON.stringify(body));
}

/** Shaped as a GraphQL error, so that a client has one way to read any refusal. */
export function refuse(response: ServerResponse, status: number, code: string, message: string): void {
  sendJson(response, status, { errors: [{ message, extensions: { code } }] });
}

export function sendRefusal(response: ServerResponse, { message, extensions }: GraphQLError): void {
  const { http, ...details } = extensions;
  if (details.retryAfterSeconds) response.setHeader("Retry-After", String(details.retryAfterSeconds));

  sendJson(response, http?.status ?? (details.errorId ? 500 : 400), { errors: [{ message, extensions: details }] });
}
