/** What is said of a player in a condition: "controls a Swamp", "has no cards in hand". */

import type { Amount, Condition, Selector, Test } from '../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  cardsIn,
  comparing,
  controlledBy,
  exists,
  inZone,
  is,
  marked,
  negated,
  not,
  OPPONENTS,
  ownedBy,
  PLAYERS,
  status,
  such,
  YOU,
} from '../../model/definition/shorthand.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  series,
  words,
  type Phrase,
} from '../parser/phrase.ts';
import { isSame } from '../parser/scope.ts';
import { amount, aside, compare, comparison, counted, countOf, howMany } from './amounts.ts';
import { attackState } from './events/attacks.ts';
import { pastDeed } from './history.ts';
import { counters, number, ordinal, properName, stat } from './lexicon.ts';
import {
  anywhere,
  description,
  everyOne,
  filterOf,
  narrowed,
  plural,
  singular,
  someOne,
} from './nouns/descriptions.ts';
import { attached, self } from './nouns/objects.ts';
import { player } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import { candidateStat } from './nouns/qualifiers.ts';
import { votedAlike } from './secret-votes.ts';
import { TOMB_COMPLETED } from './verbs/dungeon.ts';
import { wasTempted } from './verbs/ring.ts';
import { tookSide } from './sides.ts';
import { choseNumber } from './secret-numbers.ts';

export type PlayerState = (player: Selector) => Condition;

export function hasMostLife(player: Selector): Condition {
  return comparing({ measure: 'life', of: player }, '>=', {
    measure: 'player',
    figure: 'mostLife',
    of: YOU,
  });
}

/** How much of something a player has. */
type Holding = (player: Selector) => Amount;

const holding: Phrase<Holding> = rule(() =>
  oneOf<Holding>(
    literal('life').means((of: Selector): Amount => ({ measure: 'life', of })),
    literal('opponent|opponents').map((_, scope) => (of: Selector): Amount => {
      scope.require(of.select === 'you', 'only your opponents are counted');
      return { measure: 'count', of: OPPONENTS };
    }),
    literal('unspent mana').means((of: Selector): Amount => ({
      measure: 'player',
      figure: 'unspentMana',
      of,
    })),
    phrase`${description} in ${words({ 'your|their? hand': 'hand', 'your|their graveyard': 'graveyard', 'your|their library': 'library' })}`.map(
      ([described, zone], scope) =>
        (player) =>
          countOf(narrowed(described, inZone(zone), ownedBy(player)), scope),
    ),
    phrase`${counters}`.map(([counter]) => (on) => ({
      measure: 'counters',
      on,
      ...(counter && { counter }),
    })),
  ),
);

const controlled: Phrase<Holding> = rule(() =>
  oneOf<Holding>(
    counted.map(
      (described, scope) => (player) => countOf(narrowed(described, controlledBy(player)), scope),
    ),
    phrase`${counted} with the same name ${optional(literal('as one another'))}`.map(
      ([described], scope) =>
        (player) => {
          const theirs = narrowed(described, controlledBy(player));
          const namesakes = everyOne(
            narrowed(theirs, { test: 'shares', quality: 'name', with: CANDIDATE }),
            scope,
          );
          scope.require(player.select !== 'candidate', 'this must be one player');
          return {
            measure: 'greatest',
            among: everyOne(theirs, scope),
            of: { measure: 'count', of: namesakes },
          };
        },
    ),
    phrase`${counted} with different powers`.map(([described], scope) => (player) => ({
      measure: 'kinds',
      variety: 'power',
      among: everyOne(narrowed(described, controlledBy(player)), scope),
    })),
  ),
);

function measuring(thing: Phrase<Holding>): Phrase<PlayerState> {
  const relation = words({ more: '>', 'fewer|less': '<' });
  return oneOf<PlayerState>(
    phrase`${howMany} ${thing}`.map(
      ([limit, amount]) =>
        (who) =>
          compare(amount(who), limit),
    ),
    phrase`at least ${number} more ${thing} than you`.map(
      ([more, amount]) =>
        (who) =>
          comparing(amount(who), '>=', { measure: 'sum', of: [amount(YOU), more] }),
    ),
    phrase`${relation} ${thing} than ${player} do|does?`.map(
      ([is, amount, rival], scope) =>
        (who) => {
          scope.require(!rival.plural, 'this must be one player');
          return comparing(amount(who), is, amount(rival.selector));
        },
    ),
    phrase`${relation} ${thing} than ${words({ 'each other player': PLAYERS, 'another of your opponents': OPPONENTS })}`.map(
      ([is, amount, rivals], scope) =>
        (who) => {
          scope.require(who.select === 'bound', 'this must be one player');
          const holds = comparing(amount(who), is, amount(CANDIDATE));
          const others = (test: Condition): Condition =>
            exists(among(rivals, [not({ test: 'is', one: who }), such(test)]));
          return rivals === PLAYERS ? negated(others(negated(holds))) : others(holds);
        },
    ),
    phrase`${relation} ${thing} than ${words({ 'an opponent': false, 'each opponent': true, 'each other player': true })}`.map(
      ([is, amount, every], scope) =>
        (who) => {
          scope.require(who.select === 'you', 'this must be you');
          const holds = comparing(amount(who), is, amount(CANDIDATE));
          return every
            ? negated(exists(all([{ test: 'opponent' }, such(negated(holds))])))
            : exists(all([{ test: 'opponent' }, such(holds)]));
        },
    ),
  );
}

