/** `next`, with the objects of `earlier` wherever they are equal, so that what shows them keeps its elements. */
export function reusing<Value>(earlier: unknown, next: Value): Value {
  if (earlier === next || !isObject(earlier) || !isObject(next)) return next;
  if (Array.isArray(earlier) !== Array.isArray(next)) return next;

  const entries = Object.entries(next).map(([key, value]) => [key, reusing(earlier[key], value)] as const);
  const isEqual =
    entries.length === Object.keys(earlier).length && entries.every(([key, value]) => value === earlier[key]);
  if (isEqual) return earlier as Value;

  return (Array.isArray(next) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as Value;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
