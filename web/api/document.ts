import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { gql, type TypedDocumentNode } from "@urql/core";

/** What the generated `graphql()` returns: source text that carries its types. */
export type Document<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

const parsedDocuments = new Map<string, TypedDocumentNode>();

/** Each text is parsed once, since urql prints and keeps every document that it makes. */
export function parsed<Result, Variables>(document: Document<Result, Variables>): TypedDocumentNode<Result, Variables> {
  const text = document.toString();
  if (!parsedDocuments.has(text)) parsedDocuments.set(text, gql(text));

  return parsedDocuments.get(text) as TypedDocumentNode<Result, Variables>;
}

export function nodesOf<Node>(connection: { edges: readonly { node: Node }[] } | null | undefined): Node[] {
  return connection?.edges.map((edge) => edge.node) ?? [];
}
