import FolderGit from "lucide-solid/icons/folder-git-2";
import type { JSX } from "solid-js";
import { Page, Screen } from "../shell/screen.tsx";
import { AddRepositoryForm } from "./add-repository-form.tsx";

export default function NewProjectScreen(): JSX.Element {
  return (
    <Screen icon={FolderGit} title="Add a repository">
      <Page>
        <AddRepositoryForm />
      </Page>
    </Screen>
  );
}
