import type { JSONSchema7 } from "@ai-sdk/provider";
import * as z from "zod";
import { unstorableIn } from "../../input.ts";
import type { Tool, ToolCall, ToolResult } from "./tool.ts";

export interface ToolDefinition<Schema extends z.ZodType> {
  name: string;
  description: string;
  governedBy?: string;
  input: Schema;
  subject(input: z.output<Schema>): string;
  run(input: z.output<Schema>, call: ToolCall): ToolResult | Promise<ToolResult>;
}

const MAX_REPORTED_ISSUES = 10;

/** A tool whose `run` sees only valid input. Anything else is answered with the fields to correct. */
export function defineTool<Schema extends z.ZodType>(definition: ToolDefinition<Schema>): Tool {
  const schema = storable(definition.input);

  return {
    name: definition.name,
    description: definition.description,
    governedBy: definition.governedBy,
    parameters: parametersOf(definition.input),

    subject(input) {
      const parsed = parseSent(schema, input);

      return parsed.success ? definition.subject(parsed.data) : "";
    },

    async run(input, call) {
      const parsed = parseSent(schema, input);

      return parsed.success ? definition.run(parsed.data, call) : invalidArguments(parsed.error);
    },
  };
}

/** A schema that also refuses, wherever it stands, text that could not be kept as the model wrote it. */
export function storable<Schema extends z.ZodType>(schema: Schema): Schema {
  return schema.superRefine((value, context) => {
    const flaw = unstorableIn(value);
    if (flaw) context.addIssue({ code: "custom", path: flaw.path, message: `It holds ${flaw.what}` });
  });
}

/** A schema as models see it. It rides in every request, so what tells them nothing is left out. */
export function parametersOf(schema: z.ZodType): JSONSchema7 {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    override({ jsonSchema }) {
      dropNullType(jsonSchema);

      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) {
        delete jsonSchema.maximum;
      }

      // llama.cpp unrolls a length into its grammar, and refuses a long one.
      delete jsonSchema.maxLength;
    },
  });

  return parameters as JSONSchema7;
}

/** Vertex refuses a choice of types, and with one some servers pass a list on as text. Leaving it out says the same. */
function dropNullType(node: z.core.JSONSchema.BaseSchema): void {
  const [type, alternative] = node.anyOf ?? [];

  if (node.anyOf?.length === 2 && alternative?.type === "null") {
    delete node.anyOf;
    Object.assign(node, type);
  }
}

/** Parses what a model sent. Many send null for what they mean to leave out, and a number or a list as JSON text. */
export function parseSent<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.ZodSafeParseResult<z.output<Schema>> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed;

  const mended = structuredClone(input);
  const changes = parsed.error.issues.filter((issue) => mend(mended, issue.path, issue.code === "invalid_type"));

  // A list that was text may hold more to mend.
  return changes.length > 0 ? parseSent(schema, mended) : parsed;
}

/** Says whether it changed anything. */
function mend(holder: unknown, [key, ...rest]: PropertyKey[], hasWrongType: boolean): boolean {
  if (typeof holder !== "object" || holder === null || key === undefined) return false;

  const value: unknown = Reflect.get(holder, key);
  if (value === null) return Reflect.deleteProperty(holder, key);
  if (typeof value !== "string") return mend(value, rest, hasWrongType);

  try {
    return hasWrongType && Reflect.set(holder, key, JSON.parse(value));
  } catch {
    return false;
  }
}

function invalidArguments(error: z.ZodError): ToolResult {
  const problems = error.issues
    .slice(0, MAX_REPORTED_ISSUES)
    .map((issue) => `- ${issue.path.join(".") || "arguments"}: ${issue.message}`);

  return { output: `The call was not run. Correct these arguments:\n${problems.join("\n")}`, failed: true };
}
