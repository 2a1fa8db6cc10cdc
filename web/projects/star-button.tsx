import type { LucideIcon } from "lucide-solid";
import Star from "lucide-solid/icons/star";
import type { JSX } from "solid-js";
import { nodesOf } from "../api/document.ts";
import { createMutation } from "../api/mutation.ts";
import { graphql } from "../generated/gql.ts";
import type { ProjectStarsFragment } from "../generated/graphql.ts";
import { Button } from "../ui/button.tsx";
import { ErrorText } from "../ui/feedback.tsx";

graphql(`
  fragment ProjectStars on Project {
    id
    starCount
    starred
    stars(last: 20) { edges { node { id agent { id name } } } }
  }
`);

const StarProject = graphql(`
  mutation StarProject($input: StarProjectInput!) {
    result: starProject(input: $input) { __typename ...Refusal }
  }
`);

const UnstarProject = graphql(`
  mutation UnstarProject($input: UnstarProjectInput!) {
    result: unstarProject(input: $input) { __typename ...Refusal }
  }
`);

const FilledStar: LucideIcon = (props) => <Star {...props} fill="currentColor" />;

export function StarButton(props: { project: ProjectStarsFragment }): JSX.Element {
  const star = createMutation(StarProject);
  const unstar = createMutation(UnstarProject);
  const toggle = () => (props.project.starred ? unstar : star);
  const givers = () => nodesOf(props.project.stars).map(({ agent }) => agent?.name ?? "you");

  return (
    <>
      <ErrorText message={toggle().error()} />
      <Button
        look="quiet"
        icon={props.project.starred ? FilledStar : Star}
        busy={toggle().pending()}
        title={givers().length > 0 ? `Starred by ${new Intl.ListFormat("en").format(givers())}` : undefined}
        onClick={() => toggle().run({ id: props.project.id })}
      >
        {props.project.starred ? "Starred" : "Star"}
        {props.project.starCount > (props.project.starred ? 1 : 0) && ` · ${props.project.starCount}`}
      </Button>
    </>
  );
}
