// What the client's build adds to Vite, so that a page loads only what it shows.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { stripIgnoredCharacters } from "graphql";
import { runnerImport } from "vite";

const MAX_FIRST_SCRIPT_BYTES = 200_000;

/**
 * Puts each GraphQL document in the place of its `graphql()` call, so that it loads with its screen.
 * The generated function holds every screen's documents, and their source a second time as keys.
 */
export function inlineDocuments() {
  let generated;
  let documentOf;

  return {
    name: "inline-documents",
    enforce: "pre",
    configResolved({ root }) {
      generated = join(root, "generated/gql.ts");
    },
    async buildStart() {
      documentOf = (await runnerImport(generated)).module.graphql;
    },
    transform: {
      filter: { code: "generated/gql.ts" },
      handler(source) {
        this.addWatchFile(generated);

        const inline = (_call, written) => {
          const document = documentOf(written.replaceAll("\r\n", "\n"));
          if (!(document instanceof String)) this.error(`This document is new. Run npm run generate.\n${written}`);

          // The line breaks stay, which keeps the source map's lines true.
          return `${JSON.stringify(stripIgnoredCharacters(String(document)))}${written.replace(/[^\n]/g, "")}`;
        };
        const code = source.replace(/^import \{ graphql \} .*/m, "").replace(/\bgraphql\(`([^`]*)`\)/g, inline);

        return { code, map: null };
      },
    },
  };
}

/** Writes a gzipped copy of each script and style, and fails a minified build whose first scripts pass their budget. */
export function compressWithinBudget() {
  return {
    name: "compress-within-budget",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const gzippedBytes = new Map();

        for (const { fileName, code, source } of Object.values(bundle)) {
          if (!/^assets\/.*\.(js|css)$/.test(fileName)) continue;

          const gzipped = gzipSync(code ?? source, { level: 9 });
          gzippedBytes.set(fileName, gzipped.length);
          this.emitFile({ type: "asset", fileName: `${fileName}.gz`, source: gzipped });
        }

        const bytes = firstScripts(bundle).reduce((sum, name) => sum + gzippedBytes.get(name), 0);
        if (this.environment.config.build.minify && bytes > MAX_FIRST_SCRIPT_BYTES)
          this.error(
            `A room needs ${bytes} bytes of gzipped JavaScript, and may need ${MAX_FIRST_SCRIPT_BYTES}. Load what it does not show at once with lazy().`,
          );
      },
    },
  };
}

/** The entry, which holds the room's screen, and all that it imports. */
function firstScripts(bundle) {
  const names = new Set(Object.keys(bundle).filter((name) => bundle[name].isEntry));

  for (const name of names) for (const imported of bundle[name].imports) names.add(imported);

  return [...names];
}
