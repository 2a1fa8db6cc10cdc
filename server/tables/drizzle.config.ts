import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  casing: "snake_case",
  schema: ["server/store/tables.ts", "server/tables/!(drizzle.config).ts"],
  out: "migrations",
});
