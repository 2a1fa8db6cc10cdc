import { Key } from "@solid-primitives/keyed";
import Plus from "lucide-solid/icons/plus";
import { createSignal, type JSX, Show } from "solid-js";
import { useWorkspace } from "../shell/workspace.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { ConnectModelForm } from "./connect-model-form.tsx";
import { createModels } from "./models.ts";

export function ModelList(): JSX.Element {
  const { status } = useWorkspace();
  const models = createModels();
  const [connecting, setConnecting] = createSignal(false);

  return (
    <>
      <Key each={models()} by="id">
        {(model) => (
          <Row gap={3}>
            <code>{model().name}</code>
            <Fill>
              <Muted>{model().provider.baseUrl}</Muted>
            </Fill>
            <Muted>{model().provider.scripted ? "Scripted" : model().provider.hasKey ? "With a key" : "No key"}</Muted>
          </Row>
        )}
      </Key>
      <Row>
        <Button icon={Plus} onClick={() => setConnecting(true)}>
          Connect a model
        </Button>
      </Row>
      <Show when={connecting()}>
        <Dialog title="Connect a model" onClose={() => setConnecting(false)}>
          <ConnectModelForm makeDefault={!status().defaultModel} onConnected={() => setConnecting(false)} />
        </Dialog>
      </Show>
    </>
  );
}
