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
    "\n  mutation CreateAgent($input: CreateAgentInput!) {\n    result: createAgent(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CreateAgentDocument,
    "\n  mutation UpdateAgent($input: UpdateAgentInput!) {\n    result: updateAgent(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateAgentDocument,
    "\n  mutation CopyAgent($input: CopyAgentInput!) {\n    result: copyAgent(input: $input) { __typename ...Refusal ... on Agent { id } }\n  }\n": typeof types.CopyAgentDocument,
    "\n  fragment SavedAgent on Agent {\n    id\n    createdAt\n    revision\n    name\n    role\n    instructions\n    engine\n    acpCommand\n    preset\n    disabled\n    dailyTokenBudget\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    model { id name }\n    projects(first: 200) { edges { node { id } } }\n    usageToday { ...Spend }\n  }\n": typeof types.SavedAgentFragmentDoc,
    "\n  query Agents($after: String) {\n    agents(first: 200, after: $after) {\n      edges { node { ...SavedAgent } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.AgentsDocument,
    "\n  query Engines {\n    engines { kind description enforced notEnforced }\n    acpAgents { name command }\n  }\n": typeof types.EnginesDocument,
    "\n  fragment LiveAgent on Agent {\n    ...SavedAgent\n  }\n": typeof types.LiveAgentFragmentDoc,
    "\n  fragment MemberSettings on Member {\n    revision\n    model { id }\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    ...Author\n  }\n": typeof types.MemberSettingsFragmentDoc,
    "\n  mutation AddMember($input: AddMemberInput!) {\n    result: addMember(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AddMemberDocument,
    "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateMemberDocument,
    "\n  query Restrictable {\n    restrictableTools\n    mcpServers(first: 200) { edges { node { id name } } }\n    skills(first: 200) { edges { node { name } } }\n  }\n": typeof types.RestrictableDocument,
    "\n  query EventCursor {\n    workspace { id eventCursor }\n  }\n": typeof types.EventCursorDocument,
    "\n  fragment Refusal on Error {\n    message\n  }\n": typeof types.RefusalFragmentDoc,
    "\n  fragment EarlierPages on PageInfo {\n    hasPreviousPage\n    startCursor\n  }\n": typeof types.EarlierPagesFragmentDoc,
    "\n  fragment LaterPages on PageInfo {\n    hasNextPage\n    endCursor\n  }\n": typeof types.LaterPagesFragmentDoc,
    "\n  fragment Attached on AttachmentConnection {\n    edges { node { id name mediaType sizeBytes downloadUrl } }\n  }\n": typeof types.AttachedFragmentDoc,
    "\n  mutation AdoptCheck($input: AdoptCheckInput!) {\n    result: adoptCheck(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AdoptCheckDocument,
    "\n  mutation DropCheck($input: DropCheckInput!) {\n    result: dropCheck(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DropCheckDocument,
    "\n  fragment DeliveryInspection on Delivery {\n    id\n    syntax { clean parsedFiles excludedFiles unparsedPaths errorCount errors { path line message } }\n    flags { kind message }\n  }\n": typeof types.DeliveryInspectionFragmentDoc,
    "\n  mutation SetSyntaxExclusions($input: SetSyntaxExclusionsInput!) {\n    result: setSyntaxExclusions(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SetSyntaxExclusionsDocument,
    "\n  mutation AbandonTask($input: AbandonTaskInput!) {\n    result: abandonTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AbandonTaskDocument,
    "\n  query CleanupPreview($taskId: ID, $projectId: ID) {\n    previewCleanup(taskId: $taskId, projectId: $projectId) {\n      token\n      bytes\n      hasMore\n      items { task { id number title project { id name } } paths bytes blockers { message } }\n    }\n  }\n": typeof types.CleanupPreviewDocument,
    "\n  mutation CleanUp($input: CleanUpInput!) {\n    result: cleanUp(input: $input) { __typename ...Refusal ... on StartedCleanup { bytes } }\n  }\n": typeof types.CleanUpDocument,
    "\n  fragment TaskCleanup on Task {\n    id\n    revision\n    number\n    keptRefs\n    cleanup { state bytes error }\n    cleanupActions { abandon { open } cleanUp { open } }\n  }\n": typeof types.TaskCleanupFragmentDoc,
    "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    kind\n    subject\n    detail\n    choices { key label approves }\n    run { id member { id name } }\n    task { id number }\n  }\n": typeof types.GateCardFragmentDoc,
    "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AnswerGateDocument,
    "\n  fragment LiveGate on Gate {\n    ...GateCard\n    status\n    room { id }\n  }\n": typeof types.LiveGateFragmentDoc,
    "\n  query Inbox($after: String) {\n    tasks(needsUser: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.InboxDocument,
    "\n  fragment IntegrationCard on Integration {\n    id\n    revision\n    number\n    state\n    targetCommit\n    worktreePath\n    resolvedBy\n    conflictCount\n    conflicts(first: 200) { edges { node { path kind } } }\n    delivery { id number }\n    candidate { id commit }\n    actions { freeze { open } resolve { open } cancel { open } }\n  }\n": typeof types.IntegrationCardFragmentDoc,
    "\n  mutation FreezeIntegration($input: FreezeIntegrationInput!) {\n    result: freezeIntegration(input: $input) { __typename ...Refusal }\n  }\n": typeof types.FreezeIntegrationDocument,
    "\n  mutation ResolveIntegration($input: ResolveIntegrationInput!) {\n    result: resolveIntegration(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ResolveIntegrationDocument,
    "\n  mutation CancelIntegration($input: CancelIntegrationInput!) {\n    result: cancelIntegration(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CancelIntegrationDocument,
    "\n  fragment LiveIntegration on Integration {\n    ...IntegrationCard\n  }\n": typeof types.LiveIntegrationFragmentDoc,
    "\n  fragment LiveQueueEntry on QueueEntry {\n    ...QueueRow\n  }\n": typeof types.LiveQueueEntryFragmentDoc,
    "\n  fragment LiveLanding on Version {\n    ...VersionReceipt\n    project { id latestVersion { id } }\n  }\n": typeof types.LiveLandingFragmentDoc,
    "\n  fragment QueueStatus on QueueEntry {\n    id\n    state\n    reason\n    project { id }\n    delivery { id }\n    actions { leave { open } }\n  }\n": typeof types.QueueStatusFragmentDoc,
    "\n  fragment QueueRow on QueueEntry {\n    ...QueueStatus\n    createdAt\n    pullRequest { id number title task { id state stage } }\n  }\n": typeof types.QueueRowFragmentDoc,
    "\n  query MergeQueue($id: ID!) {\n    project(id: $id) {\n      id\n      mergeQueue(first: 200) { edges { node { ...QueueRow } } }\n    }\n  }\n": typeof types.MergeQueueDocument,
    "\n  mutation LeaveMergeQueue($input: LeaveMergeQueueInput!) {\n    result: leaveMergeQueue(input: $input) { __typename ...Refusal }\n  }\n": typeof types.LeaveMergeQueueDocument,
    "\n  mutation ResumeMergeQueue($input: ResumeMergeQueueInput!) {\n    result: resumeMergeQueue(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ResumeMergeQueueDocument,
    "\n  mutation RevertVersion($input: RevertVersionInput!) {\n    result: revertVersion(input: $input) { __typename ... on Task { id } ...Refusal }\n  }\n": typeof types.RevertVersionDocument,
    "\n  fragment LiveMcpServer on McpServer {\n    ...McpServerRow\n    removed\n  }\n": typeof types.LiveMcpServerFragmentDoc,
    "\n  fragment McpServerRow on McpServer {\n    id\n    createdAt\n    revision\n    name\n    transport\n    address\n    secretNames\n    enabled\n  }\n": typeof types.McpServerRowFragmentDoc,
    "\n  query McpServers {\n    mcpServers(first: 200) { edges { node { ...McpServerRow } } }\n  }\n": typeof types.McpServersDocument,
    "\n  mutation CheckMcpServer($input: CheckMcpServerInput!) {\n    result: checkMcpServer(input: $input) {\n      __typename\n      ...Refusal\n      ... on McpCheck { problem tools { name description } }\n    }\n  }\n": typeof types.CheckMcpServerDocument,
    "\n  mutation AddMcpServer($input: AddMcpServerInput!) {\n    result: addMcpServer(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AddMcpServerDocument,
    "\n  mutation UpdateMcpServer($input: UpdateMcpServerInput!) {\n    result: updateMcpServer(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateMcpServerDocument,
    "\n  mutation RemoveMcpServer($input: RemoveMcpServerInput!) {\n    result: removeMcpServer(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RemoveMcpServerDocument,
    "\n  mutation DiscoverModels($input: DiscoverModelsInput!) {\n    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }\n  }\n": typeof types.DiscoverModelsDocument,
    "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ConnectModelDocument,
    "\n  fragment LiveModel on Model {\n    ...ModelChoice\n  }\n": typeof types.LiveModelFragmentDoc,
    "\n  fragment LiveProvider on Provider {\n    ...ProviderSummary\n  }\n": typeof types.LiveProviderFragmentDoc,
    "\n  mutation UpdateModel($input: UpdateModelInput!) {\n    result: updateModel(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateModelDocument,
    "\n  fragment ProviderSummary on Provider {\n    id\n    revision\n    name\n    baseUrl\n    hasKey\n    keyVariable\n    maxConcurrentCalls\n    callTimeoutSeconds\n    scripted\n  }\n": typeof types.ProviderSummaryFragmentDoc,
    "\n  fragment ModelChoice on Model {\n    id\n    revision\n    name\n    contextTokens\n    acceptsImages\n    inputPrice\n    cachedPrice\n    outputPrice\n    readiness { state reason }\n    provider { ...ProviderSummary }\n  }\n": typeof types.ModelChoiceFragmentDoc,
    "\n  query Models {\n    models(first: 200) { edges { node { ...ModelChoice } } }\n  }\n": typeof types.ModelsDocument,
    "\n  query ProviderPresets {\n    providerPresets { name kind baseUrl needsKey foundKeyVariable }\n  }\n": typeof types.ProviderPresetsDocument,
    "\n  mutation UpdateProvider($input: UpdateProviderInput!) {\n    result: updateProvider(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateProviderDocument,
    "\n  mutation CheckProvider($input: CheckProviderInput!) {\n    result: checkProvider(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CheckProviderDocument,
    "\n  query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {\n    room(id: $roomId) {\n      id\n      modelsFor(intent: $intent, projectId: $projectId) { edges { node { ...ModelChoice } } }\n      members(first: 200) { edges { node { id revision agent { id revision } } } }\n    }\n  }\n": typeof types.RoomModelsDocument,
    "\n  fragment Inspection on RepositoryInspection {\n    root\n    name\n    hasCommits\n    branch\n    branches\n    setup { command source }\n    checks { command source }\n    hosts\n    warnings\n    project { id name homeRoom { id } }\n  }\n": typeof types.InspectionFragmentDoc,
    "\n  mutation InspectRepository($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { __typename ...Refusal ...Inspection }\n  }\n": typeof types.InspectRepositoryDocument,
    "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { __typename ...Refusal ... on Project { id homeRoom { id } } }\n  }\n": typeof types.AddProjectDocument,
    "\n  query Branches($id: ID!) {\n    project(id: $id) { id branches }\n  }\n": typeof types.BranchesDocument,
    "\n  mutation SetCopiedFiles($input: SetCopiedFilesInput!) {\n    result: setCopiedFiles(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SetCopiedFilesDocument,
    "\n  fragment LiveProject on Project {\n    ...ProjectChoice\n    ...ProjectSettings\n  }\n": typeof types.LiveProjectFragmentDoc,
    "\n  fragment LiveVersion on Version {\n    ...VersionRow\n    project { id }\n  }\n": typeof types.LiveVersionFragmentDoc,
    "\n  fragment LiveStar on Star {\n    id\n    project { ...ProjectStars }\n  }\n": typeof types.LiveStarFragmentDoc,
    "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectChoice\n      ...ProjectSettings\n      ...ProjectStars\n      problem { message }\n    }\n  }\n": typeof types.ProjectDocument,
    "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    path\n    defaultBranch\n    setupCommand\n    copiedFiles\n    checkCommands\n    reviewRequired\n    ...CommandRules\n    automaticRepair\n    syntaxExclusions\n  }\n": typeof types.ProjectSettingsFragmentDoc,
    "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateProjectDocument,
    "\n  fragment ProjectStars on Project {\n    id\n    starCount\n    starred\n    stars(last: 20) { edges { node { id agent { id name } } } }\n  }\n": typeof types.ProjectStarsFragmentDoc,
    "\n  mutation StarProject($input: StarProjectInput!) {\n    result: starProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.StarProjectDocument,
    "\n  fragment VersionRow on Version {\n    id\n    createdAt\n    number\n    commit\n    pullRequest { id title task { id } }\n  }\n": typeof types.VersionRowFragmentDoc,
    "\n  query Versions($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      versions(last: 100, before: $before) {\n        edges { node { ...VersionRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.VersionsDocument,
    "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    createdAt\n    run { id endedAt }\n    baseResult\n    baseRun { id endedAt }\n  }\n": typeof types.CheckRowFragmentDoc,
    "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    ...DeliveryInspection\n    pullRequest { id }\n    checkActions { rerun { open reason } decide { open reason } }\n    earlierChecks(last: 50) { edges { node { ...CheckRow } } pageInfo { hasPreviousPage } }\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n": typeof types.DeliveryChecksFragmentDoc,
    "\n  mutation RerunChecks($input: RerunChecksInput!) {\n    result: rerunChecks(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RerunChecksDocument,
    "\n  fragment UserComment on Comment {\n    id\n    createdAt\n    body\n    commit\n    path\n    side\n    line\n    excerpt\n    sent\n    attachments { ...Attached }\n  }\n": typeof types.UserCommentFragmentDoc,
    "\n  query PullComments($id: ID!, $after: String) {\n    pullRequest(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...UserComment } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": typeof types.PullCommentsDocument,
    "\n  mutation AddComment($input: AddCommentInput!) {\n    result: addComment(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AddCommentDocument,
    "\n  mutation DeleteComment($input: DeleteCommentInput!) {\n    result: deleteComment(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DeleteCommentDocument,
    "\n  fragment CopiedFiles on PullRequest {\n    id\n    copies(last: 200) { edges { node { id path sourcePath sourceCommit sha256 sourceProject { id name } } } }\n  }\n": typeof types.CopiedFilesFragmentDoc,
    "\n  fragment DeliveryEvidence on Delivery {\n    number\n    commit\n    baseCommit\n    summary\n    ...Evidence\n    ...DeliveryChecks\n    review { ...ReviewReport }\n    reviews(last: 200) { edges { node { ...ReviewReport } } }\n  }\n": typeof types.DeliveryEvidenceFragmentDoc,
    "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    ...CopiedFiles\n    actions { requestReview { open reason } }\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 200) { edges { node { id number origin withdrawn commit baseCommit review { id outdated } } } }\n    version { ...VersionReceipt }\n  }\n": typeof types.PullRequestPaneFragmentDoc,
    "\n  query EarlierDelivery($id: ID!) {\n    node(id: $id) { __typename id ...DeliveryEvidence }\n  }\n": typeof types.EarlierDeliveryDocument,
    "\n  fragment Evidence on Delivery {\n    id\n    fileCount\n    additions\n    deletions\n    verification\n    ...DeliveryInspection\n    review { id verdict }\n  }\n": typeof types.EvidenceFragmentDoc,
    "\n  fragment ChangedFile on ChangedFile {\n    path\n    previousPath\n    status\n    additions\n    deletions\n    binary\n  }\n": typeof types.ChangedFileFragmentDoc,
    "\n  query DeliveryFiles($id: ID!, $since: ID, $search: String, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after, since: $since, search: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": typeof types.DeliveryFilesDocument,
    "\n  query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) {\n          file { ...ChangedFile }\n          binary\n          text\n          truncated\n          slice\n          sliceCount\n          gaps { from to }\n        }\n      }\n    }\n  }\n": typeof types.DeliveryPatchDocument,
    "\n  fragment Finding on Finding {\n    path\n    side\n    line\n    problem\n    evidence\n    consequence\n    fix\n  }\n": typeof types.FindingFragmentDoc,
    "\n  fragment LivePullRequest on PullRequest {\n    ...PullRequestPane\n    ...PullRequestRow\n    project { id }\n    task { id pullRequest { id } }\n  }\n": typeof types.LivePullRequestFragmentDoc,
    "\n  fragment LiveComment on Comment {\n    ...UserComment\n    deleted\n    pullRequest { id }\n  }\n": typeof types.LiveCommentFragmentDoc,
    "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    targetBranch\n    delivery { id commit baseCommit verification }\n    project { id latestVersion { id } }\n    integration { ...IntegrationCard }\n    queueEntry { ...QueueStatus }\n    actions {\n      mergeWhenReady { open reason }\n      integrate { open reason }\n      accept { open reason }\n      merge { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n": typeof types.PullActionsFragmentDoc,
    "\n  mutation AcceptDelivery($input: AcceptDeliveryInput!) {\n    result: acceptDelivery(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AcceptDeliveryDocument,
    "\n  mutation MergePullRequest($input: MergePullRequestInput!) {\n    result: mergePullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.MergePullRequestDocument,
    "\n  mutation MergeWhenReady($input: MergeWhenReadyInput!) {\n    result: mergeWhenReady(input: $input) { __typename ...Refusal }\n  }\n": typeof types.MergeWhenReadyDocument,
    "\n  mutation IntegratePullRequest($input: IntegratePullRequestInput!) {\n    result: integratePullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.IntegratePullRequestDocument,
    "\n  mutation ClosePullRequest($input: ClosePullRequestInput!) {\n    result: closePullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ClosePullRequestDocument,
    "\n  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {\n    result: reopenPullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ReopenPullRequestDocument,
    "\n  fragment PullRequestRow on PullRequest {\n    id\n    createdAt\n    number\n    title\n    state\n    task { id }\n  }\n": typeof types.PullRequestRowFragmentDoc,
    "\n  query PullRequests($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      pullRequests(last: 100, before: $before) {\n        edges { node { ...PullRequestRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.PullRequestsDocument,
    "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    noteProblem\n    actions { revert { open reason } }\n    receipt {\n      models { name calls inputTokens outputTokens estimated }\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n": typeof types.VersionReceiptFragmentDoc,
    "\n  mutation SetAutomaticRepair($input: SetAutomaticRepairInput!) {\n    result: setAutomaticRepair(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SetAutomaticRepairDocument,
    "\n  mutation RequestChanges($input: RequestChangesInput!) {\n    result: requestChanges(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RequestChangesDocument,
    "\n  query PossibleReviewers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      possibleReviewers(first: 200) { edges { node { id name agent { id role } } } }\n    }\n  }\n": typeof types.PossibleReviewersDocument,
    "\n  mutation RequestReview($input: RequestReviewInput!) {\n    result: requestReview(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RequestReviewDocument,
    "\n  fragment ReviewReport on Review {\n    id\n    commit\n    verdict\n    outdated\n    summary\n    limitations\n    instructions\n    attachments { ...Attached }\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n": typeof types.ReviewReportFragmentDoc,
    "\n  query MergeBlockers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      mergeBlockers { kind message }\n    }\n  }\n": typeof types.MergeBlockersDocument,
    "\n  fragment LiveRecovery on Run {\n    ...UnsettledRun\n    task { id unsettledRun { id } }\n  }\n": typeof types.LiveRecoveryFragmentDoc,
    "\n  fragment UnsettledRun on Run {\n    id\n    createdAt\n    kind\n    command\n    member { id name }\n    task { id revision number title }\n    recovery {\n      state\n      processes { pid command createdAt alive }\n      actions { reattach { open reason } cancel { open reason } retry { open reason } abandon { open reason } }\n    }\n  }\n": typeof types.UnsettledRunFragmentDoc,
    "\n  mutation ReattachRun($input: ReattachRunInput!) {\n    result: reattachRun(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ReattachRunDocument,
    "\n  mutation CancelRun($input: CancelRunInput!) {\n    result: cancelRun(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CancelRunDocument,
    "\n  mutation RetryUnsettled($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RetryUnsettledDocument,
    "\n  query UnsettledRuns {\n    unsettledRuns(first: 200) { edges { node { ...UnsettledRun } } pageInfo { hasNextPage } }\n  }\n": typeof types.UnsettledRunsDocument,
    "\n  fragment Author on Member {\n    id\n    name\n    agent { id role }\n  }\n": typeof types.AuthorFragmentDoc,
    "\n  fragment ComposerRoom on Room {\n    id\n    projects(first: 200) { edges { node { ...ProjectChoice } } }\n  }\n": typeof types.ComposerRoomFragmentDoc,
    "\n  fragment LiveRoomCounts on Event {\n    room { id attentionCount runningCount }\n  }\n": typeof types.LiveRoomCountsFragmentDoc,
    "\n  fragment LiveRoom on Room {\n    ...RoomLink\n    ...RoomSettings\n  }\n": typeof types.LiveRoomFragmentDoc,
    "\n  fragment LiveMember on Member {\n    ...MemberSettings\n    room { id }\n  }\n": typeof types.LiveMemberFragmentDoc,
    "\n  fragment LiveMessage on Message {\n    ...MessageRow\n    room { id }\n  }\n": typeof types.LiveMessageFragmentDoc,
    "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    intent\n    body\n    attachments { ...Attached }\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n  }\n": typeof types.MessageRowFragmentDoc,
    "\n  fragment Turn on Run {\n    id\n    createdAt\n    member { ...Author }\n  }\n": typeof types.TurnFragmentDoc,
    "\n  mutation CreateRoom($input: CreateRoomInput!) {\n    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }\n  }\n": typeof types.CreateRoomDocument,
    "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { __typename ...Refusal ... on Message { id } }\n  }\n": typeof types.SendMessageDocument,
    "\n  query Room($id: ID!, $before: String) {\n    room(id: $id) {\n      id\n      members(first: 200) { edges { node { id name agent { id role } } } }\n      gates(first: 50) { edges { node { ...GateCard } } }\n      ...ComposerRoom\n      ...TimelineRoom\n    }\n  }\n": typeof types.RoomDocument,
    "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    maxRunningTasks\n    ...ComposerRoom\n  }\n": typeof types.RoomSettingsFragmentDoc,
    "\n  query RoomSettingsScreen($id: ID!) {\n    room(id: $id) {\n      ...RoomSettings\n      members(first: 200) { edges { node { ...MemberSettings } } }\n    }\n  }\n": typeof types.RoomSettingsScreenDocument,
    "\n  mutation UpdateRoom($input: UpdateRoomInput!) {\n    result: updateRoom(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateRoomDocument,
    "\n  fragment TimelineRoom on Room {\n    id\n    messages(last: 50, before: $before) {\n      edges { node { ...MessageRow } }\n      pageInfo { ...EarlierPages }\n    }\n    activeTurns(first: 50) { edges { node { ...Turn } } }\n  }\n": typeof types.TimelineRoomFragmentDoc,
    "\n  fragment ActivityRow on Activity {\n    id\n    createdAt\n    kind\n    status\n    text\n    toolName\n    additions\n    deletions\n    run { id }\n  }\n": typeof types.ActivityRowFragmentDoc,
    "\n  query ToolOutput($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Activity { output }\n    }\n  }\n": typeof types.ToolOutputDocument,
    "\n  fragment RunSummary on Run {\n    id\n    createdAt\n    endedAt\n    kind\n    status\n    modelName\n    command\n    exitCode\n    error\n    member { ...Author }\n  }\n": typeof types.RunSummaryFragmentDoc,
    "\n  query TaskActivity($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      activeRun { id }\n      usage { ...Spend }\n      runs(last: 200) { edges { node { ...RunSummary } } }\n      activities(last: 100, before: $before) {\n        edges { node { ...ActivityRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.TaskActivityDocument,
    "\n  fragment LiveRun on Run {\n    ...RunSummary\n    room { id }\n    task { id activeRun { id } }\n  }\n": typeof types.LiveRunFragmentDoc,
    "\n  fragment LiveActivity on Activity {\n    ...ActivityRow\n    run { id task { id } }\n  }\n": typeof types.LiveActivityFragmentDoc,
    "\n  fragment LogSlice on LogSlice { text offset nextOffset totalBytes truncated full downloadUrl }\n": typeof types.LogSliceFragmentDoc,
    "\n  query RunLog($id: ID!, $offset: Int) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run { log(offset: $offset) { ...LogSlice } }\n    }\n  }\n": typeof types.RunLogDocument,
    "\n  subscription RunOutput($runId: ID!) {\n    runOutput(runId: $runId) { channel reset text }\n  }\n": typeof types.RunOutputDocument,
    "\n  fragment CommandRules on Project {\n    id\n    commandPrefixes\n    scriptApproval\n  }\n": typeof types.CommandRulesFragmentDoc,
    "\n  mutation SetScriptApproval($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SetScriptApprovalDocument,
    "\n  mutation RemoveCommandPrefix($input: RemoveCommandPrefixInput!) {\n    result: removeCommandPrefix(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RemoveCommandPrefixDocument,
    "\n  query SandboxSettings {\n    workspace { id allowedHosts sandbox { active problem remedy } }\n  }\n": typeof types.SandboxSettingsDocument,
    "\n  mutation AllowHosts($input: AllowHostsInput!) {\n    result: allowHosts(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AllowHostsDocument,
    "\n  mutation DisallowHost($input: DisallowHostInput!) {\n    result: disallowHost(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DisallowHostDocument,
    "\n  query SearchMessages($query: String!) {\n    searchMessages(query: $query, last: 50) {\n      edges { node { id createdAt authorKind body member { id name } room { id name } } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n": typeof types.SearchMessagesDocument,
    "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    maxMemberTasks\n    defaultModel { id }\n  }\n": typeof types.WorkspaceSettingsFragmentDoc,
    "\n  query Settings {\n    workspace { dataFolder ...WorkspaceSettings }\n  }\n": typeof types.SettingsDocument,
    "\n  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {\n    result: updateWorkspace(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateWorkspaceDocument,
    "\n  fragment LiveWorkspace on Event {\n    workspace { allowedHosts ...WorkspaceStatus ...WorkspaceSettings }\n  }\n": typeof types.LiveWorkspaceFragmentDoc,
    "\n  fragment RoomLink on Room {\n    id\n    createdAt\n    name\n    kind\n    attentionCount\n    runningCount\n  }\n": typeof types.RoomLinkFragmentDoc,
    "\n  fragment WorkspaceStatus on Workspace {\n    id\n    scripted\n    attentionCount\n    defaultModel { id name }\n  }\n": typeof types.WorkspaceStatusFragmentDoc,
    "\n  fragment ProjectChoice on Project {\n    id\n    createdAt\n    name\n    defaultBranch\n    homeRoom { id }\n  }\n": typeof types.ProjectChoiceFragmentDoc,
    "\n  query Workspace {\n    workspace { ...WorkspaceStatus }\n  }\n": typeof types.WorkspaceDocument,
    "\n  query Rooms($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { ...RoomLink } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.RoomsDocument,
    "\n  query Projects($after: String) {\n    projects(first: 200, after: $after) {\n      edges { node { ...ProjectChoice } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.ProjectsDocument,
    "\n  query Skills {\n    workspace { id skillsFolder }\n    skills(first: 200) {\n      edges { node { name description path problem project { id name } } }\n      pageInfo { hasNextPage }\n    }\n  }\n": typeof types.SkillsDocument,
    "\n  fragment LiveSteering on Steering {\n    id\n    createdAt\n    body\n    sentAt\n    task { id }\n  }\n": typeof types.LiveSteeringFragmentDoc,
    "\n  fragment LiveSteerable on Task {\n    id\n    steerable\n  }\n": typeof types.LiveSteerableFragmentDoc,
    "\n  query TaskSteering($id: ID!) {\n    task(id: $id) {\n      id\n      steerable\n      unsentSteering(first: 50) { edges { node { id createdAt body } } }\n    }\n  }\n": typeof types.TaskSteeringDocument,
    "\n  mutation SteerTask($input: SteerTaskInput!) {\n    result: steerTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SteerTaskDocument,
    "\n  query OpenTasks($states: [TaskState!], $after: String) {\n    tasks(states: $states, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.OpenTasksDocument,
    "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskRow\n  }\n": typeof types.LiveTaskFragmentDoc,
    "\n  fragment LiveTaskChange on TaskChange {\n    ...TaskChangeRow\n    task { id }\n  }\n": typeof types.LiveTaskChangeFragmentDoc,
    "\n  mutation SetRoomTaskLimit($input: SetRoomTaskLimitInput!) {\n    result: setRoomTaskLimit(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SetRoomTaskLimitDocument,
    "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    state\n    stage\n    needsUser\n    reason\n    project { id name }\n    member { id name }\n    ...TaskWait\n    ...TaskDependencies\n    pullRequest { id delivery { ...Evidence } }\n  }\n": typeof types.TaskCardFragmentDoc,
    "\n  fragment TaskChangeRow on TaskChange {\n    id\n    createdAt\n    kind\n    text\n  }\n": typeof types.TaskChangeRowFragmentDoc,
    "\n  query TaskChanges($id: ID!, $after: String) {\n    task(id: $id) {\n      id\n      changes(first: 200, after: $after) {\n        edges { node { ...TaskChangeRow } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": typeof types.TaskChangesDocument,
    "\n  fragment TaskDependencies on Task {\n    id\n    landing\n    project { id }\n    dependencies(first: 10) { edges { node { id number title state stage landing project { id name } } } }\n  }\n": typeof types.TaskDependenciesFragmentDoc,
    "\n  mutation DropDependency($input: DropDependencyInput!) {\n    result: dropDependency(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DropDependencyDocument,
    "\n  fragment Profile on Profile {\n    name\n    modelName\n    instructions\n  }\n": typeof types.ProfileFragmentDoc,
    "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    state\n    goal\n    summary\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      copiedFiles\n      checkCommands\n      allowCommands\n    }\n  }\n": typeof types.TaskDetailsFragmentDoc,
    "\n  mutation AmendTask($input: AmendTaskInput!) {\n    result: amendTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AmendTaskDocument,
    "\n  mutation DeliverEdits($input: DeliverEditsInput!) {\n    result: deliverEdits(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DeliverEditsDocument,
    "\n  mutation UseCurrentSettings($input: UseCurrentSettingsInput!) {\n    result: useCurrentSettings(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UseCurrentSettingsDocument,
    "\n  query TaskList($states: [TaskState!], $memberId: ID, $projectId: ID, $before: String) {\n    tasks(states: $states, memberId: $memberId, projectId: $projectId, last: 100, before: $before) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n": typeof types.TaskListDocument,
    "\n  query TaskListMembers($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { id name members(first: 200) { edges { node { ...Author } } } } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.TaskListMembersDocument,
    "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    state\n    stage\n    reason\n    actions { cancel { open } retry { open } }\n    ...TaskWait\n    ...TaskDependencies\n    ...TaskTools\n    unsettledRun { ...UnsettledRun }\n    pullRequest { ...PullRequestPane }\n  }\n": typeof types.TaskOutcomeFragmentDoc,
    "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CancelTaskDocument,
    "\n  mutation RetryTask($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RetryTaskDocument,
    "\n  query TaskPane($id: ID!) {\n    task(id: $id) {\n      ...TaskOutcome\n      ...TaskDetails\n      gates(first: 50) { edges { node { ...GateCard } } }\n    }\n  }\n": typeof types.TaskPaneDocument,
    "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    state\n    stage\n    landing\n    needsUser\n    project { id name }\n    member { id name }\n  }\n": typeof types.TaskRowFragmentDoc,
    "\n  fragment TaskTools on Task {\n    id\n    worktreePath\n    ...TaskCleanup\n    configuration { ownCheckCommands }\n    actions { amend { open } deliverEdits { open } useCurrentSettings { open } }\n  }\n": typeof types.TaskToolsFragmentDoc,
    "\n  fragment TaskWait on Task {\n    id\n    waitingFor\n    remedies\n  }\n": typeof types.TaskWaitFragmentDoc,
    "\n  mutation AddDeveloperForTask($input: AddDeveloperForTaskInput!) {\n    result: addDeveloperForTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AddDeveloperForTaskDocument,
    "\n  mutation RaiseLimitsForTask($input: RaiseLimitsForTaskInput!) {\n    result: raiseLimitsForTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RaiseLimitsForTaskDocument,
    "\n  fragment LiveCall on ModelCall {\n    ...CallRow\n    agent { id usageToday { ...Spend } }\n    run { id task { id usage { ...Spend } } }\n  }\n": typeof types.LiveCallFragmentDoc,
    "\n  fragment LiveTaskBudget on Workspace {\n    ...TaskBudget\n  }\n": typeof types.LiveTaskBudgetFragmentDoc,
    "\n  fragment CallRow on ModelCall {\n    id\n    createdAt\n    outcome\n    problem\n    providerName\n    modelName\n    servedModel\n    responseId\n    finishReason\n    inputTokens\n    cachedTokens\n    outputTokens\n    estimated\n    cost\n    durationMs\n  }\n": typeof types.CallRowFragmentDoc,
    "\n  query RunCalls($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run {\n        calls(first: 200, after: $after) {\n          edges { node { ...CallRow } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": typeof types.RunCallsDocument,
    "\n  query RawResponse($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on ModelCall { rawResponse }\n    }\n  }\n": typeof types.RawResponseDocument,
    "\n  fragment Spend on Usage {\n    calls\n    inputTokens\n    cachedTokens\n    outputTokens\n    durationMs\n    cost\n  }\n": typeof types.SpendFragmentDoc,
    "\n  fragment TaskBudget on Workspace {\n    id\n    revision\n    taskTokenBudget\n  }\n": typeof types.TaskBudgetFragmentDoc,
    "\n  query TaskBudgetSetting {\n    workspace { ...TaskBudget }\n  }\n": typeof types.TaskBudgetSettingDocument,
    "\n  mutation SetTaskBudget($input: SetTaskBudgetInput!) {\n    result: setTaskBudget(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SetTaskBudgetDocument,
    "\n  fragment UsageRow on UsageGroup {\n    day\n    agent { id name }\n    room { id name }\n    project { id name }\n    task { id number title }\n    usage { ...Spend }\n  }\n": typeof types.UsageRowFragmentDoc,
    "\n  query UsageTotals($by: UsageGrouping!) {\n    usage(by: $by, last: 200) {\n      edges { node { ...UsageRow } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n": typeof types.UsageTotalsDocument,
};
const documents: Documents = {
    "\n  mutation CreateAgent($input: CreateAgentInput!) {\n    result: createAgent(input: $input) { __typename ...Refusal }\n  }\n": types.CreateAgentDocument,
    "\n  mutation UpdateAgent($input: UpdateAgentInput!) {\n    result: updateAgent(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateAgentDocument,
    "\n  mutation CopyAgent($input: CopyAgentInput!) {\n    result: copyAgent(input: $input) { __typename ...Refusal ... on Agent { id } }\n  }\n": types.CopyAgentDocument,
    "\n  fragment SavedAgent on Agent {\n    id\n    createdAt\n    revision\n    name\n    role\n    instructions\n    engine\n    acpCommand\n    preset\n    disabled\n    dailyTokenBudget\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    model { id name }\n    projects(first: 200) { edges { node { id } } }\n    usageToday { ...Spend }\n  }\n": types.SavedAgentFragmentDoc,
    "\n  query Agents($after: String) {\n    agents(first: 200, after: $after) {\n      edges { node { ...SavedAgent } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.AgentsDocument,
    "\n  query Engines {\n    engines { kind description enforced notEnforced }\n    acpAgents { name command }\n  }\n": types.EnginesDocument,
    "\n  fragment LiveAgent on Agent {\n    ...SavedAgent\n  }\n": types.LiveAgentFragmentDoc,
    "\n  fragment MemberSettings on Member {\n    revision\n    model { id }\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    ...Author\n  }\n": types.MemberSettingsFragmentDoc,
    "\n  mutation AddMember($input: AddMemberInput!) {\n    result: addMember(input: $input) { __typename ...Refusal }\n  }\n": types.AddMemberDocument,
    "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateMemberDocument,
    "\n  query Restrictable {\n    restrictableTools\n    mcpServers(first: 200) { edges { node { id name } } }\n    skills(first: 200) { edges { node { name } } }\n  }\n": types.RestrictableDocument,
    "\n  query EventCursor {\n    workspace { id eventCursor }\n  }\n": types.EventCursorDocument,
    "\n  fragment Refusal on Error {\n    message\n  }\n": types.RefusalFragmentDoc,
    "\n  fragment EarlierPages on PageInfo {\n    hasPreviousPage\n    startCursor\n  }\n": types.EarlierPagesFragmentDoc,
    "\n  fragment LaterPages on PageInfo {\n    hasNextPage\n    endCursor\n  }\n": types.LaterPagesFragmentDoc,
    "\n  fragment Attached on AttachmentConnection {\n    edges { node { id name mediaType sizeBytes downloadUrl } }\n  }\n": types.AttachedFragmentDoc,
    "\n  mutation AdoptCheck($input: AdoptCheckInput!) {\n    result: adoptCheck(input: $input) { __typename ...Refusal }\n  }\n": types.AdoptCheckDocument,
    "\n  mutation DropCheck($input: DropCheckInput!) {\n    result: dropCheck(input: $input) { __typename ...Refusal }\n  }\n": types.DropCheckDocument,
    "\n  fragment DeliveryInspection on Delivery {\n    id\n    syntax { clean parsedFiles excludedFiles unparsedPaths errorCount errors { path line message } }\n    flags { kind message }\n  }\n": types.DeliveryInspectionFragmentDoc,
    "\n  mutation SetSyntaxExclusions($input: SetSyntaxExclusionsInput!) {\n    result: setSyntaxExclusions(input: $input) { __typename ...Refusal }\n  }\n": types.SetSyntaxExclusionsDocument,
    "\n  mutation AbandonTask($input: AbandonTaskInput!) {\n    result: abandonTask(input: $input) { __typename ...Refusal }\n  }\n": types.AbandonTaskDocument,
    "\n  query CleanupPreview($taskId: ID, $projectId: ID) {\n    previewCleanup(taskId: $taskId, projectId: $projectId) {\n      token\n      bytes\n      hasMore\n      items { task { id number title project { id name } } paths bytes blockers { message } }\n    }\n  }\n": types.CleanupPreviewDocument,
    "\n  mutation CleanUp($input: CleanUpInput!) {\n    result: cleanUp(input: $input) { __typename ...Refusal ... on StartedCleanup { bytes } }\n  }\n": types.CleanUpDocument,
    "\n  fragment TaskCleanup on Task {\n    id\n    revision\n    number\n    keptRefs\n    cleanup { state bytes error }\n    cleanupActions { abandon { open } cleanUp { open } }\n  }\n": types.TaskCleanupFragmentDoc,
    "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    kind\n    subject\n    detail\n    choices { key label approves }\n    run { id member { id name } }\n    task { id number }\n  }\n": types.GateCardFragmentDoc,
    "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refusal }\n  }\n": types.AnswerGateDocument,
    "\n  fragment LiveGate on Gate {\n    ...GateCard\n    status\n    room { id }\n  }\n": types.LiveGateFragmentDoc,
    "\n  query Inbox($after: String) {\n    tasks(needsUser: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.InboxDocument,
    "\n  fragment IntegrationCard on Integration {\n    id\n    revision\n    number\n    state\n    targetCommit\n    worktreePath\n    resolvedBy\n    conflictCount\n    conflicts(first: 200) { edges { node { path kind } } }\n    delivery { id number }\n    candidate { id commit }\n    actions { freeze { open } resolve { open } cancel { open } }\n  }\n": types.IntegrationCardFragmentDoc,
    "\n  mutation FreezeIntegration($input: FreezeIntegrationInput!) {\n    result: freezeIntegration(input: $input) { __typename ...Refusal }\n  }\n": types.FreezeIntegrationDocument,
    "\n  mutation ResolveIntegration($input: ResolveIntegrationInput!) {\n    result: resolveIntegration(input: $input) { __typename ...Refusal }\n  }\n": types.ResolveIntegrationDocument,
    "\n  mutation CancelIntegration($input: CancelIntegrationInput!) {\n    result: cancelIntegration(input: $input) { __typename ...Refusal }\n  }\n": types.CancelIntegrationDocument,
    "\n  fragment LiveIntegration on Integration {\n    ...IntegrationCard\n  }\n": types.LiveIntegrationFragmentDoc,
    "\n  fragment LiveQueueEntry on QueueEntry {\n    ...QueueRow\n  }\n": types.LiveQueueEntryFragmentDoc,
    "\n  fragment LiveLanding on Version {\n    ...VersionReceipt\n    project { id latestVersion { id } }\n  }\n": types.LiveLandingFragmentDoc,
    "\n  fragment QueueStatus on QueueEntry {\n    id\n    state\n    reason\n    project { id }\n    delivery { id }\n    actions { leave { open } }\n  }\n": types.QueueStatusFragmentDoc,
    "\n  fragment QueueRow on QueueEntry {\n    ...QueueStatus\n    createdAt\n    pullRequest { id number title task { id state stage } }\n  }\n": types.QueueRowFragmentDoc,
    "\n  query MergeQueue($id: ID!) {\n    project(id: $id) {\n      id\n      mergeQueue(first: 200) { edges { node { ...QueueRow } } }\n    }\n  }\n": types.MergeQueueDocument,
    "\n  mutation LeaveMergeQueue($input: LeaveMergeQueueInput!) {\n    result: leaveMergeQueue(input: $input) { __typename ...Refusal }\n  }\n": types.LeaveMergeQueueDocument,
    "\n  mutation ResumeMergeQueue($input: ResumeMergeQueueInput!) {\n    result: resumeMergeQueue(input: $input) { __typename ...Refusal }\n  }\n": types.ResumeMergeQueueDocument,
    "\n  mutation RevertVersion($input: RevertVersionInput!) {\n    result: revertVersion(input: $input) { __typename ... on Task { id } ...Refusal }\n  }\n": types.RevertVersionDocument,
    "\n  fragment LiveMcpServer on McpServer {\n    ...McpServerRow\n    removed\n  }\n": types.LiveMcpServerFragmentDoc,
    "\n  fragment McpServerRow on McpServer {\n    id\n    createdAt\n    revision\n    name\n    transport\n    address\n    secretNames\n    enabled\n  }\n": types.McpServerRowFragmentDoc,
    "\n  query McpServers {\n    mcpServers(first: 200) { edges { node { ...McpServerRow } } }\n  }\n": types.McpServersDocument,
    "\n  mutation CheckMcpServer($input: CheckMcpServerInput!) {\n    result: checkMcpServer(input: $input) {\n      __typename\n      ...Refusal\n      ... on McpCheck { problem tools { name description } }\n    }\n  }\n": types.CheckMcpServerDocument,
    "\n  mutation AddMcpServer($input: AddMcpServerInput!) {\n    result: addMcpServer(input: $input) { __typename ...Refusal }\n  }\n": types.AddMcpServerDocument,
    "\n  mutation UpdateMcpServer($input: UpdateMcpServerInput!) {\n    result: updateMcpServer(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateMcpServerDocument,
    "\n  mutation RemoveMcpServer($input: RemoveMcpServerInput!) {\n    result: removeMcpServer(input: $input) { __typename ...Refusal }\n  }\n": types.RemoveMcpServerDocument,
    "\n  mutation DiscoverModels($input: DiscoverModelsInput!) {\n    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }\n  }\n": types.DiscoverModelsDocument,
    "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { __typename ...Refusal }\n  }\n": types.ConnectModelDocument,
    "\n  fragment LiveModel on Model {\n    ...ModelChoice\n  }\n": types.LiveModelFragmentDoc,
    "\n  fragment LiveProvider on Provider {\n    ...ProviderSummary\n  }\n": types.LiveProviderFragmentDoc,
    "\n  mutation UpdateModel($input: UpdateModelInput!) {\n    result: updateModel(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateModelDocument,
    "\n  fragment ProviderSummary on Provider {\n    id\n    revision\n    name\n    baseUrl\n    hasKey\n    keyVariable\n    maxConcurrentCalls\n    callTimeoutSeconds\n    scripted\n  }\n": types.ProviderSummaryFragmentDoc,
    "\n  fragment ModelChoice on Model {\n    id\n    revision\n    name\n    contextTokens\n    acceptsImages\n    inputPrice\n    cachedPrice\n    outputPrice\n    readiness { state reason }\n    provider { ...ProviderSummary }\n  }\n": types.ModelChoiceFragmentDoc,
    "\n  query Models {\n    models(first: 200) { edges { node { ...ModelChoice } } }\n  }\n": types.ModelsDocument,
    "\n  query ProviderPresets {\n    providerPresets { name kind baseUrl needsKey foundKeyVariable }\n  }\n": types.ProviderPresetsDocument,
    "\n  mutation UpdateProvider($input: UpdateProviderInput!) {\n    result: updateProvider(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateProviderDocument,
    "\n  mutation CheckProvider($input: CheckProviderInput!) {\n    result: checkProvider(input: $input) { __typename ...Refusal }\n  }\n": types.CheckProviderDocument,
    "\n  query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {\n    room(id: $roomId) {\n      id\n      modelsFor(intent: $intent, projectId: $projectId) { edges { node { ...ModelChoice } } }\n      members(first: 200) { edges { node { id revision agent { id revision } } } }\n    }\n  }\n": types.RoomModelsDocument,
    "\n  fragment Inspection on RepositoryInspection {\n    root\n    name\n    hasCommits\n    branch\n    branches\n    setup { command source }\n    checks { command source }\n    hosts\n    warnings\n    project { id name homeRoom { id } }\n  }\n": types.InspectionFragmentDoc,
    "\n  mutation InspectRepository($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { __typename ...Refusal ...Inspection }\n  }\n": types.InspectRepositoryDocument,
    "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { __typename ...Refusal ... on Project { id homeRoom { id } } }\n  }\n": types.AddProjectDocument,
    "\n  query Branches($id: ID!) {\n    project(id: $id) { id branches }\n  }\n": types.BranchesDocument,
    "\n  mutation SetCopiedFiles($input: SetCopiedFilesInput!) {\n    result: setCopiedFiles(input: $input) { __typename ...Refusal }\n  }\n": types.SetCopiedFilesDocument,
    "\n  fragment LiveProject on Project {\n    ...ProjectChoice\n    ...ProjectSettings\n  }\n": types.LiveProjectFragmentDoc,
    "\n  fragment LiveVersion on Version {\n    ...VersionRow\n    project { id }\n  }\n": types.LiveVersionFragmentDoc,
    "\n  fragment LiveStar on Star {\n    id\n    project { ...ProjectStars }\n  }\n": types.LiveStarFragmentDoc,
    "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectChoice\n      ...ProjectSettings\n      ...ProjectStars\n      problem { message }\n    }\n  }\n": types.ProjectDocument,
    "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    path\n    defaultBranch\n    setupCommand\n    copiedFiles\n    checkCommands\n    reviewRequired\n    ...CommandRules\n    automaticRepair\n    syntaxExclusions\n  }\n": types.ProjectSettingsFragmentDoc,
    "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateProjectDocument,
    "\n  fragment ProjectStars on Project {\n    id\n    starCount\n    starred\n    stars(last: 20) { edges { node { id agent { id name } } } }\n  }\n": types.ProjectStarsFragmentDoc,
    "\n  mutation StarProject($input: StarProjectInput!) {\n    result: starProject(input: $input) { __typename ...Refusal }\n  }\n": types.StarProjectDocument,
    "\n  fragment VersionRow on Version {\n    id\n    createdAt\n    number\n    commit\n    pullRequest { id title task { id } }\n  }\n": types.VersionRowFragmentDoc,
    "\n  query Versions($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      versions(last: 100, before: $before) {\n        edges { node { ...VersionRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.VersionsDocument,
    "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    createdAt\n    run { id endedAt }\n    baseResult\n    baseRun { id endedAt }\n  }\n": types.CheckRowFragmentDoc,
    "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    ...DeliveryInspection\n    pullRequest { id }\n    checkActions { rerun { open reason } decide { open reason } }\n    earlierChecks(last: 50) { edges { node { ...CheckRow } } pageInfo { hasPreviousPage } }\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n": types.DeliveryChecksFragmentDoc,
    "\n  mutation RerunChecks($input: RerunChecksInput!) {\n    result: rerunChecks(input: $input) { __typename ...Refusal }\n  }\n": types.RerunChecksDocument,
    "\n  fragment UserComment on Comment {\n    id\n    createdAt\n    body\n    commit\n    path\n    side\n    line\n    excerpt\n    sent\n    attachments { ...Attached }\n  }\n": types.UserCommentFragmentDoc,
    "\n  query PullComments($id: ID!, $after: String) {\n    pullRequest(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...UserComment } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": types.PullCommentsDocument,
    "\n  mutation AddComment($input: AddCommentInput!) {\n    result: addComment(input: $input) { __typename ...Refusal }\n  }\n": types.AddCommentDocument,
    "\n  mutation DeleteComment($input: DeleteCommentInput!) {\n    result: deleteComment(input: $input) { __typename ...Refusal }\n  }\n": types.DeleteCommentDocument,
    "\n  fragment CopiedFiles on PullRequest {\n    id\n    copies(last: 200) { edges { node { id path sourcePath sourceCommit sha256 sourceProject { id name } } } }\n  }\n": types.CopiedFilesFragmentDoc,
    "\n  fragment DeliveryEvidence on Delivery {\n    number\n    commit\n    baseCommit\n    summary\n    ...Evidence\n    ...DeliveryChecks\n    review { ...ReviewReport }\n    reviews(last: 200) { edges { node { ...ReviewReport } } }\n  }\n": types.DeliveryEvidenceFragmentDoc,
    "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    ...CopiedFiles\n    actions { requestReview { open reason } }\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 200) { edges { node { id number origin withdrawn commit baseCommit review { id outdated } } } }\n    version { ...VersionReceipt }\n  }\n": types.PullRequestPaneFragmentDoc,
    "\n  query EarlierDelivery($id: ID!) {\n    node(id: $id) { __typename id ...DeliveryEvidence }\n  }\n": types.EarlierDeliveryDocument,
    "\n  fragment Evidence on Delivery {\n    id\n    fileCount\n    additions\n    deletions\n    verification\n    ...DeliveryInspection\n    review { id verdict }\n  }\n": types.EvidenceFragmentDoc,
    "\n  fragment ChangedFile on ChangedFile {\n    path\n    previousPath\n    status\n    additions\n    deletions\n    binary\n  }\n": types.ChangedFileFragmentDoc,
    "\n  query DeliveryFiles($id: ID!, $since: ID, $search: String, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after, since: $since, search: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": types.DeliveryFilesDocument,
    "\n  query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) {\n          file { ...ChangedFile }\n          binary\n          text\n          truncated\n          slice\n          sliceCount\n          gaps { from to }\n        }\n      }\n    }\n  }\n": types.DeliveryPatchDocument,
    "\n  fragment Finding on Finding {\n    path\n    side\n    line\n    problem\n    evidence\n    consequence\n    fix\n  }\n": types.FindingFragmentDoc,
    "\n  fragment LivePullRequest on PullRequest {\n    ...PullRequestPane\n    ...PullRequestRow\n    project { id }\n    task { id pullRequest { id } }\n  }\n": types.LivePullRequestFragmentDoc,
    "\n  fragment LiveComment on Comment {\n    ...UserComment\n    deleted\n    pullRequest { id }\n  }\n": types.LiveCommentFragmentDoc,
    "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    targetBranch\n    delivery { id commit baseCommit verification }\n    project { id latestVersion { id } }\n    integration { ...IntegrationCard }\n    queueEntry { ...QueueStatus }\n    actions {\n      mergeWhenReady { open reason }\n      integrate { open reason }\n      accept { open reason }\n      merge { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n": types.PullActionsFragmentDoc,
    "\n  mutation AcceptDelivery($input: AcceptDeliveryInput!) {\n    result: acceptDelivery(input: $input) { __typename ...Refusal }\n  }\n": types.AcceptDeliveryDocument,
    "\n  mutation MergePullRequest($input: MergePullRequestInput!) {\n    result: mergePullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.MergePullRequestDocument,
    "\n  mutation MergeWhenReady($input: MergeWhenReadyInput!) {\n    result: mergeWhenReady(input: $input) { __typename ...Refusal }\n  }\n": types.MergeWhenReadyDocument,
    "\n  mutation IntegratePullRequest($input: IntegratePullRequestInput!) {\n    result: integratePullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.IntegratePullRequestDocument,
    "\n  mutation ClosePullRequest($input: ClosePullRequestInput!) {\n    result: closePullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.ClosePullRequestDocument,
    "\n  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {\n    result: reopenPullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.ReopenPullRequestDocument,
    "\n  fragment PullRequestRow on PullRequest {\n    id\n    createdAt\n    number\n    title\n    state\n    task { id }\n  }\n": types.PullRequestRowFragmentDoc,
    "\n  query PullRequests($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      pullRequests(last: 100, before: $before) {\n        edges { node { ...PullRequestRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.PullRequestsDocument,
    "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    noteProblem\n    actions { revert { open reason } }\n    receipt {\n      models { name calls inputTokens outputTokens estimated }\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n": types.VersionReceiptFragmentDoc,
    "\n  mutation SetAutomaticRepair($input: SetAutomaticRepairInput!) {\n    result: setAutomaticRepair(input: $input) { __typename ...Refusal }\n  }\n": types.SetAutomaticRepairDocument,
    "\n  mutation RequestChanges($input: RequestChangesInput!) {\n    result: requestChanges(input: $input) { __typename ...Refusal }\n  }\n": types.RequestChangesDocument,
    "\n  query PossibleReviewers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      possibleReviewers(first: 200) { edges { node { id name agent { id role } } } }\n    }\n  }\n": types.PossibleReviewersDocument,
    "\n  mutation RequestReview($input: RequestReviewInput!) {\n    result: requestReview(input: $input) { __typename ...Refusal }\n  }\n": types.RequestReviewDocument,
    "\n  fragment ReviewReport on Review {\n    id\n    commit\n    verdict\n    outdated\n    summary\n    limitations\n    instructions\n    attachments { ...Attached }\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n": types.ReviewReportFragmentDoc,
    "\n  query MergeBlockers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      mergeBlockers { kind message }\n    }\n  }\n": types.MergeBlockersDocument,
    "\n  fragment LiveRecovery on Run {\n    ...UnsettledRun\n    task { id unsettledRun { id } }\n  }\n": types.LiveRecoveryFragmentDoc,
    "\n  fragment UnsettledRun on Run {\n    id\n    createdAt\n    kind\n    command\n    member { id name }\n    task { id revision number title }\n    recovery {\n      state\n      processes { pid command createdAt alive }\n      actions { reattach { open reason } cancel { open reason } retry { open reason } abandon { open reason } }\n    }\n  }\n": types.UnsettledRunFragmentDoc,
    "\n  mutation ReattachRun($input: ReattachRunInput!) {\n    result: reattachRun(input: $input) { __typename ...Refusal }\n  }\n": types.ReattachRunDocument,
    "\n  mutation CancelRun($input: CancelRunInput!) {\n    result: cancelRun(input: $input) { __typename ...Refusal }\n  }\n": types.CancelRunDocument,
    "\n  mutation RetryUnsettled($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": types.RetryUnsettledDocument,
    "\n  query UnsettledRuns {\n    unsettledRuns(first: 200) { edges { node { ...UnsettledRun } } pageInfo { hasNextPage } }\n  }\n": types.UnsettledRunsDocument,
    "\n  fragment Author on Member {\n    id\n    name\n    agent { id role }\n  }\n": types.AuthorFragmentDoc,
    "\n  fragment ComposerRoom on Room {\n    id\n    projects(first: 200) { edges { node { ...ProjectChoice } } }\n  }\n": types.ComposerRoomFragmentDoc,
    "\n  fragment LiveRoomCounts on Event {\n    room { id attentionCount runningCount }\n  }\n": types.LiveRoomCountsFragmentDoc,
    "\n  fragment LiveRoom on Room {\n    ...RoomLink\n    ...RoomSettings\n  }\n": types.LiveRoomFragmentDoc,
    "\n  fragment LiveMember on Member {\n    ...MemberSettings\n    room { id }\n  }\n": types.LiveMemberFragmentDoc,
    "\n  fragment LiveMessage on Message {\n    ...MessageRow\n    room { id }\n  }\n": types.LiveMessageFragmentDoc,
    "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    intent\n    body\n    attachments { ...Attached }\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n  }\n": types.MessageRowFragmentDoc,
    "\n  fragment Turn on Run {\n    id\n    createdAt\n    member { ...Author }\n  }\n": types.TurnFragmentDoc,
    "\n  mutation CreateRoom($input: CreateRoomInput!) {\n    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }\n  }\n": types.CreateRoomDocument,
    "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { __typename ...Refusal ... on Message { id } }\n  }\n": types.SendMessageDocument,
    "\n  query Room($id: ID!, $before: String) {\n    room(id: $id) {\n      id\n      members(first: 200) { edges { node { id name agent { id role } } } }\n      gates(first: 50) { edges { node { ...GateCard } } }\n      ...ComposerRoom\n      ...TimelineRoom\n    }\n  }\n": types.RoomDocument,
    "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    maxRunningTasks\n    ...ComposerRoom\n  }\n": types.RoomSettingsFragmentDoc,
    "\n  query RoomSettingsScreen($id: ID!) {\n    room(id: $id) {\n      ...RoomSettings\n      members(first: 200) { edges { node { ...MemberSettings } } }\n    }\n  }\n": types.RoomSettingsScreenDocument,
    "\n  mutation UpdateRoom($input: UpdateRoomInput!) {\n    result: updateRoom(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateRoomDocument,
    "\n  fragment TimelineRoom on Room {\n    id\n    messages(last: 50, before: $before) {\n      edges { node { ...MessageRow } }\n      pageInfo { ...EarlierPages }\n    }\n    activeTurns(first: 50) { edges { node { ...Turn } } }\n  }\n": types.TimelineRoomFragmentDoc,
    "\n  fragment ActivityRow on Activity {\n    id\n    createdAt\n    kind\n    status\n    text\n    toolName\n    additions\n    deletions\n    run { id }\n  }\n": types.ActivityRowFragmentDoc,
    "\n  query ToolOutput($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Activity { output }\n    }\n  }\n": types.ToolOutputDocument,
    "\n  fragment RunSummary on Run {\n    id\n    createdAt\n    endedAt\n    kind\n    status\n    modelName\n    command\n    exitCode\n    error\n    member { ...Author }\n  }\n": types.RunSummaryFragmentDoc,
    "\n  query TaskActivity($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      activeRun { id }\n      usage { ...Spend }\n      runs(last: 200) { edges { node { ...RunSummary } } }\n      activities(last: 100, before: $before) {\n        edges { node { ...ActivityRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.TaskActivityDocument,
    "\n  fragment LiveRun on Run {\n    ...RunSummary\n    room { id }\n    task { id activeRun { id } }\n  }\n": types.LiveRunFragmentDoc,
    "\n  fragment LiveActivity on Activity {\n    ...ActivityRow\n    run { id task { id } }\n  }\n": types.LiveActivityFragmentDoc,
    "\n  fragment LogSlice on LogSlice { text offset nextOffset totalBytes truncated full downloadUrl }\n": types.LogSliceFragmentDoc,
    "\n  query RunLog($id: ID!, $offset: Int) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run { log(offset: $offset) { ...LogSlice } }\n    }\n  }\n": types.RunLogDocument,
    "\n  subscription RunOutput($runId: ID!) {\n    runOutput(runId: $runId) { channel reset text }\n  }\n": types.RunOutputDocument,
    "\n  fragment CommandRules on Project {\n    id\n    commandPrefixes\n    scriptApproval\n  }\n": types.CommandRulesFragmentDoc,
    "\n  mutation SetScriptApproval($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n": types.SetScriptApprovalDocument,
    "\n  mutation RemoveCommandPrefix($input: RemoveCommandPrefixInput!) {\n    result: removeCommandPrefix(input: $input) { __typename ...Refusal }\n  }\n": types.RemoveCommandPrefixDocument,
    "\n  query SandboxSettings {\n    workspace { id allowedHosts sandbox { active problem remedy } }\n  }\n": types.SandboxSettingsDocument,
    "\n  mutation AllowHosts($input: AllowHostsInput!) {\n    result: allowHosts(input: $input) { __typename ...Refusal }\n  }\n": types.AllowHostsDocument,
    "\n  mutation DisallowHost($input: DisallowHostInput!) {\n    result: disallowHost(input: $input) { __typename ...Refusal }\n  }\n": types.DisallowHostDocument,
    "\n  query SearchMessages($query: String!) {\n    searchMessages(query: $query, last: 50) {\n      edges { node { id createdAt authorKind body member { id name } room { id name } } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n": types.SearchMessagesDocument,
    "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    maxMemberTasks\n    defaultModel { id }\n  }\n": types.WorkspaceSettingsFragmentDoc,
    "\n  query Settings {\n    workspace { dataFolder ...WorkspaceSettings }\n  }\n": types.SettingsDocument,
    "\n  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {\n    result: updateWorkspace(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateWorkspaceDocument,
    "\n  fragment LiveWorkspace on Event {\n    workspace { allowedHosts ...WorkspaceStatus ...WorkspaceSettings }\n  }\n": types.LiveWorkspaceFragmentDoc,
    "\n  fragment RoomLink on Room {\n    id\n    createdAt\n    name\n    kind\n    attentionCount\n    runningCount\n  }\n": types.RoomLinkFragmentDoc,
    "\n  fragment WorkspaceStatus on Workspace {\n    id\n    scripted\n    attentionCount\n    defaultModel { id name }\n  }\n": types.WorkspaceStatusFragmentDoc,
    "\n  fragment ProjectChoice on Project {\n    id\n    createdAt\n    name\n    defaultBranch\n    homeRoom { id }\n  }\n": types.ProjectChoiceFragmentDoc,
    "\n  query Workspace {\n    workspace { ...WorkspaceStatus }\n  }\n": types.WorkspaceDocument,
    "\n  query Rooms($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { ...RoomLink } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.RoomsDocument,
    "\n  query Projects($after: String) {\n    projects(first: 200, after: $after) {\n      edges { node { ...ProjectChoice } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.ProjectsDocument,
    "\n  query Skills {\n    workspace { id skillsFolder }\n    skills(first: 200) {\n      edges { node { name description path problem project { id name } } }\n      pageInfo { hasNextPage }\n    }\n  }\n": types.SkillsDocument,
    "\n  fragment LiveSteering on Steering {\n    id\n    createdAt\n    body\n    sentAt\n    task { id }\n  }\n": types.LiveSteeringFragmentDoc,
    "\n  fragment LiveSteerable on Task {\n    id\n    steerable\n  }\n": types.LiveSteerableFragmentDoc,
    "\n  query TaskSteering($id: ID!) {\n    task(id: $id) {\n      id\n      steerable\n      unsentSteering(first: 50) { edges { node { id createdAt body } } }\n    }\n  }\n": types.TaskSteeringDocument,
    "\n  mutation SteerTask($input: SteerTaskInput!) {\n    result: steerTask(input: $input) { __typename ...Refusal }\n  }\n": types.SteerTaskDocument,
    "\n  query OpenTasks($states: [TaskState!], $after: String) {\n    tasks(states: $states, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.OpenTasksDocument,
    "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskRow\n  }\n": types.LiveTaskFragmentDoc,
    "\n  fragment LiveTaskChange on TaskChange {\n    ...TaskChangeRow\n    task { id }\n  }\n": types.LiveTaskChangeFragmentDoc,
    "\n  mutation SetRoomTaskLimit($input: SetRoomTaskLimitInput!) {\n    result: setRoomTaskLimit(input: $input) { __typename ...Refusal }\n  }\n": types.SetRoomTaskLimitDocument,
    "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    state\n    stage\n    needsUser\n    reason\n    project { id name }\n    member { id name }\n    ...TaskWait\n    ...TaskDependencies\n    pullRequest { id delivery { ...Evidence } }\n  }\n": types.TaskCardFragmentDoc,
    "\n  fragment TaskChangeRow on TaskChange {\n    id\n    createdAt\n    kind\n    text\n  }\n": types.TaskChangeRowFragmentDoc,
    "\n  query TaskChanges($id: ID!, $after: String) {\n    task(id: $id) {\n      id\n      changes(first: 200, after: $after) {\n        edges { node { ...TaskChangeRow } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": types.TaskChangesDocument,
    "\n  fragment TaskDependencies on Task {\n    id\n    landing\n    project { id }\n    dependencies(first: 10) { edges { node { id number title state stage landing project { id name } } } }\n  }\n": types.TaskDependenciesFragmentDoc,
    "\n  mutation DropDependency($input: DropDependencyInput!) {\n    result: dropDependency(input: $input) { __typename ...Refusal }\n  }\n": types.DropDependencyDocument,
    "\n  fragment Profile on Profile {\n    name\n    modelName\n    instructions\n  }\n": types.ProfileFragmentDoc,
    "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    state\n    goal\n    summary\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      copiedFiles\n      checkCommands\n      allowCommands\n    }\n  }\n": types.TaskDetailsFragmentDoc,
    "\n  mutation AmendTask($input: AmendTaskInput!) {\n    result: amendTask(input: $input) { __typename ...Refusal }\n  }\n": types.AmendTaskDocument,
    "\n  mutation DeliverEdits($input: DeliverEditsInput!) {\n    result: deliverEdits(input: $input) { __typename ...Refusal }\n  }\n": types.DeliverEditsDocument,
    "\n  mutation UseCurrentSettings($input: UseCurrentSettingsInput!) {\n    result: useCurrentSettings(input: $input) { __typename ...Refusal }\n  }\n": types.UseCurrentSettingsDocument,
    "\n  query TaskList($states: [TaskState!], $memberId: ID, $projectId: ID, $before: String) {\n    tasks(states: $states, memberId: $memberId, projectId: $projectId, last: 100, before: $before) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n": types.TaskListDocument,
    "\n  query TaskListMembers($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { id name members(first: 200) { edges { node { ...Author } } } } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.TaskListMembersDocument,
    "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    state\n    stage\n    reason\n    actions { cancel { open } retry { open } }\n    ...TaskWait\n    ...TaskDependencies\n    ...TaskTools\n    unsettledRun { ...UnsettledRun }\n    pullRequest { ...PullRequestPane }\n  }\n": types.TaskOutcomeFragmentDoc,
    "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { __typename ...Refusal }\n  }\n": types.CancelTaskDocument,
    "\n  mutation RetryTask($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": types.RetryTaskDocument,
    "\n  query TaskPane($id: ID!) {\n    task(id: $id) {\n      ...TaskOutcome\n      ...TaskDetails\n      gates(first: 50) { edges { node { ...GateCard } } }\n    }\n  }\n": types.TaskPaneDocument,
    "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    state\n    stage\n    landing\n    needsUser\n    project { id name }\n    member { id name }\n  }\n": types.TaskRowFragmentDoc,
    "\n  fragment TaskTools on Task {\n    id\n    worktreePath\n    ...TaskCleanup\n    configuration { ownCheckCommands }\n    actions { amend { open } deliverEdits { open } useCurrentSettings { open } }\n  }\n": types.TaskToolsFragmentDoc,
    "\n  fragment TaskWait on Task {\n    id\n    waitingFor\n    remedies\n  }\n": types.TaskWaitFragmentDoc,
    "\n  mutation AddDeveloperForTask($input: AddDeveloperForTaskInput!) {\n    result: addDeveloperForTask(input: $input) { __typename ...Refusal }\n  }\n": types.AddDeveloperForTaskDocument,
    "\n  mutation RaiseLimitsForTask($input: RaiseLimitsForTaskInput!) {\n    result: raiseLimitsForTask(input: $input) { __typename ...Refusal }\n  }\n": types.RaiseLimitsForTaskDocument,
    "\n  fragment LiveCall on ModelCall {\n    ...CallRow\n    agent { id usageToday { ...Spend } }\n    run { id task { id usage { ...Spend } } }\n  }\n": types.LiveCallFragmentDoc,
    "\n  fragment LiveTaskBudget on Workspace {\n    ...TaskBudget\n  }\n": types.LiveTaskBudgetFragmentDoc,
    "\n  fragment CallRow on ModelCall {\n    id\n    createdAt\n    outcome\n    problem\n    providerName\n    modelName\n    servedModel\n    responseId\n    finishReason\n    inputTokens\n    cachedTokens\n    outputTokens\n    estimated\n    cost\n    durationMs\n  }\n": types.CallRowFragmentDoc,
    "\n  query RunCalls($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run {\n        calls(first: 200, after: $after) {\n          edges { node { ...CallRow } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": types.RunCallsDocument,
    "\n  query RawResponse($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on ModelCall { rawResponse }\n    }\n  }\n": types.RawResponseDocument,
    "\n  fragment Spend on Usage {\n    calls\n    inputTokens\n    cachedTokens\n    outputTokens\n    durationMs\n    cost\n  }\n": types.SpendFragmentDoc,
    "\n  fragment TaskBudget on Workspace {\n    id\n    revision\n    taskTokenBudget\n  }\n": types.TaskBudgetFragmentDoc,
    "\n  query TaskBudgetSetting {\n    workspace { ...TaskBudget }\n  }\n": types.TaskBudgetSettingDocument,
    "\n  mutation SetTaskBudget($input: SetTaskBudgetInput!) {\n    result: setTaskBudget(input: $input) { __typename ...Refusal }\n  }\n": types.SetTaskBudgetDocument,
    "\n  fragment UsageRow on UsageGroup {\n    day\n    agent { id name }\n    room { id name }\n    project { id name }\n    task { id number title }\n    usage { ...Spend }\n  }\n": types.UsageRowFragmentDoc,
    "\n  query UsageTotals($by: UsageGrouping!) {\n    usage(by: $by, last: 200) {\n      edges { node { ...UsageRow } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n": types.UsageTotalsDocument,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateAgent($input: CreateAgentInput!) {\n    result: createAgent(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CreateAgentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateAgent($input: UpdateAgentInput!) {\n    result: updateAgent(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateAgentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CopyAgent($input: CopyAgentInput!) {\n    result: copyAgent(input: $input) { __typename ...Refusal ... on Agent { id } }\n  }\n"): typeof import('./graphql').CopyAgentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment SavedAgent on Agent {\n    id\n    createdAt\n    revision\n    name\n    role\n    instructions\n    engine\n    acpCommand\n    preset\n    disabled\n    dailyTokenBudget\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    model { id name }\n    projects(first: 200) { edges { node { id } } }\n    usageToday { ...Spend }\n  }\n"): typeof import('./graphql').SavedAgentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Agents($after: String) {\n    agents(first: 200, after: $after) {\n      edges { node { ...SavedAgent } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').AgentsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Engines {\n    engines { kind description enforced notEnforced }\n    acpAgents { name command }\n  }\n"): typeof import('./graphql').EnginesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveAgent on Agent {\n    ...SavedAgent\n  }\n"): typeof import('./graphql').LiveAgentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MemberSettings on Member {\n    revision\n    model { id }\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    ...Author\n  }\n"): typeof import('./graphql').MemberSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddMember($input: AddMemberInput!) {\n    result: addMember(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AddMemberDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateMemberDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Restrictable {\n    restrictableTools\n    mcpServers(first: 200) { edges { node { id name } } }\n    skills(first: 200) { edges { node { name } } }\n  }\n"): typeof import('./graphql').RestrictableDocument;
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
export function graphql(source: "\n  fragment Attached on AttachmentConnection {\n    edges { node { id name mediaType sizeBytes downloadUrl } }\n  }\n"): typeof import('./graphql').AttachedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AdoptCheck($input: AdoptCheckInput!) {\n    result: adoptCheck(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AdoptCheckDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DropCheck($input: DropCheckInput!) {\n    result: dropCheck(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').DropCheckDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment DeliveryInspection on Delivery {\n    id\n    syntax { clean parsedFiles excludedFiles unparsedPaths errorCount errors { path line message } }\n    flags { kind message }\n  }\n"): typeof import('./graphql').DeliveryInspectionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetSyntaxExclusions($input: SetSyntaxExclusionsInput!) {\n    result: setSyntaxExclusions(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SetSyntaxExclusionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AbandonTask($input: AbandonTaskInput!) {\n    result: abandonTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AbandonTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CleanupPreview($taskId: ID, $projectId: ID) {\n    previewCleanup(taskId: $taskId, projectId: $projectId) {\n      token\n      bytes\n      hasMore\n      items { task { id number title project { id name } } paths bytes blockers { message } }\n    }\n  }\n"): typeof import('./graphql').CleanupPreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CleanUp($input: CleanUpInput!) {\n    result: cleanUp(input: $input) { __typename ...Refusal ... on StartedCleanup { bytes } }\n  }\n"): typeof import('./graphql').CleanUpDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskCleanup on Task {\n    id\n    revision\n    number\n    keptRefs\n    cleanup { state bytes error }\n    cleanupActions { abandon { open } cleanUp { open } }\n  }\n"): typeof import('./graphql').TaskCleanupFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    kind\n    subject\n    detail\n    choices { key label approves }\n    run { id member { id name } }\n    task { id number }\n  }\n"): typeof import('./graphql').GateCardFragmentDoc;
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
export function graphql(source: "\n  query Inbox($after: String) {\n    tasks(needsUser: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').InboxDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment IntegrationCard on Integration {\n    id\n    revision\n    number\n    state\n    targetCommit\n    worktreePath\n    resolvedBy\n    conflictCount\n    conflicts(first: 200) { edges { node { path kind } } }\n    delivery { id number }\n    candidate { id commit }\n    actions { freeze { open } resolve { open } cancel { open } }\n  }\n"): typeof import('./graphql').IntegrationCardFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation FreezeIntegration($input: FreezeIntegrationInput!) {\n    result: freezeIntegration(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').FreezeIntegrationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ResolveIntegration($input: ResolveIntegrationInput!) {\n    result: resolveIntegration(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ResolveIntegrationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelIntegration($input: CancelIntegrationInput!) {\n    result: cancelIntegration(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CancelIntegrationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveIntegration on Integration {\n    ...IntegrationCard\n  }\n"): typeof import('./graphql').LiveIntegrationFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveQueueEntry on QueueEntry {\n    ...QueueRow\n  }\n"): typeof import('./graphql').LiveQueueEntryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveLanding on Version {\n    ...VersionReceipt\n    project { id latestVersion { id } }\n  }\n"): typeof import('./graphql').LiveLandingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment QueueStatus on QueueEntry {\n    id\n    state\n    reason\n    project { id }\n    delivery { id }\n    actions { leave { open } }\n  }\n"): typeof import('./graphql').QueueStatusFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment QueueRow on QueueEntry {\n    ...QueueStatus\n    createdAt\n    pullRequest { id number title task { id state stage } }\n  }\n"): typeof import('./graphql').QueueRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MergeQueue($id: ID!) {\n    project(id: $id) {\n      id\n      mergeQueue(first: 200) { edges { node { ...QueueRow } } }\n    }\n  }\n"): typeof import('./graphql').MergeQueueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation LeaveMergeQueue($input: LeaveMergeQueueInput!) {\n    result: leaveMergeQueue(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').LeaveMergeQueueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ResumeMergeQueue($input: ResumeMergeQueueInput!) {\n    result: resumeMergeQueue(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ResumeMergeQueueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevertVersion($input: RevertVersionInput!) {\n    result: revertVersion(input: $input) { __typename ... on Task { id } ...Refusal }\n  }\n"): typeof import('./graphql').RevertVersionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveMcpServer on McpServer {\n    ...McpServerRow\n    removed\n  }\n"): typeof import('./graphql').LiveMcpServerFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment McpServerRow on McpServer {\n    id\n    createdAt\n    revision\n    name\n    transport\n    address\n    secretNames\n    enabled\n  }\n"): typeof import('./graphql').McpServerRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query McpServers {\n    mcpServers(first: 200) { edges { node { ...McpServerRow } } }\n  }\n"): typeof import('./graphql').McpServersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CheckMcpServer($input: CheckMcpServerInput!) {\n    result: checkMcpServer(input: $input) {\n      __typename\n      ...Refusal\n      ... on McpCheck { problem tools { name description } }\n    }\n  }\n"): typeof import('./graphql').CheckMcpServerDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddMcpServer($input: AddMcpServerInput!) {\n    result: addMcpServer(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AddMcpServerDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateMcpServer($input: UpdateMcpServerInput!) {\n    result: updateMcpServer(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateMcpServerDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RemoveMcpServer($input: RemoveMcpServerInput!) {\n    result: removeMcpServer(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RemoveMcpServerDocument;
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
export function graphql(source: "\n  mutation UpdateModel($input: UpdateModelInput!) {\n    result: updateModel(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateModelDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProviderSummary on Provider {\n    id\n    revision\n    name\n    baseUrl\n    hasKey\n    keyVariable\n    maxConcurrentCalls\n    callTimeoutSeconds\n    scripted\n  }\n"): typeof import('./graphql').ProviderSummaryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ModelChoice on Model {\n    id\n    revision\n    name\n    contextTokens\n    acceptsImages\n    inputPrice\n    cachedPrice\n    outputPrice\n    readiness { state reason }\n    provider { ...ProviderSummary }\n  }\n"): typeof import('./graphql').ModelChoiceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Models {\n    models(first: 200) { edges { node { ...ModelChoice } } }\n  }\n"): typeof import('./graphql').ModelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ProviderPresets {\n    providerPresets { name kind baseUrl needsKey foundKeyVariable }\n  }\n"): typeof import('./graphql').ProviderPresetsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateProvider($input: UpdateProviderInput!) {\n    result: updateProvider(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateProviderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CheckProvider($input: CheckProviderInput!) {\n    result: checkProvider(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CheckProviderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {\n    room(id: $roomId) {\n      id\n      modelsFor(intent: $intent, projectId: $projectId) { edges { node { ...ModelChoice } } }\n      members(first: 200) { edges { node { id revision agent { id revision } } } }\n    }\n  }\n"): typeof import('./graphql').RoomModelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Inspection on RepositoryInspection {\n    root\n    name\n    hasCommits\n    branch\n    branches\n    setup { command source }\n    checks { command source }\n    hosts\n    warnings\n    project { id name homeRoom { id } }\n  }\n"): typeof import('./graphql').InspectionFragmentDoc;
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
export function graphql(source: "\n  mutation SetCopiedFiles($input: SetCopiedFilesInput!) {\n    result: setCopiedFiles(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SetCopiedFilesDocument;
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
export function graphql(source: "\n  fragment LiveStar on Star {\n    id\n    project { ...ProjectStars }\n  }\n"): typeof import('./graphql').LiveStarFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectChoice\n      ...ProjectSettings\n      ...ProjectStars\n      problem { message }\n    }\n  }\n"): typeof import('./graphql').ProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    path\n    defaultBranch\n    setupCommand\n    copiedFiles\n    checkCommands\n    reviewRequired\n    ...CommandRules\n    automaticRepair\n    syntaxExclusions\n  }\n"): typeof import('./graphql').ProjectSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProjectStars on Project {\n    id\n    starCount\n    starred\n    stars(last: 20) { edges { node { id agent { id name } } } }\n  }\n"): typeof import('./graphql').ProjectStarsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StarProject($input: StarProjectInput!) {\n    result: starProject(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').StarProjectDocument;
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
export function graphql(source: "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    createdAt\n    run { id endedAt }\n    baseResult\n    baseRun { id endedAt }\n  }\n"): typeof import('./graphql').CheckRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    ...DeliveryInspection\n    pullRequest { id }\n    checkActions { rerun { open reason } decide { open reason } }\n    earlierChecks(last: 50) { edges { node { ...CheckRow } } pageInfo { hasPreviousPage } }\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n"): typeof import('./graphql').DeliveryChecksFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RerunChecks($input: RerunChecksInput!) {\n    result: rerunChecks(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RerunChecksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment UserComment on Comment {\n    id\n    createdAt\n    body\n    commit\n    path\n    side\n    line\n    excerpt\n    sent\n    attachments { ...Attached }\n  }\n"): typeof import('./graphql').UserCommentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PullComments($id: ID!, $after: String) {\n    pullRequest(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...UserComment } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n"): typeof import('./graphql').PullCommentsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddComment($input: AddCommentInput!) {\n    result: addComment(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AddCommentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DeleteComment($input: DeleteCommentInput!) {\n    result: deleteComment(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').DeleteCommentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CopiedFiles on PullRequest {\n    id\n    copies(last: 200) { edges { node { id path sourcePath sourceCommit sha256 sourceProject { id name } } } }\n  }\n"): typeof import('./graphql').CopiedFilesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment DeliveryEvidence on Delivery {\n    number\n    commit\n    baseCommit\n    summary\n    ...Evidence\n    ...DeliveryChecks\n    review { ...ReviewReport }\n    reviews(last: 200) { edges { node { ...ReviewReport } } }\n  }\n"): typeof import('./graphql').DeliveryEvidenceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    ...CopiedFiles\n    actions { requestReview { open reason } }\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 200) { edges { node { id number origin withdrawn commit baseCommit review { id outdated } } } }\n    version { ...VersionReceipt }\n  }\n"): typeof import('./graphql').PullRequestPaneFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query EarlierDelivery($id: ID!) {\n    node(id: $id) { __typename id ...DeliveryEvidence }\n  }\n"): typeof import('./graphql').EarlierDeliveryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Evidence on Delivery {\n    id\n    fileCount\n    additions\n    deletions\n    verification\n    ...DeliveryInspection\n    review { id verdict }\n  }\n"): typeof import('./graphql').EvidenceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ChangedFile on ChangedFile {\n    path\n    previousPath\n    status\n    additions\n    deletions\n    binary\n  }\n"): typeof import('./graphql').ChangedFileFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DeliveryFiles($id: ID!, $since: ID, $search: String, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after, since: $since, search: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').DeliveryFilesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) {\n          file { ...ChangedFile }\n          binary\n          text\n          truncated\n          slice\n          sliceCount\n          gaps { from to }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').DeliveryPatchDocument;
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
export function graphql(source: "\n  fragment LiveComment on Comment {\n    ...UserComment\n    deleted\n    pullRequest { id }\n  }\n"): typeof import('./graphql').LiveCommentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    targetBranch\n    delivery { id commit baseCommit verification }\n    project { id latestVersion { id } }\n    integration { ...IntegrationCard }\n    queueEntry { ...QueueStatus }\n    actions {\n      mergeWhenReady { open reason }\n      integrate { open reason }\n      accept { open reason }\n      merge { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n"): typeof import('./graphql').PullActionsFragmentDoc;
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
export function graphql(source: "\n  mutation MergeWhenReady($input: MergeWhenReadyInput!) {\n    result: mergeWhenReady(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').MergeWhenReadyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation IntegratePullRequest($input: IntegratePullRequestInput!) {\n    result: integratePullRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').IntegratePullRequestDocument;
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
export function graphql(source: "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    noteProblem\n    actions { revert { open reason } }\n    receipt {\n      models { name calls inputTokens outputTokens estimated }\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n"): typeof import('./graphql').VersionReceiptFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetAutomaticRepair($input: SetAutomaticRepairInput!) {\n    result: setAutomaticRepair(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SetAutomaticRepairDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RequestChanges($input: RequestChangesInput!) {\n    result: requestChanges(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RequestChangesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PossibleReviewers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      possibleReviewers(first: 200) { edges { node { id name agent { id role } } } }\n    }\n  }\n"): typeof import('./graphql').PossibleReviewersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RequestReview($input: RequestReviewInput!) {\n    result: requestReview(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RequestReviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ReviewReport on Review {\n    id\n    commit\n    verdict\n    outdated\n    summary\n    limitations\n    instructions\n    attachments { ...Attached }\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n"): typeof import('./graphql').ReviewReportFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MergeBlockers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      mergeBlockers { kind message }\n    }\n  }\n"): typeof import('./graphql').MergeBlockersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveRecovery on Run {\n    ...UnsettledRun\n    task { id unsettledRun { id } }\n  }\n"): typeof import('./graphql').LiveRecoveryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment UnsettledRun on Run {\n    id\n    createdAt\n    kind\n    command\n    member { id name }\n    task { id revision number title }\n    recovery {\n      state\n      processes { pid command createdAt alive }\n      actions { reattach { open reason } cancel { open reason } retry { open reason } abandon { open reason } }\n    }\n  }\n"): typeof import('./graphql').UnsettledRunFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReattachRun($input: ReattachRunInput!) {\n    result: reattachRun(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ReattachRunDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelRun($input: CancelRunInput!) {\n    result: cancelRun(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CancelRunDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RetryUnsettled($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RetryUnsettledDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UnsettledRuns {\n    unsettledRuns(first: 200) { edges { node { ...UnsettledRun } } pageInfo { hasNextPage } }\n  }\n"): typeof import('./graphql').UnsettledRunsDocument;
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
export function graphql(source: "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    intent\n    body\n    attachments { ...Attached }\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n  }\n"): typeof import('./graphql').MessageRowFragmentDoc;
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
export function graphql(source: "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    maxRunningTasks\n    ...ComposerRoom\n  }\n"): typeof import('./graphql').RoomSettingsFragmentDoc;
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
export function graphql(source: "\n  query TaskActivity($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      activeRun { id }\n      usage { ...Spend }\n      runs(last: 200) { edges { node { ...RunSummary } } }\n      activities(last: 100, before: $before) {\n        edges { node { ...ActivityRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').TaskActivityDocument;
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
export function graphql(source: "\n  fragment LogSlice on LogSlice { text offset nextOffset totalBytes truncated full downloadUrl }\n"): typeof import('./graphql').LogSliceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RunLog($id: ID!, $offset: Int) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run { log(offset: $offset) { ...LogSlice } }\n    }\n  }\n"): typeof import('./graphql').RunLogDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription RunOutput($runId: ID!) {\n    runOutput(runId: $runId) { channel reset text }\n  }\n"): typeof import('./graphql').RunOutputDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CommandRules on Project {\n    id\n    commandPrefixes\n    scriptApproval\n  }\n"): typeof import('./graphql').CommandRulesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetScriptApproval($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SetScriptApprovalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RemoveCommandPrefix($input: RemoveCommandPrefixInput!) {\n    result: removeCommandPrefix(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RemoveCommandPrefixDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SandboxSettings {\n    workspace { id allowedHosts sandbox { active problem remedy } }\n  }\n"): typeof import('./graphql').SandboxSettingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AllowHosts($input: AllowHostsInput!) {\n    result: allowHosts(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AllowHostsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DisallowHost($input: DisallowHostInput!) {\n    result: disallowHost(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').DisallowHostDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SearchMessages($query: String!) {\n    searchMessages(query: $query, last: 50) {\n      edges { node { id createdAt authorKind body member { id name } room { id name } } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n"): typeof import('./graphql').SearchMessagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    maxMemberTasks\n    defaultModel { id }\n  }\n"): typeof import('./graphql').WorkspaceSettingsFragmentDoc;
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
export function graphql(source: "\n  fragment LiveWorkspace on Event {\n    workspace { allowedHosts ...WorkspaceStatus ...WorkspaceSettings }\n  }\n"): typeof import('./graphql').LiveWorkspaceFragmentDoc;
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
export function graphql(source: "\n  query Skills {\n    workspace { id skillsFolder }\n    skills(first: 200) {\n      edges { node { name description path problem project { id name } } }\n      pageInfo { hasNextPage }\n    }\n  }\n"): typeof import('./graphql').SkillsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveSteering on Steering {\n    id\n    createdAt\n    body\n    sentAt\n    task { id }\n  }\n"): typeof import('./graphql').LiveSteeringFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveSteerable on Task {\n    id\n    steerable\n  }\n"): typeof import('./graphql').LiveSteerableFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskSteering($id: ID!) {\n    task(id: $id) {\n      id\n      steerable\n      unsentSteering(first: 50) { edges { node { id createdAt body } } }\n    }\n  }\n"): typeof import('./graphql').TaskSteeringDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SteerTask($input: SteerTaskInput!) {\n    result: steerTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SteerTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OpenTasks($states: [TaskState!], $after: String) {\n    tasks(states: $states, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').OpenTasksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskRow\n  }\n"): typeof import('./graphql').LiveTaskFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveTaskChange on TaskChange {\n    ...TaskChangeRow\n    task { id }\n  }\n"): typeof import('./graphql').LiveTaskChangeFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetRoomTaskLimit($input: SetRoomTaskLimitInput!) {\n    result: setRoomTaskLimit(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SetRoomTaskLimitDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    state\n    stage\n    needsUser\n    reason\n    project { id name }\n    member { id name }\n    ...TaskWait\n    ...TaskDependencies\n    pullRequest { id delivery { ...Evidence } }\n  }\n"): typeof import('./graphql').TaskCardFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskChangeRow on TaskChange {\n    id\n    createdAt\n    kind\n    text\n  }\n"): typeof import('./graphql').TaskChangeRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskChanges($id: ID!, $after: String) {\n    task(id: $id) {\n      id\n      changes(first: 200, after: $after) {\n        edges { node { ...TaskChangeRow } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n"): typeof import('./graphql').TaskChangesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskDependencies on Task {\n    id\n    landing\n    project { id }\n    dependencies(first: 10) { edges { node { id number title state stage landing project { id name } } } }\n  }\n"): typeof import('./graphql').TaskDependenciesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DropDependency($input: DropDependencyInput!) {\n    result: dropDependency(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').DropDependencyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Profile on Profile {\n    name\n    modelName\n    instructions\n  }\n"): typeof import('./graphql').ProfileFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    state\n    goal\n    summary\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      copiedFiles\n      checkCommands\n      allowCommands\n    }\n  }\n"): typeof import('./graphql').TaskDetailsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AmendTask($input: AmendTaskInput!) {\n    result: amendTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AmendTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DeliverEdits($input: DeliverEditsInput!) {\n    result: deliverEdits(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').DeliverEditsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UseCurrentSettings($input: UseCurrentSettingsInput!) {\n    result: useCurrentSettings(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UseCurrentSettingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskList($states: [TaskState!], $memberId: ID, $projectId: ID, $before: String) {\n    tasks(states: $states, memberId: $memberId, projectId: $projectId, last: 100, before: $before) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n"): typeof import('./graphql').TaskListDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskListMembers($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { id name members(first: 200) { edges { node { ...Author } } } } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').TaskListMembersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    state\n    stage\n    reason\n    actions { cancel { open } retry { open } }\n    ...TaskWait\n    ...TaskDependencies\n    ...TaskTools\n    unsettledRun { ...UnsettledRun }\n    pullRequest { ...PullRequestPane }\n  }\n"): typeof import('./graphql').TaskOutcomeFragmentDoc;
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
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    state\n    stage\n    landing\n    needsUser\n    project { id name }\n    member { id name }\n  }\n"): typeof import('./graphql').TaskRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskTools on Task {\n    id\n    worktreePath\n    ...TaskCleanup\n    configuration { ownCheckCommands }\n    actions { amend { open } deliverEdits { open } useCurrentSettings { open } }\n  }\n"): typeof import('./graphql').TaskToolsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskWait on Task {\n    id\n    waitingFor\n    remedies\n  }\n"): typeof import('./graphql').TaskWaitFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddDeveloperForTask($input: AddDeveloperForTaskInput!) {\n    result: addDeveloperForTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AddDeveloperForTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RaiseLimitsForTask($input: RaiseLimitsForTaskInput!) {\n    result: raiseLimitsForTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RaiseLimitsForTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveCall on ModelCall {\n    ...CallRow\n    agent { id usageToday { ...Spend } }\n    run { id task { id usage { ...Spend } } }\n  }\n"): typeof import('./graphql').LiveCallFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveTaskBudget on Workspace {\n    ...TaskBudget\n  }\n"): typeof import('./graphql').LiveTaskBudgetFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CallRow on ModelCall {\n    id\n    createdAt\n    outcome\n    problem\n    providerName\n    modelName\n    servedModel\n    responseId\n    finishReason\n    inputTokens\n    cachedTokens\n    outputTokens\n    estimated\n    cost\n    durationMs\n  }\n"): typeof import('./graphql').CallRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RunCalls($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run {\n        calls(first: 200, after: $after) {\n          edges { node { ...CallRow } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').RunCallsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RawResponse($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on ModelCall { rawResponse }\n    }\n  }\n"): typeof import('./graphql').RawResponseDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Spend on Usage {\n    calls\n    inputTokens\n    cachedTokens\n    outputTokens\n    durationMs\n    cost\n  }\n"): typeof import('./graphql').SpendFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskBudget on Workspace {\n    id\n    revision\n    taskTokenBudget\n  }\n"): typeof import('./graphql').TaskBudgetFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskBudgetSetting {\n    workspace { ...TaskBudget }\n  }\n"): typeof import('./graphql').TaskBudgetSettingDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetTaskBudget($input: SetTaskBudgetInput!) {\n    result: setTaskBudget(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SetTaskBudgetDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment UsageRow on UsageGroup {\n    day\n    agent { id name }\n    room { id name }\n    project { id name }\n    task { id number title }\n    usage { ...Spend }\n  }\n"): typeof import('./graphql').UsageRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UsageTotals($by: UsageGrouping!) {\n    usage(by: $by, last: 200) {\n      edges { node { ...UsageRow } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n"): typeof import('./graphql').UsageTotalsDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
