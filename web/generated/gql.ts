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
    "\n  mutation RemoveAgent($input: RemoveAgentInput!) {\n    result: removeAgent(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RemoveAgentDocument,
    "\n  fragment SavedAgent on Agent {\n    id\n    createdAt\n    revision\n    name\n    role\n    instructions\n    engine\n    acpCommand\n    environmentNames\n    preset\n    enabled\n    dailyTokenBudget\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    model { id name }\n    projects(first: 200) { edges { node { id } } }\n    usageToday { ...Spend }\n  }\n": typeof types.SavedAgentFragmentDoc,
    "\n  query Agents($after: String) {\n    agents(first: 200, after: $after) {\n      edges { node { ...SavedAgent } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.AgentsDocument,
    "\n  query Engines {\n    engines { kind description enforced notEnforced }\n    acpAgents { name command }\n  }\n": typeof types.EnginesDocument,
    "\n  fragment LiveAgent on Agent {\n    ...SavedAgent\n    removedAt\n  }\n": typeof types.LiveAgentFragmentDoc,
    "\n  fragment MemberSettings on Member {\n    revision\n    enabled\n    agent { id enabled }\n    model { id }\n    projects(first: 200) { edges { node { id } } }\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    ...Seat\n  }\n": typeof types.MemberSettingsFragmentDoc,
    "\n  mutation AddMember($input: AddMemberInput!) {\n    result: addMember(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AddMemberDocument,
    "\n  mutation CopyMember($input: CopyMemberInput!) {\n    result: copyMember(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CopyMemberDocument,
    "\n  query Restrictable {\n    restrictableTools\n    mcpServers(first: 200) { edges { node { id name } } }\n    skills(first: 200) { edges { node { name } } }\n  }\n": typeof types.RestrictableDocument,
    "\n  fragment AgreementCard on Agreement {\n    id\n    createdAt\n    revision\n    number\n    enabled\n    room { id }\n    sourceMessage { id }\n    latest { ...AgreementVersion }\n    notices(last: 10) { edges { node { ...AgreementNotice } } }\n  }\n": typeof types.AgreementCardFragmentDoc,
    "\n  mutation EditAgreement($input: EditAgreementInput!) {\n    result: editAgreement(input: $input) { __typename ...Refusal }\n  }\n": typeof types.EditAgreementDocument,
    "\n  mutation DisableAgreement($input: DisableAgreementInput!) {\n    result: disableAgreement(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DisableAgreementDocument,
    "\n  query RoomAgreements($id: ID!, $after: String) {\n    room(id: $id) {\n      id\n      name\n      agreements(first: 50, after: $after) {\n        edges { node { ...AgreementCard } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": typeof types.RoomAgreementsDocument,
    "\n  fragment AgreementVersion on AgreementVersion {\n    id\n    createdAt\n    number\n    change\n    body\n  }\n": typeof types.AgreementVersionFragmentDoc,
    "\n  query AgreementHistory($id: ID!, $before: String) {\n    agreement(id: $id) {\n      id\n      versions(last: 10, before: $before) {\n        edges { node { ...AgreementVersion } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.AgreementHistoryDocument,
    "\n  mutation RestoreAgreement($input: RestoreAgreementInput!) {\n    result: restoreAgreement(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RestoreAgreementDocument,
    "\n  fragment LiveAgreement on Agreement {\n    ...AgreementCard\n    sourceMessage { id agreement { id number } }\n  }\n": typeof types.LiveAgreementFragmentDoc,
    "\n  fragment LiveAgreementVersion on AgreementVersion {\n    ...AgreementVersion\n    agreement { id }\n  }\n": typeof types.LiveAgreementVersionFragmentDoc,
    "\n  fragment LiveAgreementNotice on AgreementNotice {\n    ...AgreementNotice\n  }\n": typeof types.LiveAgreementNoticeFragmentDoc,
    "\n  fragment AgreementNotice on AgreementNotice {\n    id\n    createdAt\n    adoptedAt\n    task { id number project { id name } }\n    version { id number }\n  }\n": typeof types.AgreementNoticeFragmentDoc,
    "\n  query TasksBehind($id: ID!) {\n    agreement(id: $id) {\n      id\n      tasksBehind(last: 50) {\n        edges { node { id revision number title ...TaskStanding project { id name } } }\n        pageInfo { hasPreviousPage }\n      }\n    }\n  }\n": typeof types.TasksBehindDocument,
    "\n  mutation NotifyTasks($input: NotifyTasksInput!) {\n    result: notifyTasks(input: $input) { __typename ...Refusal }\n  }\n": typeof types.NotifyTasksDocument,
    "\n  fragment MessageAgreement on Message {\n    id\n    body\n    citable\n    room { id }\n    agreement { id number }\n  }\n": typeof types.MessageAgreementFragmentDoc,
    "\n  mutation PinAgreement($input: PinAgreementInput!) {\n    result: pinAgreement(input: $input) { __typename ...Refusal }\n  }\n": typeof types.PinAgreementDocument,
    "\n  query EventCursor {\n    workspace { id eventCursor }\n  }\n": typeof types.EventCursorDocument,
    "\n  fragment Refusal on Error {\n    message\n  }\n": typeof types.RefusalFragmentDoc,
    "\n  fragment EarlierPages on PageInfo {\n    hasPreviousPage\n    startCursor\n  }\n": typeof types.EarlierPagesFragmentDoc,
    "\n  fragment LaterPages on PageInfo {\n    hasNextPage\n    endCursor\n  }\n": typeof types.LaterPagesFragmentDoc,
    "\n  fragment Attached on AttachmentConnection {\n    edges { node { ...AttachedFile } }\n  }\n": typeof types.AttachedFragmentDoc,
    "\n  query UploadedFile($id: ID!) {\n    node(id: $id) { __typename id ... on Attachment { ...AttachedFile } }\n  }\n": typeof types.UploadedFileDocument,
    "\n  fragment AttachedFile on Attachment {\n    id\n    name\n    mediaType\n    sizeBytes\n    downloadUrl\n  }\n": typeof types.AttachedFileFragmentDoc,
    "\n  mutation AdoptCheck($input: AdoptCheckInput!) {\n    result: adoptCheck(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AdoptCheckDocument,
    "\n  mutation DropCheck($input: DropCheckInput!) {\n    result: dropCheck(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DropCheckDocument,
    "\n  fragment DeliveryInspection on Delivery {\n    id\n    syntax { clean parsedFiles excludedFiles unparsedPaths errorCount errors { path line message } }\n    flags { kind message }\n  }\n": typeof types.DeliveryInspectionFragmentDoc,
    "\n  mutation AbandonTask($input: AbandonTaskInput!) {\n    result: abandonTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AbandonTaskDocument,
    "\n  query CleanupPreview($taskId: ID, $projectId: ID) {\n    cleanupPreview(taskId: $taskId, projectId: $projectId) {\n      token\n      sizeBytes\n      hasMore\n      items { task { id number title project { id name } } paths sizeBytes blockers { message } }\n    }\n  }\n": typeof types.CleanupPreviewDocument,
    "\n  mutation CleanUp($input: CleanUpInput!) {\n    result: cleanUp(input: $input) { __typename ...Refusal ... on StartedCleanup { tasks(first: 200) { edges { node { id } } } } }\n  }\n": typeof types.CleanUpDocument,
    "\n  query Cleanups($ids: [ID!]!) {\n    nodes(ids: $ids) { __typename id ... on Task { cleanup { state sizeBytes error createdAt } } }\n  }\n": typeof types.CleanupsDocument,
    "\n  fragment TaskCleanup on Task {\n    id\n    revision\n    number\n    branches { ref undelivered }\n    cleanup { state sizeBytes error createdAt }\n    actions { abandon { open } cleanUp { open } }\n  }\n": typeof types.TaskCleanupFragmentDoc,
    "\n  query OpenDeliveries($id: ID!) {\n    project(id: $id) {\n      id\n      pullRequests(states: [OPEN], last: 20) { edges { node { id number title delivery { id commit } } } }\n    }\n  }\n": typeof types.OpenDeliveriesDocument,
    "\n  fragment BrowsedPull on PullRequest {\n    id\n    project { id }\n    delivery { id commit }\n    deliveries(last: 200) { edges { node { id commit } } }\n  }\n": typeof types.BrowsedPullFragmentDoc,
    "\n  query CodeSnapshot($id: ID!, $at: String) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        commit\n        downloadPrefix\n        delivery { id number pullRequest { id number title task { id } } }\n      }\n    }\n  }\n": typeof types.CodeSnapshotDocument,
    "\n  fragment ShownEntry on TreeEntry {\n    path\n    name\n    kind\n    content { ...ShownContent }\n  }\n": typeof types.ShownEntryFragmentDoc,
    "\n  query CodeEntry($id: ID!, $at: String!, $path: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        entry(path: $path) {\n          ...ShownEntry\n          pinnedCommit\n          readme { ...ShownEntry }\n        }\n      }\n    }\n  }\n": typeof types.CodeEntryDocument,
    "\n  fragment ShownContent on FileContent {\n    format\n    sizeBytes\n    text\n    lineCount\n    truncated\n  }\n": typeof types.ShownContentFragmentDoc,
    "\n  query FolderEntries($id: ID!, $at: String!, $path: String!, $after: String) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        entry(path: $path) {\n          entries(first: 200, after: $after) {\n            edges { node { path name kind } }\n            pageInfo { ...LaterPages }\n          }\n        }\n      }\n    }\n  }\n": typeof types.FolderEntriesDocument,
    "\n  query FindFiles($id: ID!, $at: String!, $query: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        findFiles(query: $query, first: 50) { edges { node { path } } pageInfo { hasNextPage } }\n      }\n    }\n  }\n": typeof types.FindFilesDocument,
    "\n  fragment BlamedLines on BlameSpan {\n    from\n    to\n    commit\n    subject\n    author\n    authoredAt\n    version { id number project { id name } }\n    delivery { id pullRequest { id number task { id } } }\n  }\n": typeof types.BlamedLinesFragmentDoc,
    "\n  query TaskAsked($id: ID!) {\n    task(id: $id) { id sourceMessage { id body createdAt room { id name } } }\n  }\n": typeof types.TaskAskedDocument,
    "\n  query Blame($id: ID!, $at: String!, $path: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) { entry(path: $path) { blame { spans { ...BlamedLines } } } }\n    }\n  }\n": typeof types.BlameDocument,
    "\n  query MessageContext($id: ID!) {\n    node(id: $id) {\n      id\n      ... on Message { context { id } }\n    }\n  }\n": typeof types.MessageContextDocument,
    "\n  fragment LiveSnapshot on ContextSnapshot {\n    id\n    createdAt\n    task { id }\n    compression { ...Compression }\n  }\n": typeof types.LiveSnapshotFragmentDoc,
    "\n  fragment LiveCompression on Compression {\n    ...Compression\n  }\n": typeof types.LiveCompressionFragmentDoc,
    "\n  fragment Compression on Compression {\n    id\n    state\n    modelName\n    batchesDone\n    error\n    rules { agreementNumbers text }\n  }\n": typeof types.CompressionFragmentDoc,
    "\n  query SnapshotOriginals($id: ID!, $after: String) {\n    contextSnapshot(id: $id) {\n      id\n      agreements(first: 10, after: $after) {\n        edges { node { id number body agreement { id number } } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": typeof types.SnapshotOriginalsDocument,
    "\n  fragment Snapshot on ContextSnapshot {\n    id\n    createdAt\n    budgetBytes\n    usedBytes\n    text\n    agreementCount\n    needsCompression\n    compression { ...Compression }\n    excerpts { section label text omittedBytes message { id room { id } } }\n    cuts { section description }\n  }\n": typeof types.SnapshotFragmentDoc,
    "\n  query ContextSnapshot($id: ID!) {\n    contextSnapshot(id: $id) { ...Snapshot }\n  }\n": typeof types.ContextSnapshotDocument,
    "\n  query TaskContexts($id: ID!, $after: String) {\n    task(id: $id) {\n      id\n      contexts(first: 50, after: $after) {\n        edges { node { id createdAt } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": typeof types.TaskContextsDocument,
    "\n  query ProjectExport($id: ID!) {\n    project(id: $id) { id recordUrl bundle { downloadUrl problem lostVersions } }\n  }\n": typeof types.ProjectExportDocument,
    "\n  query WorkspaceExport {\n    workspace { id recordUrl }\n  }\n": typeof types.WorkspaceExportDocument,
    "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    kind\n    subject\n    detail\n    choices { key label approves }\n    run { id member { id name } }\n    task { ...TaskHeading }\n  }\n": typeof types.GateCardFragmentDoc,
    "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AnswerGateDocument,
    "\n  fragment LiveGate on Gate {\n    ...GateCard\n    status\n    room { id }\n  }\n": typeof types.LiveGateFragmentDoc,
    "\n  fragment InboxItem on Request {\n    id\n    createdAt\n    title\n    state\n    outcome\n    taskCount\n    room { id name }\n    message { id }\n    needs { kind message task { id number title project { id name } } }\n    ...RequestTasks\n  }\n": typeof types.InboxItemFragmentDoc,
    "\n  query Inbox($needsUser: Boolean, $running: Boolean, $after: String) {\n    requests(needsUser: $needsUser, running: $running, first: 50, after: $after) {\n      edges { node { ...InboxItem } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.InboxDocument,
    "\n  fragment IssueRemark on IssueComment {\n    id\n    createdAt\n    body\n    viaToken { ...ViaToken }\n  }\n": typeof types.IssueRemarkFragmentDoc,
    "\n  query IssueComments($id: ID!, $after: String) {\n    issue(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...IssueRemark } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": typeof types.IssueCommentsDocument,
    "\n  mutation CommentOnIssue($input: CommentOnIssueInput!) {\n    result: commentOnIssue(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CommentOnIssueDocument,
    "\n  mutation CreateIssue($input: CreateIssueInput!) {\n    result: createIssue(input: $input) { __typename ...Refusal ... on Issue { id } }\n  }\n": typeof types.CreateIssueDocument,
    "\n  mutation UpdateIssue($input: UpdateIssueInput!) {\n    result: updateIssue(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateIssueDocument,
    "\n  fragment IssueRow on Issue {\n    id\n    createdAt\n    number\n    title\n    state\n    commentCount\n    suggestedGoal\n  }\n": typeof types.IssueRowFragmentDoc,
    "\n  query Issues($id: ID!, $states: [IssueState!], $query: String!, $searching: Boolean!, $before: String) {\n    project(id: $id) {\n      id\n      issues(states: $states, last: 100, before: $before) @skip(if: $searching) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n      searchIssues(query: $query, states: $states, last: 100, before: $before) @include(if: $searching) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.IssuesDocument,
    "\n  fragment IssueView on Issue {\n    id\n    revision\n    viaToken { ...ViaToken }\n    createdAt\n    number\n    title\n    body\n    state\n    closedAt\n    suggestedGoal\n    project { id homeRoom { id } }\n    closedBy { id number task { id } }\n    tasks(last: 50) { edges { node { ...TaskRow } } }\n    actions {\n      edit { open reason }\n      comment { open reason }\n      close { open reason }\n      reopen { open reason }\n      startTask { open reason }\n    }\n  }\n": typeof types.IssueViewFragmentDoc,
    "\n  query Issue($id: ID!) {\n    issue(id: $id) { ...IssueView }\n  }\n": typeof types.IssueDocument,
    "\n  mutation CloseIssue($input: CloseIssueInput!) {\n    result: closeIssue(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CloseIssueDocument,
    "\n  mutation ReopenIssue($input: ReopenIssueInput!) {\n    result: reopenIssue(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ReopenIssueDocument,
    "\n  fragment LiveIssue on Issue {\n    ...IssueRow\n    ...IssueView\n  }\n": typeof types.LiveIssueFragmentDoc,
    "\n  fragment LiveIssueComment on IssueComment {\n    ...IssueRemark\n    issue { id commentCount }\n  }\n": typeof types.LiveIssueCommentFragmentDoc,
    "\n  fragment IntegrationCard on Integration {\n    id\n    revision\n    number\n    state\n    targetCommit\n    worktreePath\n    resolvedBy\n    conflictCount\n    conflicts(first: 200) { edges { node { path kind } } }\n    delivery { id number baseCommit }\n    candidate { id commit }\n    actions { freeze { open } resolve { open } cancel { open } }\n  }\n": typeof types.IntegrationCardFragmentDoc,
    "\n  mutation FreezeIntegration($input: FreezeIntegrationInput!) {\n    result: freezeIntegration(input: $input) { __typename ...Refusal }\n  }\n": typeof types.FreezeIntegrationDocument,
    "\n  mutation CancelIntegration($input: CancelIntegrationInput!) {\n    result: cancelIntegration(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CancelIntegrationDocument,
    "\n  fragment LiveIntegration on Integration {\n    ...IntegrationCard\n  }\n": typeof types.LiveIntegrationFragmentDoc,
    "\n  fragment LiveQueueEntry on QueueEntry {\n    ...QueueRow\n  }\n": typeof types.LiveQueueEntryFragmentDoc,
    "\n  fragment LiveLanding on Version {\n    ...VersionReceipt\n    project { id latestVersion { id } }\n  }\n": typeof types.LiveLandingFragmentDoc,
    "\n  fragment QueueStatus on QueueEntry {\n    id\n    state\n    reason\n    project { id }\n    delivery { id }\n    actions { leave { open } resume { open } }\n  }\n": typeof types.QueueStatusFragmentDoc,
    "\n  fragment QueueRow on QueueEntry {\n    ...QueueStatus\n    createdAt\n    pullRequest { id number title task { ...TaskStanding } actions { acceptAndMerge { open reason } } }\n  }\n": typeof types.QueueRowFragmentDoc,
    "\n  query MergeQueue($id: ID!) {\n    project(id: $id) {\n      id\n      mergeQueue(first: 200) { edges { node { ...QueueRow } } }\n    }\n  }\n": typeof types.MergeQueueDocument,
    "\n  mutation LeaveMergeQueue($input: LeaveMergeQueueInput!) {\n    result: leaveMergeQueue(input: $input) { __typename ...Refusal }\n  }\n": typeof types.LeaveMergeQueueDocument,
    "\n  mutation ResumeMergeQueue($input: ResumeMergeQueueInput!) {\n    result: resumeMergeQueue(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ResumeMergeQueueDocument,
    "\n  mutation ResolveIntegration($input: ResolveIntegrationInput!) {\n    result: resolveIntegration(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ResolveIntegrationDocument,
    "\n  mutation RevertVersion($input: RevertVersionInput!) {\n    result: revertVersion(input: $input) { __typename ... on Task { id } ...Refusal }\n  }\n": typeof types.RevertVersionDocument,
    "\n  fragment LiveMcpServer on McpServer {\n    ...McpServerRow\n    removedAt\n  }\n": typeof types.LiveMcpServerFragmentDoc,
    "\n  fragment McpServerRow on McpServer {\n    id\n    createdAt\n    revision\n    name\n    transport\n    address\n    secretNames\n    enabled\n  }\n": typeof types.McpServerRowFragmentDoc,
    "\n  query McpServers {\n    mcpServers(first: 200) { edges { node { ...McpServerRow } } }\n  }\n": typeof types.McpServersDocument,
    "\n  mutation CheckMcpServer($input: CheckMcpServerInput!) {\n    result: checkMcpServer(input: $input) {\n      __typename\n      ...Refusal\n      ... on McpCheck { problem tools { name description } }\n    }\n  }\n": typeof types.CheckMcpServerDocument,
    "\n  mutation RemoveMcpServer($input: RemoveMcpServerInput!) {\n    result: removeMcpServer(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RemoveMcpServerDocument,
    "\n  mutation AddMcpServer($input: AddMcpServerInput!) {\n    result: addMcpServer(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AddMcpServerDocument,
    "\n  mutation UpdateMcpServer($input: UpdateMcpServerInput!) {\n    result: updateMcpServer(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateMcpServerDocument,
    "\n  mutation DiscoverModels($input: DiscoverModelsInput!) {\n    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }\n  }\n": typeof types.DiscoverModelsDocument,
    "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ConnectModelDocument,
    "\n  fragment LiveModel on Model {\n    ...ModelChoice\n    removedAt\n  }\n": typeof types.LiveModelFragmentDoc,
    "\n  fragment LiveProvider on Provider {\n    ...ProviderSummary\n  }\n": typeof types.LiveProviderFragmentDoc,
    "\n  mutation UpdateModel($input: UpdateModelInput!) {\n    result: updateModel(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateModelDocument,
    "\n  mutation RemoveProvider($input: RemoveProviderInput!) {\n    result: removeProvider(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RemoveProviderDocument,
    "\n  mutation RemoveModel($input: RemoveModelInput!) {\n    result: removeModel(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RemoveModelDocument,
    "\n  fragment ProviderSummary on Provider {\n    id\n    revision\n    name\n    baseUrl\n    hasKey\n    keyVariable\n    maxConcurrentCalls\n    callTimeoutSeconds\n    scripted\n  }\n": typeof types.ProviderSummaryFragmentDoc,
    "\n  fragment ModelChoice on Model {\n    id\n    createdAt\n    revision\n    name\n    contextTokens\n    acceptsImages\n    inputPrice\n    cachedPrice\n    outputPrice\n    readiness { state reason }\n    provider { ...ProviderSummary }\n  }\n": typeof types.ModelChoiceFragmentDoc,
    "\n  query Models {\n    models(first: 200) { edges { node { ...ModelChoice } } }\n  }\n": typeof types.ModelsDocument,
    "\n  query ProviderPresets {\n    providerPresets { name kind baseUrl needsKey foundKeyVariable }\n  }\n": typeof types.ProviderPresetsDocument,
    "\n  mutation UpdateProvider($input: UpdateProviderInput!) {\n    result: updateProvider(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateProviderDocument,
    "\n  mutation CheckProvider($input: CheckProviderInput!) {\n    result: checkProvider(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CheckProviderDocument,
    "\n  query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {\n    room(id: $roomId) {\n      id\n      modelsFor(intent: $intent, projectId: $projectId) { edges { node { ...ModelChoice } } }\n    }\n  }\n": typeof types.RoomModelsDocument,
    "\n  fragment LiveNotification on Notification {\n    ...PendingNotification\n    state\n  }\n": typeof types.LiveNotificationFragmentDoc,
    "\n  mutation UpdateNotificationSettings($input: UpdateNotificationSettingsInput!) {\n    result: updateNotificationSettings(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateNotificationSettingsDocument,
    "\n  fragment PendingNotification on Notification {\n    id\n    revision\n    title\n    body\n    dueAt\n    room { id }\n    request { id message { id } }\n  }\n": typeof types.PendingNotificationFragmentDoc,
    "\n  query Notifications {\n    notifications(first: 50) { edges { node { ...PendingNotification } } }\n  }\n": typeof types.NotificationsDocument,
    "\n  mutation ClaimNotification($input: ClaimNotificationInput!) {\n    result: claimNotification(input: $input) { __typename ...Refusal ... on Notification { state } }\n  }\n": typeof types.ClaimNotificationDocument,
    "\n  mutation SettleNotification($input: SettleNotificationInput!) {\n    result: settleNotification(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SettleNotificationDocument,
    "\n  fragment PaletteTask on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    project { id name }\n  }\n": typeof types.PaletteTaskFragmentDoc,
    "\n  query Palette($query: String!, $number: Int, $isNumber: Boolean!, $size: Int!) {\n    tasks(number: $number, last: $size) @include(if: $isNumber) {\n      edges { node { ...PaletteTask } }\n      pageInfo { hasPreviousPage }\n    }\n    searchTasks(query: $query, last: $size) { edges { node { ...PaletteTask } } pageInfo { hasPreviousPage } }\n    searchMessages(query: $query, last: 4) { edges { node { id body room { id name } } } }\n  }\n": typeof types.PaletteDocument,
    "\n  fragment Inspection on RepositoryInspection {\n    root\n    name\n    hasCommits\n    branch\n    branches\n    setup { command source }\n    checks { command source }\n    hosts\n    warnings\n    project { id name homeRoom { id } }\n  }\n": typeof types.InspectionFragmentDoc,
    "\n  mutation InspectRepository($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { __typename ...Refusal ...Inspection }\n  }\n": typeof types.InspectRepositoryDocument,
    "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { __typename ...Refusal ... on Project { id homeRoom { id } } }\n  }\n": typeof types.AddProjectDocument,
    "\n  mutation ArchiveProject($input: ArchiveProjectInput!) {\n    result: archiveProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ArchiveProjectDocument,
    "\n  mutation RestoreProject($input: RestoreProjectInput!) {\n    result: restoreProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RestoreProjectDocument,
    "\n  query Branches($id: ID!) {\n    project(id: $id) { id branches }\n  }\n": typeof types.BranchesDocument,
    "\n  fragment CatalogRow on Project {\n    id\n    name\n    address\n    path\n    description\n    archivedAt\n    starCount\n    latestVersion { id number }\n    origin { id number project { id name } }\n  }\n": typeof types.CatalogRowFragmentDoc,
    "\n  query Catalog($query: String, $archived: Boolean, $after: String) {\n    projectCount(query: $query, archived: $archived)\n    searchProjects(query: $query, archived: $archived, first: 100, after: $after) {\n      edges { node { ...CatalogRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.CatalogDocument,
    "\n  mutation CreateProject($input: CreateProjectInput!) {\n    result: createProject(input: $input) { __typename ...Refusal ... on Project { id } }\n  }\n": typeof types.CreateProjectDocument,
    "\n  query ForkedVersion($id: ID!, $number: Int!) {\n    project(id: $id) { id version(number: $number) { id number } }\n  }\n": typeof types.ForkedVersionDocument,
    "\n  mutation ForkProject($input: ForkProjectInput!) {\n    result: forkProject(input: $input) { __typename ...Refusal ... on Project { id } }\n  }\n": typeof types.ForkProjectDocument,
    "\n  fragment ForkRow on Project {\n    id\n    createdAt\n    name\n    latestVersion { id number }\n    origin { id number commit project { id name } }\n  }\n": typeof types.ForkRowFragmentDoc,
    "\n  fragment TaskBranches on Task {\n    id\n    createdAt\n    number\n    title\n    branches { undelivered checkoutCommand }\n    pullRequest { id delivery { id commit } }\n  }\n": typeof types.TaskBranchesFragmentDoc,
    "\n  query Forks($id: ID!, $after: String) {\n    project(id: $id) {\n      id\n      forks(first: 200, after: $after) { edges { node { ...ForkRow } } pageInfo { ...LaterPages } }\n    }\n  }\n": typeof types.ForksDocument,
    "\n  query RetainedBranches($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      tasksWithBranches(last: 30, before: $before) { edges { node { ...TaskBranches } } pageInfo { ...EarlierPages } }\n    }\n  }\n": typeof types.RetainedBranchesDocument,
    "\n  fragment LiveProject on Project {\n    ...ProjectFrame\n    ...ProjectStars\n  }\n": typeof types.LiveProjectFragmentDoc,
    "\n  fragment LiveVersion on Version {\n    ...VersionRow\n    project { id latestVersion { id number } }\n  }\n": typeof types.LiveVersionFragmentDoc,
    "\n  fragment LiveBranches on Task {\n    ...TaskBranches\n    project { id }\n  }\n": typeof types.LiveBranchesFragmentDoc,
    "\n  fragment LiveStar on Star {\n    id\n    project { ...ProjectStars }\n  }\n": typeof types.LiveStarFragmentDoc,
    "\n  fragment ProjectFrame on Project {\n    ...ProjectChoice\n    ...ProjectSettings\n    ...CatalogRow\n    ...ForkRow\n  }\n": typeof types.ProjectFrameFragmentDoc,
    "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectFrame\n      ...ProjectStars\n      problem { message }\n      homeRoom { id archivedAt }\n    }\n  }\n": typeof types.ProjectDocument,
    "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    description\n    archivedAt\n    path\n    defaultBranch\n    setupCommand\n    copiedFiles\n    checkCommands\n    reviewRequired\n    ...CommandRules\n    automaticRepair\n    syntaxExclusions\n  }\n": typeof types.ProjectSettingsFragmentDoc,
    "\n  fragment ProjectStars on Project {\n    id\n    starCount\n    starred\n    stars(last: 20) { edges { node { id agent { id name } } } }\n  }\n": typeof types.ProjectStarsFragmentDoc,
    "\n  mutation StarProject($input: StarProjectInput!) {\n    result: starProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.StarProjectDocument,
    "\n  mutation UnstarProject($input: UnstarProjectInput!) {\n    result: unstarProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UnstarProjectDocument,
    "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateProjectDocument,
    "\n  fragment LiveProposal on Proposal {\n    ...ProposalCard\n  }\n": typeof types.LiveProposalFragmentDoc,
    "\n  fragment ProposalCard on Proposal {\n    id\n    revision\n    kind\n    state\n    rationale\n    text\n    name\n    role\n    actions { adopt { open reason } dismiss { open } }\n    room { id }\n    project { id name }\n    agent { id name }\n    agreement { id number }\n    task { id number }\n    member { id name }\n  }\n": typeof types.ProposalCardFragmentDoc,
    "\n  mutation AdoptProposal($input: AdoptProposalInput!) {\n    result: adoptProposal(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AdoptProposalDocument,
    "\n  mutation DismissProposal($input: DismissProposalInput!) {\n    result: dismissProposal(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DismissProposalDocument,
    "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    createdAt\n    run { id createdAt endedAt }\n    baseResult\n    baseRun { id endedAt }\n  }\n": typeof types.CheckRowFragmentDoc,
    "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    ...DeliveryInspection\n    pullRequest { id }\n    checkActions { rerun { open reason } decide { open reason } }\n    earlierChecks(last: 50) { edges { node { ...CheckRow } } pageInfo { hasPreviousPage } }\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n": typeof types.DeliveryChecksFragmentDoc,
    "\n  fragment UserComment on Comment {\n    id\n    createdAt\n    body\n    commit\n    path\n    side\n    line\n    excerpt\n    sent\n    viaToken { ...ViaToken }\n    attachments { ...Attached }\n  }\n": typeof types.UserCommentFragmentDoc,
    "\n  query PullComments($id: ID!, $after: String) {\n    pullRequest(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...UserComment } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": typeof types.PullCommentsDocument,
    "\n  mutation CommentOnPullRequest($input: CommentOnPullRequestInput!) {\n    result: commentOnPullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CommentOnPullRequestDocument,
    "\n  mutation DeleteComment($input: DeleteCommentInput!) {\n    result: deleteComment(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DeleteCommentDocument,
    "\n  fragment CopiedFiles on PullRequest {\n    id\n    copies(last: 200) { edges { node { id path sourcePath sourceCommit sha256 sourceProject { id name } } } }\n  }\n": typeof types.CopiedFilesFragmentDoc,
    "\n  fragment DeliveryEvidence on Delivery {\n    number\n    commit\n    baseCommit\n    summary\n    ...Evidence\n    ...DeliveryChecks\n    review { ...ReviewReport }\n    reviews(last: 200) { edges { node { ...ReviewReport } } }\n  }\n": typeof types.DeliveryEvidenceFragmentDoc,
    "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    ...CopiedFiles\n    ...BrowsedPull\n    actions { requestReview { open reason } }\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 200) { edges { node { id number origin withdrawn commit baseCommit review { id outdated } } } }\n    version { ...VersionReceipt }\n  }\n": typeof types.PullRequestPaneFragmentDoc,
    "\n  query EarlierDelivery($id: ID!) {\n    node(id: $id) { __typename id ...DeliveryEvidence }\n  }\n": typeof types.EarlierDeliveryDocument,
    "\n  fragment Evidence on Delivery {\n    id\n    fileCount\n    additions\n    deletions\n    verification\n    ...DeliveryInspection\n    review { id verdict }\n  }\n": typeof types.EvidenceFragmentDoc,
    "\n  fragment ChangedFile on ChangedFile {\n    path\n    previousPath\n    status\n    additions\n    deletions\n    binary\n  }\n": typeof types.ChangedFileFragmentDoc,
    "\n  query DeliveryFiles($id: ID!, $since: ID, $search: String, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after, since: $since, query: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": typeof types.DeliveryFilesDocument,
    "\n  query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) { ...ShownPatch }\n      }\n    }\n  }\n": typeof types.DeliveryPatchDocument,
    "\n  fragment Finding on Finding {\n    path\n    side\n    line\n    problem\n    evidence\n    consequence\n    fix\n  }\n": typeof types.FindingFragmentDoc,
    "\n  fragment LivePullRequest on PullRequest {\n    ...PullRequestPane\n    ...PullRequestRow\n    ...Revisions\n    ...Revisable\n    project { id }\n    task { id pullRequest { id } }\n  }\n": typeof types.LivePullRequestFragmentDoc,
    "\n  fragment LiveDelivery on Delivery {\n    pullRequest {\n      id\n      deliveries(last: 20) {\n        edges {\n          node {\n            id\n            checkActions { rerun { open reason } decide { open reason } }\n            reviews(last: 20) { edges { node { id outdated } } }\n          }\n        }\n      }\n    }\n  }\n": typeof types.LiveDeliveryFragmentDoc,
    "\n  fragment LiveComment on Comment {\n    ...UserComment\n    deleted\n    pullRequest { id }\n  }\n": typeof types.LiveCommentFragmentDoc,
    "\n  fragment ShownPatch on Patch {\n    file { ...ChangedFile }\n    sizes { beforeBytes afterBytes tooLarge }\n    text\n    truncated\n    slice\n    sliceCount\n    gaps { from to }\n  }\n": typeof types.ShownPatchFragmentDoc,
    "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    nextMove\n    targetBranch\n    delivery { id commit baseCommit verification }\n    project { id latestVersion { id } }\n    integration { ...IntegrationCard }\n    queueEntry { ...QueueStatus }\n    actions {\n      mergeWhenReady { open reason }\n      integrate { open reason }\n      accept { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n": typeof types.PullActionsFragmentDoc,
    "\n  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {\n    result: reopenPullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ReopenPullRequestDocument,
    "\n  mutation AcceptDelivery($input: AcceptDeliveryInput!) {\n    result: acceptDelivery(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AcceptDeliveryDocument,
    "\n  mutation MergePullRequest($input: MergePullRequestInput!) {\n    result: mergePullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.MergePullRequestDocument,
    "\n  mutation MergeWhenReady($input: MergeWhenReadyInput!) {\n    result: mergeWhenReady(input: $input) { __typename ...Refusal }\n  }\n": typeof types.MergeWhenReadyDocument,
    "\n  mutation IntegratePullRequest($input: IntegratePullRequestInput!) {\n    result: integratePullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.IntegratePullRequestDocument,
    "\n  mutation ClosePullRequest($input: ClosePullRequestInput!) {\n    result: closePullRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ClosePullRequestDocument,
    "\n  mutation RerunChecks($input: RerunChecksInput!) {\n    result: rerunChecks(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RerunChecksDocument,
    "\n  fragment PullRequestRow on PullRequest {\n    id\n    createdAt\n    number\n    title\n    state\n    task { ...TaskStanding }\n  }\n": typeof types.PullRequestRowFragmentDoc,
    "\n  query PullRequests($id: ID!, $states: [PullRequestState!], $before: String) {\n    project(id: $id) {\n      id\n      pullRequests(states: $states, last: 100, before: $before) {\n        edges { node { ...PullRequestRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.PullRequestsDocument,
    "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    noteProblem\n    actions { revert { open reason } }\n    receipt {\n      models { name calls inputTokens outputTokens estimated }\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n": typeof types.VersionReceiptFragmentDoc,
    "\n  mutation RequestChanges($input: RequestChangesInput!) {\n    result: requestChanges(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RequestChangesDocument,
    "\n  query PossibleReviewers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      possibleReviewers(first: 200) { edges { node { id name agent { id role } } } }\n    }\n  }\n": typeof types.PossibleReviewersDocument,
    "\n  mutation RequestReview($input: RequestReviewInput!) {\n    result: requestReview(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RequestReviewDocument,
    "\n  fragment ReviewReport on Review {\n    id\n    createdAt\n    commit\n    verdict\n    outdated\n    summary\n    limitations\n    instructions\n    attachments { ...Attached }\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n": typeof types.ReviewReportFragmentDoc,
    "\n  query MergeBlockers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      mergeBlockers { kind message }\n    }\n  }\n": typeof types.MergeBlockersDocument,
    "\n  fragment LiveRecovery on Run {\n    ...UnsettledRun\n    task { id unsettledRun { id } }\n  }\n": typeof types.LiveRecoveryFragmentDoc,
    "\n  fragment UnsettledRun on Run {\n    id\n    createdAt\n    kind\n    command\n    member { id name }\n    task { ...TaskHeading revision }\n    recovery {\n      state\n      processes { pid command createdAt alive }\n      actions { reattach { open reason } cancel { open reason } retry { open reason } abandon { open reason } }\n    }\n  }\n": typeof types.UnsettledRunFragmentDoc,
    "\n  mutation ReattachRun($input: ReattachRunInput!) {\n    result: reattachRun(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ReattachRunDocument,
    "\n  mutation CancelRun($input: CancelRunInput!) {\n    result: cancelRun(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CancelRunDocument,
    "\n  mutation RetryUnsettled($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RetryUnsettledDocument,
    "\n  query UnsettledRuns {\n    unsettledRuns(first: 200) { edges { node { ...UnsettledRun } } pageInfo { hasNextPage } }\n  }\n": typeof types.UnsettledRunsDocument,
    "\n  mutation ContinueRequest($input: ContinueRequestInput!) {\n    result: continueRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ContinueRequestDocument,
    "\n  fragment PlannedTask on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    project { id name }\n  }\n": typeof types.PlannedTaskFragmentDoc,
    "\n  fragment RequestTasks on Request {\n    taskCount\n    tasks(first: 4) { edges { node { ...PlannedTask } } pageInfo { ...LaterPages } }\n  }\n": typeof types.RequestTasksFragmentDoc,
    "\n  fragment LiveRequest on Request {\n    ...RequestCard\n    ...InboxItem\n    running\n  }\n": typeof types.LiveRequestFragmentDoc,
    "\n  fragment RequestCard on Request {\n    id\n    revision\n    state\n    outcome\n    reason\n    choices\n    needsUser\n    planningSince\n    taskCount\n    mergedCount\n    planner { id name }\n    actions { continue { open } retry { open } stop { open } }\n    additions(first: 20) { edges { node { id question choice body attachments { ...Attached } } } }\n    ...RequestTasks\n  }\n": typeof types.RequestCardFragmentDoc,
    "\n  mutation RetryRequest($input: RetryRequestInput!) {\n    result: retryRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RetryRequestDocument,
    "\n  mutation StopRequest($input: StopRequestInput!) {\n    result: stopRequest(input: $input) { __typename ...Refusal }\n  }\n": typeof types.StopRequestDocument,
    "\n  fragment PicturedTask on Task {\n    ...PlannedTask\n    dependencies(first: 10) { edges { node { id number } } }\n  }\n": typeof types.PicturedTaskFragmentDoc,
    "\n  query RequestPicture($id: ID!) {\n    request(id: $id) { id tasks(first: 50) { edges { node { ...PicturedTask } } } }\n  }\n": typeof types.RequestPictureDocument,
    "\n  query LaterRequestTasks($id: ID!, $after: String) {\n    request(id: $id) { id tasks(first: 50, after: $after) { edges { node { ...PlannedTask } } } }\n  }\n": typeof types.LaterRequestTasksDocument,
    "\n  mutation ArchiveRoom($input: ArchiveRoomInput!) {\n    result: archiveRoom(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ArchiveRoomDocument,
    "\n  mutation RestoreRoom($input: RestoreRoomInput!) {\n    result: restoreRoom(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RestoreRoomDocument,
    "\n  fragment Author on Member {\n    id\n    name\n    agent { id role }\n  }\n": typeof types.AuthorFragmentDoc,
    "\n  fragment ComposerRoom on Room {\n    id\n    projects(first: 200) { edges { node { ...ProjectChoice } } }\n  }\n": typeof types.ComposerRoomFragmentDoc,
    "\n  query Room($id: ID!) {\n    room(id: $id) {\n      id\n      actions { sendMessage { open } }\n      gates(first: 50) { edges { node { ...GateCard } } }\n      ...ComposerRoom\n      ...RoomMembers\n      ...TimelineRoom\n    }\n  }\n": typeof types.RoomDocument,
    "\n  fragment LiveRoomCounts on Event {\n    room { id attentionCount runningCount ...Unread }\n  }\n": typeof types.LiveRoomCountsFragmentDoc,
    "\n  fragment LiveRoom on Room {\n    ...RoomLink\n    ...RoomSettings\n  }\n": typeof types.LiveRoomFragmentDoc,
    "\n  fragment LiveMember on Member {\n    ...MemberSettings\n    removedAt\n    room { id }\n  }\n": typeof types.LiveMemberFragmentDoc,
    "\n  fragment LiveMessage on Message {\n    ...MessageRow\n    room { id }\n  }\n": typeof types.LiveMessageFragmentDoc,
    "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateMemberDocument,
    "\n  fragment MessageBody on Message {\n    id\n    ...MessageText\n    mentions { edges { node { id name } } }\n    referencedProjects { edges { node { id name } } }\n    referencedTasks { edges { node { ...ReferredTask } } }\n  }\n": typeof types.MessageBodyFragmentDoc,
    "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    viaToken { ...ViaToken }\n    intent\n    citable\n    ...MessageBody\n    replyTo { ...Quoted }\n    attachments { ...Attached }\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n    ...MessageTopic\n    request { ...RequestCard }\n    ...MessageTasks\n    ...MessageAgreement\n    proposal { ...ProposalCard }\n  }\n": typeof types.MessageRowFragmentDoc,
    "\n  mutation CreateRoom($input: CreateRoomInput!) {\n    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }\n  }\n": typeof types.CreateRoomDocument,
    "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { __typename ...Refusal ... on Message { id } }\n  }\n": typeof types.SendMessageDocument,
    "\n  fragment Quoted on Message {\n    id\n    authorKind\n    body\n    member { id name }\n  }\n": typeof types.QuotedFragmentDoc,
    "\n  fragment Unread on Room {\n    unreadCount\n    firstUnread { id createdAt }\n  }\n": typeof types.UnreadFragmentDoc,
    "\n  mutation MarkRead($input: MarkReadInput!) {\n    result: markRead(input: $input) { __typename ...Refusal }\n  }\n": typeof types.MarkReadDocument,
    "\n  query MemberDuties($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Member {\n        unfinishedTasks(first: 8) { edges { node { ...ReferredTask } } pageInfo { hasNextPage } }\n      }\n    }\n  }\n": typeof types.MemberDutiesDocument,
    "\n  mutation RemoveMember($input: RemoveMemberInput!) {\n    result: removeMember(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RemoveMemberDocument,
    "\n  fragment Seat on Member {\n    ...Author\n    createdAt\n    active\n  }\n": typeof types.SeatFragmentDoc,
    "\n  fragment RoomMembers on Room {\n    members(first: 200) { edges { node { ...Seat } } }\n  }\n": typeof types.RoomMembersFragmentDoc,
    "\n  query RoomTeam($id: ID!) {\n    room(id: $id) { id mode ...RoomMembers }\n  }\n": typeof types.RoomTeamDocument,
    "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    mode\n    archivedAt\n    defaultResponder { id }\n    maxRunningTasks\n    ...ComposerRoom\n  }\n": typeof types.RoomSettingsFragmentDoc,
    "\n  query RoomSettingsScreen($id: ID!) {\n    room(id: $id) {\n      ...RoomSettings\n      members(first: 200) { edges { node { ...MemberSettings } } }\n    }\n  }\n": typeof types.RoomSettingsScreenDocument,
    "\n  fragment ReferredTask on Task {\n    id\n    number\n    title\n    project { id name }\n  }\n": typeof types.ReferredTaskFragmentDoc,
    "\n  query TaskSuggestions($id: ID!, $query: String!, $searching: Boolean!) {\n    room(id: $id) {\n      id\n      tasks(last: 6) @skip(if: $searching) { edges { node { ...ReferredTask } } }\n      searchTasks(query: $query, last: 20) @include(if: $searching) { edges { node { ...ReferredTask } } }\n    }\n  }\n": typeof types.TaskSuggestionsDocument,
    "\n  query TimelinePage($id: ID!, $first: Int, $last: Int, $after: String, $before: String, $around: ID) {\n    room(id: $id) {\n      id\n      messages(first: $first, last: $last, after: $after, before: $before, around: $around) {\n        edges { node { ...MessageRow } }\n        pageInfo { ...EarlierPages ...LaterPages }\n      }\n    }\n  }\n": typeof types.TimelinePageDocument,
    "\n  fragment TimelineRoom on Room {\n    id\n    actions { sendMessage { open } }\n    ...Unread\n  }\n": typeof types.TimelineRoomFragmentDoc,
    "\n  query NewestMessage($id: ID!) {\n    room(id: $id) { id messages(last: 1) { edges { node { id } } } }\n  }\n": typeof types.NewestMessageDocument,
    "\n  mutation UpdateRoom($input: UpdateRoomInput!) {\n    result: updateRoom(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateRoomDocument,
    "\n  fragment ActivityRow on Activity {\n    id\n    createdAt\n    kind\n    status\n    text\n    toolName\n    additions\n    deletions\n    run { id }\n  }\n": typeof types.ActivityRowFragmentDoc,
    "\n  query ToolOutput($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Activity { output }\n    }\n  }\n": typeof types.ToolOutputDocument,
    "\n  fragment RunSummary on Run {\n    id\n    createdAt\n    endedAt\n    kind\n    status\n    modelName\n    command\n    exitCode\n    error\n    member { ...Author }\n  }\n": typeof types.RunSummaryFragmentDoc,
    "\n  query TaskActivity($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      activeRun { id }\n      usage { ...Spend }\n      runs(last: 200) { edges { node { ...RunSummary } } }\n      activities(last: 100, before: $before) {\n        edges { node { ...ActivityRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.TaskActivityDocument,
    "\n  fragment LiveRun on Run {\n    ...RunSummary\n    task { id activeRun { id } }\n  }\n": typeof types.LiveRunFragmentDoc,
    "\n  fragment LiveActivity on Activity {\n    ...ActivityRow\n    run { id task { id } }\n  }\n": typeof types.LiveActivityFragmentDoc,
    "\n  fragment LogSlice on LogSlice { text offset nextOffset totalBytes truncated full downloadUrl }\n": typeof types.LogSliceFragmentDoc,
    "\n  query RunLog($id: ID!, $offset: Int) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run { log(offset: $offset) { ...LogSlice } }\n    }\n  }\n": typeof types.RunLogDocument,
    "\n  subscription RunOutput($runId: ID!) {\n    runOutput(runId: $runId) { channel reset text }\n  }\n": typeof types.RunOutputDocument,
    "\n  fragment CommandRules on Project {\n    id\n    commandPrefixes\n    scriptApproval\n  }\n": typeof types.CommandRulesFragmentDoc,
    "\n  mutation RemoveCommandPrefix($input: RemoveCommandPrefixInput!) {\n    result: removeCommandPrefix(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RemoveCommandPrefixDocument,
    "\n  query SandboxSettings {\n    workspace { id allowedHosts sandbox { active problem remedy } }\n  }\n": typeof types.SandboxSettingsDocument,
    "\n  mutation AllowHosts($input: AllowHostsInput!) {\n    result: allowHosts(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AllowHostsDocument,
    "\n  mutation DisallowHost($input: DisallowHostInput!) {\n    result: disallowHost(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DisallowHostDocument,
    "\n  fragment MessageHit on Message {\n    ...Quoted\n    createdAt\n    room { id name }\n  }\n": typeof types.MessageHitFragmentDoc,
    "\n  query SearchMessages($query: String!, $roomId: ID, $before: String) {\n    searchMessages(query: $query, roomId: $roomId, last: 50, before: $before) {\n      edges { node { ...MessageHit } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n": typeof types.SearchMessagesDocument,
    "\n  query SearchRooms($query: String!) {\n    searchRooms(query: $query, first: 200) { edges { node { id name archivedAt } } }\n  }\n": typeof types.SearchRoomsDocument,
    "\n  query DataFolder {\n    workspace { id dataFolder }\n  }\n": typeof types.DataFolderDocument,
    "\n  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {\n    result: updateWorkspace(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UpdateWorkspaceDocument,
    "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    maxMemberTasks\n    defaultModel { id }\n  }\n": typeof types.WorkspaceSettingsFragmentDoc,
    "\n  query WorkSettings {\n    workspace { ...WorkspaceSettings }\n  }\n": typeof types.WorkSettingsDocument,
    "\n  fragment LiveWorkspace on Event {\n    workspace { allowedHosts ...WorkspaceStatus ...WorkspaceSettings }\n  }\n": typeof types.LiveWorkspaceFragmentDoc,
    "\n  fragment RoomLink on Room {\n    id\n    createdAt\n    name\n    kind\n    archivedAt\n    actions { sendMessage { open } }\n    ...Unread\n    attentionCount\n    runningCount\n  }\n": typeof types.RoomLinkFragmentDoc,
    "\n  subscription Stall {\n    stall { reason }\n  }\n": typeof types.StallDocument,
    "\n  fragment WorkspaceStatus on Workspace {\n    id\n    scripted\n    attentionCount\n    runningCount\n    notifyWhenNeeded\n    notifyWhenEnded\n    defaultModel { id name }\n  }\n": typeof types.WorkspaceStatusFragmentDoc,
    "\n  fragment ProjectChoice on Project {\n    id\n    createdAt\n    name\n    defaultBranch\n    archivedAt\n    actions { startTask { open reason } createIssue { open } }\n    homeRoom { id }\n  }\n": typeof types.ProjectChoiceFragmentDoc,
    "\n  query Workspace {\n    workspace { ...WorkspaceStatus }\n  }\n": typeof types.WorkspaceDocument,
    "\n  query Rooms($after: String) {\n    rooms(first: 100, after: $after) {\n      edges { node { ...RoomLink } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.RoomsDocument,
    "\n  query Projects($after: String) {\n    projects(first: 200, after: $after) {\n      edges { node { ...ProjectChoice } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.ProjectsDocument,
    "\n  query Skills {\n    workspace { id skillsFolder }\n    skills(first: 200) {\n      edges { node { name description path problem project { id name } } }\n      pageInfo { hasNextPage }\n    }\n  }\n": typeof types.SkillsDocument,
    "\n  fragment LiveSteering on Steering {\n    id\n    createdAt\n    body\n    sentAt\n    task { id }\n  }\n": typeof types.LiveSteeringFragmentDoc,
    "\n  fragment LiveSteerable on Task {\n    id\n    actions { steer { open } }\n  }\n": typeof types.LiveSteerableFragmentDoc,
    "\n  query TaskSteering($id: ID!) {\n    task(id: $id) {\n      id\n      actions { steer { open } }\n      unsentSteering(first: 50) { edges { node { id createdAt body } } }\n    }\n  }\n": typeof types.TaskSteeringDocument,
    "\n  mutation SteerTask($input: SteerTaskInput!) {\n    result: steerTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.SteerTaskDocument,
    "\n  query DraftMessage($id: ID!) {\n    node(id: $id) { __typename id ...SourceMessage }\n  }\n": typeof types.DraftMessageDocument,
    "\n  query DraftIssue($id: ID!) {\n    issue(id: $id) { id number title actions { startTask { open reason } } }\n  }\n": typeof types.DraftIssueDocument,
    "\n  query DraftIssueChoices($id: ID!) {\n    project(id: $id) {\n      id\n      issues(states: [OPEN], last: 100) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.DraftIssueChoicesDocument,
    "\n  query DraftRevised($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      number\n      title\n      actions { revise { open reason } }\n      carriedMessage { ...SourceMessage }\n      task { id issue { id } }\n    }\n  }\n": typeof types.DraftRevisedDocument,
    "\n  query TaskComposer($id: ID!) {\n    room(id: $id) {\n      id\n      name\n      kind\n      projects(first: 200) { edges { node { ...ProjectChoice } } }\n    }\n  }\n": typeof types.TaskComposerDocument,
    "\n  mutation StartComposedTask($input: StartTaskInput!) {\n    result: startTask(input: $input) { __typename ...Refusal ... on Task { id } }\n  }\n": typeof types.StartComposedTaskDocument,
    "\n  query DependableTasks($after: String) {\n    tasks(dependable: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.DependableTasksDocument,
    "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskSummary\n    ...TaskSources\n    dependable\n  }\n": typeof types.LiveTaskFragmentDoc,
    "\n  fragment LiveTaskChange on TaskChange {\n    ...TaskChangeRow\n    task { id }\n  }\n": typeof types.LiveTaskChangeFragmentDoc,
    "\n  fragment LiveResponses on ModelCall {\n    run { id task { id responseCount } }\n  }\n": typeof types.LiveResponsesFragmentDoc,
    "\n  fragment MessageTasks on Message {\n    id\n    citable\n    room { id }\n    task { id project { id } }\n    issue { id number project { id } }\n    attachedTo(first: 50) { edges { node { id number project { id } } } }\n  }\n": typeof types.MessageTasksFragmentDoc,
    "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    runningSince\n    needsUser\n    reason\n    project { id name }\n    member { id name }\n    ...TaskWait\n    ...TaskDependencies\n    pullRequest { id delivery { ...Evidence } }\n  }\n": typeof types.TaskCardFragmentDoc,
    "\n  fragment TaskChangeRow on TaskChange {\n    id\n    createdAt\n    kind\n    text\n  }\n": typeof types.TaskChangeRowFragmentDoc,
    "\n  query TaskChanges($id: ID!, $after: String) {\n    task(id: $id) {\n      id\n      changes(first: 200, after: $after) {\n        edges { node { ...TaskChangeRow } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": typeof types.TaskChangesDocument,
    "\n  fragment TaskDependencies on Task {\n    id\n    project { id }\n    dependencies(first: 10) { edges { node { ...TaskStanding number title project { id name } } } }\n  }\n": typeof types.TaskDependenciesFragmentDoc,
    "\n  mutation DropDependency($input: DropDependencyInput!) {\n    result: dropDependency(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DropDependencyDocument,
    "\n  fragment Profile on FrozenProfile {\n    name\n    modelName\n    providerName\n    instructions\n  }\n": typeof types.ProfileFragmentDoc,
    "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    state\n    goal\n    summary\n    responseCount\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      copiedFiles\n      checkCommands\n      allowCommands\n    }\n  }\n": typeof types.TaskDetailsFragmentDoc,
    "\n  mutation AmendTask($input: AmendTaskInput!) {\n    result: amendTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AmendTaskDocument,
    "\n  mutation DeliverEdits($input: DeliverEditsInput!) {\n    result: deliverEdits(input: $input) { __typename ...Refusal }\n  }\n": typeof types.DeliverEditsDocument,
    "\n  mutation UseCurrentSettings($input: UseCurrentSettingsInput!) {\n    result: useCurrentSettings(input: $input) { __typename ...Refusal }\n  }\n": typeof types.UseCurrentSettingsDocument,
    "\n  fragment TaskHeading on Task {\n    id\n    number\n    title\n    project { id name }\n  }\n": typeof types.TaskHeadingFragmentDoc,
    "\n  query TaskListMembers($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { id name members(first: 200) { edges { node { ...Author } } } } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.TaskListMembersDocument,
    "\n  query TaskList($states: [TaskState!], $inMergeQueue: Boolean, $memberId: ID, $projectId: ID, $before: String) {\n    tasks(states: $states, inMergeQueue: $inMergeQueue, memberId: $memberId, projectId: $projectId, last: 100, before: $before) {\n      edges { node { ...TaskSummary } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n": typeof types.TaskListDocument,
    "\n  fragment TaskStanding on Task {\n    id\n    state\n    stage\n    needKind\n    queueState\n    landing\n  }\n": typeof types.TaskStandingFragmentDoc,
    "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    ...TaskStanding\n    heldStage\n    runningSince\n    reason\n    earlyEnd\n    actions { cancel { open } retry { open reason } dropDependency { open } }\n    project { id actions { startTask { reason } } }\n    ...TaskWait\n    ...TaskDependencies\n    ...TaskTools\n    unsettledRun { ...UnsettledRun }\n    pullRequest { ...PullRequestPane }\n  }\n": typeof types.TaskOutcomeFragmentDoc,
    "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.CancelTaskDocument,
    "\n  mutation RetryTask($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RetryTaskDocument,
    "\n  query TaskPane($id: ID!) {\n    task(id: $id) {\n      ...TaskOutcome\n      ...TaskDetails\n      ...TaskSources\n      gates(first: 50) { edges { node { ...GateCard } } }\n    }\n  }\n": typeof types.TaskPaneDocument,
    "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    ...TaskStanding\n    needsUser\n    project { id name }\n    member { id name }\n  }\n": typeof types.TaskRowFragmentDoc,
    "\n  fragment Said on Message {\n    id\n    authorKind\n    member { id name }\n    room { id name }\n  }\n": typeof types.SaidFragmentDoc,
    "\n  fragment SourceMessage on Message {\n    ...Said\n    body\n  }\n": typeof types.SourceMessageFragmentDoc,
    "\n  fragment Revisions on PullRequest {\n    id\n    number\n    revisedBy(first: 50) { edges { node { id number title } } }\n  }\n": typeof types.RevisionsFragmentDoc,
    "\n  fragment TaskSources on Task {\n    id\n    attachedMessage { ...SourceMessage }\n    issue { id number title project { id } }\n    revises { id pullRequest { id number title task { id } } }\n    pullRequest { ...Revisions }\n  }\n": typeof types.TaskSourcesFragmentDoc,
    "\n  fragment TaskSummary on Task {\n    ...TaskRow\n    reason\n    earlyEnd\n    responseCount\n    configuration { developer { providerName modelName } }\n    pullRequest { id number }\n  }\n": typeof types.TaskSummaryFragmentDoc,
    "\n  fragment TaskTools on Task {\n    id\n    worktreePath\n    ...TaskCleanup\n    configuration { ownCheckCommands }\n    actions { amend { open } deliverEdits { open } useCurrentSettings { open } }\n    room { id actions { sendMessage { open } } }\n    project { id homeRoom { id } }\n    pullRequest { ...Revisable integration { id actions { resolve { open } } } }\n  }\n": typeof types.TaskToolsFragmentDoc,
    "\n  fragment Revisable on PullRequest {\n    id\n    actions { revise { open reason } }\n  }\n": typeof types.RevisableFragmentDoc,
    "\n  fragment TaskWait on Task {\n    id\n    waitingFor\n    remedies\n  }\n": typeof types.TaskWaitFragmentDoc,
    "\n  mutation AddDeveloperForTask($input: AddDeveloperForTaskInput!) {\n    result: addDeveloperForTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.AddDeveloperForTaskDocument,
    "\n  mutation RaiseLimitsForTask($input: RaiseLimitsForTaskInput!) {\n    result: raiseLimitsForTask(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RaiseLimitsForTaskDocument,
    "\n  fragment LiveTimeline on Event {\n    timelineEntry { __typename ...TimelineRow project { id } }\n    rewordedEntries { edges { node { id title text } } }\n  }\n": typeof types.LiveTimelineFragmentDoc,
    "\n  query ProjectTimeline($id: ID!, $until: ID, $before: String) {\n    project(id: $id) {\n      id\n      timeline(until: $until, last: 100, before: $before) { ...TimelinePage }\n    }\n  }\n": typeof types.ProjectTimelineDocument,
    "\n  query TaskTimeline($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      timeline(last: 100, before: $before) { ...TimelinePage }\n    }\n  }\n": typeof types.TaskTimelineDocument,
    "\n  fragment TimelineRow on TimelineEntry {\n    id\n    createdAt\n    kind\n    title\n    text\n    viaToken { ...ViaToken }\n    task { id number }\n    message { ...Said }\n    version { id number project { id } }\n    issue { id project { id } }\n  }\n": typeof types.TimelineRowFragmentDoc,
    "\n  fragment TimelinePage on TimelineEntryConnection {\n    edges { node { ...TimelineRow } }\n    pageInfo { ...EarlierPages }\n  }\n": typeof types.TimelinePageFragmentDoc,
    "\n  fragment LiveToken on Token {\n    ...TokenRow\n    revokedAt\n  }\n": typeof types.LiveTokenFragmentDoc,
    "\n  mutation CreateToken($input: CreateTokenInput!) {\n    result: createToken(input: $input) { __typename ...Refusal ... on CreatedToken { secret } }\n  }\n": typeof types.CreateTokenDocument,
    "\n  fragment TokenRow on Token {\n    id\n    createdAt\n    name\n    scopes\n  }\n": typeof types.TokenRowFragmentDoc,
    "\n  query Tokens {\n    tokens(first: 200) { edges { node { ...TokenRow } } }\n  }\n": typeof types.TokensDocument,
    "\n  mutation RevokeToken($input: RevokeTokenInput!) {\n    result: revokeToken(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RevokeTokenDocument,
    "\n  fragment ViaToken on Token {\n    id\n    name\n  }\n": typeof types.ViaTokenFragmentDoc,
    "\n  fragment MessageText on Message {\n    body\n    status\n    turn { id run { id } }\n  }\n": typeof types.MessageTextFragmentDoc,
    "\n  fragment LiveTopic on Topic {\n    question { id }\n    ...TopicStanding\n    ...TopicParticipants\n  }\n": typeof types.LiveTopicFragmentDoc,
    "\n  fragment LiveTurn on Turn {\n    ...TurnRow\n    topic { id }\n  }\n": typeof types.LiveTurnFragmentDoc,
    "\n  fragment LiveParticipationModel on Workspace {\n    ...ParticipationModel\n  }\n": typeof types.LiveParticipationModelFragmentDoc,
    "\n  fragment ParticipationModel on Workspace {\n    id\n    participationModel { id }\n  }\n": typeof types.ParticipationModelFragmentDoc,
    "\n  query ParticipationSettings {\n    workspace { ...ParticipationModel }\n  }\n": typeof types.ParticipationSettingsDocument,
    "\n  fragment TopicStanding on Topic {\n    id\n    revision\n    mode\n    state\n    reason\n    responses { used limit }\n    participationChecks { used limit }\n    rounds { used limit }\n    actions { stop { open } continue { open reason } }\n  }\n": typeof types.TopicStandingFragmentDoc,
    "\n  mutation StopTopic($input: StopTopicInput!) {\n    result: stopTopic(input: $input) { __typename ...Refusal }\n  }\n": typeof types.StopTopicDocument,
    "\n  mutation ContinueTopic($input: ContinueTopicInput!) {\n    result: continueTopic(input: $input) { __typename ...Refusal }\n  }\n": typeof types.ContinueTopicDocument,
    "\n  fragment MessageTopic on Message {\n    id\n    topic { question { id } lastMessage { id } ...TopicStanding }\n  }\n": typeof types.MessageTopicFragmentDoc,
    "\n  fragment ParticipantRow on Participant {\n    member { id name }\n    responses { used limit }\n    latestTurn { actions { retry { open } } ...TurnRow }\n  }\n": typeof types.ParticipantRowFragmentDoc,
    "\n  fragment TopicParticipants on Topic {\n    id\n    participants(first: 200) { edges { node { ...ParticipantRow } } }\n  }\n": typeof types.TopicParticipantsFragmentDoc,
    "\n  query TopicParticipants($id: ID!) {\n    topic(id: $id) { id ...TopicParticipants }\n  }\n": typeof types.TopicParticipantsDocument,
    "\n  mutation RetryTurn($input: RetryTurnInput!) {\n    result: retryTurn(input: $input) { __typename ...Refusal }\n  }\n": typeof types.RetryTurnDocument,
    "\n  query TopicTurns($id: ID!, $before: String) {\n    topic(id: $id) {\n      id\n      turns(last: 50, before: $before) {\n        edges { node { ...TurnRow } }\n        pageInfo { ...EarlierPages }\n      }\n      ...TopicStanding\n      ...TopicParticipants\n    }\n  }\n": typeof types.TopicTurnsDocument,
    "\n  query Turn($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Turn { ...TurnRow }\n    }\n  }\n": typeof types.TurnDocument,
    "\n  query TurnActivity($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run {\n        activities(first: 200, after: $after) {\n          edges { node { ...ActivityRow } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": typeof types.TurnActivityDocument,
    "\n  fragment TurnRow on Turn {\n    id\n    createdAt\n    kind\n    status\n    reason\n    attempts\n    member { id name }\n    run { id createdAt status }\n  }\n": typeof types.TurnRowFragmentDoc,
    "\n  fragment LiveCall on ModelCall {\n    ...CallRow\n    agent { id usageToday { ...Spend } }\n    run { id task { id usage { ...Spend } } }\n  }\n": typeof types.LiveCallFragmentDoc,
    "\n  fragment LiveTaskBudget on Workspace {\n    ...TaskBudget\n  }\n": typeof types.LiveTaskBudgetFragmentDoc,
    "\n  fragment CallRow on ModelCall {\n    id\n    createdAt\n    outcome\n    problem\n    providerName\n    modelName\n    servedModel\n    responseId\n    finishReason\n    inputTokens\n    cachedTokens\n    outputTokens\n    estimated\n    cost\n    durationMs\n  }\n": typeof types.CallRowFragmentDoc,
    "\n  query RunCalls($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run {\n        calls(first: 200, after: $after) {\n          edges { node { ...CallRow } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": typeof types.RunCallsDocument,
    "\n  query RawResponse($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on ModelCall { rawResponse }\n    }\n  }\n": typeof types.RawResponseDocument,
    "\n  fragment Spend on Usage {\n    calls\n    inputTokens\n    cachedTokens\n    outputTokens\n    durationMs\n    cost\n  }\n": typeof types.SpendFragmentDoc,
    "\n  fragment TaskBudget on Workspace {\n    id\n    revision\n    taskTokenBudget\n  }\n": typeof types.TaskBudgetFragmentDoc,
    "\n  query TaskBudgetSetting {\n    workspace { ...TaskBudget }\n  }\n": typeof types.TaskBudgetSettingDocument,
    "\n  fragment UsageRow on UsageGroup {\n    day\n    agent { id name }\n    room { id name }\n    project { id name }\n    task { ...TaskHeading }\n    usage { ...Spend unpricedCalls }\n  }\n": typeof types.UsageRowFragmentDoc,
    "\n  query UsageTotals($by: UsageGrouping!, $days: Int!) {\n    usage(by: $by, days: $days, last: 200) {\n      edges { node { ...UsageRow } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n": typeof types.UsageTotalsDocument,
    "\n  query ComparedPatch($id: ID!, $from: String!, $to: String!, $path: String!, $slice: Int!, $reveal: [LineRange!]) {\n    project(id: $id) {\n      id\n      comparison(from: $from, to: $to) {\n        patch(path: $path, slice: $slice, reveal: $reveal) { ...ShownPatch }\n      }\n    }\n  }\n": typeof types.ComparedPatchDocument,
    "\n  query ComparedFiles($id: ID!, $from: String!, $to: String!, $search: String!, $after: String) {\n    project(id: $id) {\n      id\n      comparison(from: $from, to: $to) {\n        fileCount\n        files(first: 200, after: $after, query: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": typeof types.ComparedFilesDocument,
    "\n  fragment OutsideSummary on OutsideCommits {\n    available\n    count\n    rewritten\n  }\n": typeof types.OutsideSummaryFragmentDoc,
    "\n  fragment OutsidePage on OutsideCommits {\n    ...OutsideSummary\n    commits(first: 200, after: $after) @include(if: $listed) {\n      edges { node { commit subject author authoredAt } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": typeof types.OutsidePageFragmentDoc,
    "\n  query OutsideCommits($id: ID!, $number: Int!, $latest: Boolean!, $listed: Boolean!, $after: String) {\n    project(id: $id) {\n      id\n      outsideCommits @include(if: $latest) { ...OutsidePage }\n      version(number: $number) @skip(if: $latest) { id outsideCommits { ...OutsidePage } }\n    }\n  }\n": typeof types.OutsideCommitsDocument,
    "\n  fragment VersionRow on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    available\n    followsOutsideCommits\n    pullRequest { id number title task { id } }\n  }\n": typeof types.VersionRowFragmentDoc,
    "\n  query Versions($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      versions(last: 100, before: $before) {\n        edges { node { ...VersionRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": typeof types.VersionsDocument,
    "\n  query Version($id: ID!, $number: Int!) {\n    project(id: $id) {\n      id\n      version(number: $number) { ...VersionRow ...VersionReceipt }\n    }\n  }\n": typeof types.VersionDocument,
};
const documents: Documents = {
    "\n  mutation CreateAgent($input: CreateAgentInput!) {\n    result: createAgent(input: $input) { __typename ...Refusal }\n  }\n": types.CreateAgentDocument,
    "\n  mutation UpdateAgent($input: UpdateAgentInput!) {\n    result: updateAgent(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateAgentDocument,
    "\n  mutation CopyAgent($input: CopyAgentInput!) {\n    result: copyAgent(input: $input) { __typename ...Refusal ... on Agent { id } }\n  }\n": types.CopyAgentDocument,
    "\n  mutation RemoveAgent($input: RemoveAgentInput!) {\n    result: removeAgent(input: $input) { __typename ...Refusal }\n  }\n": types.RemoveAgentDocument,
    "\n  fragment SavedAgent on Agent {\n    id\n    createdAt\n    revision\n    name\n    role\n    instructions\n    engine\n    acpCommand\n    environmentNames\n    preset\n    enabled\n    dailyTokenBudget\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    model { id name }\n    projects(first: 200) { edges { node { id } } }\n    usageToday { ...Spend }\n  }\n": types.SavedAgentFragmentDoc,
    "\n  query Agents($after: String) {\n    agents(first: 200, after: $after) {\n      edges { node { ...SavedAgent } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.AgentsDocument,
    "\n  query Engines {\n    engines { kind description enforced notEnforced }\n    acpAgents { name command }\n  }\n": types.EnginesDocument,
    "\n  fragment LiveAgent on Agent {\n    ...SavedAgent\n    removedAt\n  }\n": types.LiveAgentFragmentDoc,
    "\n  fragment MemberSettings on Member {\n    revision\n    enabled\n    agent { id enabled }\n    model { id }\n    projects(first: 200) { edges { node { id } } }\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    ...Seat\n  }\n": types.MemberSettingsFragmentDoc,
    "\n  mutation AddMember($input: AddMemberInput!) {\n    result: addMember(input: $input) { __typename ...Refusal }\n  }\n": types.AddMemberDocument,
    "\n  mutation CopyMember($input: CopyMemberInput!) {\n    result: copyMember(input: $input) { __typename ...Refusal }\n  }\n": types.CopyMemberDocument,
    "\n  query Restrictable {\n    restrictableTools\n    mcpServers(first: 200) { edges { node { id name } } }\n    skills(first: 200) { edges { node { name } } }\n  }\n": types.RestrictableDocument,
    "\n  fragment AgreementCard on Agreement {\n    id\n    createdAt\n    revision\n    number\n    enabled\n    room { id }\n    sourceMessage { id }\n    latest { ...AgreementVersion }\n    notices(last: 10) { edges { node { ...AgreementNotice } } }\n  }\n": types.AgreementCardFragmentDoc,
    "\n  mutation EditAgreement($input: EditAgreementInput!) {\n    result: editAgreement(input: $input) { __typename ...Refusal }\n  }\n": types.EditAgreementDocument,
    "\n  mutation DisableAgreement($input: DisableAgreementInput!) {\n    result: disableAgreement(input: $input) { __typename ...Refusal }\n  }\n": types.DisableAgreementDocument,
    "\n  query RoomAgreements($id: ID!, $after: String) {\n    room(id: $id) {\n      id\n      name\n      agreements(first: 50, after: $after) {\n        edges { node { ...AgreementCard } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": types.RoomAgreementsDocument,
    "\n  fragment AgreementVersion on AgreementVersion {\n    id\n    createdAt\n    number\n    change\n    body\n  }\n": types.AgreementVersionFragmentDoc,
    "\n  query AgreementHistory($id: ID!, $before: String) {\n    agreement(id: $id) {\n      id\n      versions(last: 10, before: $before) {\n        edges { node { ...AgreementVersion } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.AgreementHistoryDocument,
    "\n  mutation RestoreAgreement($input: RestoreAgreementInput!) {\n    result: restoreAgreement(input: $input) { __typename ...Refusal }\n  }\n": types.RestoreAgreementDocument,
    "\n  fragment LiveAgreement on Agreement {\n    ...AgreementCard\n    sourceMessage { id agreement { id number } }\n  }\n": types.LiveAgreementFragmentDoc,
    "\n  fragment LiveAgreementVersion on AgreementVersion {\n    ...AgreementVersion\n    agreement { id }\n  }\n": types.LiveAgreementVersionFragmentDoc,
    "\n  fragment LiveAgreementNotice on AgreementNotice {\n    ...AgreementNotice\n  }\n": types.LiveAgreementNoticeFragmentDoc,
    "\n  fragment AgreementNotice on AgreementNotice {\n    id\n    createdAt\n    adoptedAt\n    task { id number project { id name } }\n    version { id number }\n  }\n": types.AgreementNoticeFragmentDoc,
    "\n  query TasksBehind($id: ID!) {\n    agreement(id: $id) {\n      id\n      tasksBehind(last: 50) {\n        edges { node { id revision number title ...TaskStanding project { id name } } }\n        pageInfo { hasPreviousPage }\n      }\n    }\n  }\n": types.TasksBehindDocument,
    "\n  mutation NotifyTasks($input: NotifyTasksInput!) {\n    result: notifyTasks(input: $input) { __typename ...Refusal }\n  }\n": types.NotifyTasksDocument,
    "\n  fragment MessageAgreement on Message {\n    id\n    body\n    citable\n    room { id }\n    agreement { id number }\n  }\n": types.MessageAgreementFragmentDoc,
    "\n  mutation PinAgreement($input: PinAgreementInput!) {\n    result: pinAgreement(input: $input) { __typename ...Refusal }\n  }\n": types.PinAgreementDocument,
    "\n  query EventCursor {\n    workspace { id eventCursor }\n  }\n": types.EventCursorDocument,
    "\n  fragment Refusal on Error {\n    message\n  }\n": types.RefusalFragmentDoc,
    "\n  fragment EarlierPages on PageInfo {\n    hasPreviousPage\n    startCursor\n  }\n": types.EarlierPagesFragmentDoc,
    "\n  fragment LaterPages on PageInfo {\n    hasNextPage\n    endCursor\n  }\n": types.LaterPagesFragmentDoc,
    "\n  fragment Attached on AttachmentConnection {\n    edges { node { ...AttachedFile } }\n  }\n": types.AttachedFragmentDoc,
    "\n  query UploadedFile($id: ID!) {\n    node(id: $id) { __typename id ... on Attachment { ...AttachedFile } }\n  }\n": types.UploadedFileDocument,
    "\n  fragment AttachedFile on Attachment {\n    id\n    name\n    mediaType\n    sizeBytes\n    downloadUrl\n  }\n": types.AttachedFileFragmentDoc,
    "\n  mutation AdoptCheck($input: AdoptCheckInput!) {\n    result: adoptCheck(input: $input) { __typename ...Refusal }\n  }\n": types.AdoptCheckDocument,
    "\n  mutation DropCheck($input: DropCheckInput!) {\n    result: dropCheck(input: $input) { __typename ...Refusal }\n  }\n": types.DropCheckDocument,
    "\n  fragment DeliveryInspection on Delivery {\n    id\n    syntax { clean parsedFiles excludedFiles unparsedPaths errorCount errors { path line message } }\n    flags { kind message }\n  }\n": types.DeliveryInspectionFragmentDoc,
    "\n  mutation AbandonTask($input: AbandonTaskInput!) {\n    result: abandonTask(input: $input) { __typename ...Refusal }\n  }\n": types.AbandonTaskDocument,
    "\n  query CleanupPreview($taskId: ID, $projectId: ID) {\n    cleanupPreview(taskId: $taskId, projectId: $projectId) {\n      token\n      sizeBytes\n      hasMore\n      items { task { id number title project { id name } } paths sizeBytes blockers { message } }\n    }\n  }\n": types.CleanupPreviewDocument,
    "\n  mutation CleanUp($input: CleanUpInput!) {\n    result: cleanUp(input: $input) { __typename ...Refusal ... on StartedCleanup { tasks(first: 200) { edges { node { id } } } } }\n  }\n": types.CleanUpDocument,
    "\n  query Cleanups($ids: [ID!]!) {\n    nodes(ids: $ids) { __typename id ... on Task { cleanup { state sizeBytes error createdAt } } }\n  }\n": types.CleanupsDocument,
    "\n  fragment TaskCleanup on Task {\n    id\n    revision\n    number\n    branches { ref undelivered }\n    cleanup { state sizeBytes error createdAt }\n    actions { abandon { open } cleanUp { open } }\n  }\n": types.TaskCleanupFragmentDoc,
    "\n  query OpenDeliveries($id: ID!) {\n    project(id: $id) {\n      id\n      pullRequests(states: [OPEN], last: 20) { edges { node { id number title delivery { id commit } } } }\n    }\n  }\n": types.OpenDeliveriesDocument,
    "\n  fragment BrowsedPull on PullRequest {\n    id\n    project { id }\n    delivery { id commit }\n    deliveries(last: 200) { edges { node { id commit } } }\n  }\n": types.BrowsedPullFragmentDoc,
    "\n  query CodeSnapshot($id: ID!, $at: String) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        commit\n        downloadPrefix\n        delivery { id number pullRequest { id number title task { id } } }\n      }\n    }\n  }\n": types.CodeSnapshotDocument,
    "\n  fragment ShownEntry on TreeEntry {\n    path\n    name\n    kind\n    content { ...ShownContent }\n  }\n": types.ShownEntryFragmentDoc,
    "\n  query CodeEntry($id: ID!, $at: String!, $path: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        entry(path: $path) {\n          ...ShownEntry\n          pinnedCommit\n          readme { ...ShownEntry }\n        }\n      }\n    }\n  }\n": types.CodeEntryDocument,
    "\n  fragment ShownContent on FileContent {\n    format\n    sizeBytes\n    text\n    lineCount\n    truncated\n  }\n": types.ShownContentFragmentDoc,
    "\n  query FolderEntries($id: ID!, $at: String!, $path: String!, $after: String) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        entry(path: $path) {\n          entries(first: 200, after: $after) {\n            edges { node { path name kind } }\n            pageInfo { ...LaterPages }\n          }\n        }\n      }\n    }\n  }\n": types.FolderEntriesDocument,
    "\n  query FindFiles($id: ID!, $at: String!, $query: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        findFiles(query: $query, first: 50) { edges { node { path } } pageInfo { hasNextPage } }\n      }\n    }\n  }\n": types.FindFilesDocument,
    "\n  fragment BlamedLines on BlameSpan {\n    from\n    to\n    commit\n    subject\n    author\n    authoredAt\n    version { id number project { id name } }\n    delivery { id pullRequest { id number task { id } } }\n  }\n": types.BlamedLinesFragmentDoc,
    "\n  query TaskAsked($id: ID!) {\n    task(id: $id) { id sourceMessage { id body createdAt room { id name } } }\n  }\n": types.TaskAskedDocument,
    "\n  query Blame($id: ID!, $at: String!, $path: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) { entry(path: $path) { blame { spans { ...BlamedLines } } } }\n    }\n  }\n": types.BlameDocument,
    "\n  query MessageContext($id: ID!) {\n    node(id: $id) {\n      id\n      ... on Message { context { id } }\n    }\n  }\n": types.MessageContextDocument,
    "\n  fragment LiveSnapshot on ContextSnapshot {\n    id\n    createdAt\n    task { id }\n    compression { ...Compression }\n  }\n": types.LiveSnapshotFragmentDoc,
    "\n  fragment LiveCompression on Compression {\n    ...Compression\n  }\n": types.LiveCompressionFragmentDoc,
    "\n  fragment Compression on Compression {\n    id\n    state\n    modelName\n    batchesDone\n    error\n    rules { agreementNumbers text }\n  }\n": types.CompressionFragmentDoc,
    "\n  query SnapshotOriginals($id: ID!, $after: String) {\n    contextSnapshot(id: $id) {\n      id\n      agreements(first: 10, after: $after) {\n        edges { node { id number body agreement { id number } } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": types.SnapshotOriginalsDocument,
    "\n  fragment Snapshot on ContextSnapshot {\n    id\n    createdAt\n    budgetBytes\n    usedBytes\n    text\n    agreementCount\n    needsCompression\n    compression { ...Compression }\n    excerpts { section label text omittedBytes message { id room { id } } }\n    cuts { section description }\n  }\n": types.SnapshotFragmentDoc,
    "\n  query ContextSnapshot($id: ID!) {\n    contextSnapshot(id: $id) { ...Snapshot }\n  }\n": types.ContextSnapshotDocument,
    "\n  query TaskContexts($id: ID!, $after: String) {\n    task(id: $id) {\n      id\n      contexts(first: 50, after: $after) {\n        edges { node { id createdAt } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": types.TaskContextsDocument,
    "\n  query ProjectExport($id: ID!) {\n    project(id: $id) { id recordUrl bundle { downloadUrl problem lostVersions } }\n  }\n": types.ProjectExportDocument,
    "\n  query WorkspaceExport {\n    workspace { id recordUrl }\n  }\n": types.WorkspaceExportDocument,
    "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    kind\n    subject\n    detail\n    choices { key label approves }\n    run { id member { id name } }\n    task { ...TaskHeading }\n  }\n": types.GateCardFragmentDoc,
    "\n  mutation AnswerGate($input: AnswerGateInput!) {\n    result: answerGate(input: $input) { __typename ...Refusal }\n  }\n": types.AnswerGateDocument,
    "\n  fragment LiveGate on Gate {\n    ...GateCard\n    status\n    room { id }\n  }\n": types.LiveGateFragmentDoc,
    "\n  fragment InboxItem on Request {\n    id\n    createdAt\n    title\n    state\n    outcome\n    taskCount\n    room { id name }\n    message { id }\n    needs { kind message task { id number title project { id name } } }\n    ...RequestTasks\n  }\n": types.InboxItemFragmentDoc,
    "\n  query Inbox($needsUser: Boolean, $running: Boolean, $after: String) {\n    requests(needsUser: $needsUser, running: $running, first: 50, after: $after) {\n      edges { node { ...InboxItem } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.InboxDocument,
    "\n  fragment IssueRemark on IssueComment {\n    id\n    createdAt\n    body\n    viaToken { ...ViaToken }\n  }\n": types.IssueRemarkFragmentDoc,
    "\n  query IssueComments($id: ID!, $after: String) {\n    issue(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...IssueRemark } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": types.IssueCommentsDocument,
    "\n  mutation CommentOnIssue($input: CommentOnIssueInput!) {\n    result: commentOnIssue(input: $input) { __typename ...Refusal }\n  }\n": types.CommentOnIssueDocument,
    "\n  mutation CreateIssue($input: CreateIssueInput!) {\n    result: createIssue(input: $input) { __typename ...Refusal ... on Issue { id } }\n  }\n": types.CreateIssueDocument,
    "\n  mutation UpdateIssue($input: UpdateIssueInput!) {\n    result: updateIssue(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateIssueDocument,
    "\n  fragment IssueRow on Issue {\n    id\n    createdAt\n    number\n    title\n    state\n    commentCount\n    suggestedGoal\n  }\n": types.IssueRowFragmentDoc,
    "\n  query Issues($id: ID!, $states: [IssueState!], $query: String!, $searching: Boolean!, $before: String) {\n    project(id: $id) {\n      id\n      issues(states: $states, last: 100, before: $before) @skip(if: $searching) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n      searchIssues(query: $query, states: $states, last: 100, before: $before) @include(if: $searching) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.IssuesDocument,
    "\n  fragment IssueView on Issue {\n    id\n    revision\n    viaToken { ...ViaToken }\n    createdAt\n    number\n    title\n    body\n    state\n    closedAt\n    suggestedGoal\n    project { id homeRoom { id } }\n    closedBy { id number task { id } }\n    tasks(last: 50) { edges { node { ...TaskRow } } }\n    actions {\n      edit { open reason }\n      comment { open reason }\n      close { open reason }\n      reopen { open reason }\n      startTask { open reason }\n    }\n  }\n": types.IssueViewFragmentDoc,
    "\n  query Issue($id: ID!) {\n    issue(id: $id) { ...IssueView }\n  }\n": types.IssueDocument,
    "\n  mutation CloseIssue($input: CloseIssueInput!) {\n    result: closeIssue(input: $input) { __typename ...Refusal }\n  }\n": types.CloseIssueDocument,
    "\n  mutation ReopenIssue($input: ReopenIssueInput!) {\n    result: reopenIssue(input: $input) { __typename ...Refusal }\n  }\n": types.ReopenIssueDocument,
    "\n  fragment LiveIssue on Issue {\n    ...IssueRow\n    ...IssueView\n  }\n": types.LiveIssueFragmentDoc,
    "\n  fragment LiveIssueComment on IssueComment {\n    ...IssueRemark\n    issue { id commentCount }\n  }\n": types.LiveIssueCommentFragmentDoc,
    "\n  fragment IntegrationCard on Integration {\n    id\n    revision\n    number\n    state\n    targetCommit\n    worktreePath\n    resolvedBy\n    conflictCount\n    conflicts(first: 200) { edges { node { path kind } } }\n    delivery { id number baseCommit }\n    candidate { id commit }\n    actions { freeze { open } resolve { open } cancel { open } }\n  }\n": types.IntegrationCardFragmentDoc,
    "\n  mutation FreezeIntegration($input: FreezeIntegrationInput!) {\n    result: freezeIntegration(input: $input) { __typename ...Refusal }\n  }\n": types.FreezeIntegrationDocument,
    "\n  mutation CancelIntegration($input: CancelIntegrationInput!) {\n    result: cancelIntegration(input: $input) { __typename ...Refusal }\n  }\n": types.CancelIntegrationDocument,
    "\n  fragment LiveIntegration on Integration {\n    ...IntegrationCard\n  }\n": types.LiveIntegrationFragmentDoc,
    "\n  fragment LiveQueueEntry on QueueEntry {\n    ...QueueRow\n  }\n": types.LiveQueueEntryFragmentDoc,
    "\n  fragment LiveLanding on Version {\n    ...VersionReceipt\n    project { id latestVersion { id } }\n  }\n": types.LiveLandingFragmentDoc,
    "\n  fragment QueueStatus on QueueEntry {\n    id\n    state\n    reason\n    project { id }\n    delivery { id }\n    actions { leave { open } resume { open } }\n  }\n": types.QueueStatusFragmentDoc,
    "\n  fragment QueueRow on QueueEntry {\n    ...QueueStatus\n    createdAt\n    pullRequest { id number title task { ...TaskStanding } actions { acceptAndMerge { open reason } } }\n  }\n": types.QueueRowFragmentDoc,
    "\n  query MergeQueue($id: ID!) {\n    project(id: $id) {\n      id\n      mergeQueue(first: 200) { edges { node { ...QueueRow } } }\n    }\n  }\n": types.MergeQueueDocument,
    "\n  mutation LeaveMergeQueue($input: LeaveMergeQueueInput!) {\n    result: leaveMergeQueue(input: $input) { __typename ...Refusal }\n  }\n": types.LeaveMergeQueueDocument,
    "\n  mutation ResumeMergeQueue($input: ResumeMergeQueueInput!) {\n    result: resumeMergeQueue(input: $input) { __typename ...Refusal }\n  }\n": types.ResumeMergeQueueDocument,
    "\n  mutation ResolveIntegration($input: ResolveIntegrationInput!) {\n    result: resolveIntegration(input: $input) { __typename ...Refusal }\n  }\n": types.ResolveIntegrationDocument,
    "\n  mutation RevertVersion($input: RevertVersionInput!) {\n    result: revertVersion(input: $input) { __typename ... on Task { id } ...Refusal }\n  }\n": types.RevertVersionDocument,
    "\n  fragment LiveMcpServer on McpServer {\n    ...McpServerRow\n    removedAt\n  }\n": types.LiveMcpServerFragmentDoc,
    "\n  fragment McpServerRow on McpServer {\n    id\n    createdAt\n    revision\n    name\n    transport\n    address\n    secretNames\n    enabled\n  }\n": types.McpServerRowFragmentDoc,
    "\n  query McpServers {\n    mcpServers(first: 200) { edges { node { ...McpServerRow } } }\n  }\n": types.McpServersDocument,
    "\n  mutation CheckMcpServer($input: CheckMcpServerInput!) {\n    result: checkMcpServer(input: $input) {\n      __typename\n      ...Refusal\n      ... on McpCheck { problem tools { name description } }\n    }\n  }\n": types.CheckMcpServerDocument,
    "\n  mutation RemoveMcpServer($input: RemoveMcpServerInput!) {\n    result: removeMcpServer(input: $input) { __typename ...Refusal }\n  }\n": types.RemoveMcpServerDocument,
    "\n  mutation AddMcpServer($input: AddMcpServerInput!) {\n    result: addMcpServer(input: $input) { __typename ...Refusal }\n  }\n": types.AddMcpServerDocument,
    "\n  mutation UpdateMcpServer($input: UpdateMcpServerInput!) {\n    result: updateMcpServer(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateMcpServerDocument,
    "\n  mutation DiscoverModels($input: DiscoverModelsInput!) {\n    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }\n  }\n": types.DiscoverModelsDocument,
    "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { __typename ...Refusal }\n  }\n": types.ConnectModelDocument,
    "\n  fragment LiveModel on Model {\n    ...ModelChoice\n    removedAt\n  }\n": types.LiveModelFragmentDoc,
    "\n  fragment LiveProvider on Provider {\n    ...ProviderSummary\n  }\n": types.LiveProviderFragmentDoc,
    "\n  mutation UpdateModel($input: UpdateModelInput!) {\n    result: updateModel(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateModelDocument,
    "\n  mutation RemoveProvider($input: RemoveProviderInput!) {\n    result: removeProvider(input: $input) { __typename ...Refusal }\n  }\n": types.RemoveProviderDocument,
    "\n  mutation RemoveModel($input: RemoveModelInput!) {\n    result: removeModel(input: $input) { __typename ...Refusal }\n  }\n": types.RemoveModelDocument,
    "\n  fragment ProviderSummary on Provider {\n    id\n    revision\n    name\n    baseUrl\n    hasKey\n    keyVariable\n    maxConcurrentCalls\n    callTimeoutSeconds\n    scripted\n  }\n": types.ProviderSummaryFragmentDoc,
    "\n  fragment ModelChoice on Model {\n    id\n    createdAt\n    revision\n    name\n    contextTokens\n    acceptsImages\n    inputPrice\n    cachedPrice\n    outputPrice\n    readiness { state reason }\n    provider { ...ProviderSummary }\n  }\n": types.ModelChoiceFragmentDoc,
    "\n  query Models {\n    models(first: 200) { edges { node { ...ModelChoice } } }\n  }\n": types.ModelsDocument,
    "\n  query ProviderPresets {\n    providerPresets { name kind baseUrl needsKey foundKeyVariable }\n  }\n": types.ProviderPresetsDocument,
    "\n  mutation UpdateProvider($input: UpdateProviderInput!) {\n    result: updateProvider(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateProviderDocument,
    "\n  mutation CheckProvider($input: CheckProviderInput!) {\n    result: checkProvider(input: $input) { __typename ...Refusal }\n  }\n": types.CheckProviderDocument,
    "\n  query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {\n    room(id: $roomId) {\n      id\n      modelsFor(intent: $intent, projectId: $projectId) { edges { node { ...ModelChoice } } }\n    }\n  }\n": types.RoomModelsDocument,
    "\n  fragment LiveNotification on Notification {\n    ...PendingNotification\n    state\n  }\n": types.LiveNotificationFragmentDoc,
    "\n  mutation UpdateNotificationSettings($input: UpdateNotificationSettingsInput!) {\n    result: updateNotificationSettings(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateNotificationSettingsDocument,
    "\n  fragment PendingNotification on Notification {\n    id\n    revision\n    title\n    body\n    dueAt\n    room { id }\n    request { id message { id } }\n  }\n": types.PendingNotificationFragmentDoc,
    "\n  query Notifications {\n    notifications(first: 50) { edges { node { ...PendingNotification } } }\n  }\n": types.NotificationsDocument,
    "\n  mutation ClaimNotification($input: ClaimNotificationInput!) {\n    result: claimNotification(input: $input) { __typename ...Refusal ... on Notification { state } }\n  }\n": types.ClaimNotificationDocument,
    "\n  mutation SettleNotification($input: SettleNotificationInput!) {\n    result: settleNotification(input: $input) { __typename ...Refusal }\n  }\n": types.SettleNotificationDocument,
    "\n  fragment PaletteTask on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    project { id name }\n  }\n": types.PaletteTaskFragmentDoc,
    "\n  query Palette($query: String!, $number: Int, $isNumber: Boolean!, $size: Int!) {\n    tasks(number: $number, last: $size) @include(if: $isNumber) {\n      edges { node { ...PaletteTask } }\n      pageInfo { hasPreviousPage }\n    }\n    searchTasks(query: $query, last: $size) { edges { node { ...PaletteTask } } pageInfo { hasPreviousPage } }\n    searchMessages(query: $query, last: 4) { edges { node { id body room { id name } } } }\n  }\n": types.PaletteDocument,
    "\n  fragment Inspection on RepositoryInspection {\n    root\n    name\n    hasCommits\n    branch\n    branches\n    setup { command source }\n    checks { command source }\n    hosts\n    warnings\n    project { id name homeRoom { id } }\n  }\n": types.InspectionFragmentDoc,
    "\n  mutation InspectRepository($input: InspectRepositoryInput!) {\n    result: inspectRepository(input: $input) { __typename ...Refusal ...Inspection }\n  }\n": types.InspectRepositoryDocument,
    "\n  mutation AddProject($input: AddProjectInput!) {\n    result: addProject(input: $input) { __typename ...Refusal ... on Project { id homeRoom { id } } }\n  }\n": types.AddProjectDocument,
    "\n  mutation ArchiveProject($input: ArchiveProjectInput!) {\n    result: archiveProject(input: $input) { __typename ...Refusal }\n  }\n": types.ArchiveProjectDocument,
    "\n  mutation RestoreProject($input: RestoreProjectInput!) {\n    result: restoreProject(input: $input) { __typename ...Refusal }\n  }\n": types.RestoreProjectDocument,
    "\n  query Branches($id: ID!) {\n    project(id: $id) { id branches }\n  }\n": types.BranchesDocument,
    "\n  fragment CatalogRow on Project {\n    id\n    name\n    address\n    path\n    description\n    archivedAt\n    starCount\n    latestVersion { id number }\n    origin { id number project { id name } }\n  }\n": types.CatalogRowFragmentDoc,
    "\n  query Catalog($query: String, $archived: Boolean, $after: String) {\n    projectCount(query: $query, archived: $archived)\n    searchProjects(query: $query, archived: $archived, first: 100, after: $after) {\n      edges { node { ...CatalogRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.CatalogDocument,
    "\n  mutation CreateProject($input: CreateProjectInput!) {\n    result: createProject(input: $input) { __typename ...Refusal ... on Project { id } }\n  }\n": types.CreateProjectDocument,
    "\n  query ForkedVersion($id: ID!, $number: Int!) {\n    project(id: $id) { id version(number: $number) { id number } }\n  }\n": types.ForkedVersionDocument,
    "\n  mutation ForkProject($input: ForkProjectInput!) {\n    result: forkProject(input: $input) { __typename ...Refusal ... on Project { id } }\n  }\n": types.ForkProjectDocument,
    "\n  fragment ForkRow on Project {\n    id\n    createdAt\n    name\n    latestVersion { id number }\n    origin { id number commit project { id name } }\n  }\n": types.ForkRowFragmentDoc,
    "\n  fragment TaskBranches on Task {\n    id\n    createdAt\n    number\n    title\n    branches { undelivered checkoutCommand }\n    pullRequest { id delivery { id commit } }\n  }\n": types.TaskBranchesFragmentDoc,
    "\n  query Forks($id: ID!, $after: String) {\n    project(id: $id) {\n      id\n      forks(first: 200, after: $after) { edges { node { ...ForkRow } } pageInfo { ...LaterPages } }\n    }\n  }\n": types.ForksDocument,
    "\n  query RetainedBranches($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      tasksWithBranches(last: 30, before: $before) { edges { node { ...TaskBranches } } pageInfo { ...EarlierPages } }\n    }\n  }\n": types.RetainedBranchesDocument,
    "\n  fragment LiveProject on Project {\n    ...ProjectFrame\n    ...ProjectStars\n  }\n": types.LiveProjectFragmentDoc,
    "\n  fragment LiveVersion on Version {\n    ...VersionRow\n    project { id latestVersion { id number } }\n  }\n": types.LiveVersionFragmentDoc,
    "\n  fragment LiveBranches on Task {\n    ...TaskBranches\n    project { id }\n  }\n": types.LiveBranchesFragmentDoc,
    "\n  fragment LiveStar on Star {\n    id\n    project { ...ProjectStars }\n  }\n": types.LiveStarFragmentDoc,
    "\n  fragment ProjectFrame on Project {\n    ...ProjectChoice\n    ...ProjectSettings\n    ...CatalogRow\n    ...ForkRow\n  }\n": types.ProjectFrameFragmentDoc,
    "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectFrame\n      ...ProjectStars\n      problem { message }\n      homeRoom { id archivedAt }\n    }\n  }\n": types.ProjectDocument,
    "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    description\n    archivedAt\n    path\n    defaultBranch\n    setupCommand\n    copiedFiles\n    checkCommands\n    reviewRequired\n    ...CommandRules\n    automaticRepair\n    syntaxExclusions\n  }\n": types.ProjectSettingsFragmentDoc,
    "\n  fragment ProjectStars on Project {\n    id\n    starCount\n    starred\n    stars(last: 20) { edges { node { id agent { id name } } } }\n  }\n": types.ProjectStarsFragmentDoc,
    "\n  mutation StarProject($input: StarProjectInput!) {\n    result: starProject(input: $input) { __typename ...Refusal }\n  }\n": types.StarProjectDocument,
    "\n  mutation UnstarProject($input: UnstarProjectInput!) {\n    result: unstarProject(input: $input) { __typename ...Refusal }\n  }\n": types.UnstarProjectDocument,
    "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateProjectDocument,
    "\n  fragment LiveProposal on Proposal {\n    ...ProposalCard\n  }\n": types.LiveProposalFragmentDoc,
    "\n  fragment ProposalCard on Proposal {\n    id\n    revision\n    kind\n    state\n    rationale\n    text\n    name\n    role\n    actions { adopt { open reason } dismiss { open } }\n    room { id }\n    project { id name }\n    agent { id name }\n    agreement { id number }\n    task { id number }\n    member { id name }\n  }\n": types.ProposalCardFragmentDoc,
    "\n  mutation AdoptProposal($input: AdoptProposalInput!) {\n    result: adoptProposal(input: $input) { __typename ...Refusal }\n  }\n": types.AdoptProposalDocument,
    "\n  mutation DismissProposal($input: DismissProposalInput!) {\n    result: dismissProposal(input: $input) { __typename ...Refusal }\n  }\n": types.DismissProposalDocument,
    "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    createdAt\n    run { id createdAt endedAt }\n    baseResult\n    baseRun { id endedAt }\n  }\n": types.CheckRowFragmentDoc,
    "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    ...DeliveryInspection\n    pullRequest { id }\n    checkActions { rerun { open reason } decide { open reason } }\n    earlierChecks(last: 50) { edges { node { ...CheckRow } } pageInfo { hasPreviousPage } }\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n": types.DeliveryChecksFragmentDoc,
    "\n  fragment UserComment on Comment {\n    id\n    createdAt\n    body\n    commit\n    path\n    side\n    line\n    excerpt\n    sent\n    viaToken { ...ViaToken }\n    attachments { ...Attached }\n  }\n": types.UserCommentFragmentDoc,
    "\n  query PullComments($id: ID!, $after: String) {\n    pullRequest(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...UserComment } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": types.PullCommentsDocument,
    "\n  mutation CommentOnPullRequest($input: CommentOnPullRequestInput!) {\n    result: commentOnPullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.CommentOnPullRequestDocument,
    "\n  mutation DeleteComment($input: DeleteCommentInput!) {\n    result: deleteComment(input: $input) { __typename ...Refusal }\n  }\n": types.DeleteCommentDocument,
    "\n  fragment CopiedFiles on PullRequest {\n    id\n    copies(last: 200) { edges { node { id path sourcePath sourceCommit sha256 sourceProject { id name } } } }\n  }\n": types.CopiedFilesFragmentDoc,
    "\n  fragment DeliveryEvidence on Delivery {\n    number\n    commit\n    baseCommit\n    summary\n    ...Evidence\n    ...DeliveryChecks\n    review { ...ReviewReport }\n    reviews(last: 200) { edges { node { ...ReviewReport } } }\n  }\n": types.DeliveryEvidenceFragmentDoc,
    "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    ...CopiedFiles\n    ...BrowsedPull\n    actions { requestReview { open reason } }\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 200) { edges { node { id number origin withdrawn commit baseCommit review { id outdated } } } }\n    version { ...VersionReceipt }\n  }\n": types.PullRequestPaneFragmentDoc,
    "\n  query EarlierDelivery($id: ID!) {\n    node(id: $id) { __typename id ...DeliveryEvidence }\n  }\n": types.EarlierDeliveryDocument,
    "\n  fragment Evidence on Delivery {\n    id\n    fileCount\n    additions\n    deletions\n    verification\n    ...DeliveryInspection\n    review { id verdict }\n  }\n": types.EvidenceFragmentDoc,
    "\n  fragment ChangedFile on ChangedFile {\n    path\n    previousPath\n    status\n    additions\n    deletions\n    binary\n  }\n": types.ChangedFileFragmentDoc,
    "\n  query DeliveryFiles($id: ID!, $since: ID, $search: String, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after, since: $since, query: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": types.DeliveryFilesDocument,
    "\n  query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) { ...ShownPatch }\n      }\n    }\n  }\n": types.DeliveryPatchDocument,
    "\n  fragment Finding on Finding {\n    path\n    side\n    line\n    problem\n    evidence\n    consequence\n    fix\n  }\n": types.FindingFragmentDoc,
    "\n  fragment LivePullRequest on PullRequest {\n    ...PullRequestPane\n    ...PullRequestRow\n    ...Revisions\n    ...Revisable\n    project { id }\n    task { id pullRequest { id } }\n  }\n": types.LivePullRequestFragmentDoc,
    "\n  fragment LiveDelivery on Delivery {\n    pullRequest {\n      id\n      deliveries(last: 20) {\n        edges {\n          node {\n            id\n            checkActions { rerun { open reason } decide { open reason } }\n            reviews(last: 20) { edges { node { id outdated } } }\n          }\n        }\n      }\n    }\n  }\n": types.LiveDeliveryFragmentDoc,
    "\n  fragment LiveComment on Comment {\n    ...UserComment\n    deleted\n    pullRequest { id }\n  }\n": types.LiveCommentFragmentDoc,
    "\n  fragment ShownPatch on Patch {\n    file { ...ChangedFile }\n    sizes { beforeBytes afterBytes tooLarge }\n    text\n    truncated\n    slice\n    sliceCount\n    gaps { from to }\n  }\n": types.ShownPatchFragmentDoc,
    "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    nextMove\n    targetBranch\n    delivery { id commit baseCommit verification }\n    project { id latestVersion { id } }\n    integration { ...IntegrationCard }\n    queueEntry { ...QueueStatus }\n    actions {\n      mergeWhenReady { open reason }\n      integrate { open reason }\n      accept { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n": types.PullActionsFragmentDoc,
    "\n  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {\n    result: reopenPullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.ReopenPullRequestDocument,
    "\n  mutation AcceptDelivery($input: AcceptDeliveryInput!) {\n    result: acceptDelivery(input: $input) { __typename ...Refusal }\n  }\n": types.AcceptDeliveryDocument,
    "\n  mutation MergePullRequest($input: MergePullRequestInput!) {\n    result: mergePullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.MergePullRequestDocument,
    "\n  mutation MergeWhenReady($input: MergeWhenReadyInput!) {\n    result: mergeWhenReady(input: $input) { __typename ...Refusal }\n  }\n": types.MergeWhenReadyDocument,
    "\n  mutation IntegratePullRequest($input: IntegratePullRequestInput!) {\n    result: integratePullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.IntegratePullRequestDocument,
    "\n  mutation ClosePullRequest($input: ClosePullRequestInput!) {\n    result: closePullRequest(input: $input) { __typename ...Refusal }\n  }\n": types.ClosePullRequestDocument,
    "\n  mutation RerunChecks($input: RerunChecksInput!) {\n    result: rerunChecks(input: $input) { __typename ...Refusal }\n  }\n": types.RerunChecksDocument,
    "\n  fragment PullRequestRow on PullRequest {\n    id\n    createdAt\n    number\n    title\n    state\n    task { ...TaskStanding }\n  }\n": types.PullRequestRowFragmentDoc,
    "\n  query PullRequests($id: ID!, $states: [PullRequestState!], $before: String) {\n    project(id: $id) {\n      id\n      pullRequests(states: $states, last: 100, before: $before) {\n        edges { node { ...PullRequestRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.PullRequestsDocument,
    "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    noteProblem\n    actions { revert { open reason } }\n    receipt {\n      models { name calls inputTokens outputTokens estimated }\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n": types.VersionReceiptFragmentDoc,
    "\n  mutation RequestChanges($input: RequestChangesInput!) {\n    result: requestChanges(input: $input) { __typename ...Refusal }\n  }\n": types.RequestChangesDocument,
    "\n  query PossibleReviewers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      possibleReviewers(first: 200) { edges { node { id name agent { id role } } } }\n    }\n  }\n": types.PossibleReviewersDocument,
    "\n  mutation RequestReview($input: RequestReviewInput!) {\n    result: requestReview(input: $input) { __typename ...Refusal }\n  }\n": types.RequestReviewDocument,
    "\n  fragment ReviewReport on Review {\n    id\n    createdAt\n    commit\n    verdict\n    outdated\n    summary\n    limitations\n    instructions\n    attachments { ...Attached }\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n": types.ReviewReportFragmentDoc,
    "\n  query MergeBlockers($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      mergeBlockers { kind message }\n    }\n  }\n": types.MergeBlockersDocument,
    "\n  fragment LiveRecovery on Run {\n    ...UnsettledRun\n    task { id unsettledRun { id } }\n  }\n": types.LiveRecoveryFragmentDoc,
    "\n  fragment UnsettledRun on Run {\n    id\n    createdAt\n    kind\n    command\n    member { id name }\n    task { ...TaskHeading revision }\n    recovery {\n      state\n      processes { pid command createdAt alive }\n      actions { reattach { open reason } cancel { open reason } retry { open reason } abandon { open reason } }\n    }\n  }\n": types.UnsettledRunFragmentDoc,
    "\n  mutation ReattachRun($input: ReattachRunInput!) {\n    result: reattachRun(input: $input) { __typename ...Refusal }\n  }\n": types.ReattachRunDocument,
    "\n  mutation CancelRun($input: CancelRunInput!) {\n    result: cancelRun(input: $input) { __typename ...Refusal }\n  }\n": types.CancelRunDocument,
    "\n  mutation RetryUnsettled($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": types.RetryUnsettledDocument,
    "\n  query UnsettledRuns {\n    unsettledRuns(first: 200) { edges { node { ...UnsettledRun } } pageInfo { hasNextPage } }\n  }\n": types.UnsettledRunsDocument,
    "\n  mutation ContinueRequest($input: ContinueRequestInput!) {\n    result: continueRequest(input: $input) { __typename ...Refusal }\n  }\n": types.ContinueRequestDocument,
    "\n  fragment PlannedTask on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    project { id name }\n  }\n": types.PlannedTaskFragmentDoc,
    "\n  fragment RequestTasks on Request {\n    taskCount\n    tasks(first: 4) { edges { node { ...PlannedTask } } pageInfo { ...LaterPages } }\n  }\n": types.RequestTasksFragmentDoc,
    "\n  fragment LiveRequest on Request {\n    ...RequestCard\n    ...InboxItem\n    running\n  }\n": types.LiveRequestFragmentDoc,
    "\n  fragment RequestCard on Request {\n    id\n    revision\n    state\n    outcome\n    reason\n    choices\n    needsUser\n    planningSince\n    taskCount\n    mergedCount\n    planner { id name }\n    actions { continue { open } retry { open } stop { open } }\n    additions(first: 20) { edges { node { id question choice body attachments { ...Attached } } } }\n    ...RequestTasks\n  }\n": types.RequestCardFragmentDoc,
    "\n  mutation RetryRequest($input: RetryRequestInput!) {\n    result: retryRequest(input: $input) { __typename ...Refusal }\n  }\n": types.RetryRequestDocument,
    "\n  mutation StopRequest($input: StopRequestInput!) {\n    result: stopRequest(input: $input) { __typename ...Refusal }\n  }\n": types.StopRequestDocument,
    "\n  fragment PicturedTask on Task {\n    ...PlannedTask\n    dependencies(first: 10) { edges { node { id number } } }\n  }\n": types.PicturedTaskFragmentDoc,
    "\n  query RequestPicture($id: ID!) {\n    request(id: $id) { id tasks(first: 50) { edges { node { ...PicturedTask } } } }\n  }\n": types.RequestPictureDocument,
    "\n  query LaterRequestTasks($id: ID!, $after: String) {\n    request(id: $id) { id tasks(first: 50, after: $after) { edges { node { ...PlannedTask } } } }\n  }\n": types.LaterRequestTasksDocument,
    "\n  mutation ArchiveRoom($input: ArchiveRoomInput!) {\n    result: archiveRoom(input: $input) { __typename ...Refusal }\n  }\n": types.ArchiveRoomDocument,
    "\n  mutation RestoreRoom($input: RestoreRoomInput!) {\n    result: restoreRoom(input: $input) { __typename ...Refusal }\n  }\n": types.RestoreRoomDocument,
    "\n  fragment Author on Member {\n    id\n    name\n    agent { id role }\n  }\n": types.AuthorFragmentDoc,
    "\n  fragment ComposerRoom on Room {\n    id\n    projects(first: 200) { edges { node { ...ProjectChoice } } }\n  }\n": types.ComposerRoomFragmentDoc,
    "\n  query Room($id: ID!) {\n    room(id: $id) {\n      id\n      actions { sendMessage { open } }\n      gates(first: 50) { edges { node { ...GateCard } } }\n      ...ComposerRoom\n      ...RoomMembers\n      ...TimelineRoom\n    }\n  }\n": types.RoomDocument,
    "\n  fragment LiveRoomCounts on Event {\n    room { id attentionCount runningCount ...Unread }\n  }\n": types.LiveRoomCountsFragmentDoc,
    "\n  fragment LiveRoom on Room {\n    ...RoomLink\n    ...RoomSettings\n  }\n": types.LiveRoomFragmentDoc,
    "\n  fragment LiveMember on Member {\n    ...MemberSettings\n    removedAt\n    room { id }\n  }\n": types.LiveMemberFragmentDoc,
    "\n  fragment LiveMessage on Message {\n    ...MessageRow\n    room { id }\n  }\n": types.LiveMessageFragmentDoc,
    "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateMemberDocument,
    "\n  fragment MessageBody on Message {\n    id\n    ...MessageText\n    mentions { edges { node { id name } } }\n    referencedProjects { edges { node { id name } } }\n    referencedTasks { edges { node { ...ReferredTask } } }\n  }\n": types.MessageBodyFragmentDoc,
    "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    viaToken { ...ViaToken }\n    intent\n    citable\n    ...MessageBody\n    replyTo { ...Quoted }\n    attachments { ...Attached }\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n    ...MessageTopic\n    request { ...RequestCard }\n    ...MessageTasks\n    ...MessageAgreement\n    proposal { ...ProposalCard }\n  }\n": types.MessageRowFragmentDoc,
    "\n  mutation CreateRoom($input: CreateRoomInput!) {\n    result: createRoom(input: $input) { __typename ...Refusal ... on Room { id } }\n  }\n": types.CreateRoomDocument,
    "\n  mutation SendMessage($input: SendMessageInput!) {\n    result: sendMessage(input: $input) { __typename ...Refusal ... on Message { id } }\n  }\n": types.SendMessageDocument,
    "\n  fragment Quoted on Message {\n    id\n    authorKind\n    body\n    member { id name }\n  }\n": types.QuotedFragmentDoc,
    "\n  fragment Unread on Room {\n    unreadCount\n    firstUnread { id createdAt }\n  }\n": types.UnreadFragmentDoc,
    "\n  mutation MarkRead($input: MarkReadInput!) {\n    result: markRead(input: $input) { __typename ...Refusal }\n  }\n": types.MarkReadDocument,
    "\n  query MemberDuties($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Member {\n        unfinishedTasks(first: 8) { edges { node { ...ReferredTask } } pageInfo { hasNextPage } }\n      }\n    }\n  }\n": types.MemberDutiesDocument,
    "\n  mutation RemoveMember($input: RemoveMemberInput!) {\n    result: removeMember(input: $input) { __typename ...Refusal }\n  }\n": types.RemoveMemberDocument,
    "\n  fragment Seat on Member {\n    ...Author\n    createdAt\n    active\n  }\n": types.SeatFragmentDoc,
    "\n  fragment RoomMembers on Room {\n    members(first: 200) { edges { node { ...Seat } } }\n  }\n": types.RoomMembersFragmentDoc,
    "\n  query RoomTeam($id: ID!) {\n    room(id: $id) { id mode ...RoomMembers }\n  }\n": types.RoomTeamDocument,
    "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    mode\n    archivedAt\n    defaultResponder { id }\n    maxRunningTasks\n    ...ComposerRoom\n  }\n": types.RoomSettingsFragmentDoc,
    "\n  query RoomSettingsScreen($id: ID!) {\n    room(id: $id) {\n      ...RoomSettings\n      members(first: 200) { edges { node { ...MemberSettings } } }\n    }\n  }\n": types.RoomSettingsScreenDocument,
    "\n  fragment ReferredTask on Task {\n    id\n    number\n    title\n    project { id name }\n  }\n": types.ReferredTaskFragmentDoc,
    "\n  query TaskSuggestions($id: ID!, $query: String!, $searching: Boolean!) {\n    room(id: $id) {\n      id\n      tasks(last: 6) @skip(if: $searching) { edges { node { ...ReferredTask } } }\n      searchTasks(query: $query, last: 20) @include(if: $searching) { edges { node { ...ReferredTask } } }\n    }\n  }\n": types.TaskSuggestionsDocument,
    "\n  query TimelinePage($id: ID!, $first: Int, $last: Int, $after: String, $before: String, $around: ID) {\n    room(id: $id) {\n      id\n      messages(first: $first, last: $last, after: $after, before: $before, around: $around) {\n        edges { node { ...MessageRow } }\n        pageInfo { ...EarlierPages ...LaterPages }\n      }\n    }\n  }\n": types.TimelinePageDocument,
    "\n  fragment TimelineRoom on Room {\n    id\n    actions { sendMessage { open } }\n    ...Unread\n  }\n": types.TimelineRoomFragmentDoc,
    "\n  query NewestMessage($id: ID!) {\n    room(id: $id) { id messages(last: 1) { edges { node { id } } } }\n  }\n": types.NewestMessageDocument,
    "\n  mutation UpdateRoom($input: UpdateRoomInput!) {\n    result: updateRoom(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateRoomDocument,
    "\n  fragment ActivityRow on Activity {\n    id\n    createdAt\n    kind\n    status\n    text\n    toolName\n    additions\n    deletions\n    run { id }\n  }\n": types.ActivityRowFragmentDoc,
    "\n  query ToolOutput($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Activity { output }\n    }\n  }\n": types.ToolOutputDocument,
    "\n  fragment RunSummary on Run {\n    id\n    createdAt\n    endedAt\n    kind\n    status\n    modelName\n    command\n    exitCode\n    error\n    member { ...Author }\n  }\n": types.RunSummaryFragmentDoc,
    "\n  query TaskActivity($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      activeRun { id }\n      usage { ...Spend }\n      runs(last: 200) { edges { node { ...RunSummary } } }\n      activities(last: 100, before: $before) {\n        edges { node { ...ActivityRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.TaskActivityDocument,
    "\n  fragment LiveRun on Run {\n    ...RunSummary\n    task { id activeRun { id } }\n  }\n": types.LiveRunFragmentDoc,
    "\n  fragment LiveActivity on Activity {\n    ...ActivityRow\n    run { id task { id } }\n  }\n": types.LiveActivityFragmentDoc,
    "\n  fragment LogSlice on LogSlice { text offset nextOffset totalBytes truncated full downloadUrl }\n": types.LogSliceFragmentDoc,
    "\n  query RunLog($id: ID!, $offset: Int) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run { log(offset: $offset) { ...LogSlice } }\n    }\n  }\n": types.RunLogDocument,
    "\n  subscription RunOutput($runId: ID!) {\n    runOutput(runId: $runId) { channel reset text }\n  }\n": types.RunOutputDocument,
    "\n  fragment CommandRules on Project {\n    id\n    commandPrefixes\n    scriptApproval\n  }\n": types.CommandRulesFragmentDoc,
    "\n  mutation RemoveCommandPrefix($input: RemoveCommandPrefixInput!) {\n    result: removeCommandPrefix(input: $input) { __typename ...Refusal }\n  }\n": types.RemoveCommandPrefixDocument,
    "\n  query SandboxSettings {\n    workspace { id allowedHosts sandbox { active problem remedy } }\n  }\n": types.SandboxSettingsDocument,
    "\n  mutation AllowHosts($input: AllowHostsInput!) {\n    result: allowHosts(input: $input) { __typename ...Refusal }\n  }\n": types.AllowHostsDocument,
    "\n  mutation DisallowHost($input: DisallowHostInput!) {\n    result: disallowHost(input: $input) { __typename ...Refusal }\n  }\n": types.DisallowHostDocument,
    "\n  fragment MessageHit on Message {\n    ...Quoted\n    createdAt\n    room { id name }\n  }\n": types.MessageHitFragmentDoc,
    "\n  query SearchMessages($query: String!, $roomId: ID, $before: String) {\n    searchMessages(query: $query, roomId: $roomId, last: 50, before: $before) {\n      edges { node { ...MessageHit } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n": types.SearchMessagesDocument,
    "\n  query SearchRooms($query: String!) {\n    searchRooms(query: $query, first: 200) { edges { node { id name archivedAt } } }\n  }\n": types.SearchRoomsDocument,
    "\n  query DataFolder {\n    workspace { id dataFolder }\n  }\n": types.DataFolderDocument,
    "\n  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {\n    result: updateWorkspace(input: $input) { __typename ...Refusal }\n  }\n": types.UpdateWorkspaceDocument,
    "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    maxMemberTasks\n    defaultModel { id }\n  }\n": types.WorkspaceSettingsFragmentDoc,
    "\n  query WorkSettings {\n    workspace { ...WorkspaceSettings }\n  }\n": types.WorkSettingsDocument,
    "\n  fragment LiveWorkspace on Event {\n    workspace { allowedHosts ...WorkspaceStatus ...WorkspaceSettings }\n  }\n": types.LiveWorkspaceFragmentDoc,
    "\n  fragment RoomLink on Room {\n    id\n    createdAt\n    name\n    kind\n    archivedAt\n    actions { sendMessage { open } }\n    ...Unread\n    attentionCount\n    runningCount\n  }\n": types.RoomLinkFragmentDoc,
    "\n  subscription Stall {\n    stall { reason }\n  }\n": types.StallDocument,
    "\n  fragment WorkspaceStatus on Workspace {\n    id\n    scripted\n    attentionCount\n    runningCount\n    notifyWhenNeeded\n    notifyWhenEnded\n    defaultModel { id name }\n  }\n": types.WorkspaceStatusFragmentDoc,
    "\n  fragment ProjectChoice on Project {\n    id\n    createdAt\n    name\n    defaultBranch\n    archivedAt\n    actions { startTask { open reason } createIssue { open } }\n    homeRoom { id }\n  }\n": types.ProjectChoiceFragmentDoc,
    "\n  query Workspace {\n    workspace { ...WorkspaceStatus }\n  }\n": types.WorkspaceDocument,
    "\n  query Rooms($after: String) {\n    rooms(first: 100, after: $after) {\n      edges { node { ...RoomLink } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.RoomsDocument,
    "\n  query Projects($after: String) {\n    projects(first: 200, after: $after) {\n      edges { node { ...ProjectChoice } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.ProjectsDocument,
    "\n  query Skills {\n    workspace { id skillsFolder }\n    skills(first: 200) {\n      edges { node { name description path problem project { id name } } }\n      pageInfo { hasNextPage }\n    }\n  }\n": types.SkillsDocument,
    "\n  fragment LiveSteering on Steering {\n    id\n    createdAt\n    body\n    sentAt\n    task { id }\n  }\n": types.LiveSteeringFragmentDoc,
    "\n  fragment LiveSteerable on Task {\n    id\n    actions { steer { open } }\n  }\n": types.LiveSteerableFragmentDoc,
    "\n  query TaskSteering($id: ID!) {\n    task(id: $id) {\n      id\n      actions { steer { open } }\n      unsentSteering(first: 50) { edges { node { id createdAt body } } }\n    }\n  }\n": types.TaskSteeringDocument,
    "\n  mutation SteerTask($input: SteerTaskInput!) {\n    result: steerTask(input: $input) { __typename ...Refusal }\n  }\n": types.SteerTaskDocument,
    "\n  query DraftMessage($id: ID!) {\n    node(id: $id) { __typename id ...SourceMessage }\n  }\n": types.DraftMessageDocument,
    "\n  query DraftIssue($id: ID!) {\n    issue(id: $id) { id number title actions { startTask { open reason } } }\n  }\n": types.DraftIssueDocument,
    "\n  query DraftIssueChoices($id: ID!) {\n    project(id: $id) {\n      id\n      issues(states: [OPEN], last: 100) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.DraftIssueChoicesDocument,
    "\n  query DraftRevised($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      number\n      title\n      actions { revise { open reason } }\n      carriedMessage { ...SourceMessage }\n      task { id issue { id } }\n    }\n  }\n": types.DraftRevisedDocument,
    "\n  query TaskComposer($id: ID!) {\n    room(id: $id) {\n      id\n      name\n      kind\n      projects(first: 200) { edges { node { ...ProjectChoice } } }\n    }\n  }\n": types.TaskComposerDocument,
    "\n  mutation StartComposedTask($input: StartTaskInput!) {\n    result: startTask(input: $input) { __typename ...Refusal ... on Task { id } }\n  }\n": types.StartComposedTaskDocument,
    "\n  query DependableTasks($after: String) {\n    tasks(dependable: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.DependableTasksDocument,
    "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskSummary\n    ...TaskSources\n    dependable\n  }\n": types.LiveTaskFragmentDoc,
    "\n  fragment LiveTaskChange on TaskChange {\n    ...TaskChangeRow\n    task { id }\n  }\n": types.LiveTaskChangeFragmentDoc,
    "\n  fragment LiveResponses on ModelCall {\n    run { id task { id responseCount } }\n  }\n": types.LiveResponsesFragmentDoc,
    "\n  fragment MessageTasks on Message {\n    id\n    citable\n    room { id }\n    task { id project { id } }\n    issue { id number project { id } }\n    attachedTo(first: 50) { edges { node { id number project { id } } } }\n  }\n": types.MessageTasksFragmentDoc,
    "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    runningSince\n    needsUser\n    reason\n    project { id name }\n    member { id name }\n    ...TaskWait\n    ...TaskDependencies\n    pullRequest { id delivery { ...Evidence } }\n  }\n": types.TaskCardFragmentDoc,
    "\n  fragment TaskChangeRow on TaskChange {\n    id\n    createdAt\n    kind\n    text\n  }\n": types.TaskChangeRowFragmentDoc,
    "\n  query TaskChanges($id: ID!, $after: String) {\n    task(id: $id) {\n      id\n      changes(first: 200, after: $after) {\n        edges { node { ...TaskChangeRow } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n": types.TaskChangesDocument,
    "\n  fragment TaskDependencies on Task {\n    id\n    project { id }\n    dependencies(first: 10) { edges { node { ...TaskStanding number title project { id name } } } }\n  }\n": types.TaskDependenciesFragmentDoc,
    "\n  mutation DropDependency($input: DropDependencyInput!) {\n    result: dropDependency(input: $input) { __typename ...Refusal }\n  }\n": types.DropDependencyDocument,
    "\n  fragment Profile on FrozenProfile {\n    name\n    modelName\n    providerName\n    instructions\n  }\n": types.ProfileFragmentDoc,
    "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    state\n    goal\n    summary\n    responseCount\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      copiedFiles\n      checkCommands\n      allowCommands\n    }\n  }\n": types.TaskDetailsFragmentDoc,
    "\n  mutation AmendTask($input: AmendTaskInput!) {\n    result: amendTask(input: $input) { __typename ...Refusal }\n  }\n": types.AmendTaskDocument,
    "\n  mutation DeliverEdits($input: DeliverEditsInput!) {\n    result: deliverEdits(input: $input) { __typename ...Refusal }\n  }\n": types.DeliverEditsDocument,
    "\n  mutation UseCurrentSettings($input: UseCurrentSettingsInput!) {\n    result: useCurrentSettings(input: $input) { __typename ...Refusal }\n  }\n": types.UseCurrentSettingsDocument,
    "\n  fragment TaskHeading on Task {\n    id\n    number\n    title\n    project { id name }\n  }\n": types.TaskHeadingFragmentDoc,
    "\n  query TaskListMembers($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { id name members(first: 200) { edges { node { ...Author } } } } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.TaskListMembersDocument,
    "\n  query TaskList($states: [TaskState!], $inMergeQueue: Boolean, $memberId: ID, $projectId: ID, $before: String) {\n    tasks(states: $states, inMergeQueue: $inMergeQueue, memberId: $memberId, projectId: $projectId, last: 100, before: $before) {\n      edges { node { ...TaskSummary } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n": types.TaskListDocument,
    "\n  fragment TaskStanding on Task {\n    id\n    state\n    stage\n    needKind\n    queueState\n    landing\n  }\n": types.TaskStandingFragmentDoc,
    "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    ...TaskStanding\n    heldStage\n    runningSince\n    reason\n    earlyEnd\n    actions { cancel { open } retry { open reason } dropDependency { open } }\n    project { id actions { startTask { reason } } }\n    ...TaskWait\n    ...TaskDependencies\n    ...TaskTools\n    unsettledRun { ...UnsettledRun }\n    pullRequest { ...PullRequestPane }\n  }\n": types.TaskOutcomeFragmentDoc,
    "\n  mutation CancelTask($input: CancelTaskInput!) {\n    result: cancelTask(input: $input) { __typename ...Refusal }\n  }\n": types.CancelTaskDocument,
    "\n  mutation RetryTask($input: RetryTaskInput!) {\n    result: retryTask(input: $input) { __typename ...Refusal }\n  }\n": types.RetryTaskDocument,
    "\n  query TaskPane($id: ID!) {\n    task(id: $id) {\n      ...TaskOutcome\n      ...TaskDetails\n      ...TaskSources\n      gates(first: 50) { edges { node { ...GateCard } } }\n    }\n  }\n": types.TaskPaneDocument,
    "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    ...TaskStanding\n    needsUser\n    project { id name }\n    member { id name }\n  }\n": types.TaskRowFragmentDoc,
    "\n  fragment Said on Message {\n    id\n    authorKind\n    member { id name }\n    room { id name }\n  }\n": types.SaidFragmentDoc,
    "\n  fragment SourceMessage on Message {\n    ...Said\n    body\n  }\n": types.SourceMessageFragmentDoc,
    "\n  fragment Revisions on PullRequest {\n    id\n    number\n    revisedBy(first: 50) { edges { node { id number title } } }\n  }\n": types.RevisionsFragmentDoc,
    "\n  fragment TaskSources on Task {\n    id\n    attachedMessage { ...SourceMessage }\n    issue { id number title project { id } }\n    revises { id pullRequest { id number title task { id } } }\n    pullRequest { ...Revisions }\n  }\n": types.TaskSourcesFragmentDoc,
    "\n  fragment TaskSummary on Task {\n    ...TaskRow\n    reason\n    earlyEnd\n    responseCount\n    configuration { developer { providerName modelName } }\n    pullRequest { id number }\n  }\n": types.TaskSummaryFragmentDoc,
    "\n  fragment TaskTools on Task {\n    id\n    worktreePath\n    ...TaskCleanup\n    configuration { ownCheckCommands }\n    actions { amend { open } deliverEdits { open } useCurrentSettings { open } }\n    room { id actions { sendMessage { open } } }\n    project { id homeRoom { id } }\n    pullRequest { ...Revisable integration { id actions { resolve { open } } } }\n  }\n": types.TaskToolsFragmentDoc,
    "\n  fragment Revisable on PullRequest {\n    id\n    actions { revise { open reason } }\n  }\n": types.RevisableFragmentDoc,
    "\n  fragment TaskWait on Task {\n    id\n    waitingFor\n    remedies\n  }\n": types.TaskWaitFragmentDoc,
    "\n  mutation AddDeveloperForTask($input: AddDeveloperForTaskInput!) {\n    result: addDeveloperForTask(input: $input) { __typename ...Refusal }\n  }\n": types.AddDeveloperForTaskDocument,
    "\n  mutation RaiseLimitsForTask($input: RaiseLimitsForTaskInput!) {\n    result: raiseLimitsForTask(input: $input) { __typename ...Refusal }\n  }\n": types.RaiseLimitsForTaskDocument,
    "\n  fragment LiveTimeline on Event {\n    timelineEntry { __typename ...TimelineRow project { id } }\n    rewordedEntries { edges { node { id title text } } }\n  }\n": types.LiveTimelineFragmentDoc,
    "\n  query ProjectTimeline($id: ID!, $until: ID, $before: String) {\n    project(id: $id) {\n      id\n      timeline(until: $until, last: 100, before: $before) { ...TimelinePage }\n    }\n  }\n": types.ProjectTimelineDocument,
    "\n  query TaskTimeline($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      timeline(last: 100, before: $before) { ...TimelinePage }\n    }\n  }\n": types.TaskTimelineDocument,
    "\n  fragment TimelineRow on TimelineEntry {\n    id\n    createdAt\n    kind\n    title\n    text\n    viaToken { ...ViaToken }\n    task { id number }\n    message { ...Said }\n    version { id number project { id } }\n    issue { id project { id } }\n  }\n": types.TimelineRowFragmentDoc,
    "\n  fragment TimelinePage on TimelineEntryConnection {\n    edges { node { ...TimelineRow } }\n    pageInfo { ...EarlierPages }\n  }\n": types.TimelinePageFragmentDoc,
    "\n  fragment LiveToken on Token {\n    ...TokenRow\n    revokedAt\n  }\n": types.LiveTokenFragmentDoc,
    "\n  mutation CreateToken($input: CreateTokenInput!) {\n    result: createToken(input: $input) { __typename ...Refusal ... on CreatedToken { secret } }\n  }\n": types.CreateTokenDocument,
    "\n  fragment TokenRow on Token {\n    id\n    createdAt\n    name\n    scopes\n  }\n": types.TokenRowFragmentDoc,
    "\n  query Tokens {\n    tokens(first: 200) { edges { node { ...TokenRow } } }\n  }\n": types.TokensDocument,
    "\n  mutation RevokeToken($input: RevokeTokenInput!) {\n    result: revokeToken(input: $input) { __typename ...Refusal }\n  }\n": types.RevokeTokenDocument,
    "\n  fragment ViaToken on Token {\n    id\n    name\n  }\n": types.ViaTokenFragmentDoc,
    "\n  fragment MessageText on Message {\n    body\n    status\n    turn { id run { id } }\n  }\n": types.MessageTextFragmentDoc,
    "\n  fragment LiveTopic on Topic {\n    question { id }\n    ...TopicStanding\n    ...TopicParticipants\n  }\n": types.LiveTopicFragmentDoc,
    "\n  fragment LiveTurn on Turn {\n    ...TurnRow\n    topic { id }\n  }\n": types.LiveTurnFragmentDoc,
    "\n  fragment LiveParticipationModel on Workspace {\n    ...ParticipationModel\n  }\n": types.LiveParticipationModelFragmentDoc,
    "\n  fragment ParticipationModel on Workspace {\n    id\n    participationModel { id }\n  }\n": types.ParticipationModelFragmentDoc,
    "\n  query ParticipationSettings {\n    workspace { ...ParticipationModel }\n  }\n": types.ParticipationSettingsDocument,
    "\n  fragment TopicStanding on Topic {\n    id\n    revision\n    mode\n    state\n    reason\n    responses { used limit }\n    participationChecks { used limit }\n    rounds { used limit }\n    actions { stop { open } continue { open reason } }\n  }\n": types.TopicStandingFragmentDoc,
    "\n  mutation StopTopic($input: StopTopicInput!) {\n    result: stopTopic(input: $input) { __typename ...Refusal }\n  }\n": types.StopTopicDocument,
    "\n  mutation ContinueTopic($input: ContinueTopicInput!) {\n    result: continueTopic(input: $input) { __typename ...Refusal }\n  }\n": types.ContinueTopicDocument,
    "\n  fragment MessageTopic on Message {\n    id\n    topic { question { id } lastMessage { id } ...TopicStanding }\n  }\n": types.MessageTopicFragmentDoc,
    "\n  fragment ParticipantRow on Participant {\n    member { id name }\n    responses { used limit }\n    latestTurn { actions { retry { open } } ...TurnRow }\n  }\n": types.ParticipantRowFragmentDoc,
    "\n  fragment TopicParticipants on Topic {\n    id\n    participants(first: 200) { edges { node { ...ParticipantRow } } }\n  }\n": types.TopicParticipantsFragmentDoc,
    "\n  query TopicParticipants($id: ID!) {\n    topic(id: $id) { id ...TopicParticipants }\n  }\n": types.TopicParticipantsDocument,
    "\n  mutation RetryTurn($input: RetryTurnInput!) {\n    result: retryTurn(input: $input) { __typename ...Refusal }\n  }\n": types.RetryTurnDocument,
    "\n  query TopicTurns($id: ID!, $before: String) {\n    topic(id: $id) {\n      id\n      turns(last: 50, before: $before) {\n        edges { node { ...TurnRow } }\n        pageInfo { ...EarlierPages }\n      }\n      ...TopicStanding\n      ...TopicParticipants\n    }\n  }\n": types.TopicTurnsDocument,
    "\n  query Turn($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Turn { ...TurnRow }\n    }\n  }\n": types.TurnDocument,
    "\n  query TurnActivity($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run {\n        activities(first: 200, after: $after) {\n          edges { node { ...ActivityRow } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": types.TurnActivityDocument,
    "\n  fragment TurnRow on Turn {\n    id\n    createdAt\n    kind\n    status\n    reason\n    attempts\n    member { id name }\n    run { id createdAt status }\n  }\n": types.TurnRowFragmentDoc,
    "\n  fragment LiveCall on ModelCall {\n    ...CallRow\n    agent { id usageToday { ...Spend } }\n    run { id task { id usage { ...Spend } } }\n  }\n": types.LiveCallFragmentDoc,
    "\n  fragment LiveTaskBudget on Workspace {\n    ...TaskBudget\n  }\n": types.LiveTaskBudgetFragmentDoc,
    "\n  fragment CallRow on ModelCall {\n    id\n    createdAt\n    outcome\n    problem\n    providerName\n    modelName\n    servedModel\n    responseId\n    finishReason\n    inputTokens\n    cachedTokens\n    outputTokens\n    estimated\n    cost\n    durationMs\n  }\n": types.CallRowFragmentDoc,
    "\n  query RunCalls($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run {\n        calls(first: 200, after: $after) {\n          edges { node { ...CallRow } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": types.RunCallsDocument,
    "\n  query RawResponse($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on ModelCall { rawResponse }\n    }\n  }\n": types.RawResponseDocument,
    "\n  fragment Spend on Usage {\n    calls\n    inputTokens\n    cachedTokens\n    outputTokens\n    durationMs\n    cost\n  }\n": types.SpendFragmentDoc,
    "\n  fragment TaskBudget on Workspace {\n    id\n    revision\n    taskTokenBudget\n  }\n": types.TaskBudgetFragmentDoc,
    "\n  query TaskBudgetSetting {\n    workspace { ...TaskBudget }\n  }\n": types.TaskBudgetSettingDocument,
    "\n  fragment UsageRow on UsageGroup {\n    day\n    agent { id name }\n    room { id name }\n    project { id name }\n    task { ...TaskHeading }\n    usage { ...Spend unpricedCalls }\n  }\n": types.UsageRowFragmentDoc,
    "\n  query UsageTotals($by: UsageGrouping!, $days: Int!) {\n    usage(by: $by, days: $days, last: 200) {\n      edges { node { ...UsageRow } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n": types.UsageTotalsDocument,
    "\n  query ComparedPatch($id: ID!, $from: String!, $to: String!, $path: String!, $slice: Int!, $reveal: [LineRange!]) {\n    project(id: $id) {\n      id\n      comparison(from: $from, to: $to) {\n        patch(path: $path, slice: $slice, reveal: $reveal) { ...ShownPatch }\n      }\n    }\n  }\n": types.ComparedPatchDocument,
    "\n  query ComparedFiles($id: ID!, $from: String!, $to: String!, $search: String!, $after: String) {\n    project(id: $id) {\n      id\n      comparison(from: $from, to: $to) {\n        fileCount\n        files(first: 200, after: $after, query: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n": types.ComparedFilesDocument,
    "\n  fragment OutsideSummary on OutsideCommits {\n    available\n    count\n    rewritten\n  }\n": types.OutsideSummaryFragmentDoc,
    "\n  fragment OutsidePage on OutsideCommits {\n    ...OutsideSummary\n    commits(first: 200, after: $after) @include(if: $listed) {\n      edges { node { commit subject author authoredAt } }\n      pageInfo { ...LaterPages }\n    }\n  }\n": types.OutsidePageFragmentDoc,
    "\n  query OutsideCommits($id: ID!, $number: Int!, $latest: Boolean!, $listed: Boolean!, $after: String) {\n    project(id: $id) {\n      id\n      outsideCommits @include(if: $latest) { ...OutsidePage }\n      version(number: $number) @skip(if: $latest) { id outsideCommits { ...OutsidePage } }\n    }\n  }\n": types.OutsideCommitsDocument,
    "\n  fragment VersionRow on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    available\n    followsOutsideCommits\n    pullRequest { id number title task { id } }\n  }\n": types.VersionRowFragmentDoc,
    "\n  query Versions($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      versions(last: 100, before: $before) {\n        edges { node { ...VersionRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n": types.VersionsDocument,
    "\n  query Version($id: ID!, $number: Int!) {\n    project(id: $id) {\n      id\n      version(number: $number) { ...VersionRow ...VersionReceipt }\n    }\n  }\n": types.VersionDocument,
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
export function graphql(source: "\n  mutation RemoveAgent($input: RemoveAgentInput!) {\n    result: removeAgent(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RemoveAgentDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment SavedAgent on Agent {\n    id\n    createdAt\n    revision\n    name\n    role\n    instructions\n    engine\n    acpCommand\n    environmentNames\n    preset\n    enabled\n    dailyTokenBudget\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    model { id name }\n    projects(first: 200) { edges { node { id } } }\n    usageToday { ...Spend }\n  }\n"): typeof import('./graphql').SavedAgentFragmentDoc;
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
export function graphql(source: "\n  fragment LiveAgent on Agent {\n    ...SavedAgent\n    removedAt\n  }\n"): typeof import('./graphql').LiveAgentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MemberSettings on Member {\n    revision\n    enabled\n    agent { id enabled }\n    model { id }\n    projects(first: 200) { edges { node { id } } }\n    capabilities\n    tools\n    mcpServers\n    skills\n    timeLimitMinutes\n    ...Seat\n  }\n"): typeof import('./graphql').MemberSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AddMember($input: AddMemberInput!) {\n    result: addMember(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AddMemberDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CopyMember($input: CopyMemberInput!) {\n    result: copyMember(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CopyMemberDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Restrictable {\n    restrictableTools\n    mcpServers(first: 200) { edges { node { id name } } }\n    skills(first: 200) { edges { node { name } } }\n  }\n"): typeof import('./graphql').RestrictableDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment AgreementCard on Agreement {\n    id\n    createdAt\n    revision\n    number\n    enabled\n    room { id }\n    sourceMessage { id }\n    latest { ...AgreementVersion }\n    notices(last: 10) { edges { node { ...AgreementNotice } } }\n  }\n"): typeof import('./graphql').AgreementCardFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation EditAgreement($input: EditAgreementInput!) {\n    result: editAgreement(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').EditAgreementDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DisableAgreement($input: DisableAgreementInput!) {\n    result: disableAgreement(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').DisableAgreementDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RoomAgreements($id: ID!, $after: String) {\n    room(id: $id) {\n      id\n      name\n      agreements(first: 50, after: $after) {\n        edges { node { ...AgreementCard } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n"): typeof import('./graphql').RoomAgreementsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment AgreementVersion on AgreementVersion {\n    id\n    createdAt\n    number\n    change\n    body\n  }\n"): typeof import('./graphql').AgreementVersionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query AgreementHistory($id: ID!, $before: String) {\n    agreement(id: $id) {\n      id\n      versions(last: 10, before: $before) {\n        edges { node { ...AgreementVersion } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').AgreementHistoryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RestoreAgreement($input: RestoreAgreementInput!) {\n    result: restoreAgreement(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RestoreAgreementDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveAgreement on Agreement {\n    ...AgreementCard\n    sourceMessage { id agreement { id number } }\n  }\n"): typeof import('./graphql').LiveAgreementFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveAgreementVersion on AgreementVersion {\n    ...AgreementVersion\n    agreement { id }\n  }\n"): typeof import('./graphql').LiveAgreementVersionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveAgreementNotice on AgreementNotice {\n    ...AgreementNotice\n  }\n"): typeof import('./graphql').LiveAgreementNoticeFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment AgreementNotice on AgreementNotice {\n    id\n    createdAt\n    adoptedAt\n    task { id number project { id name } }\n    version { id number }\n  }\n"): typeof import('./graphql').AgreementNoticeFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TasksBehind($id: ID!) {\n    agreement(id: $id) {\n      id\n      tasksBehind(last: 50) {\n        edges { node { id revision number title ...TaskStanding project { id name } } }\n        pageInfo { hasPreviousPage }\n      }\n    }\n  }\n"): typeof import('./graphql').TasksBehindDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation NotifyTasks($input: NotifyTasksInput!) {\n    result: notifyTasks(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').NotifyTasksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MessageAgreement on Message {\n    id\n    body\n    citable\n    room { id }\n    agreement { id number }\n  }\n"): typeof import('./graphql').MessageAgreementFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PinAgreement($input: PinAgreementInput!) {\n    result: pinAgreement(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').PinAgreementDocument;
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
export function graphql(source: "\n  fragment Attached on AttachmentConnection {\n    edges { node { ...AttachedFile } }\n  }\n"): typeof import('./graphql').AttachedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UploadedFile($id: ID!) {\n    node(id: $id) { __typename id ... on Attachment { ...AttachedFile } }\n  }\n"): typeof import('./graphql').UploadedFileDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment AttachedFile on Attachment {\n    id\n    name\n    mediaType\n    sizeBytes\n    downloadUrl\n  }\n"): typeof import('./graphql').AttachedFileFragmentDoc;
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
export function graphql(source: "\n  mutation AbandonTask($input: AbandonTaskInput!) {\n    result: abandonTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AbandonTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CleanupPreview($taskId: ID, $projectId: ID) {\n    cleanupPreview(taskId: $taskId, projectId: $projectId) {\n      token\n      sizeBytes\n      hasMore\n      items { task { id number title project { id name } } paths sizeBytes blockers { message } }\n    }\n  }\n"): typeof import('./graphql').CleanupPreviewDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CleanUp($input: CleanUpInput!) {\n    result: cleanUp(input: $input) { __typename ...Refusal ... on StartedCleanup { tasks(first: 200) { edges { node { id } } } } }\n  }\n"): typeof import('./graphql').CleanUpDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Cleanups($ids: [ID!]!) {\n    nodes(ids: $ids) { __typename id ... on Task { cleanup { state sizeBytes error createdAt } } }\n  }\n"): typeof import('./graphql').CleanupsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskCleanup on Task {\n    id\n    revision\n    number\n    branches { ref undelivered }\n    cleanup { state sizeBytes error createdAt }\n    actions { abandon { open } cleanUp { open } }\n  }\n"): typeof import('./graphql').TaskCleanupFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OpenDeliveries($id: ID!) {\n    project(id: $id) {\n      id\n      pullRequests(states: [OPEN], last: 20) { edges { node { id number title delivery { id commit } } } }\n    }\n  }\n"): typeof import('./graphql').OpenDeliveriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment BrowsedPull on PullRequest {\n    id\n    project { id }\n    delivery { id commit }\n    deliveries(last: 200) { edges { node { id commit } } }\n  }\n"): typeof import('./graphql').BrowsedPullFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CodeSnapshot($id: ID!, $at: String) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        commit\n        downloadPrefix\n        delivery { id number pullRequest { id number title task { id } } }\n      }\n    }\n  }\n"): typeof import('./graphql').CodeSnapshotDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShownEntry on TreeEntry {\n    path\n    name\n    kind\n    content { ...ShownContent }\n  }\n"): typeof import('./graphql').ShownEntryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query CodeEntry($id: ID!, $at: String!, $path: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        entry(path: $path) {\n          ...ShownEntry\n          pinnedCommit\n          readme { ...ShownEntry }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').CodeEntryDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShownContent on FileContent {\n    format\n    sizeBytes\n    text\n    lineCount\n    truncated\n  }\n"): typeof import('./graphql').ShownContentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query FolderEntries($id: ID!, $at: String!, $path: String!, $after: String) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        entry(path: $path) {\n          entries(first: 200, after: $after) {\n            edges { node { path name kind } }\n            pageInfo { ...LaterPages }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').FolderEntriesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query FindFiles($id: ID!, $at: String!, $query: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) {\n        findFiles(query: $query, first: 50) { edges { node { path } } pageInfo { hasNextPage } }\n      }\n    }\n  }\n"): typeof import('./graphql').FindFilesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment BlamedLines on BlameSpan {\n    from\n    to\n    commit\n    subject\n    author\n    authoredAt\n    version { id number project { id name } }\n    delivery { id pullRequest { id number task { id } } }\n  }\n"): typeof import('./graphql').BlamedLinesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskAsked($id: ID!) {\n    task(id: $id) { id sourceMessage { id body createdAt room { id name } } }\n  }\n"): typeof import('./graphql').TaskAskedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Blame($id: ID!, $at: String!, $path: String!) {\n    project(id: $id) {\n      id\n      snapshot(at: $at) { entry(path: $path) { blame { spans { ...BlamedLines } } } }\n    }\n  }\n"): typeof import('./graphql').BlameDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MessageContext($id: ID!) {\n    node(id: $id) {\n      id\n      ... on Message { context { id } }\n    }\n  }\n"): typeof import('./graphql').MessageContextDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveSnapshot on ContextSnapshot {\n    id\n    createdAt\n    task { id }\n    compression { ...Compression }\n  }\n"): typeof import('./graphql').LiveSnapshotFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveCompression on Compression {\n    ...Compression\n  }\n"): typeof import('./graphql').LiveCompressionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Compression on Compression {\n    id\n    state\n    modelName\n    batchesDone\n    error\n    rules { agreementNumbers text }\n  }\n"): typeof import('./graphql').CompressionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SnapshotOriginals($id: ID!, $after: String) {\n    contextSnapshot(id: $id) {\n      id\n      agreements(first: 10, after: $after) {\n        edges { node { id number body agreement { id number } } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n"): typeof import('./graphql').SnapshotOriginalsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Snapshot on ContextSnapshot {\n    id\n    createdAt\n    budgetBytes\n    usedBytes\n    text\n    agreementCount\n    needsCompression\n    compression { ...Compression }\n    excerpts { section label text omittedBytes message { id room { id } } }\n    cuts { section description }\n  }\n"): typeof import('./graphql').SnapshotFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ContextSnapshot($id: ID!) {\n    contextSnapshot(id: $id) { ...Snapshot }\n  }\n"): typeof import('./graphql').ContextSnapshotDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskContexts($id: ID!, $after: String) {\n    task(id: $id) {\n      id\n      contexts(first: 50, after: $after) {\n        edges { node { id createdAt } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n"): typeof import('./graphql').TaskContextsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ProjectExport($id: ID!) {\n    project(id: $id) { id recordUrl bundle { downloadUrl problem lostVersions } }\n  }\n"): typeof import('./graphql').ProjectExportDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WorkspaceExport {\n    workspace { id recordUrl }\n  }\n"): typeof import('./graphql').WorkspaceExportDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment GateCard on Gate {\n    id\n    createdAt\n    revision\n    kind\n    subject\n    detail\n    choices { key label approves }\n    run { id member { id name } }\n    task { ...TaskHeading }\n  }\n"): typeof import('./graphql').GateCardFragmentDoc;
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
export function graphql(source: "\n  fragment InboxItem on Request {\n    id\n    createdAt\n    title\n    state\n    outcome\n    taskCount\n    room { id name }\n    message { id }\n    needs { kind message task { id number title project { id name } } }\n    ...RequestTasks\n  }\n"): typeof import('./graphql').InboxItemFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Inbox($needsUser: Boolean, $running: Boolean, $after: String) {\n    requests(needsUser: $needsUser, running: $running, first: 50, after: $after) {\n      edges { node { ...InboxItem } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').InboxDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment IssueRemark on IssueComment {\n    id\n    createdAt\n    body\n    viaToken { ...ViaToken }\n  }\n"): typeof import('./graphql').IssueRemarkFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query IssueComments($id: ID!, $after: String) {\n    issue(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...IssueRemark } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n"): typeof import('./graphql').IssueCommentsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CommentOnIssue($input: CommentOnIssueInput!) {\n    result: commentOnIssue(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CommentOnIssueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateIssue($input: CreateIssueInput!) {\n    result: createIssue(input: $input) { __typename ...Refusal ... on Issue { id } }\n  }\n"): typeof import('./graphql').CreateIssueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateIssue($input: UpdateIssueInput!) {\n    result: updateIssue(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateIssueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment IssueRow on Issue {\n    id\n    createdAt\n    number\n    title\n    state\n    commentCount\n    suggestedGoal\n  }\n"): typeof import('./graphql').IssueRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Issues($id: ID!, $states: [IssueState!], $query: String!, $searching: Boolean!, $before: String) {\n    project(id: $id) {\n      id\n      issues(states: $states, last: 100, before: $before) @skip(if: $searching) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n      searchIssues(query: $query, states: $states, last: 100, before: $before) @include(if: $searching) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').IssuesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment IssueView on Issue {\n    id\n    revision\n    viaToken { ...ViaToken }\n    createdAt\n    number\n    title\n    body\n    state\n    closedAt\n    suggestedGoal\n    project { id homeRoom { id } }\n    closedBy { id number task { id } }\n    tasks(last: 50) { edges { node { ...TaskRow } } }\n    actions {\n      edit { open reason }\n      comment { open reason }\n      close { open reason }\n      reopen { open reason }\n      startTask { open reason }\n    }\n  }\n"): typeof import('./graphql').IssueViewFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Issue($id: ID!) {\n    issue(id: $id) { ...IssueView }\n  }\n"): typeof import('./graphql').IssueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CloseIssue($input: CloseIssueInput!) {\n    result: closeIssue(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CloseIssueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReopenIssue($input: ReopenIssueInput!) {\n    result: reopenIssue(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ReopenIssueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveIssue on Issue {\n    ...IssueRow\n    ...IssueView\n  }\n"): typeof import('./graphql').LiveIssueFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveIssueComment on IssueComment {\n    ...IssueRemark\n    issue { id commentCount }\n  }\n"): typeof import('./graphql').LiveIssueCommentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment IntegrationCard on Integration {\n    id\n    revision\n    number\n    state\n    targetCommit\n    worktreePath\n    resolvedBy\n    conflictCount\n    conflicts(first: 200) { edges { node { path kind } } }\n    delivery { id number baseCommit }\n    candidate { id commit }\n    actions { freeze { open } resolve { open } cancel { open } }\n  }\n"): typeof import('./graphql').IntegrationCardFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation FreezeIntegration($input: FreezeIntegrationInput!) {\n    result: freezeIntegration(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').FreezeIntegrationDocument;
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
export function graphql(source: "\n  fragment QueueStatus on QueueEntry {\n    id\n    state\n    reason\n    project { id }\n    delivery { id }\n    actions { leave { open } resume { open } }\n  }\n"): typeof import('./graphql').QueueStatusFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment QueueRow on QueueEntry {\n    ...QueueStatus\n    createdAt\n    pullRequest { id number title task { ...TaskStanding } actions { acceptAndMerge { open reason } } }\n  }\n"): typeof import('./graphql').QueueRowFragmentDoc;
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
export function graphql(source: "\n  mutation ResolveIntegration($input: ResolveIntegrationInput!) {\n    result: resolveIntegration(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ResolveIntegrationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevertVersion($input: RevertVersionInput!) {\n    result: revertVersion(input: $input) { __typename ... on Task { id } ...Refusal }\n  }\n"): typeof import('./graphql').RevertVersionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveMcpServer on McpServer {\n    ...McpServerRow\n    removedAt\n  }\n"): typeof import('./graphql').LiveMcpServerFragmentDoc;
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
export function graphql(source: "\n  mutation RemoveMcpServer($input: RemoveMcpServerInput!) {\n    result: removeMcpServer(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RemoveMcpServerDocument;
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
export function graphql(source: "\n  mutation DiscoverModels($input: DiscoverModelsInput!) {\n    result: discoverModels(input: $input) { __typename ...Refusal ... on ModelListing { names } }\n  }\n"): typeof import('./graphql').DiscoverModelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ConnectModel($input: ConnectModelInput!) {\n    result: connectModel(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ConnectModelDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveModel on Model {\n    ...ModelChoice\n    removedAt\n  }\n"): typeof import('./graphql').LiveModelFragmentDoc;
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
export function graphql(source: "\n  mutation RemoveProvider($input: RemoveProviderInput!) {\n    result: removeProvider(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RemoveProviderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RemoveModel($input: RemoveModelInput!) {\n    result: removeModel(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RemoveModelDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProviderSummary on Provider {\n    id\n    revision\n    name\n    baseUrl\n    hasKey\n    keyVariable\n    maxConcurrentCalls\n    callTimeoutSeconds\n    scripted\n  }\n"): typeof import('./graphql').ProviderSummaryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ModelChoice on Model {\n    id\n    createdAt\n    revision\n    name\n    contextTokens\n    acceptsImages\n    inputPrice\n    cachedPrice\n    outputPrice\n    readiness { state reason }\n    provider { ...ProviderSummary }\n  }\n"): typeof import('./graphql').ModelChoiceFragmentDoc;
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
export function graphql(source: "\n  query RoomModels($roomId: ID!, $intent: Intent!, $projectId: ID) {\n    room(id: $roomId) {\n      id\n      modelsFor(intent: $intent, projectId: $projectId) { edges { node { ...ModelChoice } } }\n    }\n  }\n"): typeof import('./graphql').RoomModelsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveNotification on Notification {\n    ...PendingNotification\n    state\n  }\n"): typeof import('./graphql').LiveNotificationFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateNotificationSettings($input: UpdateNotificationSettingsInput!) {\n    result: updateNotificationSettings(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateNotificationSettingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PendingNotification on Notification {\n    id\n    revision\n    title\n    body\n    dueAt\n    room { id }\n    request { id message { id } }\n  }\n"): typeof import('./graphql').PendingNotificationFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Notifications {\n    notifications(first: 50) { edges { node { ...PendingNotification } } }\n  }\n"): typeof import('./graphql').NotificationsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ClaimNotification($input: ClaimNotificationInput!) {\n    result: claimNotification(input: $input) { __typename ...Refusal ... on Notification { state } }\n  }\n"): typeof import('./graphql').ClaimNotificationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SettleNotification($input: SettleNotificationInput!) {\n    result: settleNotification(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SettleNotificationDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PaletteTask on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    project { id name }\n  }\n"): typeof import('./graphql').PaletteTaskFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Palette($query: String!, $number: Int, $isNumber: Boolean!, $size: Int!) {\n    tasks(number: $number, last: $size) @include(if: $isNumber) {\n      edges { node { ...PaletteTask } }\n      pageInfo { hasPreviousPage }\n    }\n    searchTasks(query: $query, last: $size) { edges { node { ...PaletteTask } } pageInfo { hasPreviousPage } }\n    searchMessages(query: $query, last: 4) { edges { node { id body room { id name } } } }\n  }\n"): typeof import('./graphql').PaletteDocument;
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
export function graphql(source: "\n  mutation ArchiveProject($input: ArchiveProjectInput!) {\n    result: archiveProject(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ArchiveProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RestoreProject($input: RestoreProjectInput!) {\n    result: restoreProject(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RestoreProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Branches($id: ID!) {\n    project(id: $id) { id branches }\n  }\n"): typeof import('./graphql').BranchesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CatalogRow on Project {\n    id\n    name\n    address\n    path\n    description\n    archivedAt\n    starCount\n    latestVersion { id number }\n    origin { id number project { id name } }\n  }\n"): typeof import('./graphql').CatalogRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Catalog($query: String, $archived: Boolean, $after: String) {\n    projectCount(query: $query, archived: $archived)\n    searchProjects(query: $query, archived: $archived, first: 100, after: $after) {\n      edges { node { ...CatalogRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').CatalogDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateProject($input: CreateProjectInput!) {\n    result: createProject(input: $input) { __typename ...Refusal ... on Project { id } }\n  }\n"): typeof import('./graphql').CreateProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ForkedVersion($id: ID!, $number: Int!) {\n    project(id: $id) { id version(number: $number) { id number } }\n  }\n"): typeof import('./graphql').ForkedVersionDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ForkProject($input: ForkProjectInput!) {\n    result: forkProject(input: $input) { __typename ...Refusal ... on Project { id } }\n  }\n"): typeof import('./graphql').ForkProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ForkRow on Project {\n    id\n    createdAt\n    name\n    latestVersion { id number }\n    origin { id number commit project { id name } }\n  }\n"): typeof import('./graphql').ForkRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskBranches on Task {\n    id\n    createdAt\n    number\n    title\n    branches { undelivered checkoutCommand }\n    pullRequest { id delivery { id commit } }\n  }\n"): typeof import('./graphql').TaskBranchesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Forks($id: ID!, $after: String) {\n    project(id: $id) {\n      id\n      forks(first: 200, after: $after) { edges { node { ...ForkRow } } pageInfo { ...LaterPages } }\n    }\n  }\n"): typeof import('./graphql').ForksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RetainedBranches($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      tasksWithBranches(last: 30, before: $before) { edges { node { ...TaskBranches } } pageInfo { ...EarlierPages } }\n    }\n  }\n"): typeof import('./graphql').RetainedBranchesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveProject on Project {\n    ...ProjectFrame\n    ...ProjectStars\n  }\n"): typeof import('./graphql').LiveProjectFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveVersion on Version {\n    ...VersionRow\n    project { id latestVersion { id number } }\n  }\n"): typeof import('./graphql').LiveVersionFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveBranches on Task {\n    ...TaskBranches\n    project { id }\n  }\n"): typeof import('./graphql').LiveBranchesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveStar on Star {\n    id\n    project { ...ProjectStars }\n  }\n"): typeof import('./graphql').LiveStarFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProjectFrame on Project {\n    ...ProjectChoice\n    ...ProjectSettings\n    ...CatalogRow\n    ...ForkRow\n  }\n"): typeof import('./graphql').ProjectFrameFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Project($id: ID!) {\n    project(id: $id) {\n      ...ProjectFrame\n      ...ProjectStars\n      problem { message }\n      homeRoom { id archivedAt }\n    }\n  }\n"): typeof import('./graphql').ProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProjectSettings on Project {\n    id\n    revision\n    name\n    description\n    archivedAt\n    path\n    defaultBranch\n    setupCommand\n    copiedFiles\n    checkCommands\n    reviewRequired\n    ...CommandRules\n    automaticRepair\n    syntaxExclusions\n  }\n"): typeof import('./graphql').ProjectSettingsFragmentDoc;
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
export function graphql(source: "\n  mutation UnstarProject($input: UnstarProjectInput!) {\n    result: unstarProject(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UnstarProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateProject($input: UpdateProjectInput!) {\n    result: updateProject(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateProjectDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveProposal on Proposal {\n    ...ProposalCard\n  }\n"): typeof import('./graphql').LiveProposalFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProposalCard on Proposal {\n    id\n    revision\n    kind\n    state\n    rationale\n    text\n    name\n    role\n    actions { adopt { open reason } dismiss { open } }\n    room { id }\n    project { id name }\n    agent { id name }\n    agreement { id number }\n    task { id number }\n    member { id name }\n  }\n"): typeof import('./graphql').ProposalCardFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AdoptProposal($input: AdoptProposalInput!) {\n    result: adoptProposal(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').AdoptProposalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DismissProposal($input: DismissProposalInput!) {\n    result: dismissProposal(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').DismissProposalDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CheckRow on Check {\n    id\n    command\n    origin\n    status\n    exitCode\n    note\n    createdAt\n    run { id createdAt endedAt }\n    baseResult\n    baseRun { id endedAt }\n  }\n"): typeof import('./graphql').CheckRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment DeliveryChecks on Delivery {\n    id\n    commit\n    ...DeliveryInspection\n    pullRequest { id }\n    checkActions { rerun { open reason } decide { open reason } }\n    earlierChecks(last: 50) { edges { node { ...CheckRow } } pageInfo { hasPreviousPage } }\n    setup { ...CheckRow }\n    checks(first: 200) { edges { node { ...CheckRow } } }\n  }\n"): typeof import('./graphql').DeliveryChecksFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment UserComment on Comment {\n    id\n    createdAt\n    body\n    commit\n    path\n    side\n    line\n    excerpt\n    sent\n    viaToken { ...ViaToken }\n    attachments { ...Attached }\n  }\n"): typeof import('./graphql').UserCommentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PullComments($id: ID!, $after: String) {\n    pullRequest(id: $id) {\n      id\n      comments(first: 200, after: $after) {\n        edges { node { ...UserComment } }\n        pageInfo { ...LaterPages }\n      }\n    }\n  }\n"): typeof import('./graphql').PullCommentsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CommentOnPullRequest($input: CommentOnPullRequestInput!) {\n    result: commentOnPullRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').CommentOnPullRequestDocument;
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
export function graphql(source: "\n  fragment PullRequestPane on PullRequest {\n    ...PullActions\n    ...CopiedFiles\n    ...BrowsedPull\n    actions { requestReview { open reason } }\n    delivery { ...DeliveryEvidence }\n    deliveries(last: 200) { edges { node { id number origin withdrawn commit baseCommit review { id outdated } } } }\n    version { ...VersionReceipt }\n  }\n"): typeof import('./graphql').PullRequestPaneFragmentDoc;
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
export function graphql(source: "\n  query DeliveryFiles($id: ID!, $since: ID, $search: String, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        files(first: 200, after: $after, since: $since, query: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').DeliveryFilesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DeliveryPatch($id: ID!, $path: String!, $since: ID, $slice: Int, $at: LinePlace, $reveal: [LineRange!]) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Delivery {\n        patch(path: $path, since: $since, slice: $slice, at: $at, reveal: $reveal) { ...ShownPatch }\n      }\n    }\n  }\n"): typeof import('./graphql').DeliveryPatchDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Finding on Finding {\n    path\n    side\n    line\n    problem\n    evidence\n    consequence\n    fix\n  }\n"): typeof import('./graphql').FindingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LivePullRequest on PullRequest {\n    ...PullRequestPane\n    ...PullRequestRow\n    ...Revisions\n    ...Revisable\n    project { id }\n    task { id pullRequest { id } }\n  }\n"): typeof import('./graphql').LivePullRequestFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveDelivery on Delivery {\n    pullRequest {\n      id\n      deliveries(last: 20) {\n        edges {\n          node {\n            id\n            checkActions { rerun { open reason } decide { open reason } }\n            reviews(last: 20) { edges { node { id outdated } } }\n          }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').LiveDeliveryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveComment on Comment {\n    ...UserComment\n    deleted\n    pullRequest { id }\n  }\n"): typeof import('./graphql').LiveCommentFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ShownPatch on Patch {\n    file { ...ChangedFile }\n    sizes { beforeBytes afterBytes tooLarge }\n    text\n    truncated\n    slice\n    sliceCount\n    gaps { from to }\n  }\n"): typeof import('./graphql').ShownPatchFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PullActions on PullRequest {\n    id\n    revision\n    state\n    accepted\n    nextMove\n    targetBranch\n    delivery { id commit baseCommit verification }\n    project { id latestVersion { id } }\n    integration { ...IntegrationCard }\n    queueEntry { ...QueueStatus }\n    actions {\n      mergeWhenReady { open reason }\n      integrate { open reason }\n      accept { open reason }\n      acceptAndMerge { open reason }\n      requestChanges { open reason }\n      close { open reason }\n      reopen { open reason }\n    }\n  }\n"): typeof import('./graphql').PullActionsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ReopenPullRequest($input: ReopenPullRequestInput!) {\n    result: reopenPullRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ReopenPullRequestDocument;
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
export function graphql(source: "\n  mutation RerunChecks($input: RerunChecksInput!) {\n    result: rerunChecks(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RerunChecksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PullRequestRow on PullRequest {\n    id\n    createdAt\n    number\n    title\n    state\n    task { ...TaskStanding }\n  }\n"): typeof import('./graphql').PullRequestRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PullRequests($id: ID!, $states: [PullRequestState!], $before: String) {\n    project(id: $id) {\n      id\n      pullRequests(states: $states, last: 100, before: $before) {\n        edges { node { ...PullRequestRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').PullRequestsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment VersionReceipt on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    noteProblem\n    actions { revert { open reason } }\n    receipt {\n      models { name calls inputTokens outputTokens estimated }\n      previousCommit\n      checks { command exitCode }\n      unverified\n      review { verdict reviewer model }\n      developer\n      developerModel\n      mergedBy\n    }\n  }\n"): typeof import('./graphql').VersionReceiptFragmentDoc;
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
export function graphql(source: "\n  fragment ReviewReport on Review {\n    id\n    createdAt\n    commit\n    verdict\n    outdated\n    summary\n    limitations\n    instructions\n    attachments { ...Attached }\n    reviewer { id name }\n    findings { ...Finding }\n    rejectedSubmissions { submission problems }\n  }\n"): typeof import('./graphql').ReviewReportFragmentDoc;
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
export function graphql(source: "\n  fragment UnsettledRun on Run {\n    id\n    createdAt\n    kind\n    command\n    member { id name }\n    task { ...TaskHeading revision }\n    recovery {\n      state\n      processes { pid command createdAt alive }\n      actions { reattach { open reason } cancel { open reason } retry { open reason } abandon { open reason } }\n    }\n  }\n"): typeof import('./graphql').UnsettledRunFragmentDoc;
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
export function graphql(source: "\n  mutation ContinueRequest($input: ContinueRequestInput!) {\n    result: continueRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ContinueRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PlannedTask on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    project { id name }\n  }\n"): typeof import('./graphql').PlannedTaskFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RequestTasks on Request {\n    taskCount\n    tasks(first: 4) { edges { node { ...PlannedTask } } pageInfo { ...LaterPages } }\n  }\n"): typeof import('./graphql').RequestTasksFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveRequest on Request {\n    ...RequestCard\n    ...InboxItem\n    running\n  }\n"): typeof import('./graphql').LiveRequestFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RequestCard on Request {\n    id\n    revision\n    state\n    outcome\n    reason\n    choices\n    needsUser\n    planningSince\n    taskCount\n    mergedCount\n    planner { id name }\n    actions { continue { open } retry { open } stop { open } }\n    additions(first: 20) { edges { node { id question choice body attachments { ...Attached } } } }\n    ...RequestTasks\n  }\n"): typeof import('./graphql').RequestCardFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RetryRequest($input: RetryRequestInput!) {\n    result: retryRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RetryRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StopRequest($input: StopRequestInput!) {\n    result: stopRequest(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').StopRequestDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment PicturedTask on Task {\n    ...PlannedTask\n    dependencies(first: 10) { edges { node { id number } } }\n  }\n"): typeof import('./graphql').PicturedTaskFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RequestPicture($id: ID!) {\n    request(id: $id) { id tasks(first: 50) { edges { node { ...PicturedTask } } } }\n  }\n"): typeof import('./graphql').RequestPictureDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LaterRequestTasks($id: ID!, $after: String) {\n    request(id: $id) { id tasks(first: 50, after: $after) { edges { node { ...PlannedTask } } } }\n  }\n"): typeof import('./graphql').LaterRequestTasksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ArchiveRoom($input: ArchiveRoomInput!) {\n    result: archiveRoom(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ArchiveRoomDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RestoreRoom($input: RestoreRoomInput!) {\n    result: restoreRoom(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RestoreRoomDocument;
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
export function graphql(source: "\n  query Room($id: ID!) {\n    room(id: $id) {\n      id\n      actions { sendMessage { open } }\n      gates(first: 50) { edges { node { ...GateCard } } }\n      ...ComposerRoom\n      ...RoomMembers\n      ...TimelineRoom\n    }\n  }\n"): typeof import('./graphql').RoomDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveRoomCounts on Event {\n    room { id attentionCount runningCount ...Unread }\n  }\n"): typeof import('./graphql').LiveRoomCountsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveRoom on Room {\n    ...RoomLink\n    ...RoomSettings\n  }\n"): typeof import('./graphql').LiveRoomFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveMember on Member {\n    ...MemberSettings\n    removedAt\n    room { id }\n  }\n"): typeof import('./graphql').LiveMemberFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveMessage on Message {\n    ...MessageRow\n    room { id }\n  }\n"): typeof import('./graphql').LiveMessageFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateMember($input: UpdateMemberInput!) {\n    result: updateMember(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateMemberDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MessageBody on Message {\n    id\n    ...MessageText\n    mentions { edges { node { id name } } }\n    referencedProjects { edges { node { id name } } }\n    referencedTasks { edges { node { ...ReferredTask } } }\n  }\n"): typeof import('./graphql').MessageBodyFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MessageRow on Message {\n    id\n    createdAt\n    authorKind\n    viaToken { ...ViaToken }\n    intent\n    citable\n    ...MessageBody\n    replyTo { ...Quoted }\n    attachments { ...Attached }\n    member { ...Author }\n    task { id number }\n    card { ...TaskCard }\n    ...MessageTopic\n    request { ...RequestCard }\n    ...MessageTasks\n    ...MessageAgreement\n    proposal { ...ProposalCard }\n  }\n"): typeof import('./graphql').MessageRowFragmentDoc;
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
export function graphql(source: "\n  fragment Quoted on Message {\n    id\n    authorKind\n    body\n    member { id name }\n  }\n"): typeof import('./graphql').QuotedFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Unread on Room {\n    unreadCount\n    firstUnread { id createdAt }\n  }\n"): typeof import('./graphql').UnreadFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MarkRead($input: MarkReadInput!) {\n    result: markRead(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').MarkReadDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MemberDuties($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Member {\n        unfinishedTasks(first: 8) { edges { node { ...ReferredTask } } pageInfo { hasNextPage } }\n      }\n    }\n  }\n"): typeof import('./graphql').MemberDutiesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RemoveMember($input: RemoveMemberInput!) {\n    result: removeMember(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RemoveMemberDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Seat on Member {\n    ...Author\n    createdAt\n    active\n  }\n"): typeof import('./graphql').SeatFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RoomMembers on Room {\n    members(first: 200) { edges { node { ...Seat } } }\n  }\n"): typeof import('./graphql').RoomMembersFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RoomTeam($id: ID!) {\n    room(id: $id) { id mode ...RoomMembers }\n  }\n"): typeof import('./graphql').RoomTeamDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RoomSettings on Room {\n    revision\n    name\n    kind\n    mode\n    archivedAt\n    defaultResponder { id }\n    maxRunningTasks\n    ...ComposerRoom\n  }\n"): typeof import('./graphql').RoomSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RoomSettingsScreen($id: ID!) {\n    room(id: $id) {\n      ...RoomSettings\n      members(first: 200) { edges { node { ...MemberSettings } } }\n    }\n  }\n"): typeof import('./graphql').RoomSettingsScreenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ReferredTask on Task {\n    id\n    number\n    title\n    project { id name }\n  }\n"): typeof import('./graphql').ReferredTaskFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskSuggestions($id: ID!, $query: String!, $searching: Boolean!) {\n    room(id: $id) {\n      id\n      tasks(last: 6) @skip(if: $searching) { edges { node { ...ReferredTask } } }\n      searchTasks(query: $query, last: 20) @include(if: $searching) { edges { node { ...ReferredTask } } }\n    }\n  }\n"): typeof import('./graphql').TaskSuggestionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TimelinePage($id: ID!, $first: Int, $last: Int, $after: String, $before: String, $around: ID) {\n    room(id: $id) {\n      id\n      messages(first: $first, last: $last, after: $after, before: $before, around: $around) {\n        edges { node { ...MessageRow } }\n        pageInfo { ...EarlierPages ...LaterPages }\n      }\n    }\n  }\n"): typeof import('./graphql').TimelinePageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TimelineRoom on Room {\n    id\n    actions { sendMessage { open } }\n    ...Unread\n  }\n"): typeof import('./graphql').TimelineRoomFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query NewestMessage($id: ID!) {\n    room(id: $id) { id messages(last: 1) { edges { node { id } } } }\n  }\n"): typeof import('./graphql').NewestMessageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateRoom($input: UpdateRoomInput!) {\n    result: updateRoom(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateRoomDocument;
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
export function graphql(source: "\n  fragment LiveRun on Run {\n    ...RunSummary\n    task { id activeRun { id } }\n  }\n"): typeof import('./graphql').LiveRunFragmentDoc;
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
export function graphql(source: "\n  fragment MessageHit on Message {\n    ...Quoted\n    createdAt\n    room { id name }\n  }\n"): typeof import('./graphql').MessageHitFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SearchMessages($query: String!, $roomId: ID, $before: String) {\n    searchMessages(query: $query, roomId: $roomId, last: 50, before: $before) {\n      edges { node { ...MessageHit } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n"): typeof import('./graphql').SearchMessagesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SearchRooms($query: String!) {\n    searchRooms(query: $query, first: 200) { edges { node { id name archivedAt } } }\n  }\n"): typeof import('./graphql').SearchRoomsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DataFolder {\n    workspace { id dataFolder }\n  }\n"): typeof import('./graphql').DataFolderDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateWorkspace($input: UpdateWorkspaceInput!) {\n    result: updateWorkspace(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').UpdateWorkspaceDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment WorkspaceSettings on Workspace {\n    id\n    revision\n    maxRunningTasks\n    maxMemberTasks\n    defaultModel { id }\n  }\n"): typeof import('./graphql').WorkspaceSettingsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WorkSettings {\n    workspace { ...WorkspaceSettings }\n  }\n"): typeof import('./graphql').WorkSettingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveWorkspace on Event {\n    workspace { allowedHosts ...WorkspaceStatus ...WorkspaceSettings }\n  }\n"): typeof import('./graphql').LiveWorkspaceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RoomLink on Room {\n    id\n    createdAt\n    name\n    kind\n    archivedAt\n    actions { sendMessage { open } }\n    ...Unread\n    attentionCount\n    runningCount\n  }\n"): typeof import('./graphql').RoomLinkFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription Stall {\n    stall { reason }\n  }\n"): typeof import('./graphql').StallDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment WorkspaceStatus on Workspace {\n    id\n    scripted\n    attentionCount\n    runningCount\n    notifyWhenNeeded\n    notifyWhenEnded\n    defaultModel { id name }\n  }\n"): typeof import('./graphql').WorkspaceStatusFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ProjectChoice on Project {\n    id\n    createdAt\n    name\n    defaultBranch\n    archivedAt\n    actions { startTask { open reason } createIssue { open } }\n    homeRoom { id }\n  }\n"): typeof import('./graphql').ProjectChoiceFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Workspace {\n    workspace { ...WorkspaceStatus }\n  }\n"): typeof import('./graphql').WorkspaceDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Rooms($after: String) {\n    rooms(first: 100, after: $after) {\n      edges { node { ...RoomLink } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').RoomsDocument;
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
export function graphql(source: "\n  fragment LiveSteerable on Task {\n    id\n    actions { steer { open } }\n  }\n"): typeof import('./graphql').LiveSteerableFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskSteering($id: ID!) {\n    task(id: $id) {\n      id\n      actions { steer { open } }\n      unsentSteering(first: 50) { edges { node { id createdAt body } } }\n    }\n  }\n"): typeof import('./graphql').TaskSteeringDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SteerTask($input: SteerTaskInput!) {\n    result: steerTask(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').SteerTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DraftMessage($id: ID!) {\n    node(id: $id) { __typename id ...SourceMessage }\n  }\n"): typeof import('./graphql').DraftMessageDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DraftIssue($id: ID!) {\n    issue(id: $id) { id number title actions { startTask { open reason } } }\n  }\n"): typeof import('./graphql').DraftIssueDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DraftIssueChoices($id: ID!) {\n    project(id: $id) {\n      id\n      issues(states: [OPEN], last: 100) {\n        edges { node { ...IssueRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').DraftIssueChoicesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DraftRevised($id: ID!) {\n    pullRequest(id: $id) {\n      id\n      number\n      title\n      actions { revise { open reason } }\n      carriedMessage { ...SourceMessage }\n      task { id issue { id } }\n    }\n  }\n"): typeof import('./graphql').DraftRevisedDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskComposer($id: ID!) {\n    room(id: $id) {\n      id\n      name\n      kind\n      projects(first: 200) { edges { node { ...ProjectChoice } } }\n    }\n  }\n"): typeof import('./graphql').TaskComposerDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StartComposedTask($input: StartTaskInput!) {\n    result: startTask(input: $input) { __typename ...Refusal ... on Task { id } }\n  }\n"): typeof import('./graphql').StartComposedTaskDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DependableTasks($after: String) {\n    tasks(dependable: true, first: 200, after: $after) {\n      edges { node { ...TaskRow } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').DependableTasksDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveTask on Task {\n    ...TaskCard\n    ...TaskOutcome\n    ...TaskDetails\n    ...TaskSummary\n    ...TaskSources\n    dependable\n  }\n"): typeof import('./graphql').LiveTaskFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveTaskChange on TaskChange {\n    ...TaskChangeRow\n    task { id }\n  }\n"): typeof import('./graphql').LiveTaskChangeFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveResponses on ModelCall {\n    run { id task { id responseCount } }\n  }\n"): typeof import('./graphql').LiveResponsesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MessageTasks on Message {\n    id\n    citable\n    room { id }\n    task { id project { id } }\n    issue { id number project { id } }\n    attachedTo(first: 50) { edges { node { id number project { id } } } }\n  }\n"): typeof import('./graphql').MessageTasksFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskCard on Task {\n    id\n    number\n    title\n    ...TaskStanding\n    runningSince\n    needsUser\n    reason\n    project { id name }\n    member { id name }\n    ...TaskWait\n    ...TaskDependencies\n    pullRequest { id delivery { ...Evidence } }\n  }\n"): typeof import('./graphql').TaskCardFragmentDoc;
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
export function graphql(source: "\n  fragment TaskDependencies on Task {\n    id\n    project { id }\n    dependencies(first: 10) { edges { node { ...TaskStanding number title project { id name } } } }\n  }\n"): typeof import('./graphql').TaskDependenciesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DropDependency($input: DropDependencyInput!) {\n    result: dropDependency(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').DropDependencyDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Profile on FrozenProfile {\n    name\n    modelName\n    providerName\n    instructions\n  }\n"): typeof import('./graphql').ProfileFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskDetails on Task {\n    id\n    createdAt\n    state\n    goal\n    summary\n    responseCount\n    targetBranch\n    baseCommit\n    worktreePath\n    project { id name }\n    room { id name }\n    sourceMessage { id }\n    configuration {\n      developer { ...Profile }\n      reviewer { ...Profile }\n      setupCommand\n      copiedFiles\n      checkCommands\n      allowCommands\n    }\n  }\n"): typeof import('./graphql').TaskDetailsFragmentDoc;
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
export function graphql(source: "\n  fragment TaskHeading on Task {\n    id\n    number\n    title\n    project { id name }\n  }\n"): typeof import('./graphql').TaskHeadingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskListMembers($after: String) {\n    rooms(first: 200, after: $after) {\n      edges { node { id name members(first: 200) { edges { node { ...Author } } } } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').TaskListMembersDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskList($states: [TaskState!], $inMergeQueue: Boolean, $memberId: ID, $projectId: ID, $before: String) {\n    tasks(states: $states, inMergeQueue: $inMergeQueue, memberId: $memberId, projectId: $projectId, last: 100, before: $before) {\n      edges { node { ...TaskSummary } }\n      pageInfo { ...EarlierPages }\n    }\n  }\n"): typeof import('./graphql').TaskListDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskStanding on Task {\n    id\n    state\n    stage\n    needKind\n    queueState\n    landing\n  }\n"): typeof import('./graphql').TaskStandingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskOutcome on Task {\n    id\n    revision\n    number\n    title\n    ...TaskStanding\n    heldStage\n    runningSince\n    reason\n    earlyEnd\n    actions { cancel { open } retry { open reason } dropDependency { open } }\n    project { id actions { startTask { reason } } }\n    ...TaskWait\n    ...TaskDependencies\n    ...TaskTools\n    unsettledRun { ...UnsettledRun }\n    pullRequest { ...PullRequestPane }\n  }\n"): typeof import('./graphql').TaskOutcomeFragmentDoc;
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
export function graphql(source: "\n  query TaskPane($id: ID!) {\n    task(id: $id) {\n      ...TaskOutcome\n      ...TaskDetails\n      ...TaskSources\n      gates(first: 50) { edges { node { ...GateCard } } }\n    }\n  }\n"): typeof import('./graphql').TaskPaneDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskRow on Task {\n    id\n    createdAt\n    number\n    title\n    ...TaskStanding\n    needsUser\n    project { id name }\n    member { id name }\n  }\n"): typeof import('./graphql').TaskRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Said on Message {\n    id\n    authorKind\n    member { id name }\n    room { id name }\n  }\n"): typeof import('./graphql').SaidFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment SourceMessage on Message {\n    ...Said\n    body\n  }\n"): typeof import('./graphql').SourceMessageFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Revisions on PullRequest {\n    id\n    number\n    revisedBy(first: 50) { edges { node { id number title } } }\n  }\n"): typeof import('./graphql').RevisionsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskSources on Task {\n    id\n    attachedMessage { ...SourceMessage }\n    issue { id number title project { id } }\n    revises { id pullRequest { id number title task { id } } }\n    pullRequest { ...Revisions }\n  }\n"): typeof import('./graphql').TaskSourcesFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskSummary on Task {\n    ...TaskRow\n    reason\n    earlyEnd\n    responseCount\n    configuration { developer { providerName modelName } }\n    pullRequest { id number }\n  }\n"): typeof import('./graphql').TaskSummaryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TaskTools on Task {\n    id\n    worktreePath\n    ...TaskCleanup\n    configuration { ownCheckCommands }\n    actions { amend { open } deliverEdits { open } useCurrentSettings { open } }\n    room { id actions { sendMessage { open } } }\n    project { id homeRoom { id } }\n    pullRequest { ...Revisable integration { id actions { resolve { open } } } }\n  }\n"): typeof import('./graphql').TaskToolsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Revisable on PullRequest {\n    id\n    actions { revise { open reason } }\n  }\n"): typeof import('./graphql').RevisableFragmentDoc;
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
export function graphql(source: "\n  fragment LiveTimeline on Event {\n    timelineEntry { __typename ...TimelineRow project { id } }\n    rewordedEntries { edges { node { id title text } } }\n  }\n"): typeof import('./graphql').LiveTimelineFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ProjectTimeline($id: ID!, $until: ID, $before: String) {\n    project(id: $id) {\n      id\n      timeline(until: $until, last: 100, before: $before) { ...TimelinePage }\n    }\n  }\n"): typeof import('./graphql').ProjectTimelineDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TaskTimeline($id: ID!, $before: String) {\n    task(id: $id) {\n      id\n      timeline(last: 100, before: $before) { ...TimelinePage }\n    }\n  }\n"): typeof import('./graphql').TaskTimelineDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TimelineRow on TimelineEntry {\n    id\n    createdAt\n    kind\n    title\n    text\n    viaToken { ...ViaToken }\n    task { id number }\n    message { ...Said }\n    version { id number project { id } }\n    issue { id project { id } }\n  }\n"): typeof import('./graphql').TimelineRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TimelinePage on TimelineEntryConnection {\n    edges { node { ...TimelineRow } }\n    pageInfo { ...EarlierPages }\n  }\n"): typeof import('./graphql').TimelinePageFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveToken on Token {\n    ...TokenRow\n    revokedAt\n  }\n"): typeof import('./graphql').LiveTokenFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateToken($input: CreateTokenInput!) {\n    result: createToken(input: $input) { __typename ...Refusal ... on CreatedToken { secret } }\n  }\n"): typeof import('./graphql').CreateTokenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TokenRow on Token {\n    id\n    createdAt\n    name\n    scopes\n  }\n"): typeof import('./graphql').TokenRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Tokens {\n    tokens(first: 200) { edges { node { ...TokenRow } } }\n  }\n"): typeof import('./graphql').TokensDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevokeToken($input: RevokeTokenInput!) {\n    result: revokeToken(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RevokeTokenDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ViaToken on Token {\n    id\n    name\n  }\n"): typeof import('./graphql').ViaTokenFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MessageText on Message {\n    body\n    status\n    turn { id run { id } }\n  }\n"): typeof import('./graphql').MessageTextFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveTopic on Topic {\n    question { id }\n    ...TopicStanding\n    ...TopicParticipants\n  }\n"): typeof import('./graphql').LiveTopicFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveTurn on Turn {\n    ...TurnRow\n    topic { id }\n  }\n"): typeof import('./graphql').LiveTurnFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment LiveParticipationModel on Workspace {\n    ...ParticipationModel\n  }\n"): typeof import('./graphql').LiveParticipationModelFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ParticipationModel on Workspace {\n    id\n    participationModel { id }\n  }\n"): typeof import('./graphql').ParticipationModelFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ParticipationSettings {\n    workspace { ...ParticipationModel }\n  }\n"): typeof import('./graphql').ParticipationSettingsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TopicStanding on Topic {\n    id\n    revision\n    mode\n    state\n    reason\n    responses { used limit }\n    participationChecks { used limit }\n    rounds { used limit }\n    actions { stop { open } continue { open reason } }\n  }\n"): typeof import('./graphql').TopicStandingFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation StopTopic($input: StopTopicInput!) {\n    result: stopTopic(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').StopTopicDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ContinueTopic($input: ContinueTopicInput!) {\n    result: continueTopic(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').ContinueTopicDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MessageTopic on Message {\n    id\n    topic { question { id } lastMessage { id } ...TopicStanding }\n  }\n"): typeof import('./graphql').MessageTopicFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment ParticipantRow on Participant {\n    member { id name }\n    responses { used limit }\n    latestTurn { actions { retry { open } } ...TurnRow }\n  }\n"): typeof import('./graphql').ParticipantRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TopicParticipants on Topic {\n    id\n    participants(first: 200) { edges { node { ...ParticipantRow } } }\n  }\n"): typeof import('./graphql').TopicParticipantsFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TopicParticipants($id: ID!) {\n    topic(id: $id) { id ...TopicParticipants }\n  }\n"): typeof import('./graphql').TopicParticipantsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RetryTurn($input: RetryTurnInput!) {\n    result: retryTurn(input: $input) { __typename ...Refusal }\n  }\n"): typeof import('./graphql').RetryTurnDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TopicTurns($id: ID!, $before: String) {\n    topic(id: $id) {\n      id\n      turns(last: 50, before: $before) {\n        edges { node { ...TurnRow } }\n        pageInfo { ...EarlierPages }\n      }\n      ...TopicStanding\n      ...TopicParticipants\n    }\n  }\n"): typeof import('./graphql').TopicTurnsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Turn($id: ID!) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Turn { ...TurnRow }\n    }\n  }\n"): typeof import('./graphql').TurnDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TurnActivity($id: ID!, $after: String) {\n    node(id: $id) {\n      __typename\n      id\n      ... on Run {\n        activities(first: 200, after: $after) {\n          edges { node { ...ActivityRow } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').TurnActivityDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment TurnRow on Turn {\n    id\n    createdAt\n    kind\n    status\n    reason\n    attempts\n    member { id name }\n    run { id createdAt status }\n  }\n"): typeof import('./graphql').TurnRowFragmentDoc;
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
export function graphql(source: "\n  fragment UsageRow on UsageGroup {\n    day\n    agent { id name }\n    room { id name }\n    project { id name }\n    task { ...TaskHeading }\n    usage { ...Spend unpricedCalls }\n  }\n"): typeof import('./graphql').UsageRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UsageTotals($by: UsageGrouping!, $days: Int!) {\n    usage(by: $by, days: $days, last: 200) {\n      edges { node { ...UsageRow } }\n      pageInfo { hasPreviousPage }\n    }\n  }\n"): typeof import('./graphql').UsageTotalsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ComparedPatch($id: ID!, $from: String!, $to: String!, $path: String!, $slice: Int!, $reveal: [LineRange!]) {\n    project(id: $id) {\n      id\n      comparison(from: $from, to: $to) {\n        patch(path: $path, slice: $slice, reveal: $reveal) { ...ShownPatch }\n      }\n    }\n  }\n"): typeof import('./graphql').ComparedPatchDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ComparedFiles($id: ID!, $from: String!, $to: String!, $search: String!, $after: String) {\n    project(id: $id) {\n      id\n      comparison(from: $from, to: $to) {\n        fileCount\n        files(first: 200, after: $after, query: $search) {\n          edges { node { ...ChangedFile } }\n          pageInfo { ...LaterPages }\n        }\n      }\n    }\n  }\n"): typeof import('./graphql').ComparedFilesDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment OutsideSummary on OutsideCommits {\n    available\n    count\n    rewritten\n  }\n"): typeof import('./graphql').OutsideSummaryFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment OutsidePage on OutsideCommits {\n    ...OutsideSummary\n    commits(first: 200, after: $after) @include(if: $listed) {\n      edges { node { commit subject author authoredAt } }\n      pageInfo { ...LaterPages }\n    }\n  }\n"): typeof import('./graphql').OutsidePageFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OutsideCommits($id: ID!, $number: Int!, $latest: Boolean!, $listed: Boolean!, $after: String) {\n    project(id: $id) {\n      id\n      outsideCommits @include(if: $latest) { ...OutsidePage }\n      version(number: $number) @skip(if: $latest) { id outsideCommits { ...OutsidePage } }\n    }\n  }\n"): typeof import('./graphql').OutsideCommitsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment VersionRow on Version {\n    id\n    createdAt\n    number\n    branch\n    commit\n    available\n    followsOutsideCommits\n    pullRequest { id number title task { id } }\n  }\n"): typeof import('./graphql').VersionRowFragmentDoc;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Versions($id: ID!, $before: String) {\n    project(id: $id) {\n      id\n      versions(last: 100, before: $before) {\n        edges { node { ...VersionRow } }\n        pageInfo { ...EarlierPages }\n      }\n    }\n  }\n"): typeof import('./graphql').VersionsDocument;
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Version($id: ID!, $number: Int!) {\n    project(id: $id) {\n      id\n      version(number: $number) { ...VersionRow ...VersionReceipt }\n    }\n  }\n"): typeof import('./graphql').VersionDocument;


export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}
