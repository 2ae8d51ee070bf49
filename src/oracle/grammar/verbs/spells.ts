/** Verbs that counter, copy and cast spells. */
import type { Cost, Effect, EffectOf, Filter, Selector } from '../../../model/definition/index.ts';
import {
  all,
  bound,
  cardsIn,
  chosenFrom,
  inZone,
  ownedBy,
  SELF,
  statistic,
  status,
  topOf,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { contains } from '../../../model/definition/walk.ts';
import { literal, oneOf, optional, phrase, rule, words, type Phrase } from '../../parser/phrase.ts';
import type { Things } from '../../parser/scope.ts';
import { amount, comparison, forEach, type Limit, threshold } from '../amounts.ts';
import { discarding } from '../keywords/casting-parts.ts';
import { manaSymbols } from '../lexicon.ts';
import { anywhere, description, filterOf } from '../nouns/descriptions.ts';
import { acting, attached, group, objects, patients, self, type Group } from '../nouns/objects.ts';
import { pile, pronoun } from '../nouns/pronouns.ts';
import { candidateStat, measured, place } from '../nouns/qualifiers.ts';
import { repeats } from './keyword-actions.ts';
import { exceptions } from './tokens.ts';

export const withoutPaying = rule(() => literal('without paying its|their mana cost|costs'));

/** CR 609.4b. */
export const spendingFreely: Phrase<true | 'color'> = rule(() =>
  words({
    ', and mana of any type can be spent to cast that|those spell|spells': true,
    ', and mana of any type can be spent to cast it|them': true,
    ',? and you may spend mana as though it were mana of any color to cast that|those|it|them spell|spells?':
      'color',
  }),
);

/** A cost is paid for the spell, so it is the spell's own mana value. */
export const payingItsValue: Phrase<Cost> = rule(() =>
  phrase`${words({ life: 'payLife', 'an amount of {e}': 'payEnergy' })} equal to ${oneOf(literal('its'), literal("the|that spell 's"))} mana value`.map(
    ([effect]) => ({ actions: [{ effect, player: YOU, amount: statistic('manaValue', SELF) }] }),
  ),
);

/** "A creature spell from among cards exiled with this", "spells from your graveyard". */
export const spellsAmong: Phrase<{ cards: Selector; spell: Filter; plural: boolean }> = rule(() =>
  phrase`${optional(oneOf(literal('a|an'), literal('up to one'), literal('any number of').means(undefined)))} ${description} ${oneOf(
    phrase`from among ${oneOf(
      pile,
      objects,
      phrase`the ${group}`.map(([cards]) => cards),
    )}`.map(([cards], scope) => acting(cards, scope, 'card')),
    phrase`from ${place}`.map(([where]) => all([status('card'), ...where])),
    literal('from the top of your library').means(topOf(YOU)),
    words<Selector>({
      'from your hand or the top of your library': {
        select: 'union',
        of: [cardsIn('hand', YOU), topOf(YOU)],
      },
      'from your hand or graveyard': {
        select: 'union',
        of: [cardsIn('hand', YOU), cardsIn('graveyard', YOU)],
      },
    }),
  )} ${optional(phrase`with ${measured}`)}`.map(
    ([article, described, cards, [limits] = [[]]], scope) => {
      const plural = article === undefined;
      scope.require(
        described.nouns[0] === 'spell' && described.plural === plural,
        'only spells are cast',
      );
      const latest: Group | undefined = scope.mentions.at(-1);
      scope.require(
        plural || !latest?.each || !contains(cards, ({ player }) => player === latest.selector),
        'a spell for each player is not implemented',
      );
      return {
        cards,
        spell: [...anywhere(filterOf(described, scope)), ...limits],
        plural,
      };
    },
  ),
);

/** CR 608.2g: with no duration, the spell is cast as the ability resolves. */
const casting: Phrase<Effect[]> = rule(() => {
  type Cast = Pick<EffectOf<'cast'>, 'what' | 'spell' | 'several' | 'must'> & { isOne?: true };
  const card = oneOf<Cast>(
    objects.map((things, scope) => ({
      what: acting(things, scope, 'card', 'copy'),
      ...(things.plural && { several: true }),
    })),
    phrase`one of ${pronoun}`.map(([things], scope) => {
      scope.require(things.plural && things.nouns[0] === 'card', 'only cards are cast');
      return { what: chosenFrom(things.selector, scope.actor), isOne: true };
    }),
    phrase`${pronoun} if able`.map(([things], scope) => ({
      what: acting(things, scope, 'card', 'copy'),
      ...(things.plural && { several: true, must: true }),
    })),
    phrase`lands and cast ${spellsAmong}`.map(([{ cards, spell, plural }], scope) => {
      scope.require(plural && spell.length === 0, 'this needs a duration');
      return { what: cards, several: true };
    }),
    literal('your commander from the command zone').means({
      what: chosenFrom(all([inZone('command'), status('commander'), ownedBy(YOU)]), YOU),
    }),
    phrase`any number of ${oneOf<Things>(pronoun, group)}`.map(([things], scope) => {
      scope.require(things.plural && things.nouns[0] === 'card', 'only cards are cast');
      return { what: acting(things, scope, 'card', 'copy'), several: true };
    }),
    spellsAmong.map(({ cards, spell, plural }, scope) => {
      const limit = spell.length > 0 && { spell };
      return plural
        ? { what: cards, ...limit, several: true }
        : { what: chosenFrom(cards, scope.actor), ...limit };
    }),
  );
  // CR 601.3e: these ask about the spell that the card would be, which may be its other face.
  const limit = oneOf<Filter>(
    phrase`if ${oneOf(literal("the|that spell 's"), literal('its'))} mana value is ${oneOf<Limit>(threshold, phrase`${comparison} ${amount}`)}`.map(
      ([, [is, right]]) => [{ test: 'compare', left: candidateStat('manaValue'), is, right }],
    ),
    phrase`if it 's a|an ${description}`.map(([described], scope) => {
      scope.require(described.nouns[0] === 'spell', 'only spells are cast');
      return anywhere(filterOf(described, scope));
    }),
  );
  const price = oneOf<Cost>(
    withoutPaying.means({}),
    phrase`by paying ${manaSymbols} rather than paying its mana cost`.map(([mana]) => ({ mana })),
    phrase`by discarding a card rather than paying its mana cost`.means(discarding()),
    phrase`by paying ${payingItsValue} rather than paying its mana cost`.map(([cost]) => cost),
  );
  return phrase`${words({ 'cast[s]': false, 'play[s]': true })} ${card} ${optional(literal('transformed'))} ${optional(price)} ${optional(limit)} ${optional(spendingFreely)}`.map(
    ([lands, { isOne, ...cast }, transformed, cost, limits, anyMana], scope) => {
      scope.require(
        !lands || (cost !== undefined && (isOne ?? cast.what.select !== 'choice') && !limits),
        'this needs a duration',
      );
      const effect: Effect = {
        effect: 'cast',
        player: scope.actor,
        ...cast,
        ...(cost && { cost }),
        ...(lands && { lands }),
        ...(anyMana && { anyMana }),
        ...(transformed ? { transformed: true } : {}),
        as: scope.counted('cast'),
      };
      if (limits) effect.spell = [...(cast.spell ?? []), ...limits];
      return [effect];
    },
  );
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
    phrase`gain[s] control of ${objects}`.map(([things], scope) => {
      scope.require(things.nouns[0] === 'spell', '"gain" does not agree with this');
      return [{ effect: 'controlSpell', player: scope.actor, what: acting(things, scope) }];
    }),
    phrase`change[s] the target of ${objects}`.map(([things], scope) => [
      {
        effect: 'retarget',
        player: scope.actor,
        what: acting(things, scope, 'spell', 'ability'),
        must: true,
      },
    ]),
    phrase`change[s] a|the target of ${objects} to ${oneOf(self, attached)}`.map(
      ([things, to], scope) => [
        {
          effect: 'retarget',
          player: scope.actor,
          what: acting(things, scope, 'spell', 'ability'),
          to: to.selector,
        },
      ],
    ),
    phrase`cop[y|ies] ${objects} ${optional(oneOf(forEach, repeats))} ${exceptions}`.map(
      ([things, often, except], scope) => {
        scope.require(
          !except.except || things.nouns[0] === 'spell',
          'only the copy of a spell can differ',
        );
        scope.require(
          !contains(except, ({ change }) => change === 'gain' || change === 'keepAbility'),
          'a copy of a spell with other abilities is not implemented',
        );
        const what = acting(things, scope, 'spell', 'ability', 'card');
        scope.require(things.nouns[0] !== 'permanent', 'a permanent is copied by a token');
        const effect: Effect = {
          effect: 'copy',
          player: scope.actor,
          what,
          ...(often && { count: often }),
          ...except,
        };
        const copying = scope.produced(
          effect,
          'copied',
          [things.nouns[0]!, 'copy'],
          things.plural || often !== undefined,
        );
        // "It" and "that spell" are still the original.
        scope.setAside();
        scope.mention(things);
        return [copying];
      },
    ),
    phrase`choose[s] ${oneOf(literal('new targets'), literal('a new target'))} for ${objects}`.map(
      ([, things], scope) => [
        {
          effect: 'retarget',
          player: scope.actor,
          what: acting(things, scope, 'copy', 'spell', 'ability'),
        },
      ],
    ),
    // After "copy it twice instead", there may be one copy or several.
    literal('choose[s] new targets for the copies').map((_, scope) => {
      const { result } = scope.recall('the copies', ({ verb }) => verb === 'copied');
      scope.require(scope.effects.at(-1)?.effect === 'if', 'there is only one copy');
      return [{ effect: 'retarget', player: scope.actor, what: bound(result!) }];
    }),
    casting,
  ),
);
