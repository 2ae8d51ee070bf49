/** What follows a noun and narrows it: "you control", "with flying", "from your graveyard". */
import type { Amount, Comparison, Filter, Selector } from '../../../model/definition/index.ts';
import {
  CANDIDATE,
  OPPONENTS,
  YOU,
  bound,
  controlledBy,
  inZone,
  not,
  ownedBy,
  status,
} from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';
import type { Scope } from '../../parser/scope.ts';
import { amount, comparison, threshold } from '../amounts.ts';
import { counters, flagKeyword, stat } from '../lexicon.ts';
import { narrowed, type Description } from './descriptions.ts';
import { acting, definite, group, self } from './objects.ts';
import { player, possessor } from './players.ts';
import { participle, pile, remaining } from './pronouns.ts';

type Qualifier = (described: Description, scope: Scope) => Description;

function adding(...tests: Filter): Qualifier {
  return (described, scope) => {
    scope.require(described.nouns[0] !== 'player', 'a player cannot be described so');
    return narrowed(described, ...tests);
  };
}

/** Adds tests that only some kinds of thing can pass. */
function only(kinds: readonly string[], ...tests: Filter): Qualifier {
  return (described, scope) => {
    scope.require(kinds.includes(described.nouns[0]!), `only a ${kinds[0]} can be described so`);
    return narrowed(described, ...tests);
  };
}

const CONTROLLABLE = ['permanent', 'spell', 'ability', 'source'];

const holder: Phrase<Selector> = rule(() =>
  oneOf(
    literal('an opponent').means(OPPONENTS),
    player.map(({ selector }) => selector),
  ),
);

const ownership: Phrase<Qualifier> = rule(() =>
  oneOf(
    phrase`${holder} control|controls`.map(([who]) => only(CONTROLLABLE, controlledBy(who))),
    phrase`you don't control`.map(() => only(CONTROLLABLE, not(controlledBy(YOU)))),
    phrase`${holder} own|owns`.map(([who]) => adding(ownedBy(who))),
    phrase`${holder} cast|casts`.map(([who]) => only(['spell'], { test: 'cast', by: who })),
  ),
);

/** A zone that is given with its owner: "your graveyard", "their hand", "a graveyard". */
export const place: Phrase<Filter> = rule(() => {
  const zone = words({ hand: 'hand', graveyard: 'graveyard', graveyards: 'graveyard' });
  return oneOf<Filter>(
    phrase`${possessor} ${zone}`.map(([owner, name]) => [inZone(name), ownedBy(owner)]),
    oneOf(literal('a graveyard'), literal('all? graveyards')).map(() => [inZone('graveyard')]),
    literal('exile').map(() => [inZone('exile')]),
  );
});

function located(where: Filter): Qualifier {
  return (described, scope) => {
    const [zone] = where;
    if (described.nouns[0] === 'spell' && zone?.test === 'zone') {
      // A spell "from your hand" is one that was cast from there.
      return narrowed(described, { test: 'cast', from: zone.zone }, ...where.slice(1));
    }
    const placed =
      described.among !== undefined || described.filter.some(({ test }) => test === 'zone');
    scope.require(described.nouns[0] === 'card' && !placed, 'only a card can be in that zone');
    return narrowed(described, ...where);
  };
}

function drawnFrom(cards: Selector, kinds: readonly string[]): Qualifier {
  return (described, scope) => {
    const fits = kinds.includes(described.nouns[0]!) && described.among === undefined;
    scope.require(fits, 'this cannot be one of those');
    return { ...described, among: cards };
  };
}

const whereabouts: Phrase<Qualifier> = rule(() =>
  oneOf(
    phrase`from|in ${place}`.map(([where]) => located(where)),
    phrase`on the battlefield`.map(() => only(['permanent'])),
    phrase`from among ${pile}`.map(([cards], scope) =>
      drawnFrom(remaining(cards.selector, scope), ['card']),
    ),
    phrase`from it`.map((_, scope) => {
      const hand = scope.recall('it', ({ nouns }) => nouns.includes('hand'));
      return drawnFrom(hand.selector, ['card']);
    }),
    phrase`${participle} this way`.map(([verb], scope) => {
      const { result } = scope.recall(`${verb} this way`, (mention) => mention.verb === verb);
      return drawnFrom(bound(result!), ['card', 'permanent', 'spell', 'ability']);
    }),
    phrase`exiled with ${self} ${optional(literal('this turn'))}`.map(([, recent]) =>
      only(['card'], inZone('exile'), { test: 'linked', ...(recent ? { thisTurn: true } : {}) }),
    ),
  ),
);

