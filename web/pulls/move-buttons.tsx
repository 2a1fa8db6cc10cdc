import Check from "lucide-solid/icons/check";
import GitMerge from "lucide-solid/icons/git-merge";
import GitPullRequestClosed from "lucide-solid/icons/git-pull-request-closed";
import ListEnd from "lucide-solid/icons/list-end";
import MessageSquare from "lucide-solid/icons/message-square";
import { createMemo, createSignal, type JSX, Show } from "solid-js";
import type { PullActionsFragment } from "../generated/graphql.ts";
import { offerInPalette } from "../palette/offers.ts";
import { Button } from "../ui/button.tsx";
import { Loading } from "../ui/feedback.tsx";
import { Fill, Row } from "../ui/layout.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import type { Moves } from "./moves.ts";
import type { PullCommands } from "./pull-commands.ts";
import styles from "./pulls.module.css";
import { RequestChangesDialog } from "./request-changes-dialog.tsx";
import type { TargetBlockers } from "./target-blockers.ts";

interface MoveButtonsProps {
  pull: PullActionsFragment;
  moves: Moves;
  blockers: TargetBlockers;
  commands: PullCommands["commands"];
  lacksConsent: boolean;
}

/** An open pull request's moves, as a row of buttons and in the palette. */
export function MoveButtons(props: MoveButtonsProps): JSX.Element {
  const { merge, enqueue, integrate, accept, keep, close } = props.commands;
  const [requesting, setRequesting] = createSignal(false);

  const actions = () => props.pull.actions;
  const lookOf = (move: Moves["lead"]) => (props.moves.lead === move ? "accent" : "plain");
  const mergeLabel = () => (props.pull.accepted ? "Merge" : "Accept and merge");
  // Until Git first answers, the buttons are a guess, and would change under the pointer.
  const isOpening = createMemo((was: boolean) => was && props.blockers.isUnknown(), true);

  async function land(): Promise<void> {
    if (!(await merge.run())) props.blockers.refetch();
  }

  offerInPalette(() => [
    { icon: GitMerge, label: mergeLabel(), open: props.moves.mergesNow && !props.lacksConsent, target: land },
    { icon: ListEnd, label: "Merge when ready", open: props.moves.enqueue && !props.lacksConsent, target: enqueue.run },
    { icon: Check, label: "Keep this delivery", open: props.moves.keep, target: keep.run },
    { icon: GitMerge, label: "Integrate", open: props.moves.integrate, target: integrate.run },
    {
      icon: MessageSquare,
      label: "Request changes",
      open: actions().requestChanges.open,
      target: () => setRequesting(true),
    },
  ]);

  return (
    <div class={styles.actions} data-opening={isOpening() || undefined}>
      <Show when={isOpening()}>
        <Loading />
      </Show>
      <Row wrap>
        <Show when={props.moves.keep}>
          <Button look={lookOf("keep")} icon={Check} busy={keep.pending()} onClick={keep.run}>
            Keep this delivery
          </Button>
        </Show>
        <Show when={props.moves.merge}>
          <Button
            look={lookOf("merge")}
            icon={GitMerge}
            disabled={!actions().acceptAndMerge.open || props.lacksConsent || props.blockers.isUnknown()}
            title={actions().acceptAndMerge.reason ?? undefined}
            busy={merge.pending()}
            onClick={land}
          >
            {mergeLabel()}
          </Button>
        </Show>
        <Show when={props.moves.enqueue && !props.moves.mergesNow}>
          <Button
            look={lookOf("enqueue")}
            disabled={props.lacksConsent}
            title="Lands this delivery in its turn, integrating it first if the target has moved"
            busy={enqueue.pending()}
            onClick={enqueue.run}
          >
            Merge when ready
          </Button>
        </Show>
        <Show when={props.moves.integrate}>
          <Button busy={integrate.pending()} onClick={integrate.run}>
            Integrate
          </Button>
        </Show>
        <Button
          look={lookOf("requestChanges")}
          disabled={!actions().requestChanges.open}
          title={actions().requestChanges.reason ?? undefined}
          onClick={() => setRequesting(true)}
        >
          Request changes
        </Button>
        <Fill />
        <Menu label="More pull request actions">
          <Show when={props.moves.enqueue && props.moves.mergesNow}>
            <MenuItem
              icon={ListEnd}
              label="Merge when ready"
              refusal={props.lacksConsent ? "It has no checks." : null}
              onSelect={enqueue.run}
            />
          </Show>
          <Show when={props.moves.accept}>
            <MenuItem icon={Check} label="Accept without merging" onSelect={accept.run} />
          </Show>
          <MenuItem
            icon={GitPullRequestClosed}
            label="Close pull request"
            refusal={actions().close.reason}
            onSelect={close.run}
          />
        </Menu>
      </Row>
      <Show when={requesting()}>
        <RequestChangesDialog pull={props.pull} onClose={() => setRequesting(false)} />
      </Show>
    </div>
  );
}
