const KIB = 1024;
const MIB = 1024 * KIB;
const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;

/** Every bound that Wardroom keeps. docs/configuration.md lists them for users. */
export const limits = {
  // The API
  defaultPageSize: 50,
  maxPageSize: 200,
  maxRequestBytes: 2 * MIB,
  eventBatchSize: 200,

  // What users write
  maxNameChars: 120,
  maxMessageChars: 100_000,
  maxCommandChars: 4000,
  maxPathChars: 4096,
  maxIdempotencyKeyChars: 200,
  maxSearchChars: 200,
  maxChecks: 20,
  maxAttachmentBytes: 25 * MIB,
  maxAttachments: 10,
  maxFileNameChars: 255,
  maxReferences: 20,
  maxMembers: 50,
  maxUnreadCount: 100,
  maxInstructionChars: 20_000,
  maxRestrictionNames: 200,
  maxTimeLimitMinutes: 24 * 60,
  maxTokenBudget: 2_000_000_000,
  maxUsageDays: 366,
  maxRunningTasks: 32,
  maxDependencies: 10,
  maxDependencyDiffBytes: 24 * KIB,
  maxCopiedFiles: 50,
  maxManifestBytes: MIB,

  // Export
  exportBatchRows: 100,
  exportStallMs: 5 * MINUTE_MS,

  // The lease
  leaseRenewalMs: 3 * SECOND_MS,
  leaseExpiryMs: 10 * SECOND_MS,

  // Commands
  defaultCommandMs: 2 * MINUTE_MS,
  maxCommandMs: 30 * MINUTE_MS,
  stopGraceMs: 2 * SECOND_MS,
  stopConfirmationMs: 30 * SECOND_MS,
  maxAgentCommandChars: 30_000,
  maxBackgroundCommands: 4,
  maxCommandPrefixes: 200,
  maxAllowedHosts: 200,
  maxBlockedHosts: 10,
  sandboxProbeMs: 30 * SECOND_MS,
  maxLogBytes: 8 * MIB,
  maxLogSliceBytes: 256 * KIB,
  maxLiveOutputChars: 64 * KIB,

  // Agents
  maxTurnSteps: 200,
  maxIdenticalCalls: 3,
  maxToolOutputLines: 2000,
  maxToolOutputChars: 50 * KIB,
  maxEditedFileBytes: 8 * MIB,
  modelCallMs: 10 * MINUTE_MS,
  modelStallMs: 3 * MINUTE_MS,
  modelRetries: 3,
  firstRetryWaitMs: 500,
  maxRetryWaitMs: 2 * MINUTE_MS,
  maxRawResponseChars: 128 * KIB,
  maxCutReplies: 3,
  maxReplyChars: 4 * MIB,
  patternMatchMs: 500,
  fileSearchMs: 30 * SECOND_MS,
  maxMatchLineChars: 300,
  maxRoomTurns: 2,
  maxRecentMessageChars: 16_000,

  // Checks and cleanup
  maxParsedBytes: 2 * MIB,
  maxListedSyntaxErrors: 50,
  maxSyntaxExclusions: 100,
  reattachPollMs: 250,
  maxCleanupTasks: 200,
  cleanupTokenMs: 10 * MINUTE_MS,

  // What the native engine is given
  maxGuideBytes: 32 * KIB,
  maxSkills: 100,
  maxSkillDescriptionChars: 1024,
  maxMcpServers: 20,
  maxMcpTools: 100,
  maxMcpSecretChars: 32 * KIB,
  mcpConnectMs: 30 * SECOND_MS,
  mcpCallMs: 5 * MINUTE_MS,
  maxQuestionChars: 2000,
  maxQuestionChoices: 6,
  maxQuotedAttachmentBytes: 50 * KIB,
  maxImageBytes: 3.5 * MIB,
  // ACP agents
  acpStartMs: MINUTE_MS,
  acpSilenceMs: 30 * MINUTE_MS,
  acpFarewellMs: 20 * SECOND_MS,
  maxAcpPrompts: 50,
  maxAcpHistoryChars: 32_000,
  maxAcpRecordChars: MIB,
  maxErrorOutputChars: 2000,

  // One-shot agents
  maxOneShotPromptChars: 48_000,
  maxOneShotFiles: 20,
  maxOneShotFileBytes: 64 * KIB,
  maxOneShotNoteChars: 4000,
  maxOneShotCandidates: 5000,
  maxOneShotProjects: 10,
  maxCopiedFileBytes: MIB,
  // Providers
  defaultConcurrentCalls: 4,
  maxConcurrentCalls: 64,
  maxModelCallMs: 120 * MINUTE_MS,
  connectionCheckMs: 15 * SECOND_MS,
  firstAnswerMs: 2 * MINUTE_MS,
  readinessCheckMs: 4 * SECOND_MS,
  busySampleMs: SECOND_MS,
  loadingWaitMs: 20 * SECOND_MS,
  maxKeyChars: 8000,
  minContextTokens: 1000,
  maxContextTokens: 100_000_000,
  localModelRestarts: 3,

  // Review
  maxFindings: 5,
  maxLimitations: 10,
  maxReviewFieldChars: 4000,
  maxListedFiles: 300,
  reviewRepairs: 2,
  maxReviewDiffBytes: 96 * KIB,
  maxCheckExcerptBytes: 4 * KIB,
  maxSliceLines: 1000,
  maxSliceChars: 256 * KIB,
  maxDiffLineBytes: 4 * KIB,
  maxRevealedLines: 5000,
  maxRevealedRanges: 500,
  maxRememberedDiffs: 8,
  maxCommentChars: 10_000,
  maxUnsentComments: 200,
  maxExcerptBytes: 300,
  maxReviewExcerptChars: 1800,
  automaticRepairRounds: 2,

  // Landing
  maxQueueIntegrations: 5,
} as const;
