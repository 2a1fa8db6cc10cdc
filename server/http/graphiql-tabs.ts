import { isNull } from "drizzle-orm";
import { encodeId } from "../global-id.ts";
import type { Reader } from "../store/transaction.ts";
import { Projects, projects } from "../tables/projects.ts";

const ROOMS = `# The tabs go from a goal to a merge.
# Run each with Ctrl-Enter.
query Rooms {
  rooms {
    edges {
      node {
        id
        name
        homeProject {
          id
          path
        }
      }
    }
  }
}
`;

const START_TASK = `# Write your goal under Variables.
# The Rooms tab gives each project's id.
mutation StartTask($projectId: ID!, $goal: String!) {
  startTask(input: { projectId: $projectId, goal: $goal }) {
    ... on Task {
      id
      number
      state
    }
    ... on Error {
      message
    }
  }
}
`;

const WATCH = `# Shows each event as it happens, until you stop it.
subscription Watch {
  events {
    kind
    task {
      number
      state
      stage
      reason
    }
  }
}
`;

const READY = `# What waits for your word.
# Merge takes an id and its two commits.
query Ready {
  tasks(states: [AWAITING_ACCEPTANCE]) {
    edges {
      node {
        title
        pullRequest {
          id
          delivery {
            commit
            baseCommit
          }
        }
      }
    }
  }
}
`;

const MERGE = `# Fill in the Variables from the Ready tab.
# This moves your branch.
mutation Merge($id: ID!, $commit: CommitId!, $baseCommit: CommitId!) {
  mergePullRequest(
    input: {
      id: $id
      commit: $commit
      expectedTargetCommit: $baseCommit
      accept: true
    }
  ) {
    ... on PullRequest {
      state
      version {
        number
      }
    }
    ... on Error {
      message
    }
  }
}
`;

const NO_COMMIT = "0".repeat(40);

/** What GraphiQL opens with in a browser that has no tabs of its own yet. */
export function exampleTabs(reader: Reader): { query: string; variables?: string }[] {
  const project = Projects.last(reader, isNull(projects.archivedAt));
  const projectId = project ? encodeId(Projects.type, project.id) : "";
  const json = (variables: object) => JSON.stringify(variables, null, 2);

  return [
    { query: ROOMS },
    { query: START_TASK, variables: json({ projectId, goal: "Fix any spelling mistakes in the README" }) },
    { query: WATCH },
    { query: READY },
    { query: MERGE, variables: json({ id: "", commit: NO_COMMIT, baseCommit: NO_COMMIT }) },
  ];
}
