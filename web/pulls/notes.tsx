import { Key } from "@solid-primitives/keyed";
import { type JSX, Show } from "solid-js";
import type { FindingFragment, UserCommentFragment } from "../generated/graphql.ts";
import { Comment } from "./comments.tsx";
import { Finding } from "./finding.tsx";
import type { Place } from "./place.ts";

/** A finding or a comment, at its line. */
export interface Note extends Place {
  key: string;
  path: string;
  finding?: FindingFragment;
  comment?: UserCommentFragment;
}

export function notesOf(findings: FindingFragment[], comments: UserCommentFragment[]): Note[] {
  return [
    ...findings.map((finding, index) => {
      const { path, side, line } = finding;
      return { key: `finding ${index}`, path, side, line, finding };
    }),
    ...comments.flatMap((comment) => {
      const { id, path, side, line } = comment;
      return path !== null && side !== null && line !== null ? { key: id, path, side, line, comment } : [];
    }),
  ];
}

export function Notes(props: { notes: Note[] }): JSX.Element {
  return (
    <Key each={props.notes} by="key">
      {(note) => (
        <>
          <Show when={note().finding}>{(finding) => <Finding finding={finding()} />}</Show>
          <Show when={note().comment}>{(comment) => <Comment comment={comment()} />}</Show>
        </>
      )}
    </Key>
  );
}
