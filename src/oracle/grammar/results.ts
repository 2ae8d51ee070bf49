import type { Effect, Ref } from '../../model/definition/index.ts';
import type { Condition, Filter, Selector } from '../../model/definition/references.ts';
import {
  among,
  bound,
  CANDIDATE,
  comparing,
  controlledBy,
  did,
  exists,
  happened,
  is,
  negated,
  not,
  ownedBy,
  SELF,
  such,
  YOU,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import { literal, oneOf, Phrase, phrase, rule, words } from '../parser/phrase.ts';
import { Scope } from '../parser/scope.ts';
import { damageResult } from './amounts.ts';
import { reviseAll } from './blocks.ts';
import { DIES } from './events/objects.ts';
import {
  anywhere,
  description,
  filterOf,
  narrowed,
  plural,
  singular,
  someOne,
} from './nouns/descriptions.ts';
import { arrival, isDoneBy, participle, pronoun } from './nouns/pronouns.ts';
import { chanceResults } from './verbs/chance.ts';

/** Conditions on what an earlier instruction did. */

/** Some of what an earlier effect acted on fits; those are then what "it" means. */
function thisWay(verb: string, filter: Filter, scope: Scope): Condition {
  const earlier = scope.recall(`${verb} this way`, (one) => isDoneBy(one, verb));
  const { result, nouns, plural } = earlier;
  const selector = among(bound(result!), [...anywhere(filter), ...arrival(verb, earlier)]);
  scope.mention({ selector, nouns: [...nouns, 'spell'], plural, supposed: true });
  return exists(selector);
}

/** CR 701.23f: an effect may forbid a search that is not optional, and those of a loop may be none. */
function watchSearches(scope: Scope): Ref {
  const inLibrary = scope.newRef();
  const isPlain = (one: Effect): boolean =>
    one.effect === 'search' && one.player.select === 'you' && !one.also && !one.of;
  const first = scope.effects.find(isPlain);
  if (first !== undefined) {
    scope.effects = scope.effects.map((one) => (one === first ? { ...one, inLibrary } : one));
    return inLibrary;
  }
  scope.require(scope.effects.at(-1)?.effect === 'if', 'there is no search to have been made');
  reviseAll(scope, 'search', (search) =>
    isPlain(search) ? { ...search, inLibrary } : scope.reject('it is unclear which search this is'),
  );
  return inLibrary;
}

export const results: Phrase<Condition> = rule(() => {
  const described = oneOf(
    someOne,
    phrase`another ${singular}`.map(([one]) => narrowed(one, not(is(SELF)))),
    phrase`${oneOf(literal('at least one'), literal('one or more'))} ${description}`.map(
      ([, one]) => one,
    ),
  ).map(filterOf);
  const verb = words({
    'discard|discarded': 'discarded',
    'exile|exiled': 'exiled',
    'sacrifice|sacrificed': 'sacrificed',
    'mill|milled': 'milled',
    'reveal|revealed': 'revealed',
  });
  const destination = words({
    'onto the battlefield': 'put into battlefield',
    'into your hand': 'put into hand',
    'into your graveyard': 'put into graveyard',
  });
  return oneOf<Condition>(
    phrase`a player is dealt damage this way`.map((_, scope) => {
      const selector = among(
        bound(scope.recall('this way', ({ verb }) => verb === 'damaged').result!),
        [{ test: 'player' }],
      );
      return exists(
        scope.mention({ selector, nouns: ['player'], plural: false, supposed: true }).selector,
      );
    }),
    phrase`an ability of ${someOne} is countered this way`.map(([kind], scope) => {
      const source: Selector = {
        select: 'source',
        of: bound(scope.recall('this way', ({ verb }) => verb === 'countered').result!),
      };
      return exists(
        scope.mention({
          selector: among(source, filterOf(kind, scope)),
          nouns: kind.nouns,
          plural: false,
          supposed: true,
        }).selector,
      );
    }),
    phrase`you cast ${someOne} this way`.map(([kind], scope) => {
      const { result } = scope.recall('cast this way', ({ verb }) => verb === 'cast');
      scope.require(kind.nouns[0] === 'spell', 'only spells are cast');
      const selector = among(bound(result!), anywhere(filterOf(kind, scope)));
      scope.mention({ selector: bound(result!), nouns: kind.nouns, plural: false, supposed: true });
      return exists(selector);
    }),
    literal("you can't choose an opponent this way").map((_, scope) =>
      negated(
        did(
          scope.recall('this way', ({ verb, nouns }) => verb === 'chosen' && nouns[0] === 'player')
            .result!,
        ),
      ),
    ),
    phrase`${pronoun} wasn't cast this way`.map((_, scope) =>
      negated(did(scope.recall('cast', ({ verb }) => verb === 'cast').result!)),
    ),
    phrase`two ${plural} were ${participle} this way`.map(([{ group, filter }, done], scope) => {
      const cards = among(
        bound(scope.recall(done, (one) => isDoneBy(one, done)).result!),
        anywhere(filter),
      );
      const alike: Filter =
        group === 'sharedColor'
          ? [{ test: 'shares', quality: 'color', with: CANDIDATE }]
          : scope.reject('it is unclear what the two have in common');
      return exists(among(cards, [such(exists(among(cards, [not(is(CANDIDATE)), ...alike])))]));
    }),
    phrase`${pronoun} is|was ${participle} this way`.map(([{ selector }, done], scope) =>
      thisWay(done, [is(selector)], scope),
    ),
    oneOf(
      phrase`${pronoun} dies this way`.map(([{ selector }]): Filter => [is(selector)]),
      phrase`${described} dies this way`.map(([filter]) => filter),
    ).map((filter, scope) =>
      thisWay('destroyed', [...filter, such(happened({ ...DIES, subject: CANDIDATE }))], scope),
    ),
    oneOf<unknown>(
      literal('excess damage was|is dealt this way'),
      phrase`excess damage was|is dealt to ${pronoun} this way`,
      phrase`${pronoun} is|was dealt excess damage this way`,
    ).map((_, scope) => {
      scope.amount = damageResult('excess', scope);
      return comparing(scope.amount, '>=', 1);
    }),
    chanceResults,
    phrase`that coin came up ${words({ heads: 1, tails: 0 })}`.map(([heads], scope) =>
      comparing(
        {
          measure: 'bound',
          ref: scope.recall('that coin', ({ verb }) => verb === 'flipped').result!,
        },
        '=',
        heads,
      ),
    ),
    phrase`you|they ${words({ 'win the flip': true, 'lose the flip': false, win: true })}`.map(
      ([wins], scope) => {
        const won = did(scope.recall('the flip', ({ verb }) => verb === 'won').result!);
        return wins ? won : negated(won);
      },
    ),
    phrase`you ${words({ 'search|searched your library': 'found' })} this way`.map((_, scope) =>
      did(scope.lastSearch ?? watchSearches(scope)),
    ),
    phrase`you don't|didn't ${words({ 'draw a card': 'drawn', 'create a token': 'created', 'cast that|a card|spell': 'cast', 'cast it': 'cast', 'put a card into your hand': 'put into hand', 'put a card onto the battlefield': 'put into battlefield' })} this? way?`.map(
      ([done], scope) => negated(did(scope.recall(done, (one) => one.verb === done).result!)),
    ),
    phrase`${described} is|was|are|were ${participle} this way`.map(([filter, done], scope) =>
      thisWay(done, filter, scope),
    ),
    phrase`you ${verb} ${described} this way`.map(([done, filter], scope) => {
      const several = contains(
        scope.effects,
        ({ effect, select }) => effect === 'forEach' || select === 'all',
      );
      const yours = done === 'sacrificed' ? controlledBy(YOU) : ownedBy(YOU);
      const mayBeOthers = done === 'exiled' || done === 'revealed';
      scope.require(
        !mayBeOthers || !contains(scope.effects, ({ effect }) => effect === 'forEach'),
        'it is unclear whose these are',
      );
      return thisWay(done, several && !mayBeOthers ? [...filter, yours] : filter, scope);
    }),
    phrase`you put ${described} ${destination} this way`.map(([filter, done], scope) =>
      thisWay(done, filter, scope),
    ),
    phrase`you don't put ${pronoun} ${destination}`.map(([, done], scope) =>
      negated(did(scope.recall(done, (one) => one.verb === done).result!)),
    ),
  );
});
