/* eslint-disable */
import * as types from './graphql';



/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n  fragment Refused on Error { refusal: message }\n": typeof types.RefusedFragmentDoc,
    "query Ping { __typename }": typeof types.PingDocument,
    "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refused }\n  }\n": typeof types.AnswerGateDocument,
    "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { ...Task ...Refused }\n  }\n": typeof types.CancelTaskDocument,
    "\n  mutation CheckProvider($input: CheckProviderInput!) {\n    result: checkProvider(input: $input) { __typename ...Refused }\n  }\n": typeof types.CheckProviderDocument,
    "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { ... on Model { provider { id } } ...Refused }\n  }\n": typeof types.ConnectModelDocument,
    "\n  mutation StartTask($input: StartTaskInput!) {\n    result: startTask(input: $input) { ... on Task { ...Task targetBranch } ...Refused }\n  }\n": typeof types.StartTaskDocument,
    "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { ...Workplace ...Refused }\n  }\n": typeof types.AddProjectDocument,
    "\n  fragment Paging on PageInfo { hasNextPage endCursor hasPreviousPage startCursor }\n": typeof types.PagingFragmentDoc,
    "\n  fragment Model on Model { id name provider { id name baseUrl } readiness { state reason } }\n": typeof types.ModelFragmentDoc,
    "\n  query Models($first: Int, $after: String) {\n    models(first: $first, after: $after) { edges { node { ...Model } } pageInfo { ...Paging } }\n  }\n": typeof types.ModelsDocument,
    "\n  query Sandbox { workspace { sandbox { active problem remedy } } }\n": typeof types.SandboxDocument,
    "\n  query Bundle($id: ID!) { project(id: $id) { bundle { downloadUrl problem lostVersions } } }\n": typeof types.BundleDocument,
    "\n  query ProjectRecord($id: ID!) { project(id: $id) { recordUrl } }\n": typeof types.ProjectRecordDocument,
    "\n  query WorkspaceRecord { workspace { recordUrl } }\n": typeof types.WorkspaceRecordDocument,
    "\n  mutation CreateToken($input: CreateTokenInput!) {\n    result: createToken(input: $input) { ... on CreatedToken { secret } ...Refused }\n  }\n": typeof types.CreateTokenDocument,
    "\n  query Scopes { currentToken { scopes } }\n": typeof types.ScopesDocument,
    "\n  fragment Landing on PullRequest {\n    state targetBranch task { id ...Standing } integration { id } mergeBlockers { kind message }\n  }\n": typeof types.LandingFragmentDoc,
    "\n  query Landing($id: ID!, $number: Int!) { project(id: $id) { found: pullRequest(number: $number) { ...Landing } } }\n": typeof types.LandingDocument,
    "\n  query Integration($id: ID!) { task(id: $id) { pullRequest { integration { id } } } }\n": typeof types.IntegrationDocument,
    "\n  mutation CancelIntegration($input: CancelIntegrationInput!) {\n    result: cancelIntegration(input: $input) { __typename ...Refused }\n  }\n": typeof types.CancelIntegrationDocument,
    "\n  query RequestId($id: ID!) { request(id: $id) { id } }\n": typeof types.RequestIdDocument,
    "\n  mutation ContinueRequest($input: ContinueRequestInput!) {\n    result: continueRequest(input: $input) { ...Request ...Refused }\n  }\n": typeof types.ContinueRequestDocument,
    "\n  mutation RetryRequest($input: RetryRequestInput!) {\n    result: retryRequest(input: $input) { ...Request ...Refused }\n  }\n": typeof types.RetryRequestDocument,
    "\n  mutation StopRequest($input: StopRequestInput!) {\n    result: stopRequest(input: $input) { ...Request ...Refused }\n  }\n": typeof types.StopRequestDocument,
    "\n  fragment Workplace on Project { id branches problem { message } }\n": typeof types.WorkplaceFragmentDoc,
    "\n  mutation Inspect($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { ... on RepositoryInspection { branch project { ...Workplace } } ...Refused }\n  }\n": typeof types.InspectDocument,
    "\n  query HomeRoom($id: ID!) { project(id: $id) { homeRoom { id name } } }\n": typeof types.HomeRoomDocument,
    "\n  subscription Watch($after: String, $roomId: ID, $projectId: ID, $taskId: ID) {\n    event: events(after: $after, roomId: $roomId, projectId: $projectId, taskId: $taskId) {\n      cursor kind detail createdAt room { name } project { address } task { number }\n      node { id __typename ...Message }\n    }\n  }\n": typeof types.WatchDocument,
    "\n  fragment Logged on Run { command log { text } }\n": typeof types.LoggedFragmentDoc,
    "\n  query Logs($id: ID!) {\n    task(id: $id) {\n      reasonCode\n      runs(last: 1) { edges { node { ...Logged } } }\n      pullRequest {\n        delivery {\n          setup { status run { ...Logged } }\n          checks { edges { node { status run { ...Logged } } } }\n        }\n      }\n    }\n  }\n": typeof types.LogsDocument,
    "\n  subscription TaskEvents($after: String!, $taskId: ID!) {\n    events(after: $after, taskId: $taskId) {\n      kind\n      detail\n      task { state stage }\n      node {\n        __typename\n        ... on Gate { id status }\n        ... on Activity { kind toolName text }\n      }\n    }\n  }\n": typeof types.TaskEventsDocument,
    "\n  subscription EntryEvents($after: String!, $taskId: ID!) {\n    events(after: $after, taskId: $taskId) { cursor kind detail }\n  }\n": typeof types.EntryEventsDocument,
    "\n  mutation MergeWhenReady($input: MergeWhenReadyInput!) {\n    result: mergeWhenReady(input: $input) { ... on QueueEntry { id } ...Refused }\n  }\n": typeof types.MergeWhenReadyDocument,
    "\n  mutation LeaveQueue($input: LeaveMergeQueueInput!) {\n    result: leaveMergeQueue(input: $input) { __typename ...Refused }\n  }\n": typeof types.LeaveQueueDocument,
    "\n  query Outcome($id: ID!) {\n    task(id: $id) {\n      state reason reasonCode summary\n      pullRequest {\n        id number revision\n        delivery {\n          commit verification\n          setup { command status }\n          checks { edges { node { command status exitCode } } }\n          review { verdict }\n        }\n      }\n    }\n  }\n": typeof types.OutcomeDocument,
    "\n  subscription Stall { stall { reason } }\n": typeof types.StallDocument,
    "\n  fragment Gate on Gate {\n    id kind subject detail choices { key label approves } task { number project { address } }\n  }\n": typeof types.GateFragmentDoc,
    "\n  query Gate($id: ID!) { node(id: $id) { ...Gate } }\n": typeof types.GateDocument,
    "\n  query PendingGates($first: Int, $after: String, $gateCount: Int) {\n    rooms(first: $first, after: $after) {\n      edges { node { gates(first: $gateCount) { edges { node { ...Gate } } } } }\n      pageInfo { ...Paging }\n    }\n  }\n": typeof types.PendingGatesDocument,
    "\n  fragment Project on Project { id address name path defaultBranch }\n": typeof types.ProjectFragmentDoc,
    "\n  query Projects($first: Int, $after: String) {\n    projects(first: $first, after: $after) { edges { node { ...Project } } pageInfo { ...Paging } }\n  }\n": typeof types.ProjectsDocument,
    "\n  mutation ProjectAt($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { ... on RepositoryInspection { project { ...Project } } ...Refused }\n  }\n": typeof types.ProjectAtDocument,
    "\n  fragment Pull on PullRequest {\n    id project { address } number title state task { number ...Standing } targetBranch delivery { commit } createdAt\n  }\n": typeof types.PullFragmentDoc,
    "\n  query Pulls($id: ID!, $states: [PullRequestState!], $last: Int, $before: String) {\n    project(id: $id) {\n      pullRequests(states: $states, last: $last, before: $before) { edges { node { ...Pull } } pageInfo { ...Paging } }\n    }\n  }\n": typeof types.PullsDocument,
    "\n  query PullDetails($id: ID!, $number: Int!) {\n    project(id: $id) {\n      found: pullRequest(number: $number) {\n        ...Pull\n        mergeBlockers { kind message }\n        version { number }\n        delivery {\n          id baseCommit summary\n          checks { edges { node { command status exitCode } } }\n          review { verdict summary limitations findings { path side line problem evidence consequence fix } }\n        }\n      }\n    }\n  }\n": typeof types.PullDetailsDocument,
    "\n  query Files($id: ID!, $first: Int, $after: String) {\n    node(id: $id) {\n      ... on Delivery {\n        files(first: $first, after: $after) {\n          edges { node { path previousPath status additions deletions } }\n          pageInfo { ...Paging }\n        }\n      }\n    }\n  }\n": typeof types.FilesDocument,
    "\n  query Patch($id: ID!, $path: String!, $slice: Int) {\n    node(id: $id) { ... on Delivery { patch(path: $path, slice: $slice) { text binary sliceCount } } }\n  }\n": typeof types.PatchDocument,
    "\n  fragment Request on Request {\n    id room { name } title state reason choices taskCount needs { kind message task { id } }\n  }\n": typeof types.RequestFragmentDoc,
    "\n  query Requests($running: Boolean, $needsUser: Boolean, $last: Int, $before: String) {\n    requests(running: $running, needsUser: $needsUser, last: $last, before: $before) {\n      edges { node { ...Request } }\n      pageInfo { ...Paging }\n    }\n  }\n": typeof types.RequestsDocument,
    "\n  fragment Message on Message {\n    id authorKind member { name } viaToken { name } body status request { ...Request } createdAt\n  }\n": typeof types.MessageFragmentDoc,
    "\n  query Rooms($first: Int, $after: String) {\n    rooms(first: $first, after: $after) { edges { node { id name homeProject { address } } } pageInfo { ...Paging } }\n  }\n": typeof types.RoomsDocument,
    "\n  query Messages($id: ID!, $last: Int, $before: String) {\n    room(id: $id) { messages(last: $last, before: $before) { edges { node { ...Message } } pageInfo { ...Paging } } }\n  }\n": typeof types.MessagesDocument,
    "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { ...Message ...Refused }\n  }\n": typeof types.SendMessageDocument,
    "\n  fragment Standing on Task { state stage needKind queueState landing }\n": typeof types.StandingFragmentDoc,
    "\n  fragment Task on Task {\n    id project { address } number title ...Standing needsUser reason waitingFor\n    pullRequest { number } createdAt\n  }\n": typeof types.TaskFragmentDoc,
    "\n  query Tasks($projectId: ID, $states: [TaskState!], $needsUser: Boolean, $last: Int, $before: String) {\n    tasks(projectId: $projectId, states: $states, needsUser: $needsUser, last: $last, before: $before) {\n      edges { node { ...Task } }\n      pageInfo { ...Paging }\n    }\n  }\n": typeof types.TasksDocument,
    "\n  query TaskDetails($id: ID!, $number: Int!) {\n    project(id: $id) {\n      found: task(number: $number) {\n        ...Task\n        goal summary member { name } targetBranch worktreePath gates { edges { node { ...Gate } } }\n      }\n    }\n  }\n": typeof types.TaskDetailsDocument,
    "\n  query TaskId($id: ID!, $number: Int!) { project(id: $id) { found: task(number: $number) { id } } }\n": typeof types.TaskIdDocument,
    "\n  query Workspace { workspace { dataFolder eventCursor defaultModel { id name } } }\n": typeof types.WorkspaceDocument,
};
const documents: Documents = {
    "\n  fragment Refused on Error { refusal: message }\n": types.RefusedFragmentDoc,
    "query Ping { __typename }": types.PingDocument,
    "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refused }\n  }\n": types.AnswerGateDocument,
    "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { ...Task ...Refused }\n  }\n": types.CancelTaskDocument,
    "\n  mutation CheckProvider($input: CheckProviderInput!) {\n    result: checkProvider(input: $input) { __typename ...Refused }\n  }\n": types.CheckProviderDocument,
    "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { ... on Model { provider { id } } ...Refused }\n  }\n": types.ConnectModelDocument,
    "\n  mutation StartTask($input: StartTaskInput!) {\n    result: startTask(input: $input) { ... on Task { ...Task targetBranch } ...Refused }\n  }\n": types.StartTaskDocument,
    "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { ...Workplace ...Refused }\n  }\n": types.AddProjectDocument,
    "\n  fragment Paging on PageInfo { hasNextPage endCursor hasPreviousPage startCursor }\n": types.PagingFragmentDoc,
    "\n  fragment Model on Model { id name provider { id name baseUrl } readiness { state reason } }\n": types.ModelFragmentDoc,
    "\n  query Models($first: Int, $after: String) {\n    models(first: $first, after: $after) { edges { node { ...Model } } pageInfo { ...Paging } }\n  }\n": types.ModelsDocument,
    "\n  query Sandbox { workspace { sandbox { active problem remedy } } }\n": types.SandboxDocument,
    "\n  query Bundle($id: ID!) { project(id: $id) { bundle { downloadUrl problem lostVersions } } }\n": types.BundleDocument,
    "\n  query ProjectRecord($id: ID!) { project(id: $id) { recordUrl } }\n": types.ProjectRecordDocument,
    "\n  query WorkspaceRecord { workspace { recordUrl } }\n": types.WorkspaceRecordDocument,
    "\n  mutation CreateToken($input: CreateTokenInput!) {\n    result: createToken(input: $input) { ... on CreatedToken { secret } ...Refused }\n  }\n": types.CreateTokenDocument,
    "\n  query Scopes { currentToken { scopes } }\n": types.ScopesDocument,
    "\n  fragment Landing on PullRequest {\n    state targetBranch task { id ...Standing } integration { id } mergeBlockers { kind message }\n  }\n": types.LandingFragmentDoc,
    "\n  query Landing($id: ID!, $number: Int!) { project(id: $id) { found: pullRequest(number: $number) { ...Landing } } }\n": types.LandingDocument,
    "\n  query Integration($id: ID!) { task(id: $id) { pullRequest { integration { id } } } }\n": types.IntegrationDocument,
    "\n  mutation CancelIntegration($input: CancelIntegrationInput!) {\n    result: cancelIntegration(input: $input) { __typename ...Refused }\n  }\n": types.CancelIntegrationDocument,
    "\n  query RequestId($id: ID!) { request(id: $id) { id } }\n": types.RequestIdDocument,
    "\n  mutation ContinueRequest($input: ContinueRequestInput!) {\n    result: continueRequest(input: $input) { ...Request ...Refused }\n  }\n": types.ContinueRequestDocument,
    "\n  mutation RetryRequest($input: RetryRequestInput!) {\n    result: retryRequest(input: $input) { ...Request ...Refused }\n  }\n": types.RetryRequestDocument,
    "\n  mutation StopRequest($input: StopRequestInput!) {\n    result: stopRequest(input: $input) { ...Request ...Refused }\n  }\n": types.StopRequestDocument,
    "\n  fragment Workplace on Project { id branches problem { message } }\n": types.WorkplaceFragmentDoc,
    "\n  mutation Inspect($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { ... on RepositoryInspection { branch project { ...Workplace } } ...Refused }\n  }\n": types.InspectDocument,
    "\n  query HomeRoom($id: ID!) { project(id: $id) { homeRoom { id name } } }\n": types.HomeRoomDocument,
    "\n  subscription Watch($after: String, $roomId: ID, $projectId: ID, $taskId: ID) {\n    event: events(after: $after, roomId: $roomId, projectId: $projectId, taskId: $taskId) {\n      cursor kind detail createdAt room { name } project { address } task { number }\n      node { id __typename ...Message }\n    }\n  }\n": types.WatchDocument,
    "\n  fragment Logged on Run { command log { text } }\n": types.LoggedFragmentDoc,
    "\n  query Logs($id: ID!) {\n    task(id: $id) {\n      reasonCode\n      runs(last: 1) { edges { node { ...Logged } } }\n      pullRequest {\n        delivery {\n          setup { status run { ...Logged } }\n          checks { edges { node { status run { ...Logged } } } }\n        }\n      }\n    }\n  }\n": types.LogsDocument,
    "\n  subscription TaskEvents($after: String!, $taskId: ID!) {\n    events(after: $after, taskId: $taskId) {\n      kind\n      detail\n      task { state stage }\n      node {\n        __typename\n        ... on Gate { id status }\n        ... on Activity { kind toolName text }\n      }\n    }\n  }\n": types.TaskEventsDocument,
    "\n  subscription EntryEvents($after: String!, $taskId: ID!) {\n    events(after: $after, taskId: $taskId) { cursor kind detail }\n  }\n": types.EntryEventsDocument,
    "\n  mutation MergeWhenReady($input: MergeWhenReadyInput!) {\n    result: mergeWhenReady(input: $input) { ... on QueueEntry { id } ...Refused }\n  }\n": types.MergeWhenReadyDocument,
    "\n  mutation LeaveQueue($input: LeaveMergeQueueInput!) {\n    result: leaveMergeQueue(input: $input) { __typename ...Refused }\n  }\n": types.LeaveQueueDocument,
    "\n  query Outcome($id: ID!) {\n    task(id: $id) {\n      state reason reasonCode summary\n      pullRequest {\n        id number revision\n        delivery {\n          commit verification\n          setup { command status }\n          checks { edges { node { command status exitCode } } }\n          review { verdict }\n        }\n      }\n    }\n  }\n": types.OutcomeDocument,
    "\n  subscription Stall { stall { reason } }\n": types.StallDocument,
    "\n  fragment Gate on Gate {\n    id kind subject detail choices { key label approves } task { number project { address } }\n  }\n": types.GateFragmentDoc,
    "\n  query Gate($id: ID!) { node(id: $id) { ...Gate } }\n": types.GateDocument,
    "\n  query PendingGates($first: Int, $after: String, $gateCount: Int) {\n    rooms(first: $first, after: $after) {\n      edges { node { gates(first: $gateCount) { edges { node { ...Gate } } } } }\n      pageInfo { ...Paging }\n    }\n  }\n": types.PendingGatesDocument,
    "\n  fragment Project on Project { id address name path defaultBranch }\n": types.ProjectFragmentDoc,
    "\n  query Projects($first: Int, $after: String) {\n    projects(first: $first, after: $after) { edges { node { ...Project } } pageInfo { ...Paging } }\n  }\n": types.ProjectsDocument,
    "\n  mutation ProjectAt($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { ... on RepositoryInspection { project { ...Project } } ...Refused }\n  }\n": types.ProjectAtDocument,
    "\n  fragment Pull on PullRequest {\n    id project { address } number title state task { number ...Standing } targetBranch delivery { commit } createdAt\n  }\n": types.PullFragmentDoc,
    "\n  query Pulls($id: ID!, $states: [PullRequestState!], $last: Int, $before: String) {\n    project(id: $id) {\n      pullRequests(states: $states, last: $last, before: $before) { edges { node { ...Pull } } pageInfo { ...Paging } }\n    }\n  }\n": types.PullsDocument,
    "\n  query PullDetails($id: ID!, $number: Int!) {\n    project(id: $id) {\n      found: pullRequest(number: $number) {\n        ...Pull\n        mergeBlockers { kind message }\n        version { number }\n        delivery {\n          id baseCommit summary\n          checks { edges { node { command status exitCode } } }\n          review { verdict summary limitations findings { path side line problem evidence consequence fix } }\n        }\n      }\n    }\n  }\n": types.PullDetailsDocument,
    "\n  query Files($id: ID!, $first: Int, $after: String) {\n    node(id: $id) {\n      ... on Delivery {\n        files(first: $first, after: $after) {\n          edges { node { path previousPath status additions deletions } }\n          pageInfo { ...Paging }\n        }\n      }\n    }\n  }\n": types.FilesDocument,
    "\n  query Patch($id: ID!, $path: String!, $slice: Int) {\n    node(id: $id) { ... on Delivery { patch(path: $path, slice: $slice) { text binary sliceCount } } }\n  }\n": types.PatchDocument,
    "\n  fragment Request on Request {\n    id room { name } title state reason choices taskCount needs { kind message task { id } }\n  }\n": types.RequestFragmentDoc,
    "\n  query Requests($running: Boolean, $needsUser: Boolean, $last: Int, $before: String) {\n    requests(running: $running, needsUser: $needsUser, last: $last, before: $before) {\n      edges { node { ...Request } }\n      pageInfo { ...Paging }\n    }\n  }\n": types.RequestsDocument,
    "\n  fragment Message on Message {\n    id authorKind member { name } viaToken { name } body status request { ...Request } createdAt\n  }\n": types.MessageFragmentDoc,
    "\n  query Rooms($first: Int, $after: String) {\n    rooms(first: $first, after: $after) { edges { node { id name homeProject { address } } } pageInfo { ...Paging } }\n  }\n": types.RoomsDocument,
    "\n  query Messages($id: ID!, $last: Int, $before: String) {\n    room(id: $id) { messages(last: $last, before: $before) { edges { node { ...Message } } pageInfo { ...Paging } } }\n  }\n": types.MessagesDocument,
    "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { ...Message ...Refused }\n  }\n": types.SendMessageDocument,
    "\n  fragment Standing on Task { state stage needKind queueState landing }\n": types.StandingFragmentDoc,
    "\n  fragment Task on Task {\n    id project { address } number title ...Standing needsUser reason waitingFor\n    pullRequest { number } createdAt\n  }\n": types.TaskFragmentDoc,
    "\n  query Tasks($projectId: ID, $states: [TaskState!], $needsUser: Boolean, $last: Int, $before: String) {\n    tasks(projectId: $projectId, states: $states, needsUser: $needsUser, last: $last, before: $before) {\n      edges { node { ...Task } }\n      pageInfo { ...Paging }\n    }\n  }\n": types.TasksDocument,
    "\n  query TaskDetails($id: ID!, $number: Int!) {\n    project(id: $id) {\n      found: task(number: $number) {\n        ...Task\n        goal summary member { name } targetBranch worktreePath gates { edges { node { ...Gate } } }\n      }\n    }\n  }\n": types.TaskDetailsDocument,
    "\n  query TaskId($id: ID!, $number: Int!) { project(id: $id) { found: task(number: $number) { id } } }\n": types.TaskIdDocument,
    "\n  query Workspace { workspace { dataFolder eventCursor defaultModel { id name } } }\n": types.WorkspaceDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Refused on Error { refusal: message }\n"): typeof import('./graphql').RefusedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "query Ping { __typename }"): typeof import('./graphql').PingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refused }\n  }\n"): typeof import('./graphql').AnswerGateDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { ...Task ...Refused }\n  }\n"): typeof import('./graphql').CancelTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CheckProvider($input: CheckProviderInput!) {\n    result: checkProvider(input: $input) { __typename ...Refused }\n  }\n"): typeof import('./graphql').CheckProviderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { ... on Model { provider { id } } ...Refused }\n  }\n"): typeof import('./graphql').ConnectModelDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StartTask($input: StartTaskInput!) {\n    result: startTask(input: $input) { ... on Task { ...Task targetBranch } ...Refused }\n  }\n"): typeof import('./graphql').StartTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { ...Workplace ...Refused }\n  }\n"): typeof import('./graphql').AddProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Paging on PageInfo { hasNextPage endCursor hasPreviousPage startCursor }\n"): typeof import('./graphql').PagingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Model on Model { id name provider { id name baseUrl } readiness { state reason } }\n"): typeof import('./graphql').ModelFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Models($first: Int, $after: String) {\n    models(first: $first, after: $after) { edges { node { ...Model } } pageInfo { ...Paging } }\n  }\n"): typeof import('./graphql').ModelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Sandbox { workspace { sandbox { active problem remedy } } }\n"): typeof import('./graphql').SandboxDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Bundle($id: ID!) { project(id: $id) { bundle { downloadUrl problem lostVersions } } }\n"): typeof import('./graphql').BundleDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ProjectRecord($id: ID!) { project(id: $id) { recordUrl } }\n"): typeof import('./graphql').ProjectRecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WorkspaceRecord { workspace { recordUrl } }\n"): typeof import('./graphql').WorkspaceRecordDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateToken($input: CreateTokenInput!) {\n    result: createToken(input: $input) { ... on CreatedToken { secret } ...Refused }\n  }\n"): typeof import('./graphql').CreateTokenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Scopes { currentToken { scopes } }\n"): typeof import('./graphql').ScopesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Landing on PullRequest {\n    state targetBranch task { id ...Standing } integration { id } mergeBlockers { kind message }\n  }\n"): typeof import('./graphql').LandingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Landing($id: ID!, $number: Int!) { project(id: $id) { found: pullRequest(number: $number) { ...Landing } } }\n"): typeof import('./graphql').LandingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Integration($id: ID!) { task(id: $id) { pullRequest { integration { id } } } }\n"): typeof import('./graphql').IntegrationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelIntegration($input: CancelIntegrationInput!) {\n    result: cancelIntegration(input: $input) { __typename ...Refused }\n  }\n"): typeof import('./graphql').CancelIntegrationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RequestId($id: ID!) { request(id: $id) { id } }\n"): typeof import('./graphql').RequestIdDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ContinueRequest($input: ContinueRequestInput!) {\n    result: continueRequest(input: $input) { ...Request ...Refused }\n  }\n"): typeof import('./graphql').ContinueRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RetryRequest($input: RetryRequestInput!) {\n    result: retryRequest(input: $input) { ...Request ...Refused }\n  }\n"): typeof import('./graphql').RetryRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StopRequest($input: StopRequestInput!) {\n    result: stopRequest(input: $input) { ...Request ...Refused }\n  }\n"): typeof import('./graphql').StopRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Workplace on Project { id branches problem { message } }\n"): typeof import('./graphql').WorkplaceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Inspect($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { ... on RepositoryInspection { branch project { ...Workplace } } ...Refused }\n  }\n"): typeof import('./graphql').InspectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query HomeRoom($id: ID!) { project(id: $id) { homeRoom { id name } } }\n"): typeof import('./graphql').HomeRoomDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription Watch($after: String, $roomId: ID, $projectId: ID, $taskId: ID) {\n    event: events(after: $after, roomId: $roomId, projectId: $projectId, taskId: $taskId) {\n      cursor kind detail createdAt room { name } project { address } task { number }\n      node { id __typename ...Message }\n    }\n  }\n"): typeof import('./graphql').WatchDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Logged on Run { command log { text } }\n"): typeof import('./graphql').LoggedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Logs($id: ID!) {\n    task(id: $id) {\n      reasonCode\n      runs(last: 1) { edges { node { ...Logged } } }\n      pullRequest {\n        delivery {\n          setup { status run { ...Logged } }\n          checks { edges { node { status run { ...Logged } } } }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').LogsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription TaskEvents($after: String!, $taskId: ID!) {\n    events(after: $after, taskId: $taskId) {\n      kind\n      detail\n      task { state stage }\n      node {\n        __typename\n        ... on Gate { id status }\n        ... on Activity { kind toolName text }\n      }\n    }\n  }\n"): typeof import('./graphql').TaskEventsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription EntryEvents($after: String!, $taskId: ID!) {\n    events(after: $after, taskId: $taskId) { cursor kind detail }\n  }\n"): typeof import('./graphql').EntryEventsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MergeWhenReady($input: MergeWhenReadyInput!) {\n    result: mergeWhenReady(input: $input) { ... on QueueEntry { id } ...Refused }\n  }\n"): typeof import('./graphql').MergeWhenReadyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation LeaveQueue($input: LeaveMergeQueueInput!) {\n    result: leaveMergeQueue(input: $input) { __typename ...Refused }\n  }\n"): typeof import('./graphql').LeaveQueueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Outcome($id: ID!) {\n    task(id: $id) {\n      state reason reasonCode summary\n      pullRequest {\n        id number revision\n        delivery {\n          commit verification\n          setup { command status }\n          checks { edges { node { command status exitCode } } }\n          review { verdict }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').OutcomeDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription Stall { stall { reason } }\n"): typeof import('./graphql').StallDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Gate on Gate {\n    id kind subject detail choices { key label approves } task { number project { address } }\n  }\n"): typeof import('./graphql').GateFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Gate($id: ID!) { node(id: $id) { ...Gate } }\n"): typeof import('./graphql').GateDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PendingGates($first: Int, $after: String, $gateCount: Int) {\n    rooms(first: $first, after: $after) {\n      edges { node { gates(first: $gateCount) { edges { node { ...Gate } } } } }\n      pageInfo { ...Paging }\n    }\n  }\n"): typeof import('./graphql').PendingGatesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Project on Project { id address name path defaultBranch }\n"): typeof import('./graphql').ProjectFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Projects($first: Int, $after: String) {\n    projects(first: $first, after: $after) { edges { node { ...Project } } pageInfo { ...Paging } }\n  }\n"): typeof import('./graphql').ProjectsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ProjectAt($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { ... on RepositoryInspection { project { ...Project } } ...Refused }\n  }\n"): typeof import('./graphql').ProjectAtDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Pull on PullRequest {\n    id project { address } number title state task { number ...Standing } targetBranch delivery { commit } createdAt\n  }\n"): typeof import('./graphql').PullFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Pulls($id: ID!, $states: [PullRequestState!], $last: Int, $before: String) {\n    project(id: $id) {\n      pullRequests(states: $states, last: $last, before: $before) { edges { node { ...Pull } } pageInfo { ...Paging } }\n    }\n  }\n"): typeof import('./graphql').PullsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PullDetails($id: ID!, $number: Int!) {\n    project(id: $id) {\n      found: pullRequest(number: $number) {\n        ...Pull\n        mergeBlockers { kind message }\n        version { number }\n        delivery {\n          id baseCommit summary\n          checks { edges { node { command status exitCode } } }\n          review { verdict summary limitations findings { path side line problem evidence consequence fix } }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').PullDetailsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Files($id: ID!, $first: Int, $after: String) {\n    node(id: $id) {\n      ... on Delivery {\n        files(first: $first, after: $after) {\n          edges { node { path previousPath status additions deletions } }\n          pageInfo { ...Paging }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').FilesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Patch($id: ID!, $path: String!, $slice: Int) {\n    node(id: $id) { ... on Delivery { patch(path: $path, slice: $slice) { text binary sliceCount } } }\n  }\n"): typeof import('./graphql').PatchDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Request on Request {\n    id room { name } title state reason choices taskCount needs { kind message task { id } }\n  }\n"): typeof import('./graphql').RequestFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Requests($running: Boolean, $needsUser: Boolean, $last: Int, $before: String) {\n    requests(running: $running, needsUser: $needsUser, last: $last, before: $before) {\n      edges { node { ...Request } }\n      pageInfo { ...Paging }\n    }\n  }\n"): typeof import('./graphql').RequestsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Message on Message {\n    id authorKind member { name } viaToken { name } body status request { ...Request } createdAt\n  }\n"): typeof import('./graphql').MessageFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Rooms($first: Int, $after: String) {\n    rooms(first: $first, after: $after) { edges { node { id name homeProject { address } } } pageInfo { ...Paging } }\n  }\n"): typeof import('./graphql').RoomsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Messages($id: ID!, $last: Int, $before: String) {\n    room(id: $id) { messages(last: $last, before: $before) { edges { node { ...Message } } pageInfo { ...Paging } } }\n  }\n"): typeof import('./graphql').MessagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { ...Message ...Refused }\n  }\n"): typeof import('./graphql').SendMessageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Standing on Task { state stage needKind queueState landing }\n"): typeof import('./graphql').StandingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Task on Task {\n    id project { address } number title ...Standing needsUser reason waitingFor\n    pullRequest { number } createdAt\n  }\n"): typeof import('./graphql').TaskFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Tasks($projectId: ID, $states: [TaskState!], $needsUser: Boolean, $last: Int, $before: String) {\n    tasks(projectId: $projectId, states: $states, needsUser: $needsUser, last: $last, before: $before) {\n      edges { node { ...Task } }\n      pageInfo { ...Paging }\n    }\n  }\n"): typeof import('./graphql').TasksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskDetails($id: ID!, $number: Int!) {\n    project(id: $id) {\n      found: task(number: $number) {\n        ...Task\n        goal summary member { name } targetBranch worktreePath gates { edges { node { ...Gate } } }\n      }\n    }\n  }\n"): typeof import('./graphql').TaskDetailsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskId($id: ID!, $number: Int!) { project(id: $id) { found: task(number: $number) { id } } }\n"): typeof import('./graphql').TaskIdDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Workspace { workspace { dataFolder eventCursor defaultModel { id name } } }\n"): typeof import('./graphql').WorkspaceDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
