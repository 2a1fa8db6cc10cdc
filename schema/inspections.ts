import { isClean } from "../server/pulls/check-blockers.ts";
import type { DeliveryFlag, SyntaxProblem, SyntaxReport } from "../server/tables/checks.ts";
import { builder } from "./builder.ts";
import { enumType } from "./fields.ts";
import { DeliveryType, ProjectType } from "./nodes.ts";

const SyntaxProblemType = builder.objectRef<SyntaxProblem>("SyntaxProblem").implement({
  description: "A syntax error that the base did not have.",
  fields: (t) => ({
    path: t.exposeString("path", { description: "From the repository's root." }),
    line: t.exposeInt("line", { description: "Counted from 1." }),
    message: t.exposeString("message", { description: "What the parser said." }),
  }),
});

const SyntaxReportType = builder.objectRef<SyntaxReport>("SyntaxReport").implement({
  description: "What parsing a delivery's changed JavaScript and TypeScript showed. Nothing was run.",
  fields: (t) => ({
    clean: t.boolean({
      description: "There were files to parse, all were parsed, and none has a new error.",
      resolve: isClean,
    }),
    parsedFiles: t.exposeInt("parsedFiles", { description: "How many files were parsed." }),
    excludedFiles: t.exposeInt("excludedFiles", { description: "How many the user's patterns left out." }),
    unparsedPaths: t.exposeStringList("unparsedPaths", {
      description: "Files too large or too deeply nested. They block the merge.",
    }),
    errorCount: t.exposeInt("errorCount", { description: "How many errors are new. Any one blocks the merge." }),
    errors: t.expose("errors", { type: [SyntaxProblemType], description: "The first of the new errors." }),
  }),
});

const FlagKindType = enumType<DeliveryFlag["kind"]>("DeliveryFlagKind", "Why a delivery is flagged.", {
  SCRIPT_EDITED: "It edits what set-up or a check runs.",
  TEST_DELETED: "It deletes tests.",
});

const FlagType = builder.objectRef<DeliveryFlag>("DeliveryFlag").implement({
  description: "A change that may have weakened the checks. It blocks nothing.",
  fields: (t) => ({
    kind: t.expose("kind", { type: FlagKindType, description: "Its kind." }),
    message: t.exposeString("message", { description: "A sentence that names the files." }),
  }),
});

builder.objectFields(DeliveryType, (t) => ({
  syntax: t.field({
    type: SyntaxReportType,
    nullable: true,
    description: "The syntax check. Null until it has run.",
    resolve: ({ inspection }) => inspection?.syntax,
  }),
  flags: t.field({
    type: [FlagType],
    description: "What to look at before trusting its checks.",
    resolve: ({ inspection }) => inspection?.flags ?? [],
  }),
}));

builder.objectField(ProjectType, "syntaxExclusions", (t) =>
  t.exposeStringList("syntaxExclusions", { description: "Paths that the syntax check leaves out, as in .gitignore." }),
);
