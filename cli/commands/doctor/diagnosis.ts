/** What one check found. Wardroom works despite a warning, and not despite a failure. */
export interface Finding {
  name: "node" | "git" | "database" | "sandbox" | "model";
  status: "ok" | "warning" | "failed";
  detail: string;
  /** Null when it is ok. */
  fix: string | null;
}

export function ok(name: Finding["name"], detail: string): Finding {
  return { name, status: "ok", detail, fix: null };
}

export function warning(name: Finding["name"], detail: string, fix: string): Finding {
  return { name, status: "warning", detail, fix };
}

export function failed(name: Finding["name"], detail: string, fix: string): Finding {
  return { name, status: "failed", detail, fix };
}
