/** An ability that is gained for good, and that refers to a card which the same effect has exiled. */
import type { Ability, Effect } from '../../model/definition/index.ts';
import { all, bound, inZone, modify } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { phrase, Phrase, rule } from '../parser/phrase.ts';
import { isSame } from '../parser/scope.ts';
import { subject } from './continuous/index.ts';
import { granted } from './keywords/index.ts';
import { acting } from './nouns/objects.ts';

const LINKED = all([inZone('exile'), { test: 'linked' }]);

export const gainingAbout: Phrase<Effect[]> = rule(() =>
  phrase`${subject} gain[s] ${granted}`.map(([things, given], scope) => {
    const isLinked = (node: unknown): boolean => isSame(node, LINKED);
    scope.require(contains(given, isLinked), 'this needs a duration');
    const { result } = scope.recall(
      'the exiled card',
      ({ verb, plural }) => verb === 'exiled' && !plural,
    );
    const abilities = JSON.parse(JSON.stringify(given), (_, node: unknown) =>
      isLinked(node) ? { select: 'giver' } : node,
    ) as Ability[];
    return [
      modify(
        acting(things, scope, 'token'),
        [{ change: 'gain', abilities, about: bound(result!) }],
        'forever',
      ),
    ];
  }),
);
