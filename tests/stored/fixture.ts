import { join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import Database from "libsql";

export const MIGRATIONS = join(import.meta.dirname, "../../migrations");

/** A storage format is numbered by its count of migrations. */
export const CURRENT_FORMAT = `format-${readMigrationFiles({ migrationsFolder: MIGRATIONS }).length}`;

/** Stands for the data folder, wherever a fixture was made or is opened. */
export const DATA_FOLDER = "/workspace";

export function filesOf(format: string) {
  const folder = join(import.meta.dirname, format);

  return { folder, archive: join(folder, "backup.tar.gz"), answers: join(folder, "answers.json") };
}

export function withDatabase(path: string, use) {
  const database = new Database(path);

  try {
    return use(database);
  } finally {
    database.close();
  }
}

/** Each table with its kind, which is "table" or "virtual". SQLite's own are left out. */
export function tablesOf(database) {
  return database
    .prepare("select name, type from pragma_table_list where type in ('table', 'virtual') and name not like 'sqlite_%'")
    .all();
}

export function rowCounts(path: string): Record<string, number> {
  return withDatabase(path, (database) => {
    const count = (name) => database.prepare(`select count(*) as rows from "${name}"`).all()[0].rows;

    return Object.fromEntries(tablesOf(database).map(({ name }) => [name, count(name)]));
  });
}

/** The text of each attachment, as a browser gets it. */
export async function downloadAttachments(api, { url, token }, ids: string[]): Promise<Record<string, string>> {
  const texts = {};

  for (const id of ids) {
    const { node } = await api.query("query ($id: ID!) { node(id: $id) { ... on Attachment { downloadUrl } } }", {
      id,
    });
    const response = await fetch(new URL(node.downloadUrl, url), { headers: { authorization: `Bearer ${token}` } });
    texts[id] = await response.text();
  }

  return texts;
}
