import { existsSync, readFileSync } from "node:fs";
import type { Folders } from "../../../server/folders.ts";
import { writePrivateFile } from "../../../server/private-file.ts";
import { type Api, connect } from "../../client/api.ts";
import { attachTo } from "../../client/attach.ts";
import { Refusal } from "../../failure.ts";
import { graphql } from "../../generated/gql.ts";

/** How tools reach the workspace. They get a token without the approve scope, so the server holds the line. */
export interface Access {
  use<Result>(purpose: "read" | "work", act: (api: Api) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const CREATE_TOKEN = graphql(`
  mutation CreateToken($input: CreateTokenInput!) {
    result: createToken(input: $input) { ... on CreatedToken { secret } ...Refused }
  }
`);

const SCOPES = graphql(`
  query Scopes { currentToken { scopes } }
`);

export function createAccess(folders: Folders): Access {
  let secret: string | undefined;
  let host: Api | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  // A connection for each call outlives restarts, and leaves the workspace free for `wardroom serve` between reads.
  async function use<Result>(purpose: "read" | "work", act: (api: Api) => Promise<Result>): Promise<Result> {
    const operator = host ?? (await attachTo(folders, purpose));

    // Work that this process has taken up goes on only as long as it stays.
    if (purpose === "work" && operator.isHosted) host = operator;

    try {
      secret ??= await standingSecret(folders, operator);
      const api = await connect({ url: operator.url, token: secret });
      if (!api) throw new Refusal("The user has revoked this connection's token. Ask them to restart it.");

      return await act(api).finally(api.close);
    } finally {
      if (operator !== host) await operator.close();
    }
  }

  return {
    use(purpose, act) {
      const result = turn.then(() => use(purpose, act));
      turn = result.catch(() => {});

      return result;
    },
    async close() {
      await turn;
      await host?.close();
    },
  };
}

/** One token serves every start, so that none is left behind by a client that kills its servers. */
async function standingSecret(folders: Folders, operator: Api): Promise<string> {
  const saved = existsSync(folders.mcpToken) ? readFileSync(folders.mcpToken, "utf8").trim() : "";
  if (saved && (await isNarrow(operator.url, saved))) return saved;

  const { secret } = await operator.mutate(CREATE_TOKEN, { name: "wardroom mcp", scopes: ["READ", "WRITE"] });
  if (secret === null) throw new Error("The server made a token, and gave no secret for it.");
  writePrivateFile(folders.mcpToken, `${secret}\n`);

  return secret;
}

async function isNarrow(url: string, token: string): Promise<boolean> {
  const api = await connect({ url, token });
  const answer = await api?.query(SCOPES).finally(api.close);

  return answer?.currentToken?.scopes.includes("APPROVE") === false;
}
