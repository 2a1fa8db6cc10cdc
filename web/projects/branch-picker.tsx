import GitBranch from "lucide-solid/icons/git-branch";
import type { JSX } from "solid-js";
import { createQuery } from "../api/query.ts";
import { graphql } from "../generated/gql.ts";
import { Picker } from "../ui/picker.tsx";

const BranchesQuery = graphql(`
  query Branches($id: ID!) {
    project(id: $id) { id branches }
  }
`);

interface BranchPickerProps {
  label: string;
  projectId: string;
  value: string;
  onChange: (branch: string) => void;
  compact?: boolean;
}

/** Asks Git again each time that it opens, since no event tells of the user's new branches. */
export function BranchPicker(props: BranchPickerProps): JSX.Element {
  const query = createQuery(BranchesQuery, () => ({ id: props.projectId }));
  const branches = () => new Set([...(query.data()?.project?.branches ?? []), props.value]);

  return (
    <Picker
      {...props}
      icon={GitBranch}
      choices={[...branches()].map((name) => ({ value: name, label: name }))}
      onOpen={query.refetch}
    />
  );
}
