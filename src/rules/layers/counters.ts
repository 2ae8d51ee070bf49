/** The counters that change characteristics. */
import type { Effect, Static, StaticOf } from '../../model/definition/index.ts';
import { PLAYERS, SELF } from '../../model/definition/shorthand.ts';
import { KEYWORD_COUNTERS } from '../../model/words.ts';
import type { Traits } from '../../state/characteristics.ts';
import { appended, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { loadLasting } from '../abilities/statics.ts';
import type { Replacer } from '../replacement/replacers.ts';
import type { Rules } from '../rules.ts';
import type { Applying, Modifier } from './modifiers.ts';

const KEYWORD_GRANTS = new Map<string, StaticOf<'modify'>>(
  KEYWORD_COUNTERS.map((keyword) => [
    keyword,
    {
      static: 'modify',
      what: SELF,
      changes: [{ change: 'gain', abilities: [{ ability: 'keyword', keyword }] }],
    },
  ]),
);

/** CR 122.1b, 613.7c: a keyword counter grants its keyword in layer 6, by its own timestamp. */
export function keywordCounterEffects(game: Rules, object: GameObject): readonly Applying[] {
  let effects: readonly Applying[] = NONE;
  for (const { counter, timestamp } of object.counters) {
    const grant = KEYWORD_GRANTS.get(counter);
    if (grant === undefined) continue;
    const modifier = loadLasting(grant) as Modifier;
    const frame = game.frameOf(object);
    effects = appended(effects, {
      modifier,
      frame,
      timestamp,
      affected: [object.id],
      measured: [null],
    });
  }
  return effects;
}

type Size = Readonly<Pick<Traits, 'power' | 'toughness'>>;

const PLUS_ONE: Size = { power: 1, toughness: 1 };
const MINUS_ONE: Size = { power: -1, toughness: -1 };
const NO_SIZE: Size = { power: 0, toughness: 0 };

function sizeOf(counter: string): Size {
  if (counter === '+1/+1') return PLUS_ONE;
  if (counter === '-1/-1') return MINUS_ONE;
  const slash = counter.indexOf('/');
  if (slash < 0) return NO_SIZE;
  // `| 0` makes "-0" an integer.
  return {
    power: parseInt(counter, 10) | 0,
    toughness: parseInt(counter.slice(slash + 1), 10) | 0,
  };
}

/** CR 122.1a. */
export function addSizeCounters(traits: Traits, object: GameObject): void {
  for (const { counter, count } of object.counters) {
    const size = sizeOf(counter);
    traits.power += count * size.power;
    traits.toughness += count * size.toughness;
  }
}

const SPEND_SHIELD: Effect[] = [
  { effect: 'removeCounters', from: SELF, counter: 'shield', count: 1 },
];

const REPLACEMENTS = new Map<string, Static[]>([
  [
    // CR 122.1c.
    'shield',
    [
      {
        static: 'replace',
        event: { on: 'destroy', subject: SELF, causedBy: PLAYERS },
        with: { replace: 'effects', effects: SPEND_SHIELD },
      },
      {
        static: 'replace',
        event: { on: 'damage', subject: SELF },
        with: { replace: 'prevent', then: SPEND_SHIELD },
      },
    ],
  ],
  [
    // CR 122.1h.
    'finality',
    [
      {
        static: 'replace',
        event: { on: 'move', subject: SELF, from: 'battlefield', to: 'graveyard' },
        with: { replace: 'zone', to: 'exile' },
      },
    ],
  ],
]);

export function counterReplacers(counter: string): readonly Replacer[] {
  return (
    REPLACEMENTS.get(counter)?.map((definition) => loadLasting(definition) as Replacer) ?? NONE
  );
}
