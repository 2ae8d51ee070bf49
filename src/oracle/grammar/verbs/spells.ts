/** Verbs that counter, copy and cast spells. */
import type { Effect, Filter, Selector } from '../../../model/definition/index.ts';
import { all, among, status } from '../../../model/definition/shorthand.ts';
import { literal, oneOf, optional, phrase, rule, type Phrase } from '../../parser/phrase.ts';
import { anywhere, description, filterOf } from '../nouns/descriptions.ts';
import { acting, objects, patients } from '../nouns/objects.ts';
import { place } from '../nouns/qualifiers.ts';

export const withoutPaying = rule(() => literal('without paying its|their mana cost|costs'));

/** "A creature spell from among cards exiled with this", "spells from your graveyard". */
export const spellsAmong: Phrase<{ cards: Selector; spell: Filter; plural: boolean }> = rule(() =>
  phrase`${optional(literal('a|an'))} ${description} ${oneOf(
    phrase`from among ${objects}`.map(([cards], scope) => acting(cards, scope, 'card')),
    phrase`from ${place}`.map(([where]) => all([status('card'), ...where])),
  )}`.map(([article, described, cards], scope) => {
    const plural = article === undefined;
    scope.require(
      described.nouns[0] === 'spell' && described.plural === plural,
      'only spells are cast',
    );
    return {
      cards,
      spell: anywhere(filterOf(described, scope)),
      plural,
    };
  }),
);

/** CR 608.2g: with no duration, the spell is cast as the ability resolves. */
const casting: Phrase<Effect[]> = rule(() => {
  const card = oneOf<Selector>(
    objects.map((things, scope) => {
      scope.require(!things.plural, 'only one spell can be cast this way');
      return acting(things, scope, 'card');
    }),
    spellsAmong.map(({ cards, spell, plural }, scope) => {
      scope.require(!plural, 'only one spell can be cast this way');
      return { select: 'choice', by: scope.actor, from: among(cards, spell), min: 1, max: 1 };
    }),
  );
  return phrase`cast[s] ${card} ${optional(withoutPaying)}`.map(([what, free], scope) => [
    { effect: 'cast', player: scope.actor, what, ...(free ? { cost: {} } : {}) },
  ]);
});

export const spellVerbs: Phrase<Effect[]> = rule(() =>
  oneOf<Effect[]>(
    phrase`counter[s] ${patients}`.map(([things], scope) => [
      scope.acted(
        { effect: 'counter', what: acting(things, scope, 'spell', 'ability') },
        things,
        'countered',
      ),
    ]),
    phrase`cop[y|ies] ${objects}`.map(([things], scope) => {
      const onStack = things.nouns[0] === 'spell' || things.nouns[0] === 'ability';
      scope.require(onStack, 'only a spell or an ability can be copied');
      const effect: Effect = { effect: 'copy', player: scope.actor, what: acting(things, scope) };
      const copying = scope.produced(effect, 'copied', [things.nouns[0]!, 'copy'], things.plural);
      // "It" and "that spell" are still the original.
      scope.setAside();
      scope.mention(things);
      return [copying];
    }),
    phrase`choose[s] ${oneOf(literal('new targets'), literal('a new target'))} for ${objects}`.map(
      ([, things], scope) => [
        { effect: 'retarget', player: scope.actor, what: acting(things, scope, 'copy') },
      ],
    ),
    casting,
  ),
);
