import { Key } from "@solid-primitives/keyed";
import Pencil from "lucide-solid/icons/pencil";
import Plus from "lucide-solid/icons/plus";
import Trash from "lucide-solid/icons/trash";
import { createSignal, type JSX, type ParentProps, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { ModelChoiceFragment, ProviderSummaryFragment } from "../generated/graphql.ts";
import { RemoveDialog } from "../settings/remove-dialog.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/feedback.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import { ConnectModelForm } from "./connect-model-form.tsx";
import { ModelDialog } from "./model-dialog.tsx";
import styles from "./models.module.css";
import { createModelsQuery } from "./models.ts";
import { keyWords, ProviderDialog } from "./provider-dialog.tsx";
import { Readiness } from "./readiness.tsx";

const RemoveProvider = graphql(`
  mutation RemoveProvider($input: RemoveProviderInput!) {
    result: removeProvider(input: $input) { __typename ...Refusal }
  }
`);

const RemoveModel = graphql(`
  mutation RemoveModel($input: RemoveModelInput!) {
    result: removeModel(input: $input) { __typename ...Refusal }
  }
`);

export function ModelList(): JSX.Element {
  const { status } = useWorkspace();
  const query = createModelsQuery();
  const [connecting, setConnecting] = createSignal(false);

  const models = () => nodesOf(query.data()?.models);
  const providers = () => [...new Map(models().map(({ provider }) => [provider.id, provider])).values()];

  return (
    <>
      <Loaded query={query} pick={providers}>
        {(listed) => (
          <Key each={listed()} by="id" fallback={<Muted>None is connected yet, so agents cannot work.</Muted>}>
            {(provider) => (
              <ProviderCard provider={provider()}>
                <Key each={models().filter((model) => model.provider.id === provider().id)} by="id">
                  {(model) => <ModelRow model={model()} />}
                </Key>
              </ProviderCard>
            )}
          </Key>
        )}
      </Loaded>
      <Row>
        <Button icon={Plus} onClick={() => setConnecting(true)}>
          Connect a model
        </Button>
      </Row>
      <Show when={connecting()}>
        <Dialog title="Connect a model" placesFocus onClose={() => setConnecting(false)}>
          <ConnectModelForm makeDefault={!status().defaultModel} onConnected={() => setConnecting(false)} />
        </Dialog>
      </Show>
    </>
  );
}

function ProviderCard(props: ParentProps<{ provider: ProviderSummaryFragment }>): JSX.Element {
  const [editing, setEditing] = createSignal(false);
  const [removing, setRemoving] = createSignal(false);

  return (
    <div class={styles.provider}>
      <header>
        <Fill>
          <strong>{props.provider.name}</strong>
        </Fill>
        <IconButton icon={Pencil} label={`Edit ${props.provider.name}`} onClick={() => setEditing(true)} />
        <IconButton icon={Trash} label={`Remove ${props.provider.name}`} onClick={() => setRemoving(true)} />
        <p>
          {props.provider.baseUrl} · {keyWords(props.provider)} · {props.provider.maxConcurrentCalls} at once
        </p>
      </header>
      {props.children}
      <Show when={editing()}>
        <ProviderDialog provider={props.provider} onClose={() => setEditing(false)} />
      </Show>
      <Show when={removing()}>
        <RemoveDialog subject={props.provider} mutation={RemoveProvider} onClose={() => setRemoving(false)}>
          Its models go with it, and its saved key is forgotten. Agents that chose one of them use the default model.
          History is kept.
        </RemoveDialog>
      </Show>
    </div>
  );
}

function ModelRow(props: { model: ModelChoiceFragment }): JSX.Element {
  const [editing, setEditing] = createSignal(false);
  const [removing, setRemoving] = createSignal(false);

  return (
    <div>
      <Readiness model={props.model} />
      <IconButton icon={Pencil} label={`Edit ${props.model.name}`} onClick={() => setEditing(true)} />
      <IconButton icon={Trash} label={`Remove ${props.model.name}`} onClick={() => setRemoving(true)} />
      <Show when={summaryOf(props.model)}>{(summary) => <p>{summary()}</p>}</Show>
      <Show when={editing()}>
        <ModelDialog model={props.model} onClose={() => setEditing(false)} />
      </Show>
      <Show when={removing()}>
        <RemoveDialog subject={props.model} mutation={RemoveModel} onClose={() => setRemoving(false)}>
          Agents that chose it use the default model. If it is its provider's last, the provider and its saved key go
          too. History is kept.
        </RemoveDialog>
      </Show>
    </div>
  );
}

function summaryOf({ contextTokens, acceptsImages, inputPrice, outputPrice }: ModelChoiceFragment): string {
  return [
    contextTokens && `${contextTokens.toLocaleString("en")} tokens`,
    acceptsImages && "images",
    (inputPrice ?? outputPrice) != null && `$${inputPrice ?? 0} in, $${outputPrice ?? 0} out`,
  ]
    .filter(Boolean)
    .join(" · ");
}
