import SchemaBuilder from "@pothos/core";
import DataloaderPlugin from "@pothos/plugin-dataloader";
import ErrorsPlugin from "@pothos/plugin-errors";
import RelayPlugin from "@pothos/plugin-relay";
import { encodeId } from "../server/global-id.ts";
import type { ApiContext } from "../server/http/graphql.ts";
import { decodeId } from "./ids.ts";

interface Settings {
  Context: ApiContext;
  DefaultFieldNullability: false;
  DefaultEdgesNullability: false;
  DefaultNodeNullability: false;
  Scalars: {
    ID: { Input: string; Output: string | number };
    DateTime: { Input: number; Output: number };
    Date: { Input: never; Output: string };
    CommitId: { Input: string; Output: string };
  };
}

export type Types = PothosSchemaTypes.ExtendDefaultTypes<Settings>;

export const builder: PothosSchemaTypes.SchemaBuilder<Types> = new SchemaBuilder<Settings>({
  plugins: [ErrorsPlugin, RelayPlugin, DataloaderPlugin],
  defaultFieldNullability: false,
  errors: { directResult: true },
  relay: {
    encodeGlobalID: encodeId,
    decodeGlobalID: decodeId,
    edgesFieldOptions: { nullable: false, description: "The page's items, oldest first." },
    nodeFieldOptions: { nullable: false, description: "The item." },
    cursorFieldOptions: { description: "Its place in the list, for `after` and `before`." },
    pageInfoFieldOptions: { description: "Whether there is more, and where." },
    firstArgOptions: { description: "Take this many from the start: 50 by default, 200 at most." },
    lastArgOptions: { description: "Take this many from the end: 200 at most." },
    afterArgOptions: { description: "Only what follows this cursor." },
    beforeArgOptions: { description: "Only what precedes this cursor." },
    pageInfoTypeOptions: { description: "Where a page lies in its list." },
    hasNextPageFieldOptions: { description: "Items follow. When paging back, it is true whenever `before` is given." },
    hasPreviousPageFieldOptions: {
      description: "Items precede. When paging forward, it is true whenever `after` is given.",
    },
    startCursorFieldOptions: { description: "The first item's cursor. Null for an empty page." },
    endCursorFieldOptions: { description: "The last item's cursor. Null for an empty page." },
    nodeQueryOptions: { description: "Whatever has this id, if anything.", args: { id: { description: "Its id." } } },
    nodesQueryOptions: {
      description: "Whatever has each of these ids, in their order, and null where nothing does.",
      args: { ids: { description: "Their ids." } },
    },
    nodeTypeOptions: { description: "Anything that has an id." },
    idFieldOptions: { description: "Opaque, URL-safe and never reused." },
  },
});

builder.queryType({ description: "Reads the workspace." });
builder.mutationType({
  description: "Changes the workspace. Expected failures come back as members of the result union.",
});
builder.subscriptionType({ description: "Follows the workspace, over graphql-ws or SSE." });
