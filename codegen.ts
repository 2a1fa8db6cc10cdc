import type { CodegenConfig } from "@graphql-codegen/cli";

/** Types the documents of one folder, into its `generated/`. */
const client = (folder: string): CodegenConfig["generates"] => ({
  [`${folder}/generated/`]: {
    documents: [`${folder}/**/*.{ts,tsx}`, `!${folder}/generated/**`],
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
});

const config: CodegenConfig = {
  schema: "schema/schema.graphql",
  // `gql` is left for documents that are put together at run time.
  pluckConfig: { globalGqlIdentifierName: "graphql", modules: [] },
  generates: { ...client("web"), ...client("cli") },
};

export default config;
