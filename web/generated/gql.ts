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
    "\n  query EventCursor {\n    workspace { id eventCursor }\n  }\n": typeof types.EventCursorDocument,
    "\n  fragment Refusal on Error {\n    message\n  }\n": typeof types.RefusalFragmentDoc,
    "\n  fragment EarlierPages on PageInfo {\n    hasPreviousPage\n    startCursor\n  }\n": typeof types.EarlierPagesFragmentDoc,
    "\n  fragment LaterPages on PageInfo {\n    hasNextPage\n    endCursor\n  }\n": typeof types.LaterPagesFragmentDoc,
    "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    subject\n    run { id member { id name } }\n    task { id number }\n  }\n": typeof types.GateCardFragmentDoc,
    "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AnswerGateDocument,
    "\n  fragment LiveGate on Gate {\n    ...GateCard\n    status\n    room { id }\n  }\n": typeof types.LiveGateFragmentDoc,
    "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    state\n    stage\n    needsUser\n    project { id name }\n  }\n": typeof types.TaskRowFragmentDoc,
    "\n  query Inbox($after: String) {\n    tasks(needsUser: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.InboxDocument,
    "\n  mutation DiscoverModels($input: DiscoverModelsInput!) {\n    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }\n  }\n": typeof types.DiscoverModelsDocument,
    "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ConnectModelDocument,
    "\n  fragment LiveModel on Model {\n    ...ModelChoice\n  }\n": typeof types.LiveModelFragmentDoc,
    "\n  fragment LiveProvider on Provider {\n    ...ProviderSummary\n  }\n": typeof types.LiveProviderFragmentDoc,
    "\n  fragment ProviderSummary on Provider {\n    id\n    baseUrl\n    hasKey\n    scripted\n  }\n": typeof types.ProviderSummaryFragmentDoc,
    "\n  fragment ModelChoice on Model {\n    id\n    name\n    provider { ...ProviderSummary }\n  }\n": typeof types.ModelChoiceFragmentDoc,
    "\n  query Models {\n    models(first: 200) { edges { node { ...ModelChoice } } }\n  }\n": typeof types.ModelsDocument,
    "\n  fragment Inspection on RepositoryInspection {\n    root\n    name\n    hasCommits\n    branch\n    branches\n    setup { command source }\n    checks { command source }\n    warnings\n    project { id name homeRoom { id } }\n  }\n": typeof types.InspectionFragmentDoc,
    "\n  mutation InspectRepository($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { __typename ...Refusal ...Inspection }\n  }\n": typeof types.InspectRepositoryDocument,
    "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { __typename ...Refusal ... on Project { id homeRoom { id } } }\n  }\n": typeof types.AddProjectDocument,
    "\n  query Branches($id: ID!) {\n    project(id: $id) { id branches }\n  }\n": typeof types.BranchesDocument,
    "\n  fragment LiveProject on Project {\n    ...ProjectChoice\n    ...ProjectSettings\n  }\n": typeof types.LiveProjectFragmentDoc,
    "\n  fragment LiveVersion on Version {\n    ...VersionRow\n    project { id }\n  }\n": typeof types.LiveVersionFragmentDoc,
    "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectChoice\n      ...ProjectSettings\n      problem { message }\n    }\n  }\n": typeof types.ProjectDocument,
    "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    path\n    defaultBranch\n    setupCommand\n    checkCommands\n    reviewRequired\n  }\n": typeof types.ProjectSettingsFragmentDoc,
    "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateProjectDocument,
    "\n  fragment VersionRow on Version {\n    id\n    createdAt\n    number\n    commit\n    pullRequest { id title task { id } }\n  }\n": typeof types.VersionRowFragmentDoc,
    "\n  query Versions($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      versions(last: 100, before: $before) {\n        edges { node { ...VersionRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.VersionsDocument,
    "\n  fragment ChangedFile on ChangedFile {\n    path\n    previousPath\n    status\n    additions\n    deletions\n    binary\n  }\n": typeof types.ChangedFileFragmentDoc,
    "\n  query DeliveryFiles($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": typeof types.DeliveryFilesDocument,
    "\n  query DeliveryPatch($id: ID!, $path: String!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery { patch(path: $path) { text truncated } }\n    }\n  }\n": typeof types.DeliveryPatchDocument,
    "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    run { id endedAt }\n  }\n": typeof types.CheckRowFragmentDoc,
    "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n": typeof types.DeliveryChecksFragmentDoc,
    "\n  fragment DeliveryEvidence on Delivery {\n    number\n    commit\n    summary\n    ...Evidence\n    ...DeliveryChecks\n    review { ...ReviewReport }\n  }\n": typeof types.DeliveryEvidenceFragmentDoc,
    "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 50) { edges { node { id number commit } } }\n    version { ...VersionReceipt }\n  }\n": typeof types.PullRequestPaneFragmentDoc,
    "\n  query EarlierDelivery($id: ID!) {\n    node(id: $id) { __typename id ...DeliveryEvidence }\n  }\n": typeof types.EarlierDeliveryDocument,
    "\n  fragment Evidence on Delivery {\n    id\n    fileCount\n    additions\n    deletions\n    verification\n    review { id verdict }\n  }\n": typeof types.EvidenceFragmentDoc,
    "\n  fragment Finding on Finding {\n    path\n    side\n    line\n    problem\n    evidence\n    consequence\n    fix\n  }\n": typeof types.FindingFragmentDoc,
    "\n  fragment LivePullRequest on PullRequest {\n    ...PullRequestPane\n    ...PullRequestRow\n    project { id }\n    task { id pullRequest { id } }\n  }\n": typeof types.LivePullRequestFragmentDoc,
    "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    targetBranch\n    delivery { id commit baseCommit verification }\n    actions {\n      accept { open reason }\n      merge { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n": typeof types.PullActionsFragmentDoc,
    "\n  mutation AcceptDelivery($input: AcceptDeliveryInput!) {\n    result: acceptDelivery(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AcceptDeliveryDocument,
    "\n  mutation MergePullRequest($input: MergePullRequestInput!) {\n    result: mergePullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.MergePullRequestDocument,
    "\n  mutation ClosePullRequest($input: ClosePullRequestInput!) {\n    result: closePullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ClosePullRequestDocument,
    "\n  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {\n    result: reopenPullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ReopenPullRequestDocument,
    "\n  fragment PullRequestRow on PullRequest {\n    id\n    createdAt\n    number\n    title\n    state\n    task { id }\n  }\n": typeof types.PullRequestRowFragmentDoc,
    "\n  query PullRequests($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      pullRequests(last: 100, before: $before) {\n        edges { node { ...PullRequestRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.PullRequestsDocument,
    "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    receipt {\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n": typeof types.VersionReceiptFragmentDoc,
    "\n  mutation RequestChanges($input: RequestChangesInput!) {\n    result: requestChanges(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RequestChangesDocument,
    "\n  fragment ReviewReport on Review {\n    id\n    commit\n    verdict\n    summary\n    limitations\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n": typeof types.ReviewReportFragmentDoc,
    "\n  query MergeBlockers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      mergeBlockers { kind message }\n    }\n  }\n": typeof types.MergeBlockersDocument,
    "\n  fragment Author on Member {\n    id\n    name\n    agent { id role }\n  }\n": typeof types.AuthorFragmentDoc,
    "\n  fragment ComposerRoom on Room {\n    id\n    projects(first: 200) { edges { node { ...ProjectChoice } } }\n  }\n": typeof types.ComposerRoomFragmentDoc,
    "\n  fragment LiveRoomCounts on Event {\n    room { id attentionCount runningCount }\n  }\n": typeof types.LiveRoomCountsFragmentDoc,
    "\n  fragment LiveRoom on Room {\n    ...RoomLink\n    ...RoomSettings\n  }\n": typeof types.LiveRoomFragmentDoc,
    "\n  fragment LiveMember on Member {\n    ...MemberSettings\n    room { id }\n  }\n": typeof types.LiveMemberFragmentDoc,
    "\n  fragment LiveMessage on Message {\n    ...MessageRow\n    room { id }\n  }\n": typeof types.LiveMessageFragmentDoc,
    "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    intent\n    body\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n  }\n": typeof types.MessageRowFragmentDoc,
    "\n  fragment Turn on Run {\n    id\n    createdAt\n    member { ...Author }\n  }\n": typeof types.TurnFragmentDoc,
    "\n  mutation CreateRoom($input: CreateRoomInput!) {\n    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }\n  }\n": typeof types.CreateRoomDocument,
    "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { __typename ...Refusal ... on Message { id } }\n  }\n": typeof types.SendMessageDocument,
    "\n  query Room($id: ID!, $before: String) {\n    room(id: $id) {\n      id\n      members(first: 200) { edges { node { id name agent { id role } } } }\n      gates(first: 50) { edges { node { ...GateCard } } }\n      ...ComposerRoom\n      ...TimelineRoom\n    }\n  }\n": typeof types.RoomDocument,
    "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    ...ComposerRoom\n  }\n": typeof types.RoomSettingsFragmentDoc,
    "\n  fragment MemberSettings on Member {\n    revision\n    model { id }\n    ...Author\n  }\n": typeof types.MemberSettingsFragmentDoc,
    "\n  query RoomSettingsScreen($id: ID!) {\n    room(id: $id) {\n      ...RoomSettings\n      members(first: 200) { edges { node { ...MemberSettings } } }\n    }\n  }\n": typeof types.RoomSettingsScreenDocument,
    "\n  mutation UpdateRoom($input: UpdateRoomInput!) {\n    result: updateRoom(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateRoomDocument,
    "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateMemberDocument,
    "\n  fragment TimelineRoom on Room {\n    id\n    messages(last: 50, before: $before) {\n      edges { node { ...MessageRow } }\n      pageInfo { ...EarlierPages }\n    }\n    activeTurns(first: 50) { edges { node { ...Turn } } }\n  }\n": typeof types.TimelineRoomFragmentDoc,
    "\n  fragment ActivityRow on Activity {\n    id\n    createdAt\n    kind\n    status\n    text\n    toolName\n    additions\n    deletions\n    run { id }\n  }\n": typeof types.ActivityRowFragmentDoc,
    "\n  query ToolOutput($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Activity { output }\n    }\n  }\n": typeof types.ToolOutputDocument,
    "\n  fragment RunSummary on Run {\n    id\n    createdAt\n    endedAt\n    kind\n    status\n    modelName\n    command\n    exitCode\n    error\n    member { ...Author }\n  }\n": typeof types.RunSummaryFragmentDoc,
    "\n  query TaskActivity($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      activeRun { id }\n      runs(last: 200) { edges { node { ...RunSummary } } }\n      activities(last: 100, before: $before) {\n        edges { node { ...ActivityRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.TaskActivityDocument,
    "\n  fragment LiveRun on Run {\n    ...RunSummary\n    room { id }\n    task { id activeRun { id } }\n  }\n": typeof types.LiveRunFragmentDoc,
    "\n  fragment LiveActivity on Activity {\n    ...ActivityRow\n    run { id task { id } }\n  }\n": typeof types.LiveActivityFragmentDoc,
    "\n  query RunLog($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run { log { text offset truncated downloadUrl } }\n    }\n  }\n": typeof types.RunLogDocument,
    "\n  subscription RunOutput($runId: ID!) {\n    runOutput(runId: $runId) { channel reset text }\n  }\n": typeof types.RunOutputDocument,
    "\n  query SearchMessages($query: String!) {\n    searchMessages(query: $query, last: 50) {\n      edges { node { id createdAt authorKind body member { id name } room { id name } } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n": typeof types.SearchMessagesDocument,
    "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    defaultModel { id }\n  }\n": typeof types.WorkspaceSettingsFragmentDoc,
    "\n  query Settings {\n    workspace { dataFolder ...WorkspaceSettings }\n  }\n": typeof types.SettingsDocument,
    "\n  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {\n    result: updateWorkspace(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateWorkspaceDocument,
    "\n  fragment LiveWorkspace on Event {\n    workspace { ...WorkspaceStatus ...WorkspaceSettings }\n  }\n": typeof types.LiveWorkspaceFragmentDoc,
    "\n  fragment RoomLink on Room {\n    id\n    createdAt\n    name\n    kind\n    attentionCount\n    runningCount\n  }\n": typeof types.RoomLinkFragmentDoc,
    "\n  fragment WorkspaceStatus on Workspace {\n    id\n    scripted\n    attentionCount\n    defaultModel { id name }\n  }\n": typeof types.WorkspaceStatusFragmentDoc,
    "\n  fragment ProjectChoice on Project {\n    id\n    createdAt\n    name\n    defaultBranch\n    homeRoom { id }\n  }\n": typeof types.ProjectChoiceFragmentDoc,
    "\n  query Workspace {\n    workspace { ...WorkspaceStatus }\n  }\n": typeof types.WorkspaceDocument,
    "\n  query Rooms($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { ...RoomLink } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.RoomsDocument,
    "\n  query Projects($after: String) {\n    projects(first: 200, after: $after) {\n      edges { node { ...ProjectChoice } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.ProjectsDocument,
    "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskRow\n  }\n": typeof types.LiveTaskFragmentDoc,
    "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    state\n    stage\n    needsUser\n    reason\n    project { id name }\n    pullRequest { id delivery { ...Evidence } }\n  }\n": typeof types.TaskCardFragmentDoc,
    "\n  fragment Profile on Profile {\n    name\n    modelName\n    instructions\n  }\n": typeof types.ProfileFragmentDoc,
    "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    goal\n    summary\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      checkCommands\n      allowCommands\n    }\n  }\n": typeof types.TaskDetailsFragmentDoc,
    "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    state\n    stage\n    reason\n    actions { cancel { open } retry { open } }\n    pullRequest { ...PullRequestPane }\n  }\n": typeof types.TaskOutcomeFragmentDoc,
    "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CancelTaskDocument,
    "\n  mutation RetryTask($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RetryTaskDocument,
    "\n  query TaskPane($id: ID!) {\n    task(id: $id) {\n      ...TaskOutcome\n      ...TaskDetails\n      gates(first: 50) { edges { node { ...GateCard } } }\n    }\n  }\n": typeof types.TaskPaneDocument,
};
const documents: Documents = {
    "\n  query EventCursor {\n    workspace { id eventCursor }\n  }\n": types.EventCursorDocument,
    "\n  fragment Refusal on Error {\n    message\n  }\n": types.RefusalFragmentDoc,
    "\n  fragment EarlierPages on PageInfo {\n    hasPreviousPage\n    startCursor\n  }\n": types.EarlierPagesFragmentDoc,
    "\n  fragment LaterPages on PageInfo {\n    hasNextPage\n    endCursor\n  }\n": types.LaterPagesFragmentDoc,
    "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    subject\n    run { id member { id name } }\n    task { id number }\n  }\n": types.GateCardFragmentDoc,
    "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refusal }\n  }\n": types.AnswerGateDocument,
    "\n  fragment LiveGate on Gate {\n    ...GateCard\n    status\n    room { id }\n  }\n": types.LiveGateFragmentDoc,
    "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    state\n    stage\n    needsUser\n    project { id name }\n  }\n": types.TaskRowFragmentDoc,
    "\n  query Inbox($after: String) {\n    tasks(needsUser: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.InboxDocument,
    "\n  mutation DiscoverModels($input: DiscoverModelsInput!) {\n    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }\n  }\n": types.DiscoverModelsDocument,
    "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { __typename ...Refusal }\n  }\n": types.ConnectModelDocument,
    "\n  fragment LiveModel on Model {\n    ...ModelChoice\n  }\n": types.LiveModelFragmentDoc,
    "\n  fragment LiveProvider on Provider {\n    ...ProviderSummary\n  }\n": types.LiveProviderFragmentDoc,
    "\n  fragment ProviderSummary on Provider {\n    id\n    baseUrl\n    hasKey\n    scripted\n  }\n": types.ProviderSummaryFragmentDoc,
    "\n  fragment ModelChoice on Model {\n    id\n    name\n    provider { ...ProviderSummary }\n  }\n": types.ModelChoiceFragmentDoc,
    "\n  query Models {\n    models(first: 200) { edges { node { ...ModelChoice } } }\n  }\n": types.ModelsDocument,
    "\n  fragment Inspection on RepositoryInspection {\n    root\n    name\n    hasCommits\n    branch\n    branches\n    setup { command source }\n    checks { command source }\n    warnings\n    project { id name homeRoom { id } }\n  }\n": types.InspectionFragmentDoc,
    "\n  mutation InspectRepository($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { __typename ...Refusal ...Inspection }\n  }\n": types.InspectRepositoryDocument,
    "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { __typename ...Refusal ... on Project { id homeRoom { id } } }\n  }\n": types.AddProjectDocument,
    "\n  query Branches($id: ID!) {\n    project(id: $id) { id branches }\n  }\n": types.BranchesDocument,
    "\n  fragment LiveProject on Project {\n    ...ProjectChoice\n    ...ProjectSettings\n  }\n": types.LiveProjectFragmentDoc,
    "\n  fragment LiveVersion on Version {\n    ...VersionRow\n    project { id }\n  }\n": types.LiveVersionFragmentDoc,
    "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectChoice\n      ...ProjectSettings\n      problem { message }\n    }\n  }\n": types.ProjectDocument,
    "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    path\n    defaultBranch\n    setupCommand\n    checkCommands\n    reviewRequired\n  }\n": types.ProjectSettingsFragmentDoc,
    "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateProjectDocument,
    "\n  fragment VersionRow on Version {\n    id\n    createdAt\n    number\n    commit\n    pullRequest { id title task { id } }\n  }\n": types.VersionRowFragmentDoc,
    "\n  query Versions($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      versions(last: 100, before: $before) {\n        edges { node { ...VersionRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.VersionsDocument,
    "\n  fragment ChangedFile on ChangedFile {\n    path\n    previousPath\n    status\n    additions\n    deletions\n    binary\n  }\n": types.ChangedFileFragmentDoc,
    "\n  query DeliveryFiles($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": types.DeliveryFilesDocument,
    "\n  query DeliveryPatch($id: ID!, $path: String!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery { patch(path: $path) { text truncated } }\n    }\n  }\n": types.DeliveryPatchDocument,
    "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    run { id endedAt }\n  }\n": types.CheckRowFragmentDoc,
    "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n": types.DeliveryChecksFragmentDoc,
    "\n  fragment DeliveryEvidence on Delivery {\n    number\n    commit\n    summary\n    ...Evidence\n    ...DeliveryChecks\n    review { ...ReviewReport }\n  }\n": types.DeliveryEvidenceFragmentDoc,
    "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 50) { edges { node { id number commit } } }\n    version { ...VersionReceipt }\n  }\n": types.PullRequestPaneFragmentDoc,
    "\n  query EarlierDelivery($id: ID!) {\n    node(id: $id) { __typename id ...DeliveryEvidence }\n  }\n": types.EarlierDeliveryDocument,
    "\n  fragment Evidence on Delivery {\n    id\n    fileCount\n    additions\n    deletions\n    verification\n    review { id verdict }\n  }\n": types.EvidenceFragmentDoc,
    "\n  fragment Finding on Finding {\n    path\n    side\n    line\n    problem\n    evidence\n    consequence\n    fix\n  }\n": types.FindingFragmentDoc,
    "\n  fragment LivePullRequest on PullRequest {\n    ...PullRequestPane\n    ...PullRequestRow\n    project { id }\n    task { id pullRequest { id } }\n  }\n": types.LivePullRequestFragmentDoc,
    "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    targetBranch\n    delivery { id commit baseCommit verification }\n    actions {\n      accept { open reason }\n      merge { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n": types.PullActionsFragmentDoc,
    "\n  mutation AcceptDelivery($input: AcceptDeliveryInput!) {\n    result: acceptDelivery(input: $input) { __typename ...Refusal }\n  }\n": types.AcceptDeliveryDocument,
    "\n  mutation MergePullRequest($input: MergePullRequestInput!) {\n    result: mergePullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.MergePullRequestDocument,
    "\n  mutation ClosePullRequest($input: ClosePullRequestInput!) {\n    result: closePullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.ClosePullRequestDocument,
    "\n  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {\n    result: reopenPullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.ReopenPullRequestDocument,
    "\n  fragment PullRequestRow on PullRequest {\n    id\n    createdAt\n    number\n    title\n    state\n    task { id }\n  }\n": types.PullRequestRowFragmentDoc,
    "\n  query PullRequests($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      pullRequests(last: 100, before: $before) {\n        edges { node { ...PullRequestRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.PullRequestsDocument,
    "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    receipt {\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n": types.VersionReceiptFragmentDoc,
    "\n  mutation RequestChanges($input: RequestChangesInput!) {\n    result: requestChanges(input: $input) { __typename ...Refusal }\n  }\n": types.RequestChangesDocument,
    "\n  fragment ReviewReport on Review {\n    id\n    commit\n    verdict\n    summary\n    limitations\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n": types.ReviewReportFragmentDoc,
    "\n  query MergeBlockers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      mergeBlockers { kind message }\n    }\n  }\n": types.MergeBlockersDocument,
    "\n  fragment Author on Member {\n    id\n    name\n    agent { id role }\n  }\n": types.AuthorFragmentDoc,
    "\n  fragment ComposerRoom on Room {\n    id\n    projects(first: 200) { edges { node { ...ProjectChoice } } }\n  }\n": types.ComposerRoomFragmentDoc,
    "\n  fragment LiveRoomCounts on Event {\n    room { id attentionCount runningCount }\n  }\n": types.LiveRoomCountsFragmentDoc,
    "\n  fragment LiveRoom on Room {\n    ...RoomLink\n    ...RoomSettings\n  }\n": types.LiveRoomFragmentDoc,
    "\n  fragment LiveMember on Member {\n    ...MemberSettings\n    room { id }\n  }\n": types.LiveMemberFragmentDoc,
    "\n  fragment LiveMessage on Message {\n    ...MessageRow\n    room { id }\n  }\n": types.LiveMessageFragmentDoc,
    "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    intent\n    body\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n  }\n": types.MessageRowFragmentDoc,
    "\n  fragment Turn on Run {\n    id\n    createdAt\n    member { ...Author }\n  }\n": types.TurnFragmentDoc,
    "\n  mutation CreateRoom($input: CreateRoomInput!) {\n    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }\n  }\n": types.CreateRoomDocument,
    "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { __typename ...Refusal ... on Message { id } }\n  }\n": types.SendMessageDocument,
    "\n  query Room($id: ID!, $before: String) {\n    room(id: $id) {\n      id\n      members(first: 200) { edges { node { id name agent { id role } } } }\n      gates(first: 50) { edges { node { ...GateCard } } }\n      ...ComposerRoom\n      ...TimelineRoom\n    }\n  }\n": types.RoomDocument,
    "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    ...ComposerRoom\n  }\n": types.RoomSettingsFragmentDoc,
    "\n  fragment MemberSettings on Member {\n    revision\n    model { id }\n    ...Author\n  }\n": types.MemberSettingsFragmentDoc,
    "\n  query RoomSettingsScreen($id: ID!) {\n    room(id: $id) {\n      ...RoomSettings\n      members(first: 200) { edges { node { ...MemberSettings } } }\n    }\n  }\n": types.RoomSettingsScreenDocument,
    "\n  mutation UpdateRoom($input: UpdateRoomInput!) {\n    result: updateRoom(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateRoomDocument,
    "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateMemberDocument,
    "\n  fragment TimelineRoom on Room {\n    id\n    messages(last: 50, before: $before) {\n      edges { node { ...MessageRow } }\n      pageInfo { ...EarlierPages }\n    }\n    activeTurns(first: 50) { edges { node { ...Turn } } }\n  }\n": types.TimelineRoomFragmentDoc,
    "\n  fragment ActivityRow on Activity {\n    id\n    createdAt\n    kind\n    status\n    text\n    toolName\n    additions\n    deletions\n    run { id }\n  }\n": types.ActivityRowFragmentDoc,
    "\n  query ToolOutput($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Activity { output }\n    }\n  }\n": types.ToolOutputDocument,
    "\n  fragment RunSummary on Run {\n    id\n    createdAt\n    endedAt\n    kind\n    status\n    modelName\n    command\n    exitCode\n    error\n    member { ...Author }\n  }\n": types.RunSummaryFragmentDoc,
    "\n  query TaskActivity($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      activeRun { id }\n      runs(last: 200) { edges { node { ...RunSummary } } }\n      activities(last: 100, before: $before) {\n        edges { node { ...ActivityRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.TaskActivityDocument,
    "\n  fragment LiveRun on Run {\n    ...RunSummary\n    room { id }\n    task { id activeRun { id } }\n  }\n": types.LiveRunFragmentDoc,
    "\n  fragment LiveActivity on Activity {\n    ...ActivityRow\n    run { id task { id } }\n  }\n": types.LiveActivityFragmentDoc,
    "\n  query RunLog($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run { log { text offset truncated downloadUrl } }\n    }\n  }\n": types.RunLogDocument,
    "\n  subscription RunOutput($runId: ID!) {\n    runOutput(runId: $runId) { channel reset text }\n  }\n": types.RunOutputDocument,
    "\n  query SearchMessages($query: String!) {\n    searchMessages(query: $query, last: 50) {\n      edges { node { id createdAt authorKind body member { id name } room { id name } } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n": types.SearchMessagesDocument,
    "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    defaultModel { id }\n  }\n": types.WorkspaceSettingsFragmentDoc,
    "\n  query Settings {\n    workspace { dataFolder ...WorkspaceSettings }\n  }\n": types.SettingsDocument,
    "\n  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {\n    result: updateWorkspace(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateWorkspaceDocument,
    "\n  fragment LiveWorkspace on Event {\n    workspace { ...WorkspaceStatus ...WorkspaceSettings }\n  }\n": types.LiveWorkspaceFragmentDoc,
    "\n  fragment RoomLink on Room {\n    id\n    createdAt\n    name\n    kind\n    attentionCount\n    runningCount\n  }\n": types.RoomLinkFragmentDoc,
    "\n  fragment WorkspaceStatus on Workspace {\n    id\n    scripted\n    attentionCount\n    defaultModel { id name }\n  }\n": types.WorkspaceStatusFragmentDoc,
    "\n  fragment ProjectChoice on Project {\n    id\n    createdAt\n    name\n    defaultBranch\n    homeRoom { id }\n  }\n": types.ProjectChoiceFragmentDoc,
    "\n  query Workspace {\n    workspace { ...WorkspaceStatus }\n  }\n": types.WorkspaceDocument,
    "\n  query Rooms($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { ...RoomLink } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.RoomsDocument,
    "\n  query Projects($after: String) {\n    projects(first: 200, after: $after) {\n      edges { node { ...ProjectChoice } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.ProjectsDocument,
    "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskRow\n  }\n": types.LiveTaskFragmentDoc,
    "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    state\n    stage\n    needsUser\n    reason\n    project { id name }\n    pullRequest { id delivery { ...Evidence } }\n  }\n": types.TaskCardFragmentDoc,
    "\n  fragment Profile on Profile {\n    name\n    modelName\n    instructions\n  }\n": types.ProfileFragmentDoc,
    "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    goal\n    summary\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      checkCommands\n      allowCommands\n    }\n  }\n": types.TaskDetailsFragmentDoc,
    "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    state\n    stage\n    reason\n    actions { cancel { open } retry { open } }\n    pullRequest { ...PullRequestPane }\n  }\n": types.TaskOutcomeFragmentDoc,
    "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { __typename ...Refusal }\n  }\n": types.CancelTaskDocument,
    "\n  mutation RetryTask($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": types.RetryTaskDocument,
    "\n  query TaskPane($id: ID!) {\n    task(id: $id) {\n      ...TaskOutcome\n      ...TaskDetails\n      gates(first: 50) { edges { node { ...GateCard } } }\n    }\n  }\n": types.TaskPaneDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query EventCursor {\n    workspace { id eventCursor }\n  }\n"): typeof import('./graphql').EventCursorDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Refusal on Error {\n    message\n  }\n"): typeof import('./graphql').RefusalFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment EarlierPages on PageInfo {\n    hasPreviousPage\n    startCursor\n  }\n"): typeof import('./graphql').EarlierPagesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LaterPages on PageInfo {\n    hasNextPage\n    endCursor\n  }\n"): typeof import('./graphql').LaterPagesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    subject\n    run { id member { id name } }\n    task { id number }\n  }\n"): typeof import('./graphql').GateCardFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AnswerGateDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveGate on Gate {\n    ...GateCard\n    status\n    room { id }\n  }\n"): typeof import('./graphql').LiveGateFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    state\n    stage\n    needsUser\n    project { id name }\n  }\n"): typeof import('./graphql').TaskRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Inbox($after: String) {\n    tasks(needsUser: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').InboxDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DiscoverModels($input: DiscoverModelsInput!) {\n    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }\n  }\n"): typeof import('./graphql').DiscoverModelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ConnectModelDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveModel on Model {\n    ...ModelChoice\n  }\n"): typeof import('./graphql').LiveModelFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveProvider on Provider {\n    ...ProviderSummary\n  }\n"): typeof import('./graphql').LiveProviderFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProviderSummary on Provider {\n    id\n    baseUrl\n    hasKey\n    scripted\n  }\n"): typeof import('./graphql').ProviderSummaryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ModelChoice on Model {\n    id\n    name\n    provider { ...ProviderSummary }\n  }\n"): typeof import('./graphql').ModelChoiceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Models {\n    models(first: 200) { edges { node { ...ModelChoice } } }\n  }\n"): typeof import('./graphql').ModelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Inspection on RepositoryInspection {\n    root\n    name\n    hasCommits\n    branch\n    branches\n    setup { command source }\n    checks { command source }\n    warnings\n    project { id name homeRoom { id } }\n  }\n"): typeof import('./graphql').InspectionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation InspectRepository($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { __typename ...Refusal ...Inspection }\n  }\n"): typeof import('./graphql').InspectRepositoryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { __typename ...Refusal ... on Project { id homeRoom { id } } }\n  }\n"): typeof import('./graphql').AddProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Branches($id: ID!) {\n    project(id: $id) { id branches }\n  }\n"): typeof import('./graphql').BranchesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveProject on Project {\n    ...ProjectChoice\n    ...ProjectSettings\n  }\n"): typeof import('./graphql').LiveProjectFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveVersion on Version {\n    ...VersionRow\n    project { id }\n  }\n"): typeof import('./graphql').LiveVersionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectChoice\n      ...ProjectSettings\n      problem { message }\n    }\n  }\n"): typeof import('./graphql').ProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    path\n    defaultBranch\n    setupCommand\n    checkCommands\n    reviewRequired\n  }\n"): typeof import('./graphql').ProjectSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment VersionRow on Version {\n    id\n    createdAt\n    number\n    commit\n    pullRequest { id title task { id } }\n  }\n"): typeof import('./graphql').VersionRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Versions($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      versions(last: 100, before: $before) {\n        edges { node { ...VersionRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').VersionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ChangedFile on ChangedFile {\n    path\n    previousPath\n    status\n    additions\n    deletions\n    binary\n  }\n"): typeof import('./graphql').ChangedFileFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DeliveryFiles($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').DeliveryFilesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DeliveryPatch($id: ID!, $path: String!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery { patch(path: $path) { text truncated } }\n    }\n  }\n"): typeof import('./graphql').DeliveryPatchDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    run { id endedAt }\n  }\n"): typeof import('./graphql').CheckRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n"): typeof import('./graphql').DeliveryChecksFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment DeliveryEvidence on Delivery {\n    number\n    commit\n    summary\n    ...Evidence\n    ...DeliveryChecks\n    review { ...ReviewReport }\n  }\n"): typeof import('./graphql').DeliveryEvidenceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 50) { edges { node { id number commit } } }\n    version { ...VersionReceipt }\n  }\n"): typeof import('./graphql').PullRequestPaneFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query EarlierDelivery($id: ID!) {\n    node(id: $id) { __typename id ...DeliveryEvidence }\n  }\n"): typeof import('./graphql').EarlierDeliveryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Evidence on Delivery {\n    id\n    fileCount\n    additions\n    deletions\n    verification\n    review { id verdict }\n  }\n"): typeof import('./graphql').EvidenceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Finding on Finding {\n    path\n    side\n    line\n    problem\n    evidence\n    consequence\n    fix\n  }\n"): typeof import('./graphql').FindingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LivePullRequest on PullRequest {\n    ...PullRequestPane\n    ...PullRequestRow\n    project { id }\n    task { id pullRequest { id } }\n  }\n"): typeof import('./graphql').LivePullRequestFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    targetBranch\n    delivery { id commit baseCommit verification }\n    actions {\n      accept { open reason }\n      merge { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n"): typeof import('./graphql').PullActionsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AcceptDelivery($input: AcceptDeliveryInput!) {\n    result: acceptDelivery(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AcceptDeliveryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MergePullRequest($input: MergePullRequestInput!) {\n    result: mergePullRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').MergePullRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ClosePullRequest($input: ClosePullRequestInput!) {\n    result: closePullRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ClosePullRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {\n    result: reopenPullRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ReopenPullRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PullRequestRow on PullRequest {\n    id\n    createdAt\n    number\n    title\n    state\n    task { id }\n  }\n"): typeof import('./graphql').PullRequestRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PullRequests($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      pullRequests(last: 100, before: $before) {\n        edges { node { ...PullRequestRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').PullRequestsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    receipt {\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n"): typeof import('./graphql').VersionReceiptFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RequestChanges($input: RequestChangesInput!) {\n    result: requestChanges(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RequestChangesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ReviewReport on Review {\n    id\n    commit\n    verdict\n    summary\n    limitations\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n"): typeof import('./graphql').ReviewReportFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MergeBlockers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      mergeBlockers { kind message }\n    }\n  }\n"): typeof import('./graphql').MergeBlockersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Author on Member {\n    id\n    name\n    agent { id role }\n  }\n"): typeof import('./graphql').AuthorFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ComposerRoom on Room {\n    id\n    projects(first: 200) { edges { node { ...ProjectChoice } } }\n  }\n"): typeof import('./graphql').ComposerRoomFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveRoomCounts on Event {\n    room { id attentionCount runningCount }\n  }\n"): typeof import('./graphql').LiveRoomCountsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveRoom on Room {\n    ...RoomLink\n    ...RoomSettings\n  }\n"): typeof import('./graphql').LiveRoomFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveMember on Member {\n    ...MemberSettings\n    room { id }\n  }\n"): typeof import('./graphql').LiveMemberFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveMessage on Message {\n    ...MessageRow\n    room { id }\n  }\n"): typeof import('./graphql').LiveMessageFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    intent\n    body\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n  }\n"): typeof import('./graphql').MessageRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Turn on Run {\n    id\n    createdAt\n    member { ...Author }\n  }\n"): typeof import('./graphql').TurnFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateRoom($input: CreateRoomInput!) {\n    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }\n  }\n"): typeof import('./graphql').CreateRoomDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { __typename ...Refusal ... on Message { id } }\n  }\n"): typeof import('./graphql').SendMessageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Room($id: ID!, $before: String) {\n    room(id: $id) {\n      id\n      members(first: 200) { edges { node { id name agent { id role } } } }\n      gates(first: 50) { edges { node { ...GateCard } } }\n      ...ComposerRoom\n      ...TimelineRoom\n    }\n  }\n"): typeof import('./graphql').RoomDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    ...ComposerRoom\n  }\n"): typeof import('./graphql').RoomSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MemberSettings on Member {\n    revision\n    model { id }\n    ...Author\n  }\n"): typeof import('./graphql').MemberSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RoomSettingsScreen($id: ID!) {\n    room(id: $id) {\n      ...RoomSettings\n      members(first: 200) { edges { node { ...MemberSettings } } }\n    }\n  }\n"): typeof import('./graphql').RoomSettingsScreenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateRoom($input: UpdateRoomInput!) {\n    result: updateRoom(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateRoomDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateMemberDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TimelineRoom on Room {\n    id\n    messages(last: 50, before: $before) {\n      edges { node { ...MessageRow } }\n      pageInfo { ...EarlierPages }\n    }\n    activeTurns(first: 50) { edges { node { ...Turn } } }\n  }\n"): typeof import('./graphql').TimelineRoomFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ActivityRow on Activity {\n    id\n    createdAt\n    kind\n    status\n    text\n    toolName\n    additions\n    deletions\n    run { id }\n  }\n"): typeof import('./graphql').ActivityRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ToolOutput($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Activity { output }\n    }\n  }\n"): typeof import('./graphql').ToolOutputDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RunSummary on Run {\n    id\n    createdAt\n    endedAt\n    kind\n    status\n    modelName\n    command\n    exitCode\n    error\n    member { ...Author }\n  }\n"): typeof import('./graphql').RunSummaryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskActivity($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      activeRun { id }\n      runs(last: 200) { edges { node { ...RunSummary } } }\n      activities(last: 100, before: $before) {\n        edges { node { ...ActivityRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').TaskActivityDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveRun on Run {\n    ...RunSummary\n    room { id }\n    task { id activeRun { id } }\n  }\n"): typeof import('./graphql').LiveRunFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveActivity on Activity {\n    ...ActivityRow\n    run { id task { id } }\n  }\n"): typeof import('./graphql').LiveActivityFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RunLog($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run { log { text offset truncated downloadUrl } }\n    }\n  }\n"): typeof import('./graphql').RunLogDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription RunOutput($runId: ID!) {\n    runOutput(runId: $runId) { channel reset text }\n  }\n"): typeof import('./graphql').RunOutputDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SearchMessages($query: String!) {\n    searchMessages(query: $query, last: 50) {\n      edges { node { id createdAt authorKind body member { id name } room { id name } } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n"): typeof import('./graphql').SearchMessagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    defaultModel { id }\n  }\n"): typeof import('./graphql').WorkspaceSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Settings {\n    workspace { dataFolder ...WorkspaceSettings }\n  }\n"): typeof import('./graphql').SettingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {\n    result: updateWorkspace(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateWorkspaceDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveWorkspace on Event {\n    workspace { ...WorkspaceStatus ...WorkspaceSettings }\n  }\n"): typeof import('./graphql').LiveWorkspaceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RoomLink on Room {\n    id\n    createdAt\n    name\n    kind\n    attentionCount\n    runningCount\n  }\n"): typeof import('./graphql').RoomLinkFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment WorkspaceStatus on Workspace {\n    id\n    scripted\n    attentionCount\n    defaultModel { id name }\n  }\n"): typeof import('./graphql').WorkspaceStatusFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProjectChoice on Project {\n    id\n    createdAt\n    name\n    defaultBranch\n    homeRoom { id }\n  }\n"): typeof import('./graphql').ProjectChoiceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Workspace {\n    workspace { ...WorkspaceStatus }\n  }\n"): typeof import('./graphql').WorkspaceDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Rooms($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { ...RoomLink } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').RoomsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Projects($after: String) {\n    projects(first: 200, after: $after) {\n      edges { node { ...ProjectChoice } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').ProjectsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskRow\n  }\n"): typeof import('./graphql').LiveTaskFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    state\n    stage\n    needsUser\n    reason\n    project { id name }\n    pullRequest { id delivery { ...Evidence } }\n  }\n"): typeof import('./graphql').TaskCardFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Profile on Profile {\n    name\n    modelName\n    instructions\n  }\n"): typeof import('./graphql').ProfileFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    goal\n    summary\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      checkCommands\n      allowCommands\n    }\n  }\n"): typeof import('./graphql').TaskDetailsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    state\n    stage\n    reason\n    actions { cancel { open } retry { open } }\n    pullRequest { ...PullRequestPane }\n  }\n"): typeof import('./graphql').TaskOutcomeFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CancelTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RetryTask($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RetryTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskPane($id: ID!) {\n    task(id: $id) {\n      ...TaskOutcome\n      ...TaskDetails\n      gates(first: 50) { edges { node { ...GateCard } } }\n    }\n  }\n"): typeof import('./graphql').TaskPaneDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
