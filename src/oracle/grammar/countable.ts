/** The things that can be counted. */
import { placedGroup, sum, countOf, counted } from './amounts.ts';
import type { Amount, Variety } from '../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  cardsIn,
  comparing,
  inZone,
  OPPONENTS,
  ownedBy,
  PLAYERS,
  SELF,
  status,
  such,
  YOU,
} from '../../model/definition/shorthand.ts';
import { ZONES } from '../../model/words.ts';
import { literal, oneOf, optional, phrase, rule, words, type Phrase } from '../parser/phrase.ts';
import { castingTally } from './casting-facts.ts';
import { attacksThisCombat, tally } from './history.ts';
import { color, counters } from './lexicon.ts';
import { anyOf, description } from './nouns/descriptions.ts';
import { acting, definite, self } from './nouns/objects.ts';
import { objectPossessor, player, possessor } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import { located } from './nouns/qualifiers.ts';
import { doing } from './nouns/relatives.ts';
import { playerState } from './player-states.ts';
import { votesReceived } from './secret-votes.ts';
import { flipsWon } from './verbs/chance.ts';
import { votesFor } from './voting.ts';
import { isSame } from '../parser/scope.ts';
import { lastOf, replaceLast } from './blocks.ts';

/** "Gained" or "lost", as the amount of life that you did this turn. */
const lifeChanged: Phrase<Amount> = rule(() =>
  words({ gained: 'gainLife', lost: 'loseLife' }).map((on) => ({
    measure: 'history',
    event: { on, player: YOU },
    of: 'amount',
  })),
);

export const variety: Phrase<Variety> = rule(() =>
  words({
    'card type|types': 'cardType',
    'basic land type|types': 'landType',
    'creature type|types': 'creatureType',
    'supertype , card type , and subtype': 'typeWord',
    'different? kind|kinds of counter|counters': 'counter',
    'different power|powers': 'power',
    'different? mana value|values': 'manaValue',
  }),
);

