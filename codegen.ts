import type { CodegenConfig } from "@graphql-codegen/cli";

const config: CodegenConfig = {
  schema: "schema/schema.graphql",
  documents: ["web/**/*.{ts,tsx}", "!web/generated/**"],
  // `gql` is left for documents that are put together at run time.
  pluckConfig: { globalGqlIdentifierName: "graphql", modules: [] },
  generates: {
    "web/generated/": {
      preset: "client",
      // Unmasking a fragment in a component's body would read a prop once and lose Solid's tracking.
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: "string",
        enumsAsTypes: true,
        useTypeImports: true,
        scalars: { Date: "string", DateTime: "string", CommitId: "string", ID: "string" },
      },
    },
  },
};

export default config;
