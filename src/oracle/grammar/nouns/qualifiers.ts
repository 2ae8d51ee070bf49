/** What follows a noun and narrows it: "you control", "with flying", "from your graveyard". */
import type {
  Amount,
  Comparison,
  Condition,
  Filter,
  Quality,
  Selector,
} from '../../../model/definition/index.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  cardsIn,
  chosenFrom,
  comparing,
  controlledBy,
  controllerOf,
  exists,
  happened,
  inZone,
  is,
  not,
  ofSubtype,
  ofType,
  OPPONENTS,
  OUTSIDE,
  ownedBy,
  SELF,
  statistic,
  status,
  such,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { BASIC_LAND_TYPES } from '../../../model/subtypes.ts';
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
} from '../../parser/phrase.ts';
import { isSame, type Scope, type Things } from '../../parser/scope.ts';
import { amount, aside, comparison, howMany, threshold } from '../amounts.ts';
import { keywordName } from '../keywords/index.ts';
import {
  color,
  counters,
  manaSymbols,
  NONBASIC_LAND_TYPES,
  number,
  numeral,
  properName,
  stat,
} from '../lexicon.ts';
import { castingQualifier } from './casting-qualifiers.ts';
import {
  anyOf,
  filterOf,
  narrowed,
  someOne,
  type Description,
  type Picking,
} from './descriptions.ts';
import { acting, definite, group, self } from './objects.ts';
import { player, possessor } from './players.ts';
import { arrival, isDoneBy, it, participle, pile, remaining } from './pronouns.ts';
import { partner, relativeClause } from './relatives.ts';

export type Qualifier = (described: Description, scope: Scope) => Description;

export function adding(...tests: Filter): Qualifier {
  return (described, scope) => {
    scope.require(described.nouns[0] !== 'player', 'a player cannot be described so');
    return narrowed(described, ...tests);
  };
}

/** Adds tests that only some kinds of thing can pass. */
export function only(kinds: readonly string[], ...tests: Filter): Qualifier {
  return (described, scope) => {
    scope.require(kinds.includes(described.nouns[0]!), `only a ${kinds[0]} can be described so`);
    return narrowed(described, ...tests);
  };
}

const CONTROLLABLE = ['permanent', 'spell', 'ability', 'source'];

const holder: Phrase<Selector> = rule(() =>
  oneOf(
    literal('an opponent').means(OPPONENTS),
    literal('another player').means(OPPONENTS),
    // CR 102.4.
    literal('your team').means(YOU),
    player.map(({ selector }) => selector),
  ),
);

const ownership: Phrase<Qualifier> = rule(() =>
  oneOf(
    phrase`${holder} already? control|controls`.map(([who]) =>
      only(CONTROLLABLE, controlledBy(who)),
    ),
    phrase`${aside(player)} doesn't control`.map(([{ selector, plural }], scope) => {
      scope.require(
        !plural && selector.select === 'controller',
        'only the controller of something can be meant',
      );
      return only(CONTROLLABLE, not(controlledBy(selector)));
    }),
    phrase`you don't control`.map(() => only(CONTROLLABLE, not(controlledBy(YOU)))),
    phrase`you both? own and control`.map(() =>
      only(CONTROLLABLE, ownedBy(YOU), controlledBy(YOU)),
    ),
    phrase`you didn't control`.map(() => only(['card'], not(controlledBy(YOU)))),
    phrase`you controlled`.map(() => only(['source', 'permanent'], controlledBy(YOU))),
    phrase`you don't own`.map(() => adding(not(ownedBy(YOU)))),
    phrase`you control but don't own`.map(() =>
      only(CONTROLLABLE, controlledBy(YOU), not(ownedBy(YOU))),
    ),
    phrase`that ${holder} control|controls`.map(([who]) => only(CONTROLLABLE, controlledBy(who))),
    phrase`controlled by ${holder}`.map(([who]) => only(CONTROLLABLE, controlledBy(who))),
    phrase`owned by ${holder}`.map(([who]) => adding(ownedBy(who))),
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
    literal('any graveyard').means([inZone('graveyard')]),
    literal('the command zone').means([inZone('command'), status('commander')]),
  );
});

