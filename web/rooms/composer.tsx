import { Key } from "@solid-primitives/keyed";
import ArrowUp from "lucide-solid/icons/arrow-up";
import FolderGit from "lucide-solid/icons/folder-git-2";
import MessageCircle from "lucide-solid/icons/message-circle";
import Play from "lucide-solid/icons/play";
import StickyNote from "lucide-solid/icons/sticky-note";
import { createEffect, createSignal, type JSX, onMount, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { AttachmentPicker } from "../attachments/attachment-picker.tsx";
import { graphql } from "../generated/gql.ts";
import type { ComposerRoomFragment } from "../generated/graphql.ts";
import { Readiness } from "../models/readiness.tsx";
import { createRoomModels } from "../models/room-models.ts";
import { BranchPicker } from "../projects/branch-picker.tsx";
import { DependencyPicker } from "../tasks/dependency-picker.tsx";
import { IconButton } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Row } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { createStored } from "../ui/stored.ts";
import type { Outbox } from "./outbox.ts";
import styles from "./room.module.css";

graphql(`
  fragment ComposerRoom on Room {
    id
    projects(first: 200) { edges { node { ...ProjectChoice } } }
  }
`);

const intents = {
  EXECUTE: { label: "Execute", icon: Play, hint: "The Developer makes the change", prompt: "Describe a change…" },
  DISCUSS: { label: "Discuss", icon: MessageCircle, hint: "The Coordinator answers", prompt: "Ask the team…" },
  NOTE: { label: "Note", icon: StickyNote, hint: "Wakes nobody", prompt: "Leave a note…" },
};

type Intent = keyof typeof intents;

const intentChoices = Object.entries(intents).map(([value, intent]) => ({ value: value as Intent, ...intent }));

// Safari ends the composition before it reports the Enter that confirmed it, and marks that key with this code.
const composingKeyCode = 229;

export function Composer(props: { room: ComposerRoomFragment; outbox: Outbox }): JSX.Element {
  const [chosenIntent, setIntent] = createStored<Intent | null>(`intent.${props.room.id}`, null);
  const [projectId, setProjectId] = createStored(`project.${props.room.id}`, "");
  const [branch, setBranch] = createSignal<string>();
  const [dependsOn, setDependsOn] = createSignal<string[]>([]);
  let field: HTMLTextAreaElement | undefined;

  const projects = () => nodesOf(props.room.projects);
  const project = () => (projects().length === 1 ? projects()[0] : projects().find(({ id }) => id === projectId()));
  const intent = () => chosenIntent() ?? (projects().length > 0 ? "EXECUTE" : "DISCUSS");
  const models = createRoomModels(() => ({ roomId: props.room.id, intent: intent(), projectId: project()?.id }));
  const isBlocked = () => models().some(({ readiness }) => readiness.state === "UNAVAILABLE");

  // A refusal that the readiness line already explains must not come back once the model has.
  const [explained, setExplained] = createSignal<string>();
  createEffect(() => isBlocked() && setExplained(props.outbox.error()));

  function send(event: Event): void {
    event.preventDefault();
    field?.focus();
    if (isBlocked()) return;

    const target =
      intent() === "EXECUTE" ? { projectId: project()?.id, targetBranch: branch(), dependsOn: dependsOn() } : {};
    const draft = props.outbox.draft();

    // The choice belongs to one message, so it stays for as long as that message is unsent.
    void props.outbox.send({ intent: intent(), ...target }).then(() => {
      if (!props.outbox.error() && props.outbox.draft() !== draft) setDependsOn([]);
    });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    const composing = event.isComposing || event.keyCode === composingKeyCode;
    if (event.key === "Enter" && !event.shiftKey && !composing) send(event);
  }

  function chooseProject(id: string): void {
    setProjectId(id);
    setBranch(undefined);
  }

  // On a touch screen, focus would raise a keyboard over what the user came to read.
  onMount(() => matchMedia("(pointer: coarse)").matches || field?.focus());

  return (
    <>
      <form class={styles.composer} onSubmit={send}>
        <textarea
          ref={field}
          aria-label="Message"
          placeholder={intents[intent()].prompt}
          value={props.outbox.draft()}
          onInput={(event) => props.outbox.setDraft(event.currentTarget.value)}
          onKeyDown={sendOnEnter}
        />
        <div>
          <Picker
            compact
            label="Intent"
            icon={intents[intent()].icon}
            choices={intentChoices}
            value={intent()}
            onChange={setIntent}
          />
          <Show when={intent() === "EXECUTE" && projects().length > 1}>
            <Picker
              compact
              label="Project"
              icon={FolderGit}
              choices={projects().map(({ id, name }) => ({ value: id, label: name }))}
              value={project()?.id}
              onChange={chooseProject}
            />
          </Show>
          <Show when={intent() === "EXECUTE" && project()}>
            {(target) => (
              <BranchPicker
                compact
                label="Branch"
                projectId={target().id}
                value={branch() ?? target().defaultBranch}
                onChange={setBranch}
              />
            )}
          </Show>
          <Show when={intent() === "EXECUTE"}>
            <DependencyPicker value={dependsOn()} onChange={setDependsOn} />
          </Show>
          <AttachmentPicker uploads={props.outbox.uploads} />
          <IconButton
            type="submit"
            look="primary"
            icon={ArrowUp}
            label="Send"
            disabled={isBlocked() || !props.outbox.draft().trim()}
          />
        </div>
      </form>
      <Row wrap gap={4}>
        <Key each={models()} by="id">
          {(model) => <Readiness model={model()} />}
        </Key>
      </Row>
      <ErrorText message={props.outbox.error() === explained() ? null : props.outbox.error()} />
    </>
  );
}
