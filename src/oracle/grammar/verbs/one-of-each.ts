/** Choosing one thing of each of several kinds. One thing may stand for more than one kind. */
import type { Effect, Filter, Selector } from '../../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  cardsIn,
  chosenFrom,
  controlledBy,
  inZone,
  is,
  not,
  ofSubtype,
  ofType,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { BASIC_LAND_TYPES } from '../../../model/subtypes.ts';
import { CARD_TYPES, COLORS } from '../../../model/words.ts';
import { oneOf, Phrase, phrase, rule, series } from '../../parser/phrase.ts';
import { Scope } from '../../parser/scope.ts';
import { cardType, counterKind } from '../lexicon.ts';
import { filterOf, plural, singular } from '../nouns/descriptions.ts';
import { group } from '../nouns/objects.ts';
import { pile } from '../nouns/pronouns.ts';

const PERMANENT_KINDS = CARD_TYPES.filter(
  (type) => !['instant', 'sorcery', 'kindred'].includes(type),
).map((type) => [ofType(type)]);

/** Cards of exactly two colours, for each pair. */
const COLOR_PAIRS = COLORS.flatMap((one, index) =>
  COLORS.slice(index + 1).map((other): Filter => [
    { test: 'color', color: one },
    { test: 'color', color: other },
    { test: 'compare', left: { measure: 'colors', among: CANDIDATE }, is: '=', right: 2 },
  ]),
);

function picksFrom(group: Selector, kinds: readonly Filter[], min: number, scope: Scope): Effect[] {
  const narrow = (kind: Filter): Selector =>
    group.select === 'all' ? all([...group.filter, ...kind]) : among(group, kind);
  return kinds.map((kind) => ({
    effect: 'pick',
    what: { select: 'choice', by: scope.actor, from: narrow(kind), min, max: 1 },
    as: scope.newRef(),
  }));
}

function sacrificingTheRest(
  permanents: Filter,
  kinds: readonly Filter[],
  scope: Scope,
  min = 1,
): Effect[] {
  const picks = picksFrom(all(permanents), kinds, min, scope);
  const what = all([...permanents, ...picks.map(({ as }) => not(is(bound(as!))))]);
  return [...picks, { effect: 'sacrifice', player: scope.actor, what }];
}

/** The picks, and then all of them as "the chosen cards". */
function gathered(picks: Effect[], nouns: readonly string[], scope: Scope): Effect[] {
  const of = picks.map(({ as }) => bound(as!));
  return [
    ...picks,
    scope.produced({ effect: 'pick', what: { select: 'union', of } }, 'chosen', nouns, true),
  ];
}

export const oneOfEach: Phrase<Effect[]> = rule(() => {
  const kinds = series(phrase`a|an ${cardType}`, 'and').map((types) =>
    types.map(([{ word }]) => [ofType(word)]),
  );
  const permanents = phrase`from among the ${plural}`.map(([described], scope) =>
    filterOf(described, scope),
  );
  return oneOf<Effect[]>(
    phrase`choose[s] a permanent they|you control of each permanent type and sacrifice[s] the rest`.map(
      (_, scope) =>
        sacrificingTheRest(
          [inZone('battlefield'), controlledBy(scope.actor)],
          PERMANENT_KINDS,
          scope,
        ),
    ),
    phrase`choose[s] ${kinds} ${permanents}, then sacrifice[s] the rest`.map(
      ([types, filter], scope) => sacrificingTheRest(filter, types, scope),
    ),
    phrase`choose[s] ${permanents} ${kinds}, then sacrifice[s] the rest`.map(
      ([filter, types], scope) => sacrificingTheRest(filter, types, scope),
    ),
    // CR 700.8d.
    phrase`choose[s] a party from among ${plural}, then sacrifice[s] the rest`.map(
      ([described], scope) => {
        const roles = ['Cleric', 'Rogue', 'Warrior', 'Wizard'].map((role) => [ofSubtype(role)]);
        return sacrificingTheRest(filterOf(described, scope), roles, scope, 0);
      },
    ),
    phrase`choose[s] up to one card of each permanent type in your graveyard`.map((_, scope) =>
      gathered(picksFrom(cardsIn('graveyard', YOU), PERMANENT_KINDS, 0, scope), ['card'], scope),
    ),
    phrase`choose[s] a land of each basic land type`.map((_, scope) =>
      gathered(
        picksFrom(
          all([inZone('battlefield'), ofType('land')]),
          BASIC_LAND_TYPES.map((type) => [ofSubtype(type)]),
          1,
          scope,
        ),
        ['permanent', 'land'],
        scope,
      ),
    ),
    phrase`choose[s] up to one card of each card type from among ${oneOf(pile, group)}`.map(
      ([{ selector }], scope) =>
        gathered(
          picksFrom(
            selector,
            CARD_TYPES.map((type) => [ofType(type)]),
            0,
            scope,
          ),
          ['card'],
          scope,
        ),
    ),
    phrase`choose[s] a card of each color pair from among ${pile}`.map(([{ selector }], scope) =>
      gathered(picksFrom(selector, COLOR_PAIRS, 1, scope), ['card'], scope),
    ),
  );
});

/** CR 608.2f: the counters are all put at once, and one permanent may be picked for several colours. */
export const counterOfEachColor: Phrase<Effect[]> = rule(() =>
  phrase`for each color, put a ${counterKind} counter on a|an ${singular} of that color`.map(
    ([counter, described], scope) => {
      const filter = filterOf(described, scope);
      const ref = scope.newRef();
      const what = chosenFrom(all([...filter, { test: 'chosen', quality: 'color' }]), YOU);
      return [
        {
          effect: 'forEachColor',
          among: all(filter),
          effects: [{ effect: 'pick', what, as: ref }],
        },
        {
          effect: 'putCounters',
          player: YOU,
          on: { select: 'union', of: [bound(ref)] },
          counters: [{ counter, count: { measure: 'share', ref } }],
          as: scope.counted('given counters'),
        },
      ];
    },
  ),
);
