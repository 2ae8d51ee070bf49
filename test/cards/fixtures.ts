import { vi } from 'vitest';
import { CardPool } from '../../src/cards/pool.ts';

export function definition(name, abilities = []) {
  const faces = name.split(' // ').map((faceName) => ({
    name: faceName,
    colors: [],
    supertypes: [],
    types: ['artifact'],
    subtypes: [],
    abilities,
  }));
  return { name, layout: faces.length === 1 ? 'normal' : 'transform', faces };
}

export function oracle(name, text = '') {
  const faces = name.split(' // ').map((faceName) => ({ name: faceName, type_line: 'Artifact' }));
  const card = { name, type_line: 'Artifact', oracle_text: text };
  return faces.length === 1 ? card : { ...card, card_faces: faces };
}

/** A pool whose compiler accepts no text, or text that is the name of a supported card. */
export function poolOf(...names) {
  const compile = vi.fn((card, lookup) => {
    const words = card.oracle_text;
    if (!words || lookup(words)) return { supported: true, definition: definition(card.name) };
    const unread = [{ line: words, words, offset: 0, reason: 'expected a name' }];
    return { supported: false, name: card.name, unread };
  });
  const definitions = names.map((name) => definition(name));
  return { pool: CardPool.of(definitions, compile), compile };
}
