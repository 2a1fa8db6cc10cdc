import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import solid from "vite-plugin-solid";

export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  plugins: [solid()],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The content security policy refuses fonts given as data URLs.
    assetsInlineLimit: 0,
  },
});