export function located(where: Filter): Qualifier {
  return (described, scope) => {
    const [zone] = where;
    if (described.nouns[0] === 'spell' && zone?.test === 'zone') {
      // A spell "from your hand" is one that was cast from there.
      return narrowed(described, { test: 'cast', from: zone.zone }, ...where.slice(1));
    }
    if (described.nouns.includes('commander')) {
      const filter = [
        status('card'),
        ...described.filter.filter(({ test }) => test !== 'zone'),
        ...where,
      ];
      return { ...described, filter, nouns: ['card'] };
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
    // "Cards in your graveyard destroyed this way" leaves out those that went elsewhere.
    const zones =
      described.nouns[0] === 'card' ? described.filter.filter(({ test }) => test === 'zone') : [];
    return { ...described, among: zones.length > 0 ? among(cards, zones) : cards };
  };
}

const whereabouts: Phrase<Qualifier> = rule(() =>
  oneOf(
    literal("from|in an opponent 's graveyard").map((): Qualifier => (described, scope) => ({
      ...located([inZone('graveyard'), ownedBy(OPPONENTS)])(described, scope),
      isInOneZone: true,
    })),
    phrase`from|in ${place}`.map(([where]) => located(where)),
    phrase`from ${someOne}`.map(([described], scope) => {
      scope.require(described.nouns[0] === 'source', 'this is not a source');
      return only(
        ['ability'],
        such(exists(among({ select: 'source', of: CANDIDATE }, filterOf(described, scope)))),
      );
    }),
    phrase`on|from the battlefield`.map(() => only(['permanent'])),
    literal('from your library').means(
      only(['spell'], { test: 'cast', from: 'library' }, ownedBy(YOU)),
    ),
    literal('from outside the game').map(() => only(['card'], ...OUTSIDE)),
    phrase`from ${series(words({ graveyards: 'graveyard', libraries: 'library', exile: 'exile' }), 'or')}`.map(
      ([zones]) => only(['spell'], ...anyOf(zones.map((from) => [{ test: 'cast', from }]))),
    ),
    phrase`in exile and in your graveyard`.map(() =>
      only(['card'], ...anyOf([[inZone('exile')], [inZone('graveyard'), ownedBy(YOU)]])),
    ),
    phrase`from|in ${possessor} ${oneOf(literal('hand and|or|and/or graveyard'), literal('graveyard or hand'))}`.map(
      ([owner]) =>
        only(['card'], ...anyOf([[inZone('hand')], [inZone('graveyard')]]), ownedBy(owner)),
    ),
    phrase`from a single graveyard`.map((): Qualifier => (described, scope) => ({
      ...located([inZone('graveyard')])(described, scope),
      group: 'sameController',
    })),
    phrase`from anywhere other than your|their hand|hands`.map(() =>
      only(['spell'], not({ test: 'cast', from: 'hand' })),
    ),
    phrase`from graveyards or from exile`.map(() =>
      only(
        ['spell'],
        ...anyOf([[{ test: 'cast', from: 'graveyard' }], [{ test: 'cast', from: 'exile' }]]),
      ),
    ),
    phrase`from your graveyard or from exile`.map(() =>
      only(
        ['spell'],
        ...anyOf([
          [{ test: 'cast', from: 'graveyard' }, ownedBy(YOU)],
          [{ test: 'cast', from: 'exile' }],
        ]),
      ),
    ),
    phrase`from among ${group}`.map(([things]) =>
      drawnFrom(things.selector, ['permanent', 'card']),
    ),
    phrase`from among ${pile}`.map(([cards], scope) =>
      drawnFrom(remaining(cards.selector, scope), ['card']),
    ),
    phrase`from it`.map((_, scope) => {
      const hand = scope.recall('it', ({ nouns }) => nouns.includes('hand'));
      return drawnFrom(hand.selector, ['card']);
    }),
    literal('exiled from their hand this way').map((_, scope): Qualifier => {
      const { result } = scope.recall('exiled this way', ({ verb }) => verb === 'exiled');
      return (described) =>
        narrowed(drawnFrom(bound(result!), ['card'])(described, scope), {
          test: 'cameFrom',
          zone: 'hand',
        });
    }),
    phrase`${participle} this way`.map(([verb], scope) => {
      const earlier = scope.recall(`${verb} this way`, (mention) => isDoneBy(mention, verb));
      const cards = bound(earlier.result!);
      const arrived = arrival(verb, earlier);
      return drawnFrom(arrived.length > 0 ? among(cards, arrived) : cards, [
        'card',
        'permanent',
        'spell',
        'ability',
      ]);
    }),
    // CR 608.2h.
    phrase`${player} controlled that were ${participle} this way`.map(
      ([{ selector }, verb], scope) => {
        const { result } = scope.recall(`${verb} this way`, (mention) => mention.verb === verb);
        return drawnFrom(among(bound(result!), [controlledBy(selector)]), ['permanent']);
      },
    ),
    // CR 607.2c.
    phrase`created with ${oneOf(
      aside(self),
      literal('it').map((_, scope) => ownIt(scope)),
    )}`.means(only(['permanent'], { test: 'linked', created: true })),
    phrase`put onto the battlefield with this aura`.map(() =>
      only(['permanent'], { test: 'linked' }),
    ),
    phrase`used to craft ${oneOf(
      self,
      literal('it').map((_, scope) => ownIt(scope)),
    )}`.means(only(['card'], { test: 'material' })),
    literal('drawn this turn').map(() =>
      only(['card'], such(happened({ on: 'draw', subject: CANDIDATE }))),
    ),
    // Within a loop over players, what was done this way is each one's own.
    phrase`they ${participle} this way`.map(([verb], scope) => {
      const { result } = scope.recall(`${verb} this way`, (mention) => isDoneBy(mention, verb));
      scope.require(
        scope.actor.select === 'bound' &&
          result! > scope.actor.ref &&
          !contains(scope.effects, ({ as }) => as === result),
        'it is unclear whose these are',
      );
      return drawnFrom(bound(result!), ['card', 'permanent']);
    }),
    phrase`exiled with ${oneOf(
      self,
      literal('it').map((_, scope) => ownIt(scope)),
    )} ${optional(literal('this turn'))}`.map(([, recent]) =>
      only(['card'], inZone('exile'), { test: 'linked', ...(recent ? { thisTurn: true } : {}) }),
    ),
  ),
);

function ownIt(scope: Scope): Things {
  const things = it(scope);
  scope.require(things.selector.select === 'self', 'only what this card exiled is known');
  return things;
}

export function candidateStat(name: 'power' | 'toughness' | 'manaValue'): Amount {
  return { measure: 'stat', stat: name, of: CANDIDATE, combine: 'sum' };
}

function hasParity(word: string, amount: Amount): Condition {
  return comparing(amount, word === 'even' ? '=' : '>', {
    measure: 'times',
    factor: 2,
    of: { measure: 'half', of: amount },
  });
}

const parity: Phrase<(amount: Amount) => Condition> = rule(() =>
  words({ odd: 'odd', even: 'even' }).map((word) => (amount) => hasParity(word, amount)),
);

export const measured: Phrase<Filter> = rule(() => {
  const total: Amount = {
    measure: 'sum',
    of: [candidateStat('power'), candidateStat('toughness')],
  };
  const measure = oneOf(stat.map(candidateStat), literal('total power and toughness').means(total));
  const own = oneOf<Amount>(
    phrase`its|their ${stat}`.map(([name]) => candidateStat(name)),
    literal('its|their base power').means({ measure: 'basePower', of: CANDIDATE }),
  );
  const limit = oneOf<readonly [Comparison, Amount]>(
    threshold,
    phrase`${comparison} ${oneOf(own, amount)}`,
    phrase`${comparison} the number of cards in its controller 's graveyard`.map(([is]) => [
      is,
      { measure: 'count', of: cardsIn('graveyard', controllerOf(CANDIDATE)) },
    ]),
  );
  const relative = words<Comparison>({
    lesser: '<',
    greater: '>',
    'equal or lesser': '<=',
    'equal or greater': '>=',
  });
  return oneOf<Filter>(
    phrase`${measure} ${limit}`.map(([left, [is, right]]) => [
      { test: 'compare', left, is, right },
    ]),
    phrase`${measure} ${series(number, 'or')}`.map(([left, values]) =>
      anyOf(values.map((right) => [{ test: 'compare', left, is: '=', right }])),
    ),
    phrase`a|an? ${parity} mana value|values`.map(([isSo]) => [
      such(isSo(candidateStat('manaValue'))),
    ]),
    literal('mana value of the chosen quality').means(
      anyOf(
        ['odd', 'even'].map((word) => [
          such({ check: 'chose', word }),
          such(hasParity(word, candidateStat('manaValue'))),
        ]),
      ),
    ),
    phrase`mana cost ${listOf(manaSymbols, 'or')}`.map(([costs]) =>
      anyOf(costs.map((cost) => [{ test: 'manaCost', cost }])),
    ),
    literal('{x} in its|their mana cost|costs').means([status('hasX')]),
    words<Filter>({
      'an activated ability': [status('hasActivatedAbility')],
      'an activated ability with {t} in its cost': [status('hasTapAbility')],
      'a mana ability': [status('hasManaAbility')],
      // CR 702.29f.
      'a? cycling ability|abilities': [{ test: 'keyword', keyword: 'cycling' }],
    }),
    phrase`one or more ${color} mana symbols in its mana cost`.map(([hue]) => [
      {
        test: 'compare',
        left: { measure: 'symbols', color: hue, of: CANDIDATE },
        is: '>=',
        right: 1,
      },
    ]),
    literal('a basic land type').means(anyOf(BASIC_LAND_TYPES.map((type) => [ofSubtype(type)]))),
    phrase`the same ${stat} as ${aside(definite)}`.map(([name, { selector }]) => [
      { test: 'compare', left: candidateStat(name), is: '=', right: statistic(name, selector) },
    ]),
    phrase`the same name as ${partner}`.map(([selector], scope) => {
      const isOther = contains(selector, (node) => isSame<unknown>(node, not(is(SELF))));
      scope.require(!isOther || scope.kind !== 'spell', 'it is unclear what this is other than');
      scope.require(!isSame(selector, all([status('card')])), 'it is unclear where that card is');
      return [{ test: 'shares', quality: 'name', with: selector }];
    }),
    phrase`a different name than ${partner}`.map(([selector]) => [
      not({ test: 'shares', quality: 'name', with: selector }),
    ]),
    phrase`base ${listOf(words({ power: {}, toughness: { toughness: true } }), 'or')} ${threshold}`.map(
      ([stats, [is, right]]) =>
        anyOf(
          stats.map((which) => [
            { test: 'compare', left: { measure: 'basePower', of: CANDIDATE, ...which }, is, right },
          ]),
        ),
    ),
    literal('a nonbasic land type').means(
      anyOf(NONBASIC_LAND_TYPES.map((type) => [ofSubtype(type)])),
    ),
    phrase`power or toughness ${threshold}`.map(([[is, right]]) =>
      anyOf(
        (['power', 'toughness'] as const).map((name) => [
          { test: 'compare', left: candidateStat(name), is, right },
        ]),
      ),
    ),
    // It is compared with the one thing that the text has named.
    phrase`${relative} ${stat}`.map(([is, name], scope) => {
      const named = scope.mentions.filter(({ nouns, plural }) => nouns[0] !== 'player' && !plural);
      const others = named.filter(({ selector }) => selector.select !== 'self');
      const { selector } =
        (others.length === 1 ? others[0] : undefined) ??
        (others.length === 0 ? named[0] : undefined) ??
        scope.reject('it is unclear what this is compared with');
      return [{ test: 'compare', left: candidateStat(name), is, right: statistic(name, selector) }];
    }),
  );
});

/** "A -1/-1 counter on it", as a test of the thing that bears it. */
export const bearing: Phrase<Filter> = rule(() => {
  const some = oneOf(literal('a|an?'), literal('one or more'));
  const has = (counter: string | undefined): Filter[number] =>
    counter === undefined ? { test: 'counter' } : { test: 'counter', counter };
  return oneOf<Filter>(
    phrase`${some} ${counters} on it|them|him|her`.map(([, counter]) => [has(counter)]),
    phrase`an ${parity} number of ${counters} on it`.map(([isSo, counter]) => [
      such(isSo({ measure: 'counters', on: CANDIDATE, ...(counter && { counter }) })),
    ]),
    phrase`no ${counters} on it|them|him|her`.map(([counter]) => [not(has(counter))]),
    phrase`${howMany} ${counters} on it|them|him|her`.map(([[is, right], counter]) => [
      {
        test: 'compare',
        left: { measure: 'counters', on: CANDIDATE, ...(counter && { counter }) },
        is,
        right,
      },
    ]),
  );
});

export const quality = rule(() =>
  words({
    'a creature type': 'creatureType',
    'at least one creature type': 'creatureType',
    'a color': 'color',
    'a card type': 'cardType',
  }),
);

/** "The chosen type", "that color". */
export const chosenQuality: Phrase<Quality> = rule(() =>
  oneOf<Quality>(
    phrase`${oneOf(literal('the last? chosen'), literal('that'))} ${words({ type: 'creatureType', color: 'color' })}`.map(
      ([, chosen], scope) => {
        // "The chosen type" is of whichever kind the text has had chosen.
        const kinds = ['cardType', 'landType'] as const;
        const named = kinds.find((kind) =>
          contains(scope.effects, ({ effect, quality }) => effect === 'choose' && quality === kind),
        );
        return chosen === 'color' ? chosen : (named ?? chosen);
      },
    ),
    phrase`the chosen ${words({ 'card type': 'cardType', 'creature type': 'creatureType' })}`.map(
      ([chosen]) => chosen,
    ),
    phrase`the ${words({ 'creature type': 'creatureType', color: 'color', 'basic land type': 'landType' })} of your choice`.map(
      ([quality], scope) => {
        scope.preludes = [...scope.preludes, { effect: 'choose', player: YOU, quality }];
        return quality;
      },
    ),
  ),
);

const traits: Phrase<Qualifier> = rule(() =>
  oneOf(
    phrase`each? with ${oneOf(measured, bearing)}`.map(([tests]) => adding(...tests)),
    phrase`with the ${words({ 'greatest|highest': 'greatest', 'least|lowest': 'least' })} ${stat} among ${group}`.map(
      ([combine, name, things], scope) => {
        const right: Amount = {
          measure: 'stat',
          stat: name,
          of: acting(things, scope),
          combine,
        };
        return adding({ test: 'compare', left: candidateStat(name), is: '=', right });
      },
    ),
    phrase`with ${listOf(keywordName, 'or')}`.map(([names]) =>
      adding(...anyOf(names.map((keyword) => [{ test: 'keyword', keyword }]))),
    ),
    phrase`without ${measured}`.map(([tests]) => adding(not({ test: 'any', of: [tests] }))),
    phrase`without ${bearing}`.map(([tests]) => adding(...tests.map(not))),
    literal('of the chosen kind').means(
      adding(
        ...anyOf([
          [such({ check: 'chose', word: 'land' }), ofType('land')],
          [such({ check: 'chose', word: 'nonland' }), not(ofType('land'))],
        ]),
      ),
    ),
    phrase`without ${listOf(keywordName, 'or')}`.map(([names]) =>
      adding(...names.map((keyword) => not({ test: 'keyword', keyword }))),
    ),
    phrase`with the same name as ${definite}`.map(([{ selector }]) =>
      adding({ test: 'shares', quality: 'name', with: selector }),
    ),
    phrase`with the same ${stat} as ${definite}`.map(([name, { selector }]) =>
      adding({
        test: 'compare',
        left: candidateStat(name),
        is: '=',
        right: statistic(name, selector),
      }),
    ),
    literal('with that name').map((_, scope) => {
      scope.require(
        !contains(scope.effects, ({ quality }) => quality === 'name'),
        'a name was chosen',
      );
      return adding({
        test: 'shares',
        quality: 'name',
        with: scope.recall('that name', ({ verb, plural }) => verb === 'exiled' && !plural)
          .selector,
      });
    }),
    phrase`with ${oneOf(literal('the chosen'), literal('that'))} name`.map(() =>
      adding({ test: 'chosen', quality: 'name' }),
    ),
    literal('that has|have an adventure').means(adding(status('hasAdventure'))),
    phrase`with a single target`.map(() => only(['spell', 'ability'], status('singleTarget'))),
    phrase`of ${chosenQuality}`.map(([chosen]) => adding({ test: 'chosen', quality: chosen })),
    phrase`that isn't|aren't of ${chosenQuality}`.map(([chosen]) =>
      adding(not({ test: 'chosen', quality: chosen })),
    ),
    phrase`named ~`.map((_, scope) => adding({ test: 'named', name: scope.context.face.name })),
    phrase`not named ~`.map((_, scope) =>
      adding(not({ test: 'named', name: scope.context.face.name })),
    ),
    phrase`named ${listOf(properName, 'or')}`.map(([names]) =>
      adding(...anyOf(names.map((name) => [{ test: 'named', name }]))),
    ),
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
    'with different controllers': 'differentControllers',
    'controlled by the same player': 'sameController',
    'that share a creature type': 'sharedCreatureType',
    'that share a color': 'sharedColor',
    'with different mana values': 'differentManaValues',
  }).map((together) => (described) => ({ ...described, group: together })),
);

