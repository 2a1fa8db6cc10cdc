import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import solid from "vite-plugin-solid";
import { compressWithinBudget, inlineDocuments } from "../scripts/client-plugins.mjs";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  plugins: [inlineDocuments(), solid(), compressWithinBudget()],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The content security policy refuses fonts given as data URLs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // The browser fetches and compiles these beside Wardroom's own code.
      output: {
        codeSplitting: { groups: [{ name: "libraries", test: /node_modules.*\.m?jsx?$/, tags: ["$initial"] }] },
      },
      checks: { bundlerTimings: false },
    },
  },
});
