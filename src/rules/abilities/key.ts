import { hashText } from '../../model/hash.ts';

const KEYS = new WeakMap<object, string>();

/** Names a piece of a definition by its content, so the name is the same after a save. */
export function keyOf(definition: object): string {
  let key = KEYS.get(definition);
  if (key === undefined) {
    const text = JSON.stringify(definition);
    key = (hashText(text) >>> 0).toString(36) + (hashText(text, 1) >>> 0).toString(36);
    KEYS.set(definition, key);
  }
  return key;
}
