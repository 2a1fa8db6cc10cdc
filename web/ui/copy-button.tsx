import Check from "lucide-solid/icons/check";
import Copy from "lucide-solid/icons/copy";
import { createSignal, type JSX, Show } from "solid-js";
import { Button } from "./button.tsx";

/** It is left out on plain HTTP other than localhost, which has no clipboard. */
export function CopyButton(props: { text: string; look: "quiet" | "primary" }): JSX.Element {
  const [copied, setCopied] = createSignal(false);

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(props.text);
    setCopied(true);
  }

  return (
    <Show when={navigator.clipboard}>
      <Button look={props.look} icon={copied() ? Check : Copy} onClick={copy} onBlur={() => setCopied(false)}>
        {copied() ? "Copied" : "Copy"}
      </Button>
    </Show>
  );
}