const picking: Phrase<Qualifier> = rule(() =>
  oneOf<Picking>(
    literal('of their choice').map((_, scope) => {
      scope.require(scope.actor.select !== 'you', 'nobody is "they"');
      return { by: scope.actor };
    }),
    phrase`of ${player} 's choice`.map(([{ selector }], scope) => {
      const isNamed =
        selector.select === 'bound' &&
        [scope.bindings.player, scope.bindings.subject].includes(selector.ref);
      scope.require(isNamed, 'only the player whom the trigger names can be meant');
      return { by: selector };
    }),
    words<Picking>({
      'of your choice': { by: YOU },
      'chosen? at random': { random: true },
      'with different names': { differentNames: true },
      'with different powers': { differentPowers: true },
      'that each? have different names': { differentNames: true },
      'that share a land type': { sharing: 'landType' },
    }),
    literal("of an opponent 's choice").means({ by: chosenFrom(OPPONENTS, YOU) }),
    phrase`with total ${stat} ${numeral} or less`.map(([name, atMost]) => ({
      budget: { stat: name, atMost },
    })),
    phrase`with ${numeral} or more card types among them`.map(([atLeast]) => ({
      total: { stat: 'cardTypes', atLeast },
    })),
    phrase`with total ${stat} ${numeral} or greater|more`.map(([name, atLeast]) => ({
      total: { stat: name, atLeast },
    })),
  ).map((how) => (described, scope) => {
    scope.require(described.picking === undefined, 'this is picked in two ways');
    return { ...described, picking: how };
  }),
);

export const qualifier: Phrase<Qualifier> = rule(() =>
  oneOf(ownership, whereabouts, traits, grouping, picking, relativeClause, castingQualifier),
);
