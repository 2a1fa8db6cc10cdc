/**
 * Data with U+FFFD for each lone surrogate. A model, an MCP server or a cut can leave one in a conversation, and a
 * provider whose JSON parser refuses it would then refuse every later call.
 */
export function wellFormed<Data>(data: Data): Data {
  if (typeof data === "string") return data.toWellFormed() as Data;
  if (Array.isArray(data)) return data.map(wellFormed) as Data;
  if (typeof data !== "object" || data === null || Object.getPrototypeOf(data) !== Object.prototype) return data;

  return Object.fromEntries(Object.entries(data).map(([key, item]) => [key.toWellFormed(), wellFormed(item)])) as Data;
}
