/** The keywords that name a kind of object to exile: craft and champion. */
import type { Ability, Cost, Effect, Selector } from '../../../model/definition/index.ts';
import {
  all,
  controlledBy,
  inZone,
  is,
  not,
  ownedBy,
  SELF,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { here, oneOf, Phrase, phrase, rule, series } from '../../parser/phrase.ts';
import { manaSymbols, number } from '../lexicon.ts';
import { anyOf, anywhere, description, filterOf, singular } from '../nouns/descriptions.ts';
import { ONE, range, type Range } from '../nouns/targets.ts';
import { yours } from './casting-parts.ts';
import { sacrificeUnless } from './costs.ts';
import { defined } from './index.ts';
import { ENTERS, onEvent } from './permanents.ts';

/** CR 702.167b: a type alone means a permanent or a card in the graveyard. */
const materials: Phrase<Selector> = rule(() => {
  const size = oneOf<Range>(
    range,
    phrase`${number} or more`.map(([min]) => ({ min })),
    here(() => ONE),
  );
  return phrase`${size} ${description}`.map(([many, described], scope) => {
    const buried = [inZone('graveyard'), ownedBy(YOU)];
    const places =
      described.nouns[0] === 'card'
        ? buried
        : anyOf([[inZone('battlefield'), controlledBy(YOU)], buried]);
    const from = all([...places, ...anywhere(filterOf(described, scope)), not(is(SELF))]);
    const total = { stat: 'number', atLeast: many.min } as const;
    return {
      select: 'choice',
      by: YOU,
      from,
      ...(many.max === undefined ? { min: 0, total } : many),
    };
  });
});

const oneOfEach: Phrase<Selector[]> = rule(() =>
  series(phrase`a|an ${materials}`, 'and').map((kinds) => kinds.flat()),
);

export const withMaterials: Phrase<Ability> = rule(() =>
  oneOf<Ability>(
    // CR 702.167a.
    phrase`craft with ${oneOf(
      materials.map((what) => [what]),
      oneOfEach,
    )} ${manaSymbols}`.map(([kinds, mana]) => {
      const cost: Cost = {
        mana,
        actions: [
          { effect: 'move', what: SELF, to: 'exile' },
          ...kinds.map((what): Effect => ({ effect: 'move', what, to: 'exile', linked: true })),
        ],
      };
      const effects: Effect[] = [
        { effect: 'move', what: SELF, to: 'battlefield', transformed: true, linked: true },
      ];
      return defined('craft', [{ ability: 'activated', cost, sorcery: true, effects }], { cost });
    }),
    // CR 702.72a.
    phrase`champion a|an ${singular}`.map(([described], scope) => {
      const what = yours(...anywhere(filterOf(described, scope)), not(is(SELF)));
      const exiled = all([inZone('exile'), { test: 'linked' }]);
      return defined(
        'champion',
        [
          onEvent(ENTERS, sacrificeUnless([{ effect: 'move', what, to: 'exile' }])),
          onEvent({ on: 'move', subject: SELF, from: 'battlefield' }, [
            { effect: 'move', what: exiled, to: 'battlefield' },
          ]),
        ],
        { cost: { actions: [{ effect: 'move', what, to: 'exile' }] } },
      );
    }),
  ),
);
