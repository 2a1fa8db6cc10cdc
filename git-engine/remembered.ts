import { LRUCache } from "lru-cache";

const MAX_ANSWERS = 2000;
const FULL_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

/**
 * Starting Git costs more than most of its answers do, and what it says of a full object id cannot change.
 * Answers about names such as "main", and failures, are not kept. The scope is whatever else the answer depends on.
 */
export function rememberedById<Answer extends {}>(): (
  scope: string,
  id: string,
  ask: () => Promise<Answer>,
) => Promise<Answer> {
  const answers = new LRUCache<string, Answer>({ max: MAX_ANSWERS });

  return async (scope, id, ask) => {
    if (!FULL_ID.test(id)) {
      return ask();
    }

    const key = `${id} ${scope}`;
    const answer = answers.get(key) ?? (await ask());

    answers.set(key, answer);

    return answer;
  };
}
