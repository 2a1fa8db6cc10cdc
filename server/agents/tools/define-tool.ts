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
      const parsed = parse(schema, input);

      return parsed.success ? definition.subject(parsed.data) : "";
    },

    async run(input, call) {
      const parsed = parse(schema, input);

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
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) {
        delete jsonSchema.maximum;
      }

      // llama.cpp unrolls a length into its grammar, and refuses a long one.
      delete jsonSchema.maxLength;
    },
  });

  return parameters as JSONSchema7;
}

/** Many models send null for an argument that they mean to leave out. */
function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.ZodSafeParseResult<z.output<Schema>> {
  const parsed = schema.safeParse(input);

  if (parsed.success) {
    return parsed;
  }

  const cleaned = structuredClone(input);

  for (const issue of parsed.error.issues) {
    dropNull(cleaned, issue.path);
  }

  return schema.safeParse(cleaned);
}

function dropNull(holder: unknown, [key, ...rest]: PropertyKey[]): void {
  if (typeof holder !== "object" || holder === null || key === undefined) {
    return;
  }

  const value: unknown = Reflect.get(holder, key);

  if (value === null) {
    Reflect.deleteProperty(holder, key);
  } else {
    dropNull(value, rest);
  }
}

function invalidArguments(error: z.ZodError): ToolResult {
  const problems = error.issues
    .slice(0, MAX_REPORTED_ISSUES)
    .map((issue) => `- ${issue.path.join(".") || "arguments"}: ${issue.message}`);

  return { output: `The call was not run. Correct these arguments:\n${problems.join("\n")}`, failed: true };
}
