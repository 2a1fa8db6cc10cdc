import type { Api } from "../../client/api.ts";
import { CHECK_PROVIDER } from "../../client/mutations.ts";
import { allNodes } from "../../client/pages.ts";
import { graphql } from "../../generated/gql.ts";
import type { ModelFragment } from "../../generated/graphql.ts";
import { readWorkspace } from "../../views/workspace.ts";
import { type Diagnosis, failed, ok, warning } from "./diagnosis.ts";

graphql(`
  fragment Model on Model { id name provider { id name baseUrl } readiness { state reason } }
`);

const MODELS = graphql(`
  query Models($first: Int, $after: String) {
    models(first: $first, after: $after) { edges { node { ...Model } } pageInfo { ...Paging } }
  }
`);

const SANDBOX = graphql(`
  query Sandbox { workspace { sandbox { active problem remedy } } }
`);

/** Asks the server, since it is the server's commands that must be confined. */
export async function checkSandbox(api: Api): Promise<Diagnosis> {
  const { sandbox } = (await api.query(SANDBOX)).workspace;

  return sandbox.active
    ? ok("sandbox", "A trial command was confined.")
    : warning("sandbox", `${sandbox.problem} Commands will run with your rights, and ask first.`, sandbox.remedy ?? "");
}

/** Asks each provider for its list of models, which starts no inference. */
export async function checkModels(api: Api): Promise<Diagnosis[]> {
  const readModels = () => allNodes(async (range) => (await api.query(MODELS, range)).models);
  const providers = new Set((await readModels()).map(({ provider }) => provider.id));
  if (providers.size === 0) {
    const fix =
      "Connect one in `wardroom serve`, set WARDROOM_BASE_URL and WARDROOM_MODEL, or use `wardroom model start`.";
    return [failed("model", "None is connected.", fix)];
  }

  await Promise.all([...providers].map((id) => api.mutate(CHECK_PROVIDER, { id })));

  const { defaultModel } = await readWorkspace(api);

  return (await readModels()).map((model) => judge(model, model.id === defaultModel?.id));
}

function judge({ name, provider, readiness }: ModelFragment, isDefault: boolean): Diagnosis {
  const subject = `${name} at ${provider.name}${isDefault ? " (the default)" : ""}`;
  const detail = `${subject}: ${readiness.reason}`;

  if (readiness.state === "READY" || readiness.state === "BUSY") return ok("model", subject);
  if (readiness.state === "UNKNOWN")
    return warning("model", detail, "If calls fail, check its name under Settings › Models.");

  // A spare model that is switched off stops nothing.
  const verdict = isDefault && readiness.state === "UNAVAILABLE" ? failed : warning;
  return verdict(
    "model",
    detail,
    `See that ${provider.baseUrl} is up, and check its address and key under Settings › Models.`,
  );
}
