/** What is said of an object's part in the rules: "can't block", "costs {1} less to cast". */
import { contains } from '../../../model/definition/walk.ts';
import type { NamedRule } from '../../../model/definition/continuous.ts';
import type {
  Amount,
  CombatRule,
  Condition,
  Cost,
  EventPattern,
  Selector,
  Static,
} from '../../../model/definition/index.ts';
import type { Filter } from '../../../model/definition/references.ts';
import {
  all,
  CANDIDATE,
  controlledBy,
  controllerOf,
  exists,
  happened,
  inZone,
  is,
  negated,
  not,
  ofSubtype,
  ofType,
  OPPONENTS,
  ownedBy,
  ownerOf,
  PLAYERS,
  SELF,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import {
  listOf,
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
import type { Scope, Things } from '../../parser/scope.ts';
import { isSame } from '../../parser/scope.ts';
import { aside, forEach, times } from '../amounts.ts';
import { counters, manaSymbols, number, x } from '../lexicon.ts';
import {
  adjective,
  alternatives,
  description,
  filterOf,
  plural,
  singular,
} from '../nouns/descriptions.ts';
import { objects, self } from '../nouns/objects.ts';
import { player, they } from '../nouns/players.ts';
import { it, pronoun } from '../nouns/pronouns.ts';
import { partner } from '../nouns/relatives.ts';

export type StaticsFor = (subject: Things, scope: Scope) => Static[];

function about(kind: string, make: (what: Selector) => Static): StaticsFor {
  return (subject, scope) => {
    scope.require(subject.nouns.includes(kind), `this is said only of a ${kind}`);
    return [make(subject.selector)];
  };
}

function combat(name: CombatRule, details: object = {}): StaticsFor {
  return about('permanent', (what) => ({ static: 'combat', what, rule: name, ...details }));
}

function forbid(kind: string, on: EventPattern['on']): StaticsFor {
  return about(kind, (who) => ({
    static: 'forbid',
    event: kind === 'player' ? { on, player: who } : { on, subject: who },
  }));
}

export function named(kind: string, name: NamedRule, details: object = {}): StaticsFor {
  return about(kind, (what) => ({ static: 'rule', what, rule: name, ...details }));
}

/** What fails the filter. */
function allBut(filter: Filter): Filter {
  return [not({ test: 'any', of: [filter] })];
}

/** The players cannot cast such spells. */
function barred(filter: Filter): StaticsFor {
  return about('player', (who) => ({
    static: 'rule',
    what: all([...filter, controlledBy(who)]),
    rule: 'cantBeCast',
  }));
}

const YOURS_TO_DEFEND: Filter = [
  { test: 'any', of: [[is(YOU)], [ofType('planeswalker'), controlledBy(YOU)]] },
];

/** CR 307.1, for the candidate's controller. */
const AT_SORCERY_SPEED: Condition = {
  check: 'all',
  of: [
    { check: 'turn', of: controllerOf(CANDIDATE), mainPhase: true },
    negated(exists(all([inZone('stack'), not(is(CANDIDATE))]))),
  ],
};

const taxedDefender = words<Filter>({
  you: [is(YOU)],
  'you or planeswalkers you control': YOURS_TO_DEFEND,
  'planeswalkers you control': [ofType('planeswalker'), controlledBy(YOU)],
});

const attackPrice: Phrase<{ count: Amount } | { cost: Cost }> = rule(() =>
  oneOf<{ count: Amount } | { cost: Cost }>(
    genericMana.map((count) => ({ count })),
    token('a mana symbol', ({ text }) => /^\{[wubrg]\/p\}$/.exec(text)?.[0]).map((symbol) => ({
      cost: { mana: symbol.toUpperCase() },
    })),
  ),
);

const forEachAttacker = oneOf(
  literal('for each of those creatures'),
  literal('for each attacking creature they control'),
  literal("for each creature they control that 's attacking you"),
  literal("for each creature they control that 's attacking a planeswalker you control"),
);

const prohibition: Phrase<StaticsFor> = rule(() => {
  const creatures = oneOf(plural, series(plural, 'or|and/or').map(alternatives)).map(
    (described, scope) => filterOf(described, scope),
  );
  return oneOf<StaticsFor>(
    words<StaticsFor>({
      attack: combat('cantAttack'),
      'attack alone': combat('cantAttackAlone'),
      block: combat('cantBlock'),
      'block alone': named('permanent', 'cantBlockAlone'),
      'be blocked': combat('cantBeBlocked'),
      'become untapped': forbid('permanent', 'untap'),

      'be countered': forbid('spell', 'counter'),
      'draw cards': forbid('player', 'draw'),
      'gain life': forbid('player', 'gainLife'),
      'get counters': about('player', (subject) => ({
        static: 'forbid',
        event: { on: 'putCounters', subject },
      })),
      'be sacrificed': forbid('permanent', 'sacrifice'),
      'crew vehicles': named('permanent', 'cantCrew'),
      'be regenerated': named('permanent', 'cantRegenerate'),
      'be turned face up': named('permanent', 'cantTurnFaceUp'),
      'be cast': named('spell', 'cantBeCast'),
      'search libraries': named('player', 'cantSearch'),
      'play lands': named('player', 'cantPlayLands'),
      'draw more than one card each turn': about('player', (player) => ({
        static: 'forbid',
        event: { on: 'draw', player, nth: 2, orLater: true },
      })),
      'be the target|targets of spells or abilities': ({ selector }) => [
        { static: 'rule', what: selector, rule: 'untargetable' },
      ],
      'be the target|targets of spells or abilities your opponents control': ({ selector }) => [
        { static: 'rule', what: selector, rule: 'hexproofFrom' },
      ],
      'lose the game': named('player', 'cantLose'),
      'win the game': named('player', 'cantWin'),
      'attack you': combat('cantAttack', { by: [is(YOU)] }),
      'attack you or planeswalkers you control': combat('cantAttack', {
        by: YOURS_TO_DEFEND,
      }),
      'cast more than one spell each turn': barred([
        inZone('stack'),
        such(happened({ on: 'cast', player: controllerOf(CANDIDATE) })),
      ]),
    }),
    phrase`cast more than one ${singular} each turn`.map(([described], scope) => {
      scope.require(described.nouns[0] === 'spell', 'only spells are cast');
      const filter = filterOf(described, scope);
      return barred([
        ...filter,
        such(happened({ on: 'cast', player: controllerOf(CANDIDATE), subject: all(filter) })),
      ]);
    }),
    phrase`untap more than ${number} ${description} during their untap steps`.map(
      ([count, described], scope) =>
        named('player', 'untapsAtMost', { count, by: filterOf(described, scope) }),
    ),
    phrase`be the target|targets of ${plural}`.map(([described], scope) => {
      scope.require(
        described.nouns[0] === 'spell' && !described.nouns.includes('ability'),
        'only a kind of spell can be meant',
      );
      const by = filterOf(described, scope);
      return ({ selector }) => [{ static: 'rule', what: selector, rule: 'untargetable', by }];
    }),
    phrase`be the target|targets of ${adjective} spells your opponents control or abilities from ${adjective} sources your opponents control`.map(
      ([quality, same], scope): StaticsFor => {
        scope.require(isSame(quality, same), 'the qualities differ');
        return ({ selector }) => [
          {
            static: 'rule',
            what: selector,
            rule: 'untargetable',
            by: [quality, controlledBy(OPPONENTS)],
          },
        ];
      },
    ),
    // CR 508.1h.
    phrase`attack ${optional(taxedDefender)} unless their controller pays ${attackPrice} ${forEachAttacker}`.map(
      ([by, price]) => named('permanent', 'attackTax', { ...(by && { by }), ...price }),
    ),
    phrase`attack ${optional(taxedDefender)} unless its controller pays ${attackPrice}`.map(
      ([by, price]) => named('permanent', 'attackTax', { ...(by && { by }), ...price }),
    ),
    literal('attack you or a permanent you control').means(
      combat('cantAttack', {
        by: [is({ select: 'union', of: [YOU, all([inZone('battlefield'), controlledBy(YOU)])] })],
      }),
    ),
    literal('attack its owner').means<StaticsFor>((things, scope) => {
      scope.require(things.selector.select === 'self', 'only this creature can be meant');
      return combat('cantAttack', { by: [is(ownerOf(SELF))] })(things, scope);
    }),
    literal('attack that player').map((_, scope) =>
      combat('cantAttack', { by: [is(they('that player', scope).selector)] }),
    ),
    literal('attack a player it has already attacked this turn').means<StaticsFor>(
      (things, scope) => {
        scope.require(things.selector.select === 'self', 'only this creature can be meant');
        const before = happened({ on: 'attack', subject: SELF, source: CANDIDATE });
        return combat('cantAttack', { by: [is(PLAYERS), such(before)] })(things, scope);
      },
    ),
    // CR 509.1d.
    phrase`block unless their controller pays ${genericMana} ${oneOf(literal('for each of those creatures'), literal('for each blocking creature they control'))}`.map(
      ([count]): StaticsFor =>
        (things, scope) => {
          const isOfAll = isSame(things.selector, all([inZone('battlefield'), ofType('creature')]));
          scope.require(isOfAll, 'only a cost for all creatures to block is supported');
          return named('permanent', 'blockTax', { count })(things, scope);
        },
    ),
    phrase`have ${counters} put on it|them`.map(([counter]) =>
      about('permanent', (subject) => ({
        static: 'forbid',
        event: { on: 'putCounters', subject, ...(counter && { counter }) },
      })),
    ),
    phrase`cast ${plural}`.map(([described], scope) => {
      scope.require(described.nouns[0] === 'spell', 'only spells are cast');
      return barred(filterOf(described, scope));
    }),
    phrase`activate abilities of ${plural}`.map(([described], scope) => {
      const filter = filterOf(described, scope);
      const theirs = described.nouns[0] === 'card' ? ownedBy : controlledBy;
      return about('player', (who) => ({
        static: 'rule',
        what: all([...filter, theirs(who)]),
        rule: 'cantActivate',
      }));
    }),
    phrase`be blocked except by ${creatures}`.map(([by]) =>
      combat('cantBeBlocked', { by: allBut(by) }),
    ),
    phrase`be blocked except by ${number} or more creatures`.map(([count]) =>
      named('permanent', 'leastBlockers', { count }),
    ),
    phrase`attack ${aside(self)}`.map(([{ selector }]) =>
      combat('cantAttack', { by: [is(selector)] }),
    ),
    phrase`block ${aside(oneOf(self, pronoun))}`.map(([{ selector }]) =>
      combat('cantBlock', { by: [is(selector)] }),
    ),
    phrase`block or be blocked by ${creatures}`.map(([by]): StaticsFor => (subject, scope) => [
      ...combat('cantBlock', { by })(subject, scope),
      ...combat('cantBeBlocked', { by })(subject, scope),
    ]),
    phrase`block ${creatures}`.map(([by]) => combat('cantBlock', { by })),
    phrase`be blocked by ${creatures}`.map(([by]) => combat('cantBeBlocked', { by })),
    phrase`be blocked by more than ${number} creature|creatures`.map(([count]) =>
      combat('mostBlockers', { count }),
    ),
  );
});

export const genericMana: Phrase<Amount> = rule(() =>
  token('a generic cost', ({ text }) => /^\{(\d{1,2}|x)\}$/.exec(text)?.[1]).map((symbol, scope) =>
    symbol === 'x' ? x(scope) : Number(symbol),
  ),
);

/** CR 601.2f: "{1} less to cast for each Elf". */
export function priceChange(verb: string): Phrase<Amount> {
  return phrase`${genericMana} ${words({ less: -1, more: 1 })} to ${literal(verb)} ${optional(forEach)}`.map(
    ([size, sign, , each], scope) => {
      const signed = times(sign, size, scope);
      return each === undefined ? signed : times(signed, each, scope);
    },
  );
}

/** "It" is not the blocker, which is the subject. */
const blocked: Phrase<Things> = rule(() =>
  aside(
    oneOf(
      literal('it').map((_, scope) => it(scope, scope.mentions.at(-1)?.selector)),
      objects,
    ),
  ),
);

function blocking(attacker: Things): StaticsFor {
  return about('permanent', (blocker) => ({
    static: 'rule',
    what: attacker.selector,
    rule: 'lures',
    by: [is(blocker)],
  }));
}

const furtherBlocks: Phrase<number> = rule(() =>
  oneOf(
    literal('an additional creature').means(1),
    phrase`an additional ${number} creatures`.map(([count]) => count),
    phrase`up to ${number} additional creatures`.map(([count]) => count),
  ),
);

export const requirementThisCombat: Phrase<StaticsFor> = rule(() =>
  oneOf(
    phrase`block[s] ${blocked} this combat if able`.map(([attacker]) => blocking(attacker)),
    literal('attack[s] this combat if able').means(combat('mustAttack')),
    phrase`attack[s] ${aside(player)} this combat if able`.map(([{ selector }]) =>
      combat('mustAttack', { by: [is(selector)] }),
    ),
  ),
);

/** These have their duration in the middle. */
export const requirementThisTurn: Phrase<StaticsFor> = rule(() =>
  oneOf<StaticsFor>(
    words<StaticsFor>({
      'attack[s] this turn if able': combat('mustAttack'),
      'block[s] this turn if able': combat('mustBlock'),
      'attack[s] or block[s] this turn if able': (things, scope) => [
        ...combat('mustAttack')(things, scope),
        ...combat('mustBlock')(things, scope),
      ],
      'must be blocked this turn if able': combat('mustBeBlocked'),
      'can block any number of creatures this turn': named('permanent', 'blocksMore'),
      "can attack this turn as though it|they didn't have defender": named(
        'permanent',
        'ignoresDefender',
      ),
    }),
    phrase`can block ${furtherBlocks} this turn`.map(([count]) =>
      named('permanent', 'blocksMore', { count }),
    ),
    phrase`block[s] ${blocked} this turn if able`.map(([attacker]) => blocking(attacker)),
    phrase`attack[s] ${aside(player)} this turn if able`.map(([{ selector }]) =>
      combat('mustAttack', { by: [is(selector)] }),
    ),
    phrase`can't be blocked this turn except by ${plural}`.map(([by], scope) =>
      combat('cantBeBlocked', { by: allBut(filterOf(by, scope)) }),
    ),
    phrase`can't be blocked by ${plural} this turn`.map(([by], scope) =>
      combat('cantBeBlocked', { by: filterOf(by, scope) }),
    ),
  ),
);

export const restriction: Phrase<StaticsFor> = rule(() =>
  oneOf<StaticsFor>(
    phrase`can't ${oneOf(
      prohibition.map((one) => [one]),
      listOf(prohibition, 'or'),
    )}`.map(([all]) => (subject, scope) => {
      const statics = all.flatMap((one) => one(subject, scope));
      // In "attack or block alone", the last word belongs to both.
      if (contains(statics, ({ rule }) => rule === 'cantBlockAlone'))
        return statics.map((one) =>
          one.static === 'combat' && one.rule === 'cantAttack'
            ? { ...one, rule: 'cantAttackAlone' }
            : one,
        );
      // In "play lands or cast spells from exile", the zone is for the lands too.
      const namesZone = contains(
        statics,
        ({ test, from }) => test === 'cast' && from !== undefined,
      );
      scope.require(
        !namesZone || !contains(statics, ({ rule }) => rule === 'cantPlayLands'),
        'a ban on lands from one zone is not implemented',
      );
      return statics;
    }),
    words<StaticsFor>({
      'attack[s] each combat if able': combat('mustAttack'),
      'block[s] each combat if able': combat('mustBlock'),
      'attack[s] or block[s] each combat if able': (things, scope) => [
        ...combat('mustAttack')(things, scope),
        ...combat('mustBlock')(things, scope),
      ],
      'play[s] with your|their hand|hands revealed': named('player', 'showsHand'),
      'must be blocked if able': combat('mustBeBlocked'),
      'can attack in a band': named('permanent', 'bands'),
      'can block any number of creatures': named('permanent', 'blocksMore'),
      "can attack as though it|they didn't have defender": named('permanent', 'ignoresDefender'),
      "doesn't|don't untap during its|their controller|controllers 's untap step|steps": named(
        'permanent',
        'doesNotUntap',
      ),
      'can cast spells only any time they could cast a sorcery': barred([
        inZone('stack'),
        such(negated(AT_SORCERY_SPEED)),
      ]),
      'can cast spells only during their own turns': barred([
        inZone('stack'),
        such(negated({ check: 'turn', of: controllerOf(CANDIDATE) })),
      ]),
      "can be the target|targets of spells and abilities as though it|they didn't have hexproof":
        named('permanent', 'ignoresHexproof'),
      "can be the target|targets of spells and abilities you control as though it|they didn't have hexproof":
        ({ selector }) => [
          { static: 'rule', what: selector, rule: 'ignoresHexproof', by: [is(YOU)] },
        ],
      'can boast twice during each of your turns rather than once': named(
        'permanent',
        'boastsTwice',
      ),
      'assign[s] no combat damage': named('permanent', 'assignsNothing'),
      '[are|is] goaded': named('permanent', 'goaded'),
      '[have|has] no maximum hand size': named('player', 'noMaximumHand'),
      'play[s] with the top card of your|their library|libraries revealed': named(
        'player',
        'showsTopCard',
      ),
      'may look at the top card of your library any time': named('player', 'seesTopCard'),
      'assign[s] combat damage equal to its|their toughness rather than its|their power':
        combat('assignsToughness'),
    }),
    literal("doesn't|don't untap during your untap step").means<StaticsFor>((subject, scope) => {
      scope.require(subject.selector.select === 'self', 'only its own untap step can be meant');
      return named('permanent', 'doesNotUntap')(subject, scope);
    }),
    phrase`attack[s] ${partner} each combat if able`.map(([defender]) =>
      combat('mustAttack', { by: [is(defender)] }),
    ),
    phrase`can block ${furtherBlocks} each combat ${optional(forEach)}`.map(
      ([count, each], scope) =>
        named('permanent', 'blocksMore', { count: each ? times(count, each, scope) : count }),
    ),
    phrase`can block only ${plural}`.map(([by], scope) =>
      combat('cantBlock', { by: allBut(filterOf(by, scope)) }),
    ),
    phrase`${optional(literal('saddles mounts and'))} crews vehicles as though its power were ${number} greater`.map(
      ([saddles, count]) =>
        named('permanent', 'crewsHarder', {
          count,
          ...(!saddles && { by: [ofSubtype('Vehicle')] }),
        }),
    ),
    phrase`cost[s] ${manaSymbols} ${words({ less: -1, more: 1 })} to cast ${optional(forEach)}`.map(
      ([symbols, sign, each = 1], scope) => {
        scope.require(
          /[WUBRG]/.test(symbols) && !/[X/]/.test(symbols),
          'this is not a plain amount of mana',
        );
        return about('spell', (what) => ({
          static: 'cost',
          what,
          amount: times(sign, each, scope),
          symbols,
        }));
      },
    ),
    phrase`cost[s] an additional ${number} life to cast`.map(([life]) =>
      about('spell', (what) => ({ static: 'cost', what, amount: 0, life })),
    ),
    phrase`cost[s] ${priceChange('cast')} except during its controller 's turn`.map(([otherwise]) =>
      about('spell', (what) => ({
        static: 'cost',
        what,
        amount: {
          measure: 'if',
          condition: { check: 'turn', of: controllerOf(CANDIDATE) },
          then: 0,
          otherwise,
        },
      })),
    ),
    phrase`cost[s] ${priceChange('cast')}`.map(([amount]) =>
      about('spell', (what) => ({ static: 'cost', what, amount })),
    ),
  ),
);
