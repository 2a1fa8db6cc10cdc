import { GraphQLError } from "graphql";
import { builder } from "./builder.ts";

builder.scalarType("DateTime", {
  description: "A moment in ISO 8601, in UTC.",
  serialize: (milliseconds) => new Date(milliseconds).toISOString(),
  parseValue(value) {
    const milliseconds = typeof value === "string" ? Date.parse(value) : Number.NaN;
    if (Number.isNaN(milliseconds)) throw new GraphQLError("A DateTime is a string in ISO 8601.");

    return milliseconds;
  },
});

builder.scalarType("Date", {
  description: "A day in the server's time zone, as YYYY-MM-DD.",
  serialize: (day) => day,
});

builder.scalarType("CommitId", {
  description: "A Git commit's full id, in hexadecimal.",
  serialize: (commit) => commit,
  parseValue(value) {
    if (typeof value === "string" && /^([0-9a-f]{40}|[0-9a-f]{64})$/i.test(value)) return value.toLowerCase();

    throw new GraphQLError("A CommitId is a full commit id of 40 or 64 hexadecimal digits.");
  },
});
