import { Key } from "@solid-primitives/keyed";
import Check from "lucide-solid/icons/check";
import Clock from "lucide-solid/icons/clock";
import type { JSX } from "solid-js";
import { graphql } from "../generated/gql.ts";
import type { AgreementNoticeFragment } from "../generated/graphql.ts";
import { useAddress } from "../shell/address.ts";
import { OnwardLink, Row } from "../ui/layout.tsx";
import { Status, type StatusLook } from "../ui/status.tsx";

graphql(`
  fragment AgreementNotice on AgreementNotice {
    id
    createdAt
    adoptedAt
    task { id number project { id name } }
    version { id number }
  }
`);

const ADOPTED: StatusLook = { label: "Adopted", tone: "good", icon: Check };
const WAITING: StatusLook = { label: "Waits for the developer's next turn", tone: "neutral", icon: Clock };

/** Which tasks were told of a version, and whether they have taken it up. */
export function Notices(props: { notices: AgreementNoticeFragment[]; version: number }): JSX.Element {
  const address = useAddress();

  return (
    <Key each={props.notices.filter(({ version }) => version.number === props.version)} by="id">
      {(notice) => (
        <Row wrap>
          <OnwardLink href={address.withTask(notice().task.id)}>
            Task {notice().task.number} in {notice().task.project.name}
          </OnwardLink>
          <Status look={notice().adoptedAt ? ADOPTED : WAITING} />
        </Row>
      )}
    </Key>
  );
}
