/** What a player may do that the rules would not let them: "you may play that card". */
import type {
  Ability,
  AlternativeCost,
  Condition,
  Cost,
  Duration,
  Effect,
  Ref,
  Static,
  StaticOf,
} from '../../../model/definition/index.ts';
import type { Selector } from '../../../model/definition/references.ts';
import { contains } from '../../../model/definition/walk.ts';
import { Scope } from '../../parser/scope.ts';
import { instructions, markTargets, reviseAll } from '../blocks.ts';
import { clauses } from '../clauses.ts';
import { condition } from '../conditions.ts';
import { granted } from '../keywords/index.ts';
import { it, pronoun } from '../nouns/pronouns.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  controlledBy,
  exists,
  gaining,
  happened,
  modify,
  negated,
  ofSubtype,
  ofType,
  ownedBy,
  ownerOf,
  SELF,
  status,
  topOf,
  when,
  YOU,
} from '../../../model/definition/shorthand.ts';
import {
  type Phrase,
  here,
  literal,
  many,
  oneOf,
  optional,
  phrase,
  rule,
  words,
} from '../../parser/phrase.ts';
import { costOf } from '../costs.ts';
import { manaSymbols, number } from '../lexicon.ts';
import {
  anyOf,
  anywhere,
  everyOne,
  filterOf,
  narrowed,
  plural,
  singular,
} from '../nouns/descriptions.ts';
import { acting, group, objects, self } from '../nouns/objects.ts';
import { player } from '../nouns/players.ts';
import { place } from '../nouns/qualifiers.ts';
import { hasPlace } from '../nouns/targets.ts';
import { action } from '../verbs/index.ts';
import { spellsAmong, spendingFreely, withoutPaying } from '../verbs/spells.ts';
import { identity } from './changes.ts';
import { duration } from './durations.ts';
import { attackedWith, castThisWay, morePermissions } from './more-permissions.ts';
import { entering, manner, type Continuous } from './replacements.ts';
import type { StaticsFor } from './restrictions.ts';

type Permit = StaticOf<'permit'>;

type Playable = Pick<Permit, 'what' | 'verb' | 'spell'> & { single: boolean };

const playable: Phrase<Playable> = rule(() =>
  oneOf<Playable>(
    // CR 406.3.
    phrase`look at and ${playable}`.map(([cards], scope) => {
      scope.preludes = [...scope.preludes, { effect: 'look', player: YOU, what: cards.what }];
      return cards;
    }),
    phrase`cast ${oneOf(self, pronoun)} from your graveyard as an adventure`.map(
      ([things], scope) => {
        scope.require(
          scope.leaves && things.selector.select === 'self',
          'this card is not in a graveyard',
        );
        return { what: SELF, verb: 'cast', spell: [ofSubtype('Adventure')], single: false };
      },
    ),
    phrase`play a land from among ${group}`.map(([cards], scope) => ({
      what: acting(cards, scope, 'card'),
      verb: 'play',
      spell: [ofType('land')],
      single: true,
    })),
    phrase`play a land or cast ${spellsAmong}`.map(([{ cards, spell, plural }]) => ({
      what: cards,
      verb: 'play',
      spell: anyOf([[ofType('land')], spell]),
      single: !plural,
    })),
    phrase`cast ${spellsAmong}`.map(([{ cards, spell, plural }]) => ({
      what: cards,
      verb: 'cast' as const,
      ...(spell.length > 0 && { spell }),
      single: !plural,
    })),
    phrase`${words({ play: 'play', cast: 'cast' })} one of ${pronoun}`.map(
      ([verb, things], scope) => {
        scope.require(things.plural && !things.restated, 'only one of several cards can be meant');
        return { what: acting(things, scope, 'card'), verb, single: true };
      },
    ),
    phrase`cast ${pronoun} if it 's a|an ${singular}`.map(([things, described], scope) => {
      scope.require(described.nouns[0] === 'spell', 'only spells are cast');
      const spell = anywhere(filterOf(described, scope));
      return { what: acting(things, scope, 'card'), verb: 'cast', spell, single: false };
    }),
    phrase`play a ${singular}`.map(([described], scope) => {
      scope.require(
        described.nouns[0] === 'card' && hasPlace(described.filter),
        'from where is this card played?',
      );
      return { what: everyOne(described, scope), verb: 'play', single: true };
    }),
    phrase`${words({ play: 'play', cast: 'cast' })} ${objects}`.map(([verb, things], scope) => {
      const isOwn = ['static', 'triggered'].includes(scope.kind) && scope.zone === 'graveyard';
      scope.require(things.selector.select !== 'self' || isOwn, 'from where is this card played?');
      const isExiled = contains(
        scope.effects,
        ({ effect, to }) => effect === 'counter' && to === 'exile',
      );
      scope.require(things.nouns[0] !== 'spell' || isExiled, 'a spell has been cast already');
      scope.require(things.selector.select !== 'top', 'the top of a library is hidden');
      return { what: acting(things, scope, 'card'), verb, single: false };
    }),
  ),
);

