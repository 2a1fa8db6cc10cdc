import { Key } from "@solid-primitives/keyed";
import ArrowUp from "lucide-solid/icons/arrow-up";
import AtSign from "lucide-solid/icons/at-sign";
import FolderGit from "lucide-solid/icons/folder-git-2";
import Hash from "lucide-solid/icons/hash";
import MessageCircle from "lucide-solid/icons/message-circle";
import Play from "lucide-solid/icons/play";
import Route from "lucide-solid/icons/route";
import StickyNote from "lucide-solid/icons/sticky-note";
import X from "lucide-solid/icons/x";
import { createEffect, createSignal, type JSX, on, onMount, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { AttachButton, UploadList } from "../attachments/attachment-picker.tsx";
import { graphql } from "../generated/gql.ts";
import type { ComposerRoomFragment, SeatFragment } from "../generated/graphql.ts";
import { Readiness } from "../models/readiness.tsx";
import { createRoomModels } from "../models/room-models.ts";
import { BranchPicker } from "../projects/branch-picker.tsx";
import { DependencyPicker } from "../tasks/dependency-picker.tsx";
import { IconButton } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { focusOnArrival } from "../ui/focus.ts";
import { Muted, OnwardLink, Row } from "../ui/layout.tsx";
import { Picker } from "../ui/picker.tsx";
import { createStored } from "../ui/stored.ts";
import styles from "./composer.module.css";
import { MessageField } from "./message-field.tsx";
import type { Outbox } from "./outbox.ts";
import { projectChoice } from "./project-choice.ts";
import { Quote } from "./quote.tsx";
import { mentionOf } from "./references.ts";

graphql(`
  fragment ComposerRoom on Room {
    id
    projects(first: 200) { edges { node { ...ProjectChoice } } }
  }
`);

const intents = {
  AUTO: {
    label: "Auto",
    icon: Route,
    hint: "The team answers, asks back or plans work",
    prompt: "Ask a question, or describe a change…",
  },
  EXECUTE: {
    label: "Execute",
    icon: Play,
    hint: "Starts work, or amends the task you reply to",
    prompt: "Describe a change…",
  },
  DISCUSS: {
    label: "Discuss",
    icon: MessageCircle,
    hint: "The team talks, and changes nothing",
    prompt: "Ask the team…",
  },
  NOTE: { label: "Note", icon: StickyNote, hint: "Wakes nobody", prompt: "Leave a note…" },
};

type Intent = keyof typeof intents;

const intentChoices = Object.entries(intents).map(([value, intent]) => ({ value: value as Intent, ...intent }));

const anyProject = { value: "any", label: "Any project", hint: "The one that you refer to, or the planner's choice" };

interface ComposerProps {
  room: ComposerRoomFragment;
  members: SeatFragment[];
  outbox: Outbox;
  dropZone: HTMLElement | undefined;
}

export function Composer(props: ComposerProps): JSX.Element {
  const [intent, setIntent] = createStored<Intent>(`intent.${props.room.id}`, "AUTO");
  const [projectId, setProjectId] = createStored(`project.${props.room.id}`, "");
  const [branch, setBranch] = createSignal<string>();
  const [dependsOn, setDependsOn] = createSignal<string[]>([]);
  let field: HTMLTextAreaElement | undefined;

  const members = () => props.members.filter(({ active }) => active);
  const projects = () => nodesOf(props.room.projects);
  const project = () => (projects().length === 1 ? projects()[0] : projects().find(({ id }) => id === projectId()));
  const amended = () => (intent() === "EXECUTE" ? props.outbox.repliedTo()?.task : undefined);
  const startsWork = () => intent() === "EXECUTE" && !amended();
  const models = createRoomModels(() => ({ roomId: props.room.id, intent: intent(), projectId: project()?.id }));
  const refusal = () => (startsWork() ? project()?.actions.startTask.reason : undefined);
  const isBlocked = () => Boolean(refusal()) || models().some(({ readiness }) => readiness.state === "UNAVAILABLE");

  // A refusal that the line below already explains must not come back once its cause has gone.
  const [explained, setExplained] = createSignal<string>();
  createEffect(() => isBlocked() && setExplained(props.outbox.error()));

  function send(event: Event): void {
    event.preventDefault();
    field?.focus();
    if (isBlocked()) return;

    const target = startsWork() ? { projectId: project()?.id, targetBranch: branch(), dependsOn: dependsOn() } : {};
    const draft = props.outbox.draft();

    // The choice belongs to one message, so it stays for as long as that message is unsent.
    void props.outbox.send({ intent: intent(), ...target }, members().map(mentionOf)).then(() => {
      if (!props.outbox.error() && props.outbox.draft() !== draft) setDependsOn([]);
    });
  }

  /** Types the sign that opens a list of suggestions, for those who do not know the keys. */
  function beginReference(sign: string): void {
    if (!field) return;

    const follows = /\S/.test(field.value.charAt(field.selectionStart - 1));
    field.focus();
    field.setRangeText(follows ? ` ${sign}` : sign, field.selectionStart, field.selectionEnd, "end");
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }

  function chooseProject(id: string): void {
    setProjectId(id);
    setBranch(undefined);
  }

  // On a touch screen, focus would raise a keyboard over what the user came to read.
  onMount(() => matchMedia("(pointer: coarse)").matches || focusOnArrival(field));
  createEffect(on(props.outbox.repliedTo, (original) => original && field?.focus(), { defer: true }));

  return (
    <>
      <form class={styles.composer} onSubmit={send}>
        <Show when={props.outbox.repliedTo()}>
          {(original) => (
            <div class={styles.replying}>
              <Quote message={original()} />
              <IconButton icon={X} label="Cancel the reply" onClick={() => props.outbox.replyTo(null)} />
            </div>
          )}
        </Show>
        <MessageField
          ref={(element) => {
            field = element;
          }}
          room={props.room}
          members={members()}
          outbox={props.outbox}
          placeholder={amended() ? `Amend task ${amended()?.number}…` : intents[intent()].prompt}
          onSend={send}
        />
        <div class={styles.files}>
          <UploadList uploads={props.outbox.uploads} />
        </div>
        <div class={styles.toolbar}>
          <div>
            <Picker
              compact
              label="Intent"
              icon={intents[intent()].icon}
              choices={intentChoices}
              value={intent()}
              onChange={setIntent}
            />
            <Show when={startsWork() && projects().length > 1}>
              <Picker
                compact
                label="Project"
                icon={FolderGit}
                choices={[anyProject, ...projects().map(projectChoice)]}
                value={project()?.id ?? anyProject.value}
                onChange={chooseProject}
              />
            </Show>
            <Show when={startsWork() && project()}>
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
            <Show when={startsWork()}>
              <DependencyPicker value={dependsOn()} onChange={setDependsOn} />
            </Show>
            <span class={styles.signs}>
              <IconButton icon={AtSign} label="Mention a member" onClick={() => beginReference("@")} />
              <IconButton icon={Hash} label="Refer to a project or task" onClick={() => beginReference("#")} />
            </span>
            <AttachButton uploads={props.outbox.uploads} dropZone={props.dropZone} />
          </div>
          <IconButton
            type="submit"
            look="primary"
            icon={ArrowUp}
            label="Send"
            disabled={isBlocked() || props.outbox.uploads.pending() || !props.outbox.draft().trim()}
          />
        </div>
      </form>
      <ErrorText message={props.outbox.error() === explained() ? null : props.outbox.error()} />
      <Row wrap gap={4}>
        <Show when={refusal()}>
          {(reason) => (
            <Muted>
              {reason()} <OnwardLink href={`/projects/${project()?.id}/settings`}>Project settings</OnwardLink>
            </Muted>
          )}
        </Show>
        <Key each={models()} by="id">
          {(model) => <Readiness model={model()} />}
        </Key>
      </Row>
    </>
  );
}
