/** What one check found. Wardroom works despite a warning, and not despite a failure. */
export interface Diagnosis {
  name: "node" | "git" | "database" | "sandbox" | "model";
  status: "ok" | "warning" | "failed";
  detail: string;
  /** Null when it is ok. */
  fix: string | null;
}

export function ok(name: Diagnosis["name"], detail: string): Diagnosis {
  return { name, status: "ok", detail, fix: null };
}

export function warning(name: Diagnosis["name"], detail: string, fix: string): Diagnosis {
  return { name, status: "warning", detail, fix };
}

export function failed(name: Diagnosis["name"], detail: string, fix: string): Diagnosis {
  return { name, status: "failed", detail, fix };
}
