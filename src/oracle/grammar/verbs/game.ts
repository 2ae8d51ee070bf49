/** Verbs about life, turns and the end of the game. */
import type {
  Amount,
  Counters,
  Effect,
  EffectOf,
  Selector,
} from '../../../model/definition/index.ts';
import {
  CANDIDATE,
  PLAYERS,
  YOU,
  all,
  cardsIn,
  chosenFrom,
  controlledBy,
  inZone,
} from '../../../model/definition/shorthand.ts';
import type { StepName } from '../../../model/words.ts';
import {
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  token,
  words,
  type Phrase,
} from '../../parser/phrase.ts';
import { Scope } from '../../parser/scope.ts';
import { ownersShuffle } from '../afterwards.ts';
import { amount, count, equalTo, forEach, quantityOf, rounding, times } from '../amounts.ts';
import { onEvent } from '../keywords/permanents.ts';
import { counters, energy, number, numeral } from '../lexicon.ts';
import { everyOne, narrowed, plural } from '../nouns/descriptions.ts';
import { acting, recipients, self } from '../nouns/objects.ts';
import { player, possessor } from '../nouns/players.ts';
import { declare } from '../nouns/targets.ts';
import { secretChoice, secretVote } from '../secret-votes.ts';
import { vote } from '../voting.ts';
import { ruling } from './action-effects.ts';
import { MOST_REPEATS } from './counters.ts';
import { initiativeDungeon } from './dungeon.ts';
import { temptation } from './ring.ts';
import { fightingInPairs } from './aiming.ts';
import { swappingGroups } from './permanents.ts';
import { secretNumbers } from '../secret-numbers.ts';

export const COMBAT: StepName[] = [
  'beginCombat',
  'declareAttackers',
  'declareBlockers',
  'firstStrikeDamage',
  'combatDamage',
  'endCombat',
];

const die: Phrase<number> = rule(() =>
  oneOf(
    token('a die', ({ text }) =>
      /^d\d{1,3}$/.test(text) ? Number(text.slice(1)) || undefined : undefined,
    ),
    literal('six-sided die').means(6),
  ),
);

/** Statements about the game that have no player for a subject. */
export const gameClause: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    extraPhases,
    ownersShuffle,
    vote,
    fightingInPairs,
    swappingGroups,
    literal('there is an additional end step after this step').means([
      { effect: 'extraStep', step: 'end' },
    ]),
    secretVote,
    secretChoice,
    secretNumbers,

    phrase`two target players exchange life totals`.map((_, scope) => [
      {
        effect: 'exchangeLife',
        between: declare(
          { filter: [{ test: 'player' }], nouns: ['player'], plural: true },
          { min: 2, max: 2 },
          undefined,
          scope,
        ).selector,
      },
    ]),
    literal('the ring tempts you').map((_, scope) => temptation(scope)),
    phrase`it becomes ${words({ day: 'day', night: 'night' })}`.map(([to]) => [
      { effect: 'daytime', to },
    ]),
    phrase`${possessor} life total becomes ${oneOf(amount, equalTo)}`.map(([player, total]) => [
      { effect: 'setLife', player, amount: total },
    ]),
  ),
);

