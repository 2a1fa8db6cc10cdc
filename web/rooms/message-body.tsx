import FolderGit from "lucide-solid/icons/folder-git-2";
import ListChecks from "lucide-solid/icons/list-checks";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { graphql } from "../generated/gql.ts";
import type { MessageBodyFragment } from "../generated/graphql.ts";
import { Markdown } from "../markdown/markdown.tsx";
import { useAddress } from "../shell/address.ts";
import { createDraft } from "../topics/draft.ts";
import { CodeSpans } from "../ui/code-spans.tsx";
import { Fill, Muted } from "../ui/layout.tsx";
import { useConversation } from "./conversation-context.ts";
import { foldedText } from "./folded-text.ts";
import styles from "./message.module.css";
import { mentionOf, projectReference, referencesIn, taskReference } from "./references.ts";

graphql(`
  fragment MessageBody on Message {
    id
    ...MessageText
    mentions { edges { node { id name } } }
    referencedProjects { edges { node { id name } } }
    referencedTasks { edges { node { ...ReferredTask } } }
  }
`);

/** A message's words, folded if they are many, and whom and what it names. */
export function MessageBody(props: { message: MessageBodyFragment }): JSX.Element {
  const { unfolded } = useConversation();

  // What the user watched being written does not shrink when it is done.
  if (props.message.status === "STREAMING") unfolded.add(props.message.id);
  const [isUnfolded, setUnfolded] = createSignal(unfolded.has(props.message.id));

  const folded = createMemo(() => foldedText(props.message.body));
  const shownBody = () => (isUnfolded() ? props.message.body : (folded() ?? props.message.body));
  const draft = createDraft(() => props.message);

  const labels = () =>
    [
      ...nodesOf(props.message.mentions).map(mentionOf),
      ...nodesOf(props.message.referencedProjects).map(projectReference),
      ...nodesOf(props.message.referencedTasks).map(taskReference),
    ].map(({ label }) => label);

  function toggle(): void {
    if (setUnfolded(!isUnfolded())) unfolded.add(props.message.id);
    else unfolded.delete(props.message.id);
  }

  return (
    <>
      {/* One element for the draft and the message, so that a selection outlasts the publishing. */}
      <Show when={draft() !== ""} fallback={<Muted>Writing…</Muted>}>
        <Markdown text={draft() ?? shownBody()} streaming={draft() !== undefined} labels={labels()} />
      </Show>
      <Show when={folded() !== undefined}>
        <button type="button" class={styles.fold} aria-expanded={isUnfolded()} onClick={toggle}>
          {isUnfolded() ? "Show less" : "Show the whole message"}
        </button>
      </Show>
      <Show when={labels().length > 0}>
        <References message={props.message} />
      </Show>
    </>
  );
}

function References(props: { message: MessageBodyFragment }): JSX.Element {
  const address = useAddress();

  // A member that was renamed since, or addressed through the API, is not in the words.
  const unwritten = () => {
    const mentions = nodesOf(props.message.mentions).map(mentionOf);
    const written = referencesIn(props.message.body, mentions);

    return mentions.filter((mention) => !written.includes(mention));
  };

  return (
    <div class={styles.references}>
      <For each={unwritten()}>{({ label }) => <span>{label}</span>}</For>
      <For each={nodesOf(props.message.referencedProjects)}>
        {({ id, name }) => (
          <a href={`/projects/${id}`}>
            <FolderGit />
            <Fill>{name}</Fill>
          </a>
        )}
      </For>
      <For each={nodesOf(props.message.referencedTasks)}>
        {({ id, number, title }) => (
          <a href={address.withTask(id)}>
            <ListChecks />
            <Fill>
              Task {number} · <CodeSpans text={title} />
            </Fill>
          </a>
        )}
      </For>
    </div>
  );
}