const additional: Phrase<Cost> = rule(() => {
  const gerund = here((scope) => {
    scope.actor = YOU;
    scope.verbForm = 'gerund';
  });
  return phrase`by ${gerund} ${many(action, literal('and'))} in addition to paying? its|their other costs`.map(
    ([, effects], scope) => costOf(effects.flat(), scope),
  );
});

/** CR 601.3. */
const permit: Phrase<Continuous> = rule(() => {
  const once = optional(
    words<Partial<Permit>>({
      'once each turn ,': {},
      'once during each of your turns ,': { if: { check: 'turn', of: YOU } },
    }),
  );
  const quickly = optional(literal('and you may cast them as though they had flash'));
  const terms = phrase`${optional(withoutPaying)} ${optional(additional)}`;
  const timed = oneOf(
    phrase`${terms} ${quickly} ${optional(duration)}`,
    phrase`${duration} ${withoutPaying}`.map(
      ([until, free]) =>
        [[free, undefined], undefined, until] as [[unknown, undefined], undefined, Duration],
    ),
  );
  const who = oneOf(
    literal('you').means(YOU),
    phrase`its owner`.map((_, scope) => ownerOf(it(scope).selector)),
  );
  return phrase`${once} ${who} may ${playable} ${timed} ${optional(spendingFreely)}`.map(
    ([limited, player, { single, ...cards }, [[free, extra], flash, until], flexible], scope) => {
      scope.require(
        !single || limited || scope.kind !== 'static',
        'a permission for just one of several cards needs a limit',
      );
      const allowed: Permit = { static: 'permit', player, ...cards, ...limited };
      if (single && !limited) allowed.single = true;
      if (flash) allowed.flash = true;
      if (free) allowed.free = true;
      if (extra) allowed.additional = extra;
      if (flexible) allowed.anyMana = flexible;
      if (limited) allowed.oncePerTurn = true;
      return { statics: [allowed], until };
    },
  );
});

export const castAgain: Phrase<string> = rule(() =>
  words({ flashback: 'flashback', harmonize: 'harmonize', escape: 'escape', mayhem: 'mayhem' }),
);

/** CR 702.34a, 702.180a. Without a cost of its own, it costs what the card does. */
export const castingAgain: Phrase<StaticsFor> = rule(() => oneOf(withOwnCost, withDiscard));

/** CR 702.81a, 702.133a. */
const withDiscard: Phrase<StaticsFor> = rule(() =>
  phrase`${oneOf(literal('gain[s]'), literal('[have|has]'))} ${words({ retrace: 'Retrace', 'jump-start': 'Jump-start' })}`.map(
    ([, keyword]) =>
      (cards, scope) => [
        {
          static: 'modify',
          what: acting(cards, scope, 'card'),
          changes: [{ change: 'gain', abilities: scope.context.written(keyword) }],
        },
      ],
  ),
);

const withOwnCost: Phrase<StaticsFor> = rule(() =>
  phrase`${oneOf(literal('gain[s]'), literal('[have|has]'))} ${castAgain} ${optional(manaSymbols)}`.map(
    ([, label, mana]) =>
      (cards, scope) => {
        scope.require(cards.nouns[0] === 'card', 'only a card can be given that');
        const means: AlternativeCost = {
          ability: 'alternativeCost',
          label,
          zone: 'graveyard',
          cost: { ...(mana && { mana }), ...(label === 'harmonize' && { harmonize: true }) },
          ...(!mana && { plusManaCost: true }),
          // CR 702.187b.
          ...(label === 'mayhem' && { if: happened({ on: 'discard', subject: SELF }) }),
        };
        const terms = mana ? { terms: { cost: { mana } } } : {};
        const abilities: Ability[] = [
          { ability: 'keyword', keyword: 'defined', name: label, ...terms, means: [means] },
        ];
        return [
          {
            static: 'modify',
            what: acting(cards, scope),
            changes: [{ change: 'gain', abilities }],
          },
        ];
      },
  ),
);

const PERMANENT_TYPES = ['artifact', 'battle', 'creature', 'enchantment', 'planeswalker'] as const;

