/** Where two answers differ, each as a path with both values. Fields named in `ignored` are passed over. */
export function differences(left, right, ignored: string[] = [], path = ""): string[] {
  if (!isComposite(left) || !isComposite(right) || left.length !== right.length)
    return left === right ? [] : [`${path}: ${brief(left)} against ${brief(right)}`];

  return Object.keys({ ...left, ...right })
    .filter((field) => !ignored.includes(field) && !isUnusedCursor(right, field))
    .flatMap((field) => differences(left[field], right[field], ignored, `${path}.${field}`));
}

function isComposite(value): boolean {
  return typeof value === "object" && value !== null;
}

/** A screen reads a cursor only to ask for a page that lies beyond it. */
function isUnusedCursor(pageInfo, field: string): boolean {
  return (field === "startCursor" && !pageInfo.hasPreviousPage) || (field === "endCursor" && !pageInfo.hasNextPage);
}

function brief(value): string {
  return Array.isArray(value) ? `${value.length} items` : String(JSON.stringify(value)).slice(0, 120);
}