export const gameVerbs: Phrase<Effect[]> = rule(() => {
  const verb = words({ 'gain[s]': 'gainLife', 'lose[s]': 'loseLife', 'pay[s]': 'payLife' });
  return oneOf<Effect[]>(
    phrase`${verb} ${quantityOf('life')}`.map(([effect, amount], scope) => {
      if (effect !== 'loseLife') return [{ effect, player: scope.actor, amount }];
      return [{ effect, player: scope.actor, amount, as: scope.counted('lost') }];
    }),
    phrase`${verb} half your|their life ${rounding}`.map(([effect, up], scope) => [
      {
        effect,
        player: scope.actor,
        amount: { measure: 'half', of: { measure: 'life', of: scope.actor }, ...up },
      },
    ]),
    phrase`get[s] ${oneOf<Counters>(
      phrase`${optional(count)} ${energy} ${optional(forEach)}`.map(
        ([many = 1, symbols, each = 1], scope) => ({
          counter: 'energy',
          count: times(symbols, each === 1 ? many : times(many, each, scope), scope),
        }),
      ),
      phrase`an amount of {e} ${equalTo}`.map(([many]) => ({ counter: 'energy', count: many })),
      phrase`a number of ${words({ poison: 'poison', experience: 'experience', rad: 'rad' })} counters ${equalTo}`.map(
        ([counter, many]) => ({ counter, count: many }),
      ),
      phrase`${count} ${words({ poison: 'poison', experience: 'experience', rad: 'rad' })} counter|counters`.map(
        ([many, counter]) => ({ counter, count: many }),
      ),
    )}`.map(([pile], scope) => [
      { effect: 'putCounters', player: scope.actor, on: scope.actor, counters: [pile] },
    ]),
    phrase`pay[s] an amount of ${energy} ${equalTo}`.map(([, amount], scope) => [
      { effect: 'payEnergy', player: scope.actor, amount },
    ]),
    phrase`pay[s] ${words({ 'any amount of': 0, 'one or more': 1 })} ${words({ life: 'payLife', '{e}': 'payEnergy' })}`.map(
      ([min, effect], scope) => {
        const player = scope.actor;
        const max: Amount =
          effect === 'payLife'
            ? { measure: 'life', of: player }
            : { measure: 'counters', on: player, counter: 'energy' };
        const [picking, amount] = pickingNumber(min, max, scope, 'paid');
        return [picking, { effect, player, amount }];
      },
    ),
    phrase`choose[s] ${series(number, 'or')} ${optional(literal('at random'))}`.map(
      ([[min = 0, ...others], random], scope) => {
        scope.require(
          others.every((one, index) => one === min + index + 1),
          'these numbers leave a gap',
        );
        const [picking] = pickingNumber(min, min + others.length, scope, 'numbered');
        return [{ ...picking, ...(random ? { random: true } : {}) }];
      },
    ),
    // CR 614.10.
    phrase`skip[s] your|their next ${words({ turn: 'skipsTurn', 'combat phase': 'skipsCombat', 'untap step': 'skipsUntap' })}`.map(
      ([name], scope) => [
        { effect: 'apply', statics: [ruling(scope.actor, name)], until: 'forever' },
      ],
    ),
    phrase`skip[s] each ${words({ 'draw step': 'skipsDraw', 'main phase': 'skipsMainPhases', 'combat phase': 'skipsCombatPhases' })} this turn`.map(
      ([name], scope) => [
        { effect: 'apply', statics: [ruling(scope.actor, name)], until: 'endOfTurn' },
      ],
    ),
    phrase`skip[s] your|their next ${numeral} turns`.map(([turns], scope) => [
      {
        effect: 'severalTimes',
        count: turns,
        effects: [
          { effect: 'apply', statics: [ruling(scope.actor, 'skipsTurn')], until: 'forever' },
        ],
      },
    ]),
    phrase`lose[s] all ${counters}`.map(([counter], scope) => [
      { effect: 'removeCounters', from: scope.actor, ...(counter && { counter }), count: 'all' },
    ]),
    literal('repeat[s] this process any? number? of? times?').map((_, scope) => [
      { effect: 'again', as: scope.counted('repeated') },
    ]),
    phrase`pay[s] ${optional(numeral)} ${energy}`.map(([many = 1, symbols], scope) => [
      { effect: 'payEnergy', player: scope.actor, amount: times(symbols, many, scope) },
    ]),
    // CR 723.1.
    phrase`${oneOf(literal('control'), literal('gain control of'))} ${player} during ${oneOf(literal('their'), literal("that player 's"))} next ${words({ turn: 'controlledNextTurn', 'combat phase': 'controlledNextCombat' })}`.map(
      ([, { selector }, , name], scope) => {
        scope.require(scope.actor === YOU, 'only you can be meant');
        return [{ effect: 'apply', statics: [ruling(selector, name)], until: 'forever' }];
      },
    ),
    literal('become[s] the monarch').map((_, scope) => [
      { effect: 'mark', what: scope.actor, mark: 'monarch' },
    ]),
    literal('take[s] the initiative').map((_, scope) => [
      { effect: 'initiative', player: scope.actor, dungeon: initiativeDungeon(scope) },
    ]),
    // An effect that a module defines.
    phrase`< ${token('the name of an effect', ({ text }) => (/^[a-z][a-z-]*$/.test(text) ? text : undefined))} ${optional(numeral)} > ${optional(recipients)}`.map(
      ([name, amount, things], scope) => [
        {
          effect: 'named',
          name,
          player: scope.actor,
          ...(amount !== undefined && { amount }),
          ...(things && { on: acting(things, scope) }),
        },
      ],
    ),
    phrase`exchange[s] life totals with ${player}`.map(([other], scope) => {
      scope.require(!other.plural, 'this must be one player');
      return [
        { effect: 'exchangeLife', between: { select: 'union', of: [scope.actor, other.selector] } },
      ];
    }),
    phrase`exchange[s] ${possessor} life total with ${self} 's ${words({ power: 'power', toughness: 'toughness' })}`.map(
      ([between, , stat]) => [{ effect: 'exchangeLife', between, stat }],
    ),
    phrase`lose[s] a third of your|their life ${rounding}`.map(([up], scope) => [
      {
        effect: 'loseLife',
        player: scope.actor,
        amount: { measure: 'quotient', of: { measure: 'life', of: scope.actor }, by: 3, ...up },
      },
    ]),
    // The players choose before anything goes, so the least is the same for all of them.
    phrase`${words({ 'sacrifice[s]': 'sacrifice', 'discard[s]': 'discard' })} ${plural} until they have as few as any player`.map(
      ([effect, described], scope) => {
        const { actor } = scope;
        const heldBy = (who: Selector): Selector =>
          effect === 'discard'
            ? cardsIn('hand', who)
            : everyOne(narrowed(described, controlledBy(who)), scope);
        const fewest: Amount = {
          measure: 'greatest',
          least: true,
          among: PLAYERS,
          of: { measure: 'count', of: heldBy(CANDIDATE) },
        };
        const what = chosenFrom(heldBy(actor), actor, {
          measure: 'difference',
          between: [{ measure: 'count', of: heldBy(actor) }, fewest],
        });
        return [effect === 'discard' ? { effect, what } : { effect, player: actor, what }];
      },
    ),
    literal('end[s] the turn').means([{ effect: 'endTurn' }]),
    literal('end the combat phase').means([{ effect: 'endTurn', combat: true }]),
    literal('flip[s] a coin').map((_, scope) => [
      { effect: 'flip', player: scope.actor, as: scope.counted('won') },
    ]),
    phrase`flip[s] ${numeral} coin|coins`.map(([coins], scope) => [
      { effect: 'flip', player: scope.actor, coins, as: scope.counted('flipped') },
    ]),
    phrase`roll[s] ${numeral} six-sided dice`.map(([dice], scope) => [
      {
        effect: 'roll',
        player: scope.actor,
        sides: 6,
        dice,
        odd: scope.counted('odd'),
        even: scope.counted('even'),
        highest: scope.counted('sixes'),
        as: scope.counted('rolled'),
      },
    ]),
    literal('lose[s] all unspent mana').map((_, scope) => [
      { effect: 'loseMana', player: scope.actor },
    ]),
    // The next spell is cast before the ban begins.
    literal('can cast only one more spell this turn').map((_, scope) => {
      scope.require(scope.actor === YOU, 'only you can be meant');
      const ban: Effect = {
        effect: 'apply',
        statics: [ruling(all([inZone('stack'), controlledBy(YOU)]), 'cantBeCast')],
        until: 'endOfTurn',
      };
      return [
        {
          effect: 'delay',
          trigger: { ...onEvent({ on: 'cast', player: YOU }, [ban]), atOnce: true },
          until: 'endOfTurn',
        },
      ];
    }),
    phrase`roll[s] a ${die}`.map(([sides], scope) => {
      const as = scope.counted('rolled');
      scope.amount = { measure: 'bound', ref: as };
      return [{ effect: 'roll', player: scope.actor, sides, as }];
    }),
    literal('win[s] the game').map((_, scope) => [{ effect: 'win', player: scope.actor }]),
    literal('lose[s] the game').map((_, scope) => [{ effect: 'lose', player: scope.actor }]),
    phrase`take[s] ${oneOf(literal('an').means(1), number)} extra turn|turns after this one`.map(
      ([turns], scope) => {
        scope.require(turns >= 1 && turns <= MOST_REPEATS, 'this cannot be done that often');
        return Array.from({ length: turns }, () => ({ effect: 'extraTurn', player: scope.actor }));
      },
    ),
    // CR 500.10a: a player gets such steps only in their own turn.
    phrase`get[s] ${count} additional upkeep step|steps after this phase`.map(([many], scope) => [
      {
        effect: 'if',
        condition: { check: 'turn', of: scope.actor },
        then: [{ effect: 'extraPhase', steps: ['upkeep'], count: many }],
      },
    ]),
  );
});

