import Check from "lucide-solid/icons/check";
import { type JSX, type ParentProps, Show } from "solid-js";
import { ConnectModelForm } from "../models/connect-model-form.tsx";
import { AddRepositoryForm } from "../projects/add-repository-form.tsx";
import { useWorkspace } from "../shell/workspace.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Fill, Muted, Row } from "../ui/layout.tsx";
import styles from "./welcome.module.css";

export default function WelcomeScreen(): JSX.Element {
  const { status, projects } = useWorkspace();
  const model = () => status().defaultModel;

  return (
    <main class={styles.welcome}>
      <div>
        <header>
          <img src="/icon.svg" alt="" width="32" height="32" />
          <h1>Welcome to Wardroom</h1>
          <p>Ask for a change, get a checked and reviewed commit, and merge it when you are satisfied.</p>
        </header>
        <ol>
          <Step number={1} title="Connect a model" open={!model()} outcome={model()?.name}>
            <ConnectModelForm makeDefault />
          </Step>
          <Step number={2} title="Add a repository" open={Boolean(model())}>
            <AddRepositoryForm />
          </Step>
        </ol>
        <Show when={model() && projects().length > 0}>
          <LinkButton href="/">Open the workspace</LinkButton>
        </Show>
      </div>
    </main>
  );
}

function Step(props: ParentProps<{ number: number; title: string; open: boolean; outcome?: string }>): JSX.Element {
  return (
    <li class={styles.step} aria-current={props.open ? "step" : undefined}>
      <Row gap={3}>
        <span class={styles.number}>{props.outcome ? <Check /> : props.number}</span>
        <h2>{props.title}</h2>
        <Fill>
          <Muted>{props.outcome}</Muted>
        </Fill>
      </Row>
      <Show when={props.open}>{props.children}</Show>
    </li>
  );
}