function candidateStat(name: 'power' | 'toughness' | 'manaValue'): Amount {
  return { measure: 'stat', stat: name, of: CANDIDATE, combine: 'sum' };
}

const measured: Phrase<Filter> = rule(() => {
  const total: Amount = {
    measure: 'sum',
    of: [candidateStat('power'), candidateStat('toughness')],
  };
  const measure = oneOf(stat.map(candidateStat), literal('total power and toughness').means(total));
  const own = phrase`its|their ${stat}`.map(([name]) => candidateStat(name));
  const limit = oneOf<readonly [Comparison, Amount]>(
    threshold,
    phrase`${comparison} ${oneOf(own, amount)}`,
  );
  return phrase`${measure} ${limit}`.map(([left, [is, right]]) => [
    { test: 'compare', left, is, right },
  ]);
});

/** "A -1/-1 counter on it", as a test of the thing that bears it. */
export const bearing: Phrase<Filter> = rule(() => {
  const some = oneOf(literal('a|an?'), literal('one or more'));
  const has = (counter: string | undefined): Filter[number] =>
    counter === undefined ? { test: 'counter' } : { test: 'counter', counter };
  return oneOf<Filter>(
    phrase`${some} ${counters} on it|them`.map(([, counter]) => [has(counter)]),
    phrase`no ${counters} on it|them`.map(([counter]) => [not(has(counter))]),
  );
});

const quality = rule(() => words({ 'a creature type': 'creatureType', 'a color': 'color' }));

/** "The chosen type", "that color". */
export const chosenQuality = rule(() =>
  phrase`${oneOf(literal('the chosen'), literal('that'))} ${words({ type: 'creatureType', color: 'color' })}`.map(
    ([, chosen]) => chosen,
  ),
);

const traits: Phrase<Qualifier> = rule(() =>
  oneOf(
    phrase`with ${oneOf(measured, bearing)}`.map(([tests]) => adding(...tests)),
    phrase`with the greatest ${stat} among ${group}`.map(([name, things], scope) => {
      const right: Amount = {
        measure: 'stat',
        stat: name,
        of: acting(things, scope),
        combine: 'greatest',
      };
      return adding({ test: 'compare', left: candidateStat(name), is: '=', right });
    }),
    phrase`with ${flagKeyword}`.map(([keyword]) => adding({ test: 'keyword', keyword })),
    phrase`without ${flagKeyword}`.map(([keyword]) => adding(not({ test: 'keyword', keyword }))),
    phrase`with a single target`.map(() => only(['spell', 'ability'], status('singleTarget'))),
    phrase`of ${chosenQuality}`.map(([chosen]) => adding({ test: 'chosen', quality: chosen })),
    phrase`that isn't|aren't of ${chosenQuality}`.map(([chosen]) =>
      adding(not({ test: 'chosen', quality: chosen })),
    ),
    phrase`named ~`.map((_, scope) => adding({ test: 'named', name: scope.context.face.name })),
    phrase`that ${optional(literal("don't|doesn't"))} share|shares ${quality} with ${definite}`.map(
      ([negated, shared, other]) => {
        const test = { test: 'shares', quality: shared, with: other.selector } as const;
        return adding(negated ? not(test) : test);
      },
    ),
  ),
);

const grouping: Phrase<Qualifier> = rule(() =>
  words({
    'controlled by different players': 'differentControllers',
    'that share a creature type': 'sharedCreatureType',
    'that share a color': 'sharedColor',
  }).map((together) => (described) => ({ ...described, group: together })),
);

export const qualifier: Phrase<Qualifier> = rule(() =>
  oneOf(ownership, whereabouts, traits, grouping),
);