const control: Phrase<PlayerState> = rule(() => {
  const one = oneOf<PlayerState>(
    measuring(controlled),
    someOne.map(
      (described, scope) => (who) =>
        exists(everyOne(narrowed(described, controlledBy(who)), scope)),
    ),
    phrase`the|a ${singular} with the greatest|highest ${stat} or tied for the? greatest|highest ${stat}`.map(
      ([described, name, again], scope): PlayerState => {
        scope.require(name === again, 'these are different measures');
        const right: Amount = {
          measure: 'stat',
          stat: name,
          of: everyOne(described, scope),
          combine: 'greatest',
        };
        return (who) =>
          exists(
            everyOne(
              narrowed(described, controlledBy(who), {
                test: 'compare',
                left: candidateStat(name),
                is: '=',
                right,
              }),
              scope,
            ),
          );
      },
    ),
    phrase`${plural} named ${series(properName, 'and')}`.map(
      ([described, names], scope): PlayerState =>
        (who) => ({
          check: 'all',
          of: names.map((name) =>
            exists(
              everyOne(narrowed(described, { test: 'named', name }, controlledBy(who)), scope),
            ),
          ),
        }),
    ),
    phrase`the most ${plural} ${optional(literal('or is tied for the most'))}`.map(
      ([described], scope): PlayerState => {
        const heldBy = (who: Selector): Amount =>
          countOf(narrowed(described, controlledBy(who)), scope);
        const most: Amount = { measure: 'greatest', among: PLAYERS, of: heldBy(CANDIDATE) };
        return (who) => comparing(heldBy(who), '>=', most);
      },
    ),
    literal('your commander').means<PlayerState>((who) =>
      exists(all([inZone('battlefield'), status('commander'), ownedBy(YOU), controlledBy(who)])),
    ),
    oneOf(self, attached, pronoun).map(({ selector }, scope) => (who) => {
      // CR 608.2h: what a trigger is about is judged as it last existed.
      const isOfEvent =
        selector.select === 'bound' && Object.values(scope.bindings).includes(selector.ref);
      // CR 611.2b: anything else must be on the battlefield.
      const there = [inZone('battlefield'), controlledBy(who)];
      return exists(isOfEvent ? among(selector, there) : all(there.toSpliced(1, 0, is(selector))));
    }),
  );
  return listOf(one, 'and').map(
    (states) => (who) =>
      states.length === 1
        ? states[0]!(who)
        : { check: 'all', of: states.map((state) => state(who)) },
  );
});

function titled(mark: string): PlayerState {
  return (who) => exists(among(who, [marked(mark)]));
}

export const playerState: Phrase<PlayerState> = rule(() =>
  oneOf<PlayerState>(
    phrase`control|controls ${control}`.map(([state]) => state),
    phrase`don't|doesn't control ${control}`.map(
      ([state]) =>
        (who) =>
          negated(state(who)),
    ),
    phrase`controlled ${pronoun}`.map(
      ([{ selector }]) =>
        (who) =>
          exists(among(selector, [controlledBy(who)])),
    ),
    phrase`have|has ${measuring(holding)}`.map(([state]) => state),
    phrase`have|has at least ${number} life more than your starting life total`.map(
      ([more]) =>
        (of) =>
          comparing({ measure: 'life', of }, '>=', {
            measure: 'sum',
            of: [{ measure: 'player', figure: 'startingLife', of }, more],
          }),
    ),
    phrase`have|has a life total ${comparison} ${amount}`.map(
      ([is, limit]) =>
        (of) =>
          comparing({ measure: 'life', of }, is, limit),
    ),
    literal('have|has less than half your|their starting life total').means<PlayerState>((of) =>
      comparing({ measure: 'life', of }, '<', {
        measure: 'half',
        of: { measure: 'player', figure: 'startingLife', of },
        up: true,
      }),
    ),
    literal('have|has the most life or are|is tied for most life').means(hasMostLife),
    words<PlayerState>({
      'is|are the monarch': titled('monarch'),
      'have|has the initiative': titled('initiative'),
      "have|has the city 's blessing": titled("city's blessing"),
      'have|has max speed': atMaxSpeed,
      "doesn't|don't have max speed": (who) => negated(atMaxSpeed(who)),
      'have|has completed a dungeon': titled('completed a dungeon'),
      'is|are poisoned': (on) => comparing({ measure: 'counters', on, counter: 'poison' }, '>=', 1),
    }),
    phrase`isn't ${aside(player)}`.map(
      ([{ selector }]) =>
        (who) =>
          exists(among(who, [not(is(selector))])),
    ),
    literal('was|were dealt damage this way').map((_, scope): PlayerState => {
      const { result } = scope.recall('this way', ({ verb }) => verb === 'damaged');
      return (who) => exists(among(who, [is(bound(result!))]));
    }),
    votedAlike,
    choseNumber,

    pastDeed,
    deedThisWay,
    tookSide,
    attackState,
    // A commander may have gone to the command zone instead (CR 903.9b).
    phrase`shuffled ${someOne} into their library this way`.map(([described], scope) => {
      const { result } = scope.recall('this way', ({ verb }) => verb === 'put into library');
      const kind = [
        ...anywhere(filterOf(described, scope)),
        such(exists(all([inZone('library'), is(CANDIDATE)]))),
      ];
      return (who) => exists(among(bound(result!), [ownedBy(who), ...kind]));
    }),
  ),
);

