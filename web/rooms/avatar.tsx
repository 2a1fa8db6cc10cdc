import type { LucideIcon } from "lucide-solid";
import Code from "lucide-solid/icons/code";
import Compass from "lucide-solid/icons/compass";
import Eye from "lucide-solid/icons/eye";
import User from "lucide-solid/icons/user";
import type { JSX } from "solid-js";
import { Dynamic } from "solid-js/web";
import { graphql } from "../generated/gql.ts";
import type { AuthorFragment, Role } from "../generated/graphql.ts";
import styles from "./room.module.css";

graphql(`
  fragment Author on Member {
    id
    name
    agent { id role }
  }
`);

export const roleIcons: Record<Role, LucideIcon> = { COORDINATOR: Compass, DEVELOPER: Code, REVIEWER: Eye };

/** Without a member, the user's. */
export function Avatar(props: { member?: AuthorFragment | null }): JSX.Element {
  return (
    <span class={styles.avatar} data-user={!props.member} title={props.member?.name}>
      <Dynamic component={props.member ? roleIcons[props.member.agent.role] : User} />
    </span>
  );
}