/** What can follow "the number of" or "for each". */
export const countable: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    counted.map(countOf),
    // Only a count may take the graveyards together: "a card from each graveyard" is several cards.
    phrase`${counted} in each graveyard`.map(([described], scope) =>
      countOf(located([inZone('graveyard')])(described, scope), scope),
    ),
    castingTally,
    phrase`${variety} among ${placedGroup}`.map(([kind, among]) => ({
      measure: 'kinds',
      variety: kind,
      among,
    })),
    phrase`${variety} ${pronoun} has`.map(([kind, { selector }]) => ({
      measure: 'kinds',
      variety: kind,
      among: selector,
    })),
    literal('coin|coins that came|comes up heads').map((_, scope) => ({
      measure: 'bound',
      ref: scope.recall('coins', ({ verb }) => verb === 'flipped').result!,
    })),
    literal('color|colors of the creature it targets').map((_, scope) => {
      scope.require(scope.targets.length === 1, 'it is unclear which target this is');
      return { measure: 'colors', among: bound(scope.targets[0]!.ref) };
    }),
    oneOf(
      phrase`of ${objectPossessor} colors`,
      phrase`color|colors of ${oneOf(self, pronoun)}`,
    ).map(([{ selector }]) => ({ measure: 'colors', among: selector })),
    phrase`color|colors of mana spent to cast ${oneOf(self, pronoun)}`.map(([{ selector }]) => ({
      measure: 'spent',
      on: selector,
      colors: true,
    })),
    phrase`card|cards in ${possessor} library`.map(([owner]) => ({
      measure: 'count',
      of: cardsIn('library', owner),
    })),
    literal("color|colors in your commanders 's color identity").means({
      measure: 'player',
      figure: 'identityColors',
      of: YOU,
    }),
    oneOf(
      literal("time|times you've cast a|your commander from the command zone this game"),
      literal('time|times your commander has been cast from the command zone this game'),
    ).means({
      measure: 'commanderCasts',
      of: all([...anyOf(ZONES.map((zone) => [inZone(zone)])), status('commander'), ownedBy(YOU)]),
    }),
    phrase`time|times ${player} has|have cast a commander from the command zone this game`.map(
      ([{ selector }]) => ({
        measure: 'commanderCasts',
        of: all([
          ...anyOf(ZONES.map((zone) => [inZone(zone)])),
          status('commander'),
          ownedBy(selector),
        ]),
      }),
    ),
    phrase`${words({ odd: 'odd', even: 'even' })} result|results`.map(([parity], scope) => ({
      measure: 'bound',
      ref: scope.recall(parity, ({ verb }) => verb === parity).result!,
    })),
    phrase`time|times ${pronoun} 's|has been cast from the command zone this game`.map(
      ([{ selector }]) => ({ measure: 'commanderCasts', of: selector }),
    ),
    phrase`differently named ${description}`.map(([described], scope) =>
      countOf({ ...described, picking: { differentNames: true } }, scope),
    ),
    phrase`target|targets of ${pronoun}`.map(([{ selector }]) => ({
      measure: 'count',
      of: { select: 'targets', of: selector },
    })),
    literal('player|players in the game').means({ measure: 'count', of: PLAYERS }),

    literal('player|players who has|have lost the game').means({
      measure: 'player',
      figure: 'playersOut',
      of: YOU,
    }),
    literal('noted card|cards').means({ measure: 'count', of: { select: 'noted' } }),
    literal('opponent|opponents who did').map((_, scope) => {
      const loop = lastOf(scope, 'forEach');
      const option = loop.effects.at(-1);
      if (option?.effect !== 'may' || !isSame(loop.of, OPPONENTS))
        return scope.reject('no opponent was given an option');
      const ref = option.as ?? scope.newRef();
      replaceLast(scope, { ...loop, effects: loop.effects.with(-1, { ...option, as: ref }) });
      return { measure: 'bound', ref };
    }),
    votesFor.map((of) => ({ measure: 'count', of })),
    phrase`of ${pronoun} ${optional(phrase`that ${doing}`)}`.map(
      ([{ selector, plural }, [filter] = [[]]], scope) => {
        scope.require(plural, 'only several things can be counted');
        return { measure: 'count', of: among(selector, filter) };
      },
    ),
    literal('opponent|opponents you have').means({ measure: 'count', of: OPPONENTS }),
    phrase`of? your opponents who ${playerState}`.map(([state]) => ({
      measure: 'count',
      of: all([{ test: 'opponent' }, such(state(CANDIDATE))]),
    })),

    literal('opponent|opponents you attacked with? a? creature? this combat').means({
      measure: 'count',
      of: all([
        { test: 'opponent' },
        such(comparing(attacksThisCombat({ player: YOU, source: CANDIDATE }), '>=', 1)),
      ]),
    }),
    phrase`time|times ${pronoun} has attacked this turn`.map(([{ selector }]) => ({
      measure: 'history',
      event: { on: 'attack', subject: selector },
      of: 'events',
    })),
    literal('1 damage prevented this way').map(
      (_, scope) => scope.amount ?? scope.reject('no damage is prevented'),
    ),
    literal('creature|creatures that phased out this way').map((_, scope) => ({
      measure: 'count',
      of: bound(scope.recall('phased out this way', ({ verb }) => verb === 'phased out').result!),
    })),
    literal('creature|creatures in your party').means({ measure: 'party' }),
    phrase`time|times ${oneOf(self, pronoun)} was kicked`.map(([{ selector }], scope) => {
      scope.require(selector.select === 'self', 'only its own cost is known');
      return { measure: 'paid', cost: 'kicker' };
    }),
    literal('target beyond the first').means({
      measure: 'times',
      factor: 1,
      of: { measure: 'sum', of: [{ measure: 'count', of: { select: 'targets', of: SELF } }, -1] },
    }),
    phrase`${tally} other than the first`.map(([each]) => ({
      measure: 'times',
      factor: 1,
      of: sum([each, -1]),
    })),
    phrase`${counted} beyond the first`.map(([described], scope) => ({
      measure: 'times',
      factor: 1,
      of: { measure: 'sum', of: [countOf(described, scope), -1] },
    })),
    phrase`${counters} ${player} have|has`.map(([counter, { selector }]) => ({
      measure: 'counters',
      on: selector,
      ...(counter && { counter }),
    })),
    phrase`1 life you ${lifeChanged} this turn`.map(([life]) => life),
    votesReceived,
    flipsWon,
    phrase`${color} mana symbol|symbols in ${objectPossessor} mana cost`.map(
      ([hue, { selector }]) => ({ measure: 'symbols', color: hue, of: selector }),
    ),
    phrase`${color} mana symbol|symbols in the mana cost|costs of ${placedGroup}`.map(
      ([hue, of]) => ({ measure: 'symbols', color: hue, of }),
    ),
    phrase`creature|creatures sacrificed to cast ${self}`.means({
      measure: 'count',
      of: { select: 'paidWith' },
    }),
    tally,
    phrase`color|colors among ${placedGroup}`.map(([among], scope) => {
      scope.colorsAmong = among;
      return { measure: 'colors', among };
    }),
    phrase`${counters} removed this way`.map(([counter], scope) => {
      const { result } = scope.recall('removed this way', ({ verb = '' }) =>
        counter === undefined ? verb.startsWith('removed ') : verb === `removed ${counter}`,
      );
      return { measure: 'bound', ref: result! };
    }),
    phrase`${counters} on|among ${definite}`.map(([counter, things], scope) => ({
      measure: 'counters',
      on: acting(things, scope),
      ...(counter === undefined ? {} : { counter }),
    })),
  ),
);
