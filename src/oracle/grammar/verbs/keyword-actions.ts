/** CR 701: the words of the keyword actions that players take. */

import type { Amount, Effect, Selector, Static } from '../../../model/definition/index.ts';
import {
  all,
  bound,
  cardsIn,
  chosenFrom,
  controlledBy,
  did,
  inZone,
  is,
  marked,
  not,
  ofSubtype,
  ofType,
  OUTSIDE,
  ownedBy,
  plusCounters,
  SELF,
  selfIs,
  status,
  when,
} from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, type Phrase, phrase, rule, words } from '../../parser/phrase.ts';
import { count, equalTo, forEach } from '../amounts.ts';
import { manaSymbols, numeral, subtype, x } from '../lexicon.ts';
import { acting, patients, self } from '../nouns/objects.ts';
import { candidateStat } from '../nouns/qualifiers.ts';
import { declare } from '../nouns/targets.ts';
import {
  airbend,
  amass,
  clash,
  creates,
  creaturesOf,
  earthbend,
  exert,
  exileUntilCastable,
  forEachOf,
  manifest,
  manifestDread,
  regenerate,
  reported,
  ruling,
  suspect,
} from './action-effects.ts';
import { MOST_REPEATS } from './counters.ts';
import { allDungeons } from './dungeon.ts';

const onPermanents: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`regenerate[s] ${patients}`.map(([things], scope) => regenerate(things, scope)),
    phrase`airbend[s] ${patients}`.map(([things], scope) => airbend(things, scope)),
    phrase`suspect[s] ${patients}`.map(([things], scope) => suspect(things, scope)),
    phrase`exert[s] ${self}`.map(() => exert(SELF)),
    // CR 701.15a.
    phrase`goad[s] ${patients}`.map(([things], scope) =>
      forEachOf(things, scope, (what) => [
        { effect: 'apply', statics: [ruling(what, 'goaded')], until: 'yourNextTurn' },
      ]),
    ),
    // CR 701.35a.
    phrase`detain[s] ${patients}`.map(([things], scope) =>
      forEachOf(things, scope, (what) => {
        const statics: Static[] = [
          { static: 'combat', what, rule: 'cantAttack' },
          { static: 'combat', what, rule: 'cantBlock' },
          ruling(what, 'cantActivate'),
        ];
        return [{ effect: 'apply', statics, until: 'yourNextTurn' }];
      }),
    ),
    phrase`${words({ 'manifest[s]': 'manifested', 'cloak[s]': 'cloaked' })} ${patients}`.map(
      ([how, things], scope) => [
        manifest(acting(things, scope, 'card'), how, things.plural, scope),
      ],
    ),
  ),
);

const withNumber: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`amass[es] ${subtype} ${numeral}`.map(([{ word }, many], scope) =>
      amass(word, many, scope),
    ),
    phrase`earthbend[s] ${numeral}`.map(([many], scope) => earthbend(many, scope)),
    phrase`discover[s] ${numeral}`.map(([right], scope) => [
      ...exileUntilCastable(
        { test: 'compare', left: candidateStat('manaValue'), is: '<=', right },
        scope.actor,
        scope,
        'hand',
      ),
      reported('discover', scope.actor),
    ]),
    // CR 701.53a.
    phrase`incubate[s] ${numeral} ${optional(repeats)}`.map(([many, often = 1], scope) => [
      creates('Incubator', often, scope, { counters: [{ counter: '+1/+1', count: many }] }),
    ]),
    // CR 701.39a.
    phrase`bolster[s] ${numeral}`.map(([many], scope) => {
      const right: Amount = {
        measure: 'stat',
        stat: 'toughness',
        of: creaturesOf(scope.actor),
        combine: 'least',
      };
      const weakest = creaturesOf(scope.actor, {
        test: 'compare',
        left: candidateStat('toughness'),
        is: '=',
        right,
      });
      return [plusCounters(chosenFrom(weakest, scope.actor), many, scope.actor)];
    }),
    // CR 701.41a.
    phrase`support ${numeral}`.map(([max], scope) => {
      const filter = [inZone('battlefield'), ofType('creature'), not(is(SELF))];
      return [
        plusCounters(
          declare(
            { filter, nouns: ['permanent', 'creature'], plural: undefined },
            { min: 0, max },
            undefined,
            scope,
          ).selector,
          1,
        ),
      ];
    }),
    // CR 701.46a.
    phrase`adapt ${numeral}`.map(([many]) => [
      when(selfIs(not({ test: 'counter', counter: '+1/+1' })), [plusCounters(SELF, many)]),
    ]),
    // CR 701.37a.
    phrase`monstrosity ${numeral}`.map(([many]) => [
      when(selfIs(not(marked('monstrous'))), [
        plusCounters(SELF, many),
        { effect: 'mark', what: SELF, mark: 'monstrous' },
      ]),
    ]),
    // CR 701.59a.
    phrase`collect[s] evidence ${oneOf(numeral, equalTo)}`.map(([atLeast], scope) => {
      const from = cardsIn('graveyard', scope.actor);
      const what: Selector = {
        select: 'choice',
        by: scope.actor,
        from,
        min: 0,
        total: { stat: 'manaValue', atLeast },
      };
      return [{ effect: 'move', what, to: 'exile' }, reported('collect evidence', scope.actor)];
    }),
    phrase`waterbend[s] ${manaSymbols}`.map(([mana], scope) => {
      if (mana.includes('X')) x(scope);
      return [{ effect: 'payMana', player: scope.actor, mana, waterbend: true }];
    }),
  ),
);

