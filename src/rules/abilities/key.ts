import { hashText } from '../../model/hash.ts';

/** Names a piece of a definition by its content, so the name is the same after a save. */
export function keyOf(definition: object): string {
  const text = JSON.stringify(definition);
  return (hashText(text) >>> 0).toString(36) + (hashText(text, 1) >>> 0).toString(36);
}
