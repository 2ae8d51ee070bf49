/** Any object within a definition. Its discriminator, if it has one, says what it is. */
export type DefinitionNode = Record<string, unknown>;

/** Visits every object in a piece of a definition, parents first. */
export function walk(value: unknown, visit: (node: DefinitionNode) => void): void {
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value)) visit(value as DefinitionNode);
  for (const child of Object.values(value)) walk(child, visit);
}

export function contains(value: unknown, matches: (node: DefinitionNode) => boolean): boolean {
  let found = false;
  walk(value, (node) => {
    found ||= matches(node);
  });
  return found;
}
