const MAX_ANSWERS = 2000;
const FULL_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;

/**
 * Starting Git costs more than most of its answers do, and what it says of a full object id cannot change.
 * Answers about names such as "main", and failures, are not kept. The scope is whatever else the answer depends on.
 */
export function rememberedById<Answer>(): (scope: string, id: string, ask: () => Promise<Answer>) => Promise<Answer> {
  const answers = new Map<string, Answer>();

  return async (scope, id, ask) => {
    if (!FULL_ID.test(id)) {
      return ask();
    }

    const key = `${id} ${scope}`;
    const answer = answers.get(key) ?? (await ask());

    if (answers.size >= MAX_ANSWERS) {
      answers.clear();
    }

    answers.set(key, answer);

    return answer;
  };
}
