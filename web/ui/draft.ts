import type { Accessor } from "solid-js";
import { createStored } from "./stored.ts";

/** Empties the draft once `send` gives a result, unless it was changed while that was on its way. */
type Submit = <Result>(send: (text: string) => Promise<Result | undefined>) => Promise<Result | undefined>;

/** One field's text, which outlasts a reload until it has been sent. */
export function createDraft(name: string, storage?: Storage): [Accessor<string>, (text: string) => void, Submit] {
  const [text, setText] = createStored(name, "", storage);

  const submit: Submit = async (send) => {
    const sent = text();
    const result = await send(sent);
    if (result && text() === sent) setText("");

    return result;
  };

  return [text, setText, submit];
}
