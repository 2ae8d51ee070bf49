/** Sentences about what the sentence before has paid, moved or copied. */
import type { Effect, Static } from '../../model/definition/index.ts';
import {
  among,
  bound,
  CANDIDATE,
  exists,
  modify,
  negated,
  ownerOf,
  status,
} from '../../model/definition/shorthand.ts';
import { contains, type DefinitionNode } from '../../model/definition/walk.ts';
import { literal, oneOf, phrase, Phrase, rule } from '../parser/phrase.ts';
import { amount } from './amounts.ts';
import { lastOf, reviseAll } from './blocks.ts';
import { genericMana } from './continuous/restrictions.ts';
import { granted } from './keywords/index.ts';

export const afterwards: Phrase<void> = rule(() =>
  oneOf(
    // CR 107.3f.
    phrase`x can't be greater than ${amount}`.map(([xAtMost], scope) => {
      scope.require(
        contains(scope.effects, ({ announcesX }) => announcesX === true),
        'no X is picked',
      );
      scope.effects = JSON.parse(
        JSON.stringify(scope.effects),
        (_key, node: DefinitionNode | null) => (node?.announcesX ? { ...node, xAtMost } : node),
      ) as Effect[];
    }),
    // CR 702.143d.
    literal('it becomes foretold').map((_, scope) => {
      reviseAll(scope, 'move', (effect) =>
        effect.to === 'exile' && effect.faceDown
          ? { ...effect, mark: 'foretold' }
          : scope.reject('only a face-down card in exile can be foretold'),
      );
    }),
    phrase`its foretell cost is its mana cost reduced by ${genericMana}`.map(
      ([reducedBy], scope) => {
        const exile = lastOf(scope, 'move');
        if (exile.mark !== 'foretold' || typeof reducedBy !== 'number')
          return scope.reject('nothing is foretold');
        const what = bound(exile.as!);
        const permit: Static = {
          static: 'permit',
          player: ownerOf(what),
          what,
          verb: 'cast',
          instead: { manaCostAgain: true, reducedBy },
          label: 'foretell',
          if: negated(exists(among(CANDIDATE, [status('new')]))),
        };
        scope.effects = [
          ...scope.effects,
          { effect: 'apply', statics: [permit], until: 'forever' },
        ];
      },
    ),
    // CR 400.7a: the permanent that it becomes keeps them.
    phrase`if it 's a permanent spell, the copy gains ${granted}`.map(([abilities], scope) => {
      const { result } = scope.recall('the copy', ({ verb }) => verb === 'copied');
      const copy = among(bound(result!), [status('permanent')]);
      scope.effects = [...scope.effects, modify(copy, [{ change: 'gain', abilities }], 'forever')];
    }),
  ),
);

/** After cards have been put into their owners' libraries. */
export const ownersShuffle: Phrase<Effect[]> = rule(() =>
  literal('those players shuffle').map((_, scope) => {
    const { result } = scope.recall('those players', ({ verb }) => verb === 'put into library');
    scope.require(
      !scope.mentions.some(({ nouns }) => nouns[0] === 'player'),
      'it is unclear which players these are',
    );
    return [{ effect: 'shuffle', player: ownerOf(bound(result!)) }];
  }),
);
