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
      // A room needs two files, which the browser fetches and compiles side by side.
      output: {
        codeSplitting: {
          groups: [
            { name: "libraries", test: /node_modules.*\.m?jsx?$/, tags: ["$initial"] },
            { name: "room", tags: ["$initial"] },
          ],
        },
      },
      checks: { bundlerTimings: false },
    },
  },
});
