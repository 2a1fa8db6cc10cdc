import { auditServer } from "graphql-http";
import { expect, test } from "vitest";
import { startBuiltWorkspace } from "../support/workspace.ts";

test("the endpoint passes every audit of GraphQL over HTTP, the optional ones too", async () => {
  const { url, token } = (await startBuiltWorkspace()).server();
  const fetchFn = (address, init) =>
    fetch(address, { ...init, headers: { ...init?.headers, authorization: `Bearer ${token}` } });

  const results = await auditServer({ url: `${url}/graphql`, fetchFn });

  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});
