const HOST_NAME = /^(\*\.)?([a-z0-9_]([a-z0-9_-]{0,61}[a-z0-9_])?\.)*[a-z][a-z0-9-]{0,62}$/;
const MAX_HOST_CHARS = 253;

/**
 * Why commands may never be let through to this host, or null. An address is never a host, and the sandbox's proxy
 * refuses a name that resolves to this machine, so no entry can lead to Wardroom.
 */
export function hostProblem(host: string): string | null {
  if (/(^|\.)localhost$/.test(host)) return "is this machine, which sandboxed commands never reach";
  if (host.length > MAX_HOST_CHARS || !HOST_NAME.test(host))
    return "is not a host name such as pypi.org or *.example.com. Addresses and ports cannot be allowed";

  return /^\*\.[^.]+$/.test(host) ? "would allow a whole top-level domain" : null;
}

export function normalHost(host: string): string {
  return host.toLowerCase().replace(/\.$/, "");
}

export function isHostAllowed(host: string, allowed: readonly string[]): boolean {
  const covers = (entry: string) => (entry.startsWith("*.") ? host.endsWith(entry.slice(1)) : host === entry);

  return hostProblem(host) === null && allowed.some(covers);
}
