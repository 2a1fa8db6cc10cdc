import { fileURLToPath } from "node:url";

// The files that ship beside the bin. These paths hold from cli/ and from dist/ alike.
export const migrationsFolder: string = fileURLToPath(new URL("../migrations", import.meta.url));
export const webFolder: string = fileURLToPath(new URL("../dist/web", import.meta.url));
