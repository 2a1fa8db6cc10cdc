import { creatingTokens } from "../server/access/attribution.ts";
import { type CreatedToken, createToken, revokeToken, standingTokens } from "../server/access/tokens.ts";
import { tokenOf } from "../server/store/authority.ts";
import { Tokens, tokens } from "../server/tables/tokens.ts";
import { builder } from "./builder.ts";
import { ScopeType } from "./errors.ts";
import { revisedFields } from "./fields.ts";
import { batchedMap } from "./loaders.ts";
import { mutation, revisedInput } from "./mutation.ts";
import type { NodeRef } from "./node-type.ts";
import { CommentType, IssueCommentType, IssueType, MessageType, TaskType, TokenType } from "./nodes.ts";
import { tablePage } from "./paging.ts";

TokenType.implement({
  description: "A named credential that acts for the user within its scopes. Only a hash of its secret is kept.",
  fields: (t) => ({
    ...revisedFields(t),
    name: t.exposeString("name", { description: "Shown beside what it writes." }),
    scopes: t.expose("scopes", { type: [ScopeType], description: "What it may do. They never change." }),
    revokedAt: t.expose("revokedAt", { type: "DateTime", nullable: true, description: "When it stopped working." }),
  }),
});

const CreatedTokenType = builder.objectRef<CreatedToken>("CreatedToken").implement({
  description: "A new token, and the only sight of its secret.",
  fields: (t) => ({
    token: t.expose("token", { type: TokenType, description: "The token." }),
    secret: t.exposeString("secret", {
      nullable: true,
      description: "Send it as `Authorization: Bearer SECRET`. Null when an idempotency key repeats the request.",
    }),
  }),
});

const attributed: NodeRef<{ id: number }>[] = [
  CommentType,
  IssueCommentType,
  IssueType,
  MessageType,
  TaskType,
] as never;

for (const type of attributed) {
  const creator = batchedMap((reader, ids) => creatingTokens(reader, type.name, ids));

  builder.objectField(type, "viaToken", (t) =>
    t.field({
      type: TokenType,
      nullable: true,
      description: "The named token whose request made it. Null for the operator's, and for what runs made.",
      resolve: ({ id }, _args, context) => creator(context, id),
    }),
  );
}

builder.queryFields((t) => ({
  tokens: t.field({
    type: TokenType.connection,
    description: "The named tokens that are not revoked.",
    args: t.arg.connectionArgs(),
    resolve: (_root, args, context) => tablePage(context, args, tokens, standingTokens),
  }),
  currentToken: t.field({
    type: TokenType,
    nullable: true,
    description: "The named token that you are using. Null for the operator, who may do everything.",
    resolve: (_root, _args, { actor }) => tokenOf(actor)?.id,
  }),
}));

mutation("createToken", {
  description: "Makes a named token, and shows its secret once.",
  scope: "operator",
  type: CreatedTokenType,
  input: (t) => ({
    name: t.string({ required: true, description: "Who or what will use it." }),
    scopes: t.field({ type: [ScopeType], required: true, description: "At least one. None includes another." }),
  }),
  resolve: (input, writer) => createToken(writer, input),
});

mutation("revokeToken", {
  description: "Ends a token for good, and with it its subscriptions. What it wrote keeps its name.",
  scope: "operator",
  type: TokenType,
  input: revisedInput,
  ids: { id: Tokens },
  resolve: (input, writer) => writer.commit((tx) => revokeToken(tx, input)),
});