/** "Lands and cast creature spells from the top of your library". */
const landsAndSpells: Phrase<Continuous> = rule(() => {
  const from = oneOf(
    phrase`from ${place}`.map(([where]) => all([status('card'), ...where])),
    literal('from the top of your library').means(topOf(YOU)),
    phrase`from among ${group}`.map(([cards], scope) => acting(cards, scope, 'card')),
  );
  const lands = (cards: Selector): Permit => ({
    static: 'permit',
    player: YOU,
    what: cards,
    verb: 'play',
    // CR 712.12: it is the face that is played that must be a land.
    spell: [ofType('land')],
  });
  return oneOf<Continuous>(
    phrase`you may play lands ${from}`.map(([cards]) => ({ statics: [lands(cards)] })),
    literal('you may play cards from the top of your library').means({
      statics: [{ static: 'permit', player: YOU, what: topOf(YOU), verb: 'play' }],
    }),
    phrase`you may play lands and cast ${spellsAmong}`.map(([{ cards, spell, plural }], scope) => {
      scope.require(plural, 'a permission for just one of several cards is not implemented');
      return {
        statics: [
          lands(cards),
          {
            static: 'permit',
            player: YOU,
            what: cards,
            verb: 'cast',
            ...(spell.length > 0 && { spell }),
          },
        ],
      };
    }),
    phrase`you may play a land and cast a permanent spell of each permanent type ${from}`.map(
      ([cards], scope) => {
        scope.require(scope.kind === 'static', 'this needs a static ability');
        const spells = PERMANENT_TYPES.map((type): Permit => ({
          static: 'permit',
          player: YOU,
          what: cards,
          verb: 'cast',
          spell: [ofType(type)],
          label: type,
          oncePerTurn: true,
        }));
        return { statics: [{ ...lands(cards), oncePerTurn: true }, ...spells] };
      },
    ),
  );
});

export const permission: Phrase<Continuous> = rule(() =>
  oneOf<Continuous>(
    landsAndSpells,
    permit,
    morePermissions,
    phrase`during any turn ${attackedWith}, ${permit}`.map(([holds, { statics, until }], scope) => {
      scope.require(until === undefined && scope.kind !== 'static', 'there are two durations');
      return { statics: statics.map((one) => ({ ...one, if: holds })), until: 'forever' };
    }),
    // The card was exiled in this turn, so it is new until that ends.
    phrase`during your next turn, ${permit}`.map(([{ statics, until }], scope) => {
      scope.require(
        until === undefined && scope.mentions.some(({ verb }) => verb === 'exiled'),
        'nothing was exiled',
      );
      const isTime: Condition = {
        check: 'all',
        of: [{ check: 'turn', of: YOU }, negated(exists(among(CANDIDATE, [status('new')])))],
      };
      return {
        statics: statics.map((one) => ({ ...one, if: isTime })),
        until: 'endOfYourNextTurn',
      };
    }),
    phrase`you may cast ${plural} this turn as though they had flash`.map(([spells], scope) => {
      scope.require(spells.nouns[0] === 'spell', 'only spells are cast');
      return {
        statics: [{ static: 'flash', what: everyOne(narrowed(spells, controlledBy(YOU)), scope) }],
        until: 'endOfTurn',
      };
    }),
    phrase`you may cast ${objects} as though it|they had flash`.map(([things], scope) => {
      const { selector, nouns } = things;
      scope.require(nouns[0] === 'spell', 'only spells are cast');
      const what =
        selector.select === 'all'
          ? all([...selector.filter, { test: 'controller', player: YOU }])
          : selector;
      return { statics: [{ static: 'flash', what }] };
    }),
    phrase`any player may cast ${plural} as though they had flash`.map(([spells], scope) => {
      scope.require(spells.nouns[0] === 'spell', 'only spells are cast');
      return { statics: [{ static: 'flash', what: everyOne(spells, scope) }] };
    }),
    // CR 305.2.
    phrase`${player} may play ${oneOf(
      literal('an').means(1),
      number,
      phrase`up to ${number}`.map(([most]) => most),
    )} additional land|lands ${optional(literal('on each of your|their turns'))}`.map(
      ([{ selector }, count]) => ({
        statics: [{ static: 'extraLands', player: selector, count }],
      }),
    ),
  ),
);

function revisePermits(scope: Scope, revise: (permit: Permit) => Permit[]): void {
  scope.require(
    contains(scope.effects.at(-1), (node) => node.static === 'permit'),
    'nothing may be cast this way',
  );
  reviseAll(scope, 'apply', (effect) => ({
    ...effect,
    statics: effect.statics.flatMap((one): Static[] =>
      one.static === 'permit' ? revise(one) : [one],
    ),
  }));
}

