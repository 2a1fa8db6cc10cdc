import { RepositoryError } from "../../git-engine/errors.ts";
import { areVouched } from "../access/vouching.ts";
import { gatherSources } from "../agents/one-shot/sources.ts";
import { paragraphs, quoted } from "../agents/quoting.ts";
import { readingTools } from "../agents/tools/file-tools.ts";
import { namedPlaces, type OutsideAccess } from "../agents/tools/named-paths.ts";
import { readFileTool } from "../agents/tools/read-file.ts";
import type { Tool } from "../agents/tools/tool.ts";
import { limits } from "../limits.ts";
import { typedWords, wordsIn } from "../rooms/words.ts";
import { permits, profileRefusal } from "../runs/permissions.ts";
import type { StepContext } from "../runs/step-context.ts";
import type { Profile } from "../tables/agents.ts";
import type { Message } from "../tables/messages.ts";
import { Models } from "../tables/models.ts";
import { subjectAmong, userMessagesUpTo } from "./subject.ts";
import { emptyFolder, noCode, type View, viewOf } from "./views.ts";

/** What a turn that only talks may look at. */
export interface DiscussionWorkspace {
  /** An engine may write wherever it is started, so it gets no folder and reads through `tools`. */
  folder: null;
  tools: Tool[];
  /** For the prompt: what it is reading. A one-shot agent has no tools, so for it this holds the files too. */
  note: string;
}

/** The read-only view that goes with a message of the user's. Whatever is checked out for it goes when the step ends. */
export async function discussionWorkspace(
  context: StepContext,
  message: Message,
  profile: Profile,
): Promise<DiscussionWorkspace> {
  const said = userMessagesUpTo(context.store, message);
  const words = said
    .map((one) => wordsIn(context.store, one))
    .filter((one) => areVouched(context.store, one))
    .map(typedWords)
    .join("\n");
  const outside = { dataFolder: context.folders.root, userWords: () => words };

  const view = await viewFor(context, message.roomId, said, profile);
  const named = await namedPlaces(outside);
  if (!view.open && named.length === 0) return { folder: null, tools: [], note: view.note };

  const open = view.open ?? (() => emptyFolder(context));
  if (profile.engine === "ONE_SHOT") {
    const files = await filesInPrompt(context, profile, await open(), outside);

    return { folder: null, tools: [], note: paragraphs(view.note, files) };
  }

  const alsoNamed = named.length > 0 && "You can read the paths that the user named, by their full path.";

  return { folder: null, tools: toolsOnDemand(open, outside), note: paragraphs(view.note, alsoNamed) };
}

async function viewFor(context: StepContext, roomId: number, said: Message[], profile: Profile): Promise<View> {
  const subject = subjectAmong(context.store, roomId, said);
  if (!subject) return noCode("The user can reference one of this room's projects or tasks in a message.");

  const refusal = profileRefusal(profile, "DISCUSS", subject.project.id);

  return refusal ? noCode(refusal) : viewOf(context, subject);
}

function toolsOnDemand(open: () => Promise<string>, outside: OutsideAccess): Tool[] {
  // A tool describes itself the same way whatever its folder.
  return readingTools("", outside).map((tool, index) => ({
    ...tool,
    async run(input, call) {
      try {
        return await (readingTools(await open(), outside)[index] as Tool).run(input, call);
      } catch (error) {
        if (error instanceof RepositoryError) return { output: error.message, failed: true };
        throw error;
      }
    },
  }));
}

/** The files that the user named, then as much of the code as fits. */
async function filesInPrompt(
  { store, signal }: StepContext,
  { tools, modelId }: Profile,
  folder: string,
  outside: OutsideAccess,
): Promise<string> {
  if (!permits(tools, "read_file")) return "You are not allowed to read files, so none is shown.";

  // At about three characters a token, this is a third of the window.
  const window = modelId === null ? null : Models.get(store, modelId).contextTokens;
  let room = Math.min(window ?? Infinity, limits.maxOneShotPromptChars / 2);
  const named: string[] = [];

  for (const path of await namedPlaces(outside)) {
    if (room <= 0) break;

    const { output } = await readFileTool(folder, outside).run({ path }, { id: path, signal });
    const text = output.length > room ? `${output.slice(0, room).toWellFormed()}\n[the rest is left out]` : output;
    named.push(quoted("file", `path: ${path}\n${text}`));
    room -= text.length;
  }

  return paragraphs(...named, room > 0 && (await gatherSources(folder, outside.userWords(), room, signal)).text);
}