/** "Twice", "three times". */
export const repeats: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    literal('twice').means(2),
    phrase`${count} times`.map(([often]) => often),
  ),
);

export const keywordActions: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    onPermanents,
    withNumber,
    // CR 701.16a.
    phrase`investigate[s] ${optional(
      oneOf(
        repeats,
        phrase`once? ${forEach}`.map(([each]) => each),
      ),
    )}`.map(([often = 1], scope) =>
      // Each is an event of its own.
      typeof often === 'number' && often <= MOST_REPEATS
        ? Array.from({ length: often }, () => creates('Clue', 1, scope))
        : [creates('Clue', often, scope)],
    ),
    // CR 701.36a.
    literal('populate[s]').map((_, scope) => {
      const copyOf = chosenFrom(creaturesOf(scope.actor, status('token')), scope.actor);
      return [
        scope.produced(
          { effect: 'createTokens', player: scope.actor, count: 1, token: { copyOf } },
          'created',
          ['permanent', 'token', 'creature'],
          false,
        ),
      ];
    }),
    literal('venture[s] into the dungeon').map((_, scope) => [
      { effect: 'venture', player: scope.actor, dungeon: allDungeons(scope) },
    ]),
    // CR 701.64a.
    phrase`harness ${self}`.map(() => [{ effect: 'mark', what: SELF, mark: 'harnessed' }]),
    // CR 701.48a.
    literal('learn[s]').map((_, scope) => {
      const player = scope.actor;
      const [discarded, lesson] = [scope.newRef(), scope.newRef()];
      const lessons = all([status('card'), ...OUTSIDE, ownedBy(player), ofSubtype('Lesson')]);
      const fetching: Effect[] = [
        { effect: 'reveal', what: chosenFrom(lessons, player), as: lesson },
        { effect: 'move', what: bound(lesson), to: 'hand' },
      ];
      return [
        {
          effect: 'may',
          player,
          effects: [{ effect: 'discard', what: chosenFrom(cardsIn('hand', player), player) }],
          as: discarded,
        },
        when(
          did(discarded),
          [{ effect: 'draw', player, count: 1 }],
          [{ effect: 'may', player, effects: fetching }],
        ),
      ];
    }),
    literal('manifest[s] dread').map((_, scope) => manifestDread(scope)),
    literal('clash with an opponent').map((_, scope) => clash(scope)),
    literal('clash with defending player').map((_, scope) =>
      clash(scope, { select: 'defending', of: scope.attacker ?? SELF }),
    ),
    // CR 701.61a.
    literal('forage[s]').map((_, scope) => {
      const player = scope.actor;
      const food = chosenFrom(
        all([inZone('battlefield'), ofSubtype('Food'), controlledBy(player)]),
        player,
      );
      const options: Effect[][] = [
        [
          {
            effect: 'move',
            what: chosenFrom(cardsIn('graveyard', player), player, 3),
            to: 'exile',
          },
        ],
        [{ effect: 'sacrifice', player, what: food }],
      ];
      return [{ effect: 'oneOf', player, options }, reported('forage', player)];
    }),
  ),
);
