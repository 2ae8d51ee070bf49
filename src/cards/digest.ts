import type { CardDefinition } from '../model/definition/index.ts';
import type { DefinitionNode } from '../model/definition/walk.ts';
import { hashText } from '../model/hash.ts';

/** Sixteen hexadecimal digits, the same for cards that differ only in their own names. */
export function behaviourDigest(definition: CardDefinition): string {
  const ownNames = definition.faces.map((face) => face.name);
  const faces = definition.faces.map(({ name: _name, ...face }) => face);
  const text = JSON.stringify([definition.layout, faces], (key, value: unknown) => {
    // A card names itself in a `named` filter or on a token. The face's index stands in for that.
    if (key === 'name' && typeof value === 'string') {
      if (ownNames.includes(value)) return ownNames.indexOf(value);
      if (value === definition.name) return ownNames.length;
    }
    return isNode(value) ? withSortedKeys(value) : value;
  });
  return [1, 2].map((seed) => (hashText(text, seed) >>> 0).toString(16).padStart(8, '0')).join('');
}

function isNode(value: unknown): value is DefinitionNode {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function withSortedKeys(node: DefinitionNode): DefinitionNode {
  const keys = Object.keys(node).sort();
  return Object.fromEntries(keys.map((key) => [key, node[key]]));
}
