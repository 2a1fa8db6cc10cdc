import { liveAgents } from "../agents/live.ts";
import { liveAgreements } from "../agreements/live.ts";
import { liveContext } from "../context/live.ts";
import { liveGates } from "../gates/live.ts";
import { liveIssues } from "../issues/live.ts";
import { liveLanding } from "../landing/live.ts";
import { liveMcpServers } from "../mcp/live.ts";
import { liveModels } from "../models/live.ts";
import { liveNotifications } from "../notifications/live.ts";
import { liveProjects } from "../projects/live.ts";
import { liveProposals } from "../proposals/live.ts";
import { livePulls } from "../pulls/live.ts";
import { liveRecovery } from "../recovery/live.ts";
import { liveRequests } from "../requests/live.ts";
import { liveRooms } from "../rooms/live.ts";
import { liveRuns } from "../runs/live.ts";
import { liveWorkspace } from "../shell/live.ts";
import { liveSteering } from "../steering/live.ts";
import { liveTasks } from "../tasks/live.ts";
import { liveTimeline } from "../timeline/live.ts";
import { liveTokens } from "../tokens/live.ts";
import { liveTopics } from "../topics/live.ts";
import { liveUsage } from "../usage/live.ts";
import type { LiveFeature } from "./feature.ts";

export const liveFeatures: LiveFeature[] = [
  liveWorkspace,
  liveModels,
  liveMcpServers,
  liveTokens,
  liveSteering,
  liveAgents,
  liveUsage,
  liveAgreements,
  liveContext,
  liveProposals,
  liveProjects,
  liveRooms,
  liveTopics,
  liveTasks,
  liveRequests,
  liveNotifications,
  liveRuns,
  liveRecovery,
  liveGates,
  livePulls,
  liveIssues,
  liveTimeline,
  liveLanding,
];
