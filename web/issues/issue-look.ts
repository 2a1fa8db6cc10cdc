import CircleCheck from "lucide-solid/icons/circle-check";
import CircleDot from "lucide-solid/icons/circle-dot";
import type { IssueState } from "../generated/graphql.ts";
import type { StatusLook } from "../ui/status.tsx";

export const issueLooks: Record<IssueState, StatusLook> = {
  OPEN: { label: "Open", tone: "neutral", icon: CircleDot },
  CLOSED: { label: "Closed", tone: "good", icon: CircleCheck },
};

export function issueHref({ id, project }: { id: string; project: { id: string } }): string {
  return `/projects/${project.id}/issues?issue=${id}`;
}
