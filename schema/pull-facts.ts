import { factsOfPulls, type PullFacts } from "../server/pulls/facts.ts";
import { batchedMap, type Loader } from "./loaders.ts";

/** One loader for every type that asks, since each batch reads nine tables. */
export const factsOfPull = batchedMap(factsOfPulls) as Loader<PullFacts>;