/** Sentences that say on what terms a spell is cast "this way". */
export const permitTerms: Phrase<void> = rule(() =>
  oneOf(
    permitRider.map((rider, scope) => {
      revisePermits(scope, (permit) => [{ ...permit, rider }]);
    }),
    castThisWay.map((terms, scope) => {
      revisePermits(scope, (permit) => [{ ...permit, ...terms }]);
    }),
    literal('each land played this way enters tapped').map((_, scope) => {
      revisePermits(scope, (permit) => [{ ...permit, landsTapped: true }]);
    }),
    phrase`a spell can be cast this way only if ${condition}`.map(([holds], scope) => {
      revisePermits(scope, (permit) => {
        scope.require(
          permit.if === undefined && permit.player.select === 'you',
          'it is unclear who casts it',
        );
        return [{ ...permit, if: holds }];
      });
    }),
    phrase`a|each spell cast ${optional(literal('by an opponent'))} this way costs ${manaSymbols} more to cast`.map(
      ([onlyOpponents, mana], scope) => {
        const isYours = exists(among(CANDIDATE, [ownedBy(YOU)]));
        revisePermits(scope, (permit) => {
          scope.require(
            !onlyOpponents || permit.player.select === 'owner',
            'it is unclear who casts it',
          );
          const dearer = { ...permit, additional: { mana } };
          return onlyOpponents
            ? [
                { ...permit, if: isYours },
                { ...dearer, if: negated(isYours) },
              ]
            : [dearer];
        });
      },
    ),
    oneOf(
      literal(
        'if you cast a spell this way , you may spend mana as though it were mana of any type to cast it',
      ),
      literal('if you cast a spell this way , mana of any type can be spent to cast it'),
      literal('mana of any type can be spent to cast a? spell|spells this way'),
    ).map((_, scope) => {
      revisePermits(scope, (permit) => [{ ...permit, anyMana: true }]);
    }),
  ),
);

function ifCreature(spell: Ref, effects: Effect[]): Effect {
  return when(exists(among(bound(spell), [status('spell'), ofType('creature')])), effects);
}

/** What becomes of a spell that is cast this way. */
export const permitRider: Phrase<NonNullable<Permit['rider']>> = rule(() => {
  const spell = here((scope) => {
    const ref = scope.newRef();
    scope.mention({
      selector: bound(ref),
      nouns: ['permanent', 'spell', 'creature', 'artifact'],
      plural: false,
    });
    return ref;
  });
  const lastingly = (ref: Ref, one: Static): NonNullable<Permit['rider']> => ({
    ref,
    effects: [{ effect: 'apply', statics: [one], until: 'forever' }],
  });
  return oneOf(
    phrase`if ${oneOf(literal('that spell'), literal('a spell cast this way'))} ${spell} would be put into a|your graveyard, exile it instead`.map(
      ([, ref]) =>
        lastingly(ref, {
          static: 'replace',
          event: { on: 'move', subject: bound(ref), from: 'stack', to: 'graveyard' },
          with: { replace: 'zone', to: 'exile' },
        }),
    ),
    phrase`if you play a card this way, ${spell} it gains ${granted}`.map(([ref, abilities]) =>
      lastingly(ref, {
        static: 'modify',
        what: bound(ref),
        changes: [{ change: 'gain', abilities }],
      }),
    ),
    phrase`if you cast a spell this way, ${spell} ${oneOf(literal('it'), literal('that creature|artifact|permanent'))} enters ${manner}`.map(
      ([ref, , effect]) => lastingly(ref, entering(bound(ref), [effect])),
    ),
    phrase`if you cast a creature spell this way, ${spell} ${oneOf(literal('it'), literal('that creature'))} enters ${manner}`.map(
      ([ref, , effect]) => ({
        ref,
        effects: [ifCreature(ref, lastingly(ref, entering(bound(ref), [effect])).effects)],
      }),
    ),
    phrase`if you do, ${spell} it enters ${manner} and is ${identity}`.map(
      ([ref, effect, becomes]) =>
        lastingly(ref, entering(bound(ref), [{ ...effect, becomes } as Effect])),
    ),
    phrase`if you cast a creature spell this way, ${spell} it gains haste until end of turn`.map(
      ([ref]) => ({
        ref,
        effects: [ifCreature(ref, [modify(bound(ref), [gaining('haste')], 'endOfTurn')])],
      }),
    ),
    // CR 603.12.
    phrase`when you cast a spell this way, ${spell} ${markTargets} ${clauses}`.map(
      ([ref, first, effects], scope) => ({
        ref,
        effects: [
          when(exists(among(bound(ref), [status('spell')])), [
            { effect: 'reflexive', ...instructions(scope, first, effects) },
          ]),
        ],
      }),
    ),
  );
});
