export interface Question {
  text: string;
  language: string;
}

/** The highlights of colours.css, and the highlighter's scopes that each one paints. A run names one by its position. */
export const colourNames: Record<string, string[]> = {
  keyword: ["keyword", "selector-tag", "doctag", "meta"],
  string: ["string", "regexp", "link"],
  number: ["number", "literal", "symbol", "built_in", "type"],
  name: ["title", "name", "attr", "attribute", "section", "selector-class"],
  comment: ["comment", "quote"],
  addition: ["addition"],
  deletion: ["deletion"],
};
