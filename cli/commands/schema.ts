import { lexicographicSortSchema, printSchema } from "graphql";
import { schema } from "../../schema/index.ts";

export function printSchemaText(): void {
  process.stdout.write(`${printSchema(lexicographicSortSchema(schema))}\n`);
}
