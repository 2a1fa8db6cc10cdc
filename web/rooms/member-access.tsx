import { For, type JSX, Show } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { MemberSettingsFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { Checklist } from "../ui/checklist.tsx";
import { ErrorText } from "../ui/feedback.tsx";
import { Checkbox } from "../ui/form.tsx";
import { projectChoice } from "./project-choice.ts";
import styles from "./room.module.css";

export const UpdateMember = graphql(`
  mutation UpdateMember($input: UpdateMemberInput!) {
    result: updateMember(input: $input) { __typename ...Refusal }
  }
`);

export interface RoomProject {
  id: string;
  name: string;
}

/** Null stands for all of the room's projects. */
export function accessOf({ projects }: MemberSettingsFragment): string[] | null {
  return projects && nodesOf(projects).map(({ id }) => id);
}

export function describeAccess(member: MemberSettingsFragment, projects: RoomProject[]): string {
  const granted = projects.filter(({ id }) => accessOf(member)?.includes(id));
  const names = accessOf(member) ? granted.map(({ name }) => name).join(", ") || "no project" : "every project";

  return `May use ${names}`;
}

interface AccessFieldsProps {
  projects: RoomProject[];
  value: string[] | null;
  onChange: (projectIds: string[] | null) => void;
}

export function AccessFields(props: AccessFieldsProps): JSX.Element {
  return (
    <>
      <Checkbox
        label="May use every project of this room"
        hint="Also those that are added later."
        checked={props.value === null}
        onChange={(all) => props.onChange(all ? null : props.projects.map(({ id }) => id))}
      />
      <Show when={props.value}>
        {(value) => (
          <Checklist
            label="Projects"
            choices={props.projects.map(projectChoice)}
            value={value()}
            onChange={props.onChange}
          />
        )}
      </Show>
    </>
  );
}

/** Points out each of a room's projects that no member may use, as is the case with one that was just added. */
export function UngrantedProjects(props: { projects: RoomProject[]; members: MemberSettingsFragment[] }): JSX.Element {
  const update = createMutation(UpdateMember);
  const isUngranted = ({ id }: RoomProject) =>
    props.members.every((member) => accessOf(member)?.includes(id) === false);

  function grantToAll(projectId: string): void {
    for (const member of props.members) {
      const projectIds = [...(accessOf(member) ?? []), projectId];
      void update.run({ id: member.id, expectedRevision: member.revision, projectIds });
    }
  }

  return (
    <Show when={props.members.length > 0}>
      <For each={props.projects.filter(isUngranted)}>
        {(project) => (
          <div class={styles.notice}>
            <p>No member may use {project.name} yet. Edit those that should.</p>
            <Button busy={update.pending()} onClick={() => grantToAll(project.id)}>
              Give it to all
            </Button>
          </div>
        )}
      </For>
      <ErrorText message={update.error()} />
    </Show>
  );
}
