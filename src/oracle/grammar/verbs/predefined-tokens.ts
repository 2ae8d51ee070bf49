/** CR 111.10: the tokens that the rules define. */
import type { CardFace, Cost, Effect } from '../../../model/definition/index.ts';
import { SELF, YOU, all, inZone, ownedBy, status } from '../../../model/definition/shorthand.ts';

const SACRIFICE: Effect = { effect: 'sacrifice', player: YOU, what: SELF };
const DRAW: Effect = { effect: 'draw', player: YOU, count: 1 };
const HAND = all([status('card'), inZone('hand'), ownedBy(YOU)]);
const DISCARD: Effect = {
  effect: 'discard',
  what: { select: 'choice', by: YOU, from: HAND, min: 1, max: 1 },
};
const ANY_COLOR: Effect = {
  effect: 'addMana',
  player: YOU,
  mana: { output: 'options', options: [['W'], ['U'], ['B'], ['R'], ['G']], times: 1 },
};

/** Each is a colorless artifact with one activated ability. */
const ARTIFACTS = new Map<string, [Cost, Effect]>([
  ['Treasure', [{ tap: true, actions: [SACRIFICE] }, ANY_COLOR]],
  [
    'Food',
    [
      { mana: '{2}', tap: true, actions: [SACRIFICE] },
      { effect: 'gainLife', player: YOU, amount: 3 },
    ],
  ],
  ['Gold', [{ actions: [SACRIFICE] }, ANY_COLOR]],
  ['Clue', [{ mana: '{2}', actions: [SACRIFICE] }, DRAW]],
  ['Blood', [{ mana: '{1}', tap: true, actions: [DISCARD, SACRIFICE] }, DRAW]],
]);

export function predefinedToken(name: string): CardFace | undefined {
  const found = ARTIFACTS.get(name);
  if (found === undefined) return undefined;
  const [cost, effect] = found;
  return {
    name: `${name} Token`,
    colors: [],
    supertypes: [],
    types: ['artifact'],
    subtypes: [name],
    abilities: [{ ability: 'activated', cost, effects: [effect] }],
  };
}
