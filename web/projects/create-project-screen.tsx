import FolderPlus from "lucide-solid/icons/folder-plus";
import type { JSX } from "solid-js";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import { useNavigateLater } from "../shell/navigate-later.ts";
import { Page, Screen } from "../shell/screen.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Muted } from "../ui/layout.tsx";
import { IdentityForm } from "./identity-form.tsx";

const CreateProject = graphql(`
  mutation CreateProject($input: CreateProjectInput!) {
    result: createProject(input: $input) { __typename ...Refusal ... on Project { id } }
  }
`);

export default function CreateProjectScreen(): JSX.Element {
  const navigateLater = useNavigateLater();
  const create = createMutation(CreateProject);

  return (
    <Screen
      icon={FolderPlus}
      title="New project"
      actions={
        <LinkButton look="quiet" href="/projects/new">
          Add a repository instead
        </LinkButton>
      }
    >
      <Page>
        <IdentityForm
          keptAs="project.new"
          action="Create project"
          doing="Making its repository…"
          pending={create.pending()}
          error={create.error()}
          onSubmit={async (values) => {
            const navigate = navigateLater();
            const made = await create.run(values);
            if (made) navigate(`/projects/${made.id}`);

            return made;
          }}
        >
          <Muted>Wardroom makes a Git repository in its data folder, with a README as v0.</Muted>
        </IdentityForm>
      </Page>
    </Screen>
  );
}