/** CR 500.8. */
const extraPhases: Phrase<Effect[]> = rule(() => {
  const phases = words<StepName[]>({
    'an additional combat phase': COMBAT,
    'an additional beginning phase': ['untap', 'upkeep', 'draw'],
    'an additional combat phase followed by an additional main phase': [...COMBAT, 'main2'],
  });
  const afterMain = phrase`after this main phase, there is|'s ${phases}`.map(
    ([steps]): Effect[] => [
      {
        effect: 'if',
        condition: { check: 'step', steps: ['main1', 'main2'] },
        then: [{ effect: 'extraPhase', steps, count: 1 }],
      },
    ],
  );
  const severalAfterMain =
    phrase`after this main phase, there are ${number} additional combat phases`.map(
      ([count]): Effect[] => [
        {
          effect: 'if',
          condition: { check: 'step', steps: ['main1', 'main2'] },
          then: [{ effect: 'extraPhase', steps: COMBAT, count }],
        },
      ],
    );
  const afterAny = oneOf(
    phrase`after this phase, there is|'s ${phases}`,
    phrase`there is|'s ${phases} after this phase`,
    phrase`there is|'s an additional combat phase after this phase followed by an additional main phase`.means<
      [StepName[]]
    >([[...COMBAT, 'main2']]),
  ).map(([steps]): Effect[] => [{ effect: 'extraPhase', steps, count: 1 }]);
  return oneOf(afterMain, severalAfterMain, afterAny);
});

/** The acting player picks a number, which is "that many" from here on. */
export function pickingNumber(
  min: Amount,
  max: Amount,
  scope: Scope,
  verb: string,
): [EffectOf<'pickNumber'>, Amount] {
  const as = scope.counted(verb);
  scope.amount = { measure: 'bound', ref: as };
  return [{ effect: 'pickNumber', player: scope.actor, min, max, as }, scope.amount];
}