/** CR 702.179e. */
export function atMaxSpeed(of: Selector): Condition {
  return comparing({ measure: 'player', figure: 'speed', of }, '=', 4);
}

const KINDS: Record<string, Test> = { opponent: { test: 'opponent' }, player: { test: 'player' } };

/** A player, or some or every player, and what is said of them. */
export const playerCondition: Phrase<Condition> = rule(() => {
  const state = listOf(playerState, 'or').map(
    (states): PlayerState =>
      (who) =>
        states.length === 1 ? states[0]!(who) : { check: 'any', of: states.map((one) => one(who)) },
  );
  return oneOf<Condition>(
    phrase`${player} ${state}`.map(([who, said], scope) => {
      const isTogether = isSame(who.selector, OPPONENTS) && !who.each;
      scope.require(!who.plural || isTogether, 'this must be one player');
      return said(who.selector);
    }),
    // CR 102.4.
    phrase`your team ${state}`.map(([said]) => said(YOU)),
    phrase`you've ${pastDeed}`.map(([said]) => said(YOU)),
    literal("you've completed a dungeon").means(titled('completed a dungeon')(YOU)),
    literal("you haven't completed tomb of annihilation").means(
      negated(titled(TOMB_COMPLETED)(YOU)),
    ),
    literal("you haven't completed a dungeon").means(negated(titled('completed a dungeon')(YOU))),
    phrase`the ring has tempted you ${number} or more times this game`.map(([times], scope) => {
      scope.require(times >= 1 && times <= 4, 'only the first four times are counted');
      return wasTempted(times);
    }),
    phrase`a ${words({ library: 'library', graveyard: 'graveyard' })} has ${howMany} cards in it`.map(
      ([zone, limit]) =>
        exists(
          all([
            { test: 'player' },
            such(compare({ measure: 'count', of: cardsIn(zone, CANDIDATE) }, limit)),
          ]),
        ),
    ),
    phrase`${howMany} players have lost the game`.map(([limit]) =>
      compare({ measure: 'player', figure: 'playersOut', of: YOU }, limit),
    ),
    literal('there is no monarch').means(negated(titled('monarch')(PLAYERS))),
    literal("you're the monarch").means(titled('monarch')(YOU)),
    phrase`${words({ 'a|an|any': 'some', no: 'none', each: 'every' })} ${words(KINDS)} ${state}`.map(
      ([quantity, kind, said]) => {
        const holds = said(CANDIDATE);
        const some = exists(all([kind, such(quantity === 'every' ? negated(holds) : holds)]));
        return quantity === 'some' ? some : negated(some);
      },
    ),
    phrase`your library has no cards in it`.means(
      negated(exists(all([inZone('library'), ownedBy(YOU)]))),
    ),
    phrase`it 's your ${firstTurns} turn of the game`.map(([early]) => early),
  );
});

/** "First, second, or third", as the condition that it is such a turn of yours. */
export const firstTurns: Phrase<Condition> = rule(() =>
  series(ordinal, 'or').map((turns, scope) => {
    scope.require(
      turns.every((turn, index) => turn === index + 1),
      'these turns leave a gap',
    );
    return {
      check: 'all',
      of: [
        { check: 'turn', of: YOU },
        comparing({ measure: 'player', figure: 'turns', of: YOU }, '<=', turns.length),
      ],
    };
  }),
);

/** "Discarded a nonland card this way". */
const deedThisWay: Phrase<PlayerState> = rule(() => {
  const verb = words({
    'discard|discarded': 'discarded',
    'sacrifice|sacrificed': 'sacrificed',
    'draw|drew': 'drawn',
    'mill|milled': 'milled',
  });
  return phrase`${optional(literal("didn't"))} ${verb} ${someOne} this way`.map(
    ([denied, done, described], scope) => {
      const { result } = scope.recall(`${done} this way`, (one) => one.verb === done);
      const kind = anywhere(filterOf(described, scope));
      return (who) => {
        const holds = exists(
          among(bound(result!), [
            done === 'sacrificed' ? controlledBy(who) : ownedBy(who),
            ...kind,
          ]),
        );
        return denied ? negated(holds) : holds;
      };
    },
  );
});
