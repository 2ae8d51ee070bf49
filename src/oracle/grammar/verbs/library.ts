/** Verbs that draw, search, show and choose cards. */
import type {
  Amount,
  Effect,
  EffectOf,
  Filter,
  Selector,
} from '../../../model/definition/index.ts';
import {
  all,
  bound,
  cardsIn,
  chosenFrom,
  inZone,
  is,
  not,
  ownedBy,
  ownerOf,
  status,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { ZONES } from '../../../model/words.ts';
import {
  listOf,
  literal,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  words,
} from '../../parser/phrase.ts';
import { isSame, type Scope } from '../../parser/scope.ts';
import { count, equalTo, forEach, quantityOf, rounding } from '../amounts.ts';
import { number, numeral } from '../lexicon.ts';
import {
  type Description,
  anyOf,
  anywhere,
  description,
  filterOf,
  singular,
  someOne,
} from '../nouns/descriptions.ts';
import { acting, objects, patients } from '../nouns/objects.ts';
import { possessor } from '../nouns/players.ts';
import { pile, pronoun } from '../nouns/pronouns.ts';
import { pickingNumber } from './game.ts';

/** The verbs here work on the acting player's own library. */
const ownLibrary = rule(() =>
  phrase`${possessor} library`.map(([owner], scope) => {
    const isOwn = JSON.stringify(owner) === JSON.stringify(scope.actor);
    scope.require(isOwn, "this can be done only to the player's own library");
  }),
);

/** The qualities of cards whose zone the verb gives. */
function cardQualities(described: Description, scope: Scope): Filter {
  const filter = filterOf(described, scope);
  const isCard =
    described.nouns[0] === 'card' &&
    !contains(filter, ({ test, zone }) => test === 'zone' && zone === 'library') &&
    !filter.some(({ test }) => test === 'zone');
  scope.require(isCard, 'only cards in that library can be meant');
  return anywhere(filter);
}

type DigGoal = Pick<EffectOf<'dig'>, 'filter' | 'count' | 'total'> & { nouns: readonly string[] };

function dig(verb: 'reveal' | 'exile'): Phrase<Effect[]> {
  const past = verb === 'reveal' ? 'revealed' : 'exiled';
  const goal = oneOf<DigGoal>(
    phrase`${literal(verb)} ${count} ${description}`.map(([, many, described], scope) => ({
      filter: cardQualities(described, scope),
      count: many,
      nouns: described.nouns,
    })),
    phrase`${oneOf(literal(`have|has ${past}`), literal(verb))} ${description} with total mana value ${number} or greater this? way?`.map(
      ([, described, least], scope) => ({
        filter: cardQualities(described, scope),
        count: least,
        total: 'manaValue',
        nouns: described.nouns,
      }),
    ),
  );
  return phrase`${literal(`${verb}[s]`)} cards from the top of ${ownLibrary} until ${oneOf(literal('you|they'), literal('that player'))} ${goal}`.map(
    ([, , , { nouns, ...until }], scope) => {
      const found = scope.newRef();
      const effect: Effect = { effect: 'dig', player: scope.actor, verb, ...until, found };
      const digging = scope.produced(effect, past, ['card'], true);
      scope.mention({
        selector: bound(found),
        nouns: [...nouns, 'spell'],
        plural: until.count !== 1,
      });
      return [digging];
    },
  );
}

type SearchTerms = EffectOf<'search'>;

const searched: Phrase<Pick<SearchTerms, 'of' | 'also' | 'inLibrary'>> = rule(() => {
  const others = (and: string): Phrase<SearchTerms['also']> =>
    words<SearchTerms['also']>({
      [`library ${and} graveyard`]: ['graveyard'],
      [`graveyard ${and} library`]: ['graveyard'],
      [`graveyard , hand , ${and} library`]: ['graveyard', 'hand'],
    });
  const zones = oneOf<Pick<SearchTerms, 'also' | 'inLibrary'>>(
    literal('library').means({}),
    others('and').map((also) => ({ also })),
    others('and/or').map((also, scope) => {
      scope.lastSearch = scope.newRef();
      return { also, inLibrary: scope.lastSearch };
    }),
  );
  return phrase`${possessor} ${zones}`.map(([of, where], scope) => ({
    ...(!isSame(of, scope.actor) && { of }),
    ...where,
  }));
});

/** No search can find more than this. */
const EVERY_CARD: Amount = {
  measure: 'count',
  of: all([status('card'), ...anyOf(ZONES.slice(0, 3).map((zone) => [inZone(zone)]))]),
};

const search: Phrase<Effect[]> = rule(() => {
  const size = oneOf<Pick<SearchTerms, 'count' | 'upTo'>>(
    count.map((many) => ({ count: many })),
    phrase`up to ${count}`.map(([many]) => ({ count: many, upTo: true })),
    literal('any number of').means({ count: EVERY_CARD, upTo: true }),
    literal('all').means({ count: EVERY_CARD }),
  );
  const wanted = oneOf(
    phrase`${size} ${description}`,
    someOne.map((described): [Pick<SearchTerms, 'count'>, Description] => [
      { count: 1 },
      described,
    ]),
  );
  return phrase`search[es] ${searched} for ${listOf(wanted, 'and|and/or')}`.map(
    ([where, wants], scope) => {
      const found: Selector[] = [];
      const searches = wants.map(([many, { picking, ...described }]): Effect => {
        scope.require(
          picking === undefined || 'differentNames' in picking || 'sharing' in picking,
          'a search cannot be made so',
        );
        const filter = [
          ...cardQualities(described, scope),
          ...found.map((earlier) => not(is(earlier))),
        ];
        const effect = scope.produced(
          {
            effect: 'search',
            player: scope.actor,
            filter,
            ...many,
            ...where,
            ...picking,
          },
          'found',
          described.nouns,
          many.count !== 1,
        );
        found.push(bound(effect.as!));
        return effect;
      });
      if (searches.length === 1) return searches;
      scope.require(
        where.inLibrary === undefined,
        'several searches in a choice of zones are not implemented',
      );
      return [
        ...searches,
        scope.produced(
          { effect: 'pick', what: { select: 'union', of: found } },
          'found',
          ['card'],
          true,
        ),
      ];
    },
  );
});

/** CR 701.24. */
const shuffling: Phrase<Effect[]> = rule(() =>
  phrase`shuffle[s] ${patients} into ${words({ 'your|their': true, "its|their|his|her owner|owners 's": false })} library|libraries`.map(
    ([things, isOwn], scope) => {
      const what = acting(things, scope, 'permanent', 'card', 'spell');
      const moving = scope.acted(
        { effect: 'move', what, to: 'library', randomOrder: true },
        things,
        'put into library',
        ['card'],
      );
      // CR 701.24c, 701.24d: the library is shuffled even if nothing went into it.
      const isNamed = isOwn && scope.actor.select === 'bound';
      const isSteady = ({ select }: Selector): boolean =>
        ['self', 'bound', 'attached'].includes(select);
      const isKnown =
        !isNamed &&
        (what.select === 'union' ? what.of.every(isSteady) : isSteady(what) && !things.plural);
      const player = isKnown ? ownerOf(what) : isOwn ? scope.actor : ownerOf(bound(moving.as!));
      return [moving, { effect: 'shuffle', player }];
    },
  ),
);

/** CR 700.3. The choice between the piles is read with the sentence that follows. */
const separating: Phrase<Effect[]> = rule(() =>
  phrase`separate[s] ${objects} into ${words({ 'two piles': {}, 'a face-down pile and a face-up pile': { oneFaceDown: true } })}`.map(
    ([things, how], scope) => [
      {
        effect: 'piles',
        player: scope.actor,
        what: acting(things, scope),
        chooser: { select: 'union', of: [] },
        ...how,
      },
    ],
  ),
);

export const libraryVerbs: Phrase<Effect[]> = rule(() => {
  const cards = quantityOf('card|cards');
  return oneOf<Effect[]>(
    oneOf(
      phrase`discard[s] a card ${forEach}`,
      phrase`discard[s] a? number? of? cards ${equalTo}`,
    ).map(([many], scope) => [
      { effect: 'discard', what: chosenFrom(cardsIn('hand', scope.actor), scope.actor, many) },
    ]),
    literal('draw[s] another card').map((_, scope) => [
      { effect: 'draw', player: scope.actor, count: 1, as: scope.counted('drawn') },
    ]),
    phrase`draw[s] up to ${numeral} cards`.map(([max], scope) => {
      const [picking, many] = pickingNumber(0, max, scope, 'numbered');
      return [
        picking,
        { effect: 'draw', player: scope.actor, count: many, as: scope.counted('drawn') },
      ];
    }),
    phrase`${search} and exile[s] the rest`.map(([effects], scope) => {
      const [found] = effects;
      if (found?.effect !== 'search' || effects.length > 1 || found.of)
        return scope.reject('it is unclear what the rest is');
      const zones = anyOf(
        (['library', ...(found.also ?? [])] as const).map((zone) => [inZone(zone)]),
      );
      scope.mention({
        selector: bound(found.as!),
        nouns: ['card'],
        plural: true,
        verb: 'chosen',
        result: found.as,
      });
      return [
        found,
        {
          effect: 'move',
          what: all([status('card'), ...zones, ownedBy(scope.actor), not(is(bound(found.as!)))]),
          to: 'exile',
        },
      ];
    }),
    phrase`draw[s] ${cards}`.map(([many], scope) => {
      const as = scope.counted('drawn');
      if (typeof many !== 'number' && many !== scope.amount)
        scope.amount = { measure: 'bound', ref: as };
      return [{ effect: 'draw', player: scope.actor, count: many, as }];
    }),
    phrase`mill[s] half your|their library ${rounding}`.map(([up], scope) => [
      {
        effect: 'mill',
        player: scope.actor,
        count: {
          measure: 'half',
          of: { measure: 'count', of: cardsIn('library', scope.actor) },
          ...up,
        },
      },
    ]),
    phrase`put[s] ${oneOf(pile, pronoun)} back in any order`.map(([things], scope) => {
      scope.require(
        things.plural && scope.mentions.some(({ verb }) => verb === 'seen'),
        'no cards were looked at',
      );
      return [
        {
          effect: 'move',
          what: things.selector,
          to: 'library',
          position: 0,
          arranger: scope.actor,
        },
      ];
    }),
    shuffling,
    separating,
    phrase`mill[s] ${cards}`.map(([many], scope) => [
      scope.produced(
        { effect: 'mill', player: scope.actor, count: many },
        'milled',
        ['card'],
        many !== 1,
      ),
    ]),
    phrase`scr[y|ies] ${numeral}`.map(([many], scope) => [
      { effect: 'scry', player: scope.actor, count: many },
    ]),
    phrase`surveil[s] ${numeral}`.map(([many], scope) => [
      { effect: 'surveil', player: scope.actor, count: many },
    ]),
    search,
    phrase`shuffle[s] ${optional(ownLibrary)}`.map((_, scope) => {
      scope.shuffled = scope.actor;
      return [{ effect: 'shuffle', player: scope.actor }];
    }),
    phrase`draw[s] a card and reveal[s] it`.map((_, scope) => {
      const drawing = scope.produced(
        { effect: 'draw', player: scope.actor, count: 1 },
        'drawn',
        ['card'],
        false,
      );
      return [drawing, { effect: 'reveal', what: bound(drawing.as!) }];
    }),
    phrase`reveal[s] ${patients}`.map(([things], scope) => [
      scope.acted({ effect: 'reveal', what: acting(things, scope, 'card') }, things, 'revealed'),
    ]),
    phrase`look[s] at ${patients}`.map(([things], scope) => {
      const what = acting(things, scope, 'card', 'permanent');
      return [scope.acted({ effect: 'look', player: scope.actor, what }, things, 'seen')];
    }),
    phrase`mill[s] cards one at a time until a|an ${singular} ${optional(phrase`or ${numeral} cards`)} has|have been put into your|their graveyard this way`.map(
      ([described, limit], scope) => {
        const found = scope.newRef();
        const filter = cardQualities(described, scope);
        const effect: Effect = {
          effect: 'dig',
          player: scope.actor,
          verb: 'mill',
          filter,
          count: 1,
          found,
          ...(limit && { most: limit[0] }),
        };
        const milling = scope.produced(effect, 'milled', ['card'], true);
        scope.mention({ selector: bound(found), nouns: described.nouns, plural: false });
        return [milling];
      },
    ),
    dig('reveal'),
    dig('exile'),
  );
});
