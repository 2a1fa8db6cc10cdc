import { visit } from "../client/attach.ts";
import { describeHoldUp } from "../terminal/descriptions.ts";
import { indented, lines, oneLine, table } from "../terminal/layout.ts";
import { printResult, say } from "../terminal/output.ts";
import { requestStates } from "../terminal/words.ts";
import type { OutputOptions } from "../usage/options.ts";
import { type MessageSummary, readMessages, readRooms, requireRoom } from "../views/rooms.ts";

export function listRooms({ data, json }: OutputOptions): Promise<void> {
  return visit(data, "read", async (api) => {
    const rooms = await readRooms(api);
    const rows = rooms.map(({ id, project, name }) => [id, project, name]);

    printResult({ rooms }, json, table(["ID", "HOME OF", "NAME"], rows, "There are no rooms."));
  });
}

export function showRoom(name: string, { data, json, limit }: OutputOptions & { limit: number }): Promise<void> {
  return visit(data, "read", async (api) => {
    const result = await readMessages(api, await requireRoom(api, name), limit);
    const messages = result.messages.map(describeMessage);

    if (result.hasMore && !json) say("There are older messages. Raise --limit to see them.");
    printResult(result, json, messages.join("\n\n") || "There are no messages yet.");
  });
}

function describeMessage({ author, createdAt, body, request }: MessageSummary): string {
  return lines(
    `${oneLine(author)}, ${new Date(createdAt).toLocaleString()}`,
    indented(body),
    request?.reason && `Request (${requestStates[request.state]})\n${describeHoldUp(request)}`,
  );
}
