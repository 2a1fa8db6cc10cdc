import { type JSX, Match, Suspense, Switch } from "solid-js";
import { useAddress } from "../shell/address.ts";
import { Loading } from "../ui/feedback.tsx";
import { lazy } from "../ui/lazy.ts";
import { OutsideCommitList } from "./outside-commits.tsx";
import { type VersionedProject, VersionList } from "./version-list.tsx";

const VersionView = lazy(() => import("./version-view.tsx"));

export default function VersionsTab(props: { project: VersionedProject }): JSX.Element {
  const address = useAddress();
  const numberIn = (text: string) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined);

  return (
    <Switch fallback={<VersionList project={props.project} />}>
      <Match when={address.get("version")} keyed>
        {(text) => (
          <Suspense fallback={<Loading />}>
            <VersionView project={props.project} number={numberIn(text) ?? -1} />
          </Suspense>
        )}
      </Match>
      <Match when={address.get("outside")} keyed>
        {(text) => <OutsideCommitList projectId={props.project.id} before={numberIn(text)} />}
      </Match>
    </Switch>
  );
}
