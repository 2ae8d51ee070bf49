/** Verbs that draw, search, show and choose cards. */
import type { Amount, Effect, EffectOf, Filter } from '../../../model/definition/index.ts';
import { bound } from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, phrase, rule, type Phrase } from '../../parser/phrase.ts';
import type { Scope } from '../../parser/scope.ts';
import { count, quantityOf } from '../amounts.ts';
import { number, numeral } from '../lexicon.ts';
import { anywhere, description, filterOf, type Description } from '../nouns/descriptions.ts';
import { acting, patients } from '../nouns/objects.ts';
import { possessor } from '../nouns/players.ts';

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
  const isCard = described.nouns[0] === 'card' && !filter.some(({ test }) => test === 'zone');
  scope.require(isCard, 'only cards in that library can be meant');
  return anywhere(filter);
}

type Goal = Pick<EffectOf<'dig'>, 'filter' | 'count' | 'total'> & { nouns: readonly string[] };

function dig(verb: 'reveal' | 'exile'): Phrase<Effect[]> {
  const past = verb === 'reveal' ? 'revealed' : 'exiled';
  const goal = oneOf<Goal>(
    phrase`${literal(verb)} ${count} ${description}`.map(([, many, described], scope) => ({
      filter: cardQualities(described, scope),
      count: many,
      nouns: described.nouns,
    })),
    phrase`have ${literal(past)} ${description} with total mana value ${number} or greater this way`.map(
      ([, described, least], scope) => ({
        filter: cardQualities(described, scope),
        count: least,
        total: 'manaValue',
        nouns: described.nouns,
      }),
    ),
  );
  return phrase`${literal(`${verb}[s]`)} cards from the top of ${ownLibrary} until you|they ${goal}`.map(
    ([, , { nouns, ...until }], scope) => {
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

const search: Phrase<Effect[]> = rule(() => {
  const size = oneOf<{ count: Amount; upTo?: true }>(
    count.map((many) => ({ count: many })),
    phrase`up to ${numeral}`.map(([many]) => ({ count: many, upTo: true })),
  );
  return phrase`search[es] ${ownLibrary} for ${size} ${description}`.map(
    ([, many, described], scope) => {
      const filter = cardQualities(described, scope);
      const effect: Effect = { effect: 'search', player: scope.actor, filter, ...many };
      return [scope.produced(effect, 'found', described.nouns, many.count !== 1)];
    },
  );
});

export const libraryVerbs: Phrase<Effect[]> = rule(() => {
  const cards = quantityOf('card|cards');
  return oneOf<Effect[]>(
    phrase`draw[s] ${cards}`.map(([many], scope) => [
      { effect: 'draw', player: scope.actor, count: many },
    ]),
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
    phrase`shuffle[s] ${optional(ownLibrary)}`.map((_, scope) => [
      { effect: 'shuffle', player: scope.actor },
    ]),
    phrase`reveal[s] ${patients}`.map(([things], scope) => [
      scope.acted({ effect: 'reveal', what: acting(things, scope, 'card') }, things, 'revealed'),
    ]),
    phrase`look[s] at ${patients}`.map(([things], scope) => {
      const what = acting(things, scope, 'card');
      return [scope.acted({ effect: 'look', player: scope.actor, what }, things, 'seen')];
    }),
    dig('reveal'),
    dig('exile'),
  );
});
