import FolderTree from "lucide-solid/icons/folder-tree";
import { createSignal, type JSX } from "solid-js";
import { createQuery } from "../api/query.ts";
import { codeAddress } from "../code/place.ts";
import { graphql } from "../generated/gql.ts";
import type { LineRange } from "../generated/graphql.ts";
import { Diff } from "../pulls/diff.tsx";
import { PatchFrame } from "../pulls/patch-frame.tsx";
import { PatchSection } from "../pulls/patch-section.tsx";
import { parsePart } from "../pulls/place.ts";
import { useAddress } from "../shell/address.ts";
import { IconLink } from "../ui/button.tsx";
import { FailedPart, Loaded } from "../ui/feedback.tsx";

const PatchQuery = graphql(`
  query ComparedPatch($id: ID!, $from: String!, $to: String!, $path: String!, $slice: Int!, $reveal: [LineRange!]) {
    project(id: $id) {
      id
      comparison(from: $from, to: $to) {
        patch(path: $path, slice: $slice, reveal: $reveal) { ...ShownPatch }
      }
    }
  }
`);

/** A project, and two of its versions or commits. */
export interface Compared {
  id: string;
  from: string;
  to: string;
}

export default function ComparedFile(props: Compared & { path: string }): JSX.Element {
  const { id, from, to, path } = props;
  const address = useAddress();
  // A task's pane may be open beside this, and has the names `file` and `part`.
  const slice = () => (address.get("path") === path && parsePart(address.get("pathPart"))) || 0;
  const [reveal, setReveal] = createSignal<LineRange[]>([]);
  const query = createQuery(PatchQuery, () => ({ id, from, to, path, slice: slice(), reveal: reveal() }));
  const loaded = () => query.data()?.project?.comparison?.patch;
  const wholeFile = () => codeAddress(id, loaded()?.file?.status === "DELETED" ? from : to, path);

  return (
    <PatchSection
      path={path}
      file={loaded()?.file}
      link={<IconLink icon={FolderTree} label="Show the whole file" href={wholeFile()} />}
    >
      {(isSplit) => (
        <Loaded query={query} pick={loaded} missing="Neither version has this file">
          {(patch) => (
            <PatchFrame patch={patch()} partHref={(part) => address.with({ path, pathPart: String(part) })}>
              <FailedPart query={query} />
              <Diff
                patch={patch().text}
                gaps={patch().gaps}
                split={isSplit()}
                sides={["AFTER"]}
                focus={undefined}
                noted={[]}
                onReveal={(lines) => setReveal([...reveal(), { side: "AFTER", ...lines }])}
              />
            </PatchFrame>
          )}
        </Loaded>
      )}
    </PatchSection>
  );
}
