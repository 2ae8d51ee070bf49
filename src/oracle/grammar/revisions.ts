/** Sentences that change the meaning of earlier ones (CR 608.2c), and those that set up modes. */
import type { Static } from '../../model/definition/continuous.ts';
import type { Change, Effect, EffectOf } from '../../model/definition/index.ts';
import type { Selector } from '../../model/definition/references.ts';
import {
  all,
  among,
  bound,
  CANDIDATE,
  chosenFrom,
  did,
  exists,
  inZone,
  is,
  negated,
  OPPONENTS,
  SELF,
  such,
  when,
  YOU,
} from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
import type { ZoneName } from '../../model/words.ts';
import {
  here,
  literal,
  oneOf,
  optional,
  phrase,
  rule,
  words,
  type Phrase,
} from '../parser/phrase.ts';
import { type Mention, type Scope } from '../parser/scope.ts';
import { afterwards } from './afterwards.ts';
import { lastOf, replaceLast, reviseAll } from './blocks.ts';
import { clauses, simpleClause } from './clauses.ts';
import { condition } from './conditions.ts';
import { continuous } from './continuous/index.ts';
import { inPlace } from './continuous/substitutions.ts';
import { countersIfType, enteringAttacking, tokenCounters } from './entering-this-way.ts';
import { onEvent } from './keywords/permanents.ts';
import { outcome, whereX } from './sentences.ts';
import { withCounters } from './verbs/counters.ts';
import { identity } from './continuous/changes.ts';
import { castAgain, permitTerms } from './continuous/permissions.ts';
import { afterPrevention } from './continuous/prevention-riders.ts';
import { eachCounterPut } from './each-counter.ts';
import { damageToEachWho, eachWho } from './each-who.ts';
import { instead } from './instead.ts';
import { granted } from './keywords/index.ts';
import { cardType, color, number, numeral, subtype } from './lexicon.ts';
import { manaTerms } from './mana-terms.ts';
import { description } from './nouns/descriptions.ts';
import { self } from './nouns/objects.ts';
import { player } from './nouns/players.ts';
import { pronoun } from './nouns/pronouns.ts';
import { destination } from './verbs/moving.ts';
import { targetsOfCopies } from './verbs/aiming.ts';
import { sameForKeywords } from './same-is-true.ts';
import { modeTerms } from './mode-terms.ts';
import { inThatCombat } from './waiting.ts';

/** What the other branch would have yielded is not there to be referred to. It returns those mentions. */
function hideOtherBranch(scope: Scope): Mention[] {
  const test = scope.effects.at(-1);
  const isHidden = ({ selector }: Mention): boolean =>
    test?.effect === 'if' &&
    selector.select === 'bound' &&
    contains(test.then, ({ as }) => as === selector.ref);
  const hidden = scope.mentions.filter(isHidden);
  scope.mentions = scope.mentions.filter((mention) => !isHidden(mention));
  return hidden;
}

const otherwise: Phrase<void> = rule(() =>
  phrase`otherwise, ${here(hideOtherBranch)} ${oneOf(
    clauses,
    phrase`if ${condition}, ${clauses}`.map(([holds, effects]) => [when(holds, effects)]),
  )}`.map(([hidden, effects], scope) => {
    scope.mentions = [...scope.mentions, ...hidden];
    const offer = scope.effects.at(-1);
    if (offer?.effect === 'may' && offer.effects[0]?.effect === 'cast' && offer.effects[0].spell) {
      // The card that may be cast if it fits goes the other way whenever it is not cast.
      scope.effects = [...scope.effects, when(negated(did(offer.as!)), effects)];
      return;
    }
    const test = lastOf(scope, 'if');
    scope.require(test.otherwise === undefined, 'there is an alternative already');
    const [option] = test.then;
    scope.require(
      scope.effects.at(-2)?.effect !== 'if',
      'it is unclear which condition this answers',
    );
    // Where a card may go one way, the other way is also for a card that is not sent there.
    const sendsCard = contains(option, ({ effect }) => effect === 'move' || effect === 'cast');
    const isFate = sendsCard && effects.length === 1 && effects[0]!.effect === 'move';
    if (isFate && test.then.length === 1 && option?.effect === 'may') {
      const undone: Effect = { effect: 'if', condition: negated(did(option.as!)), then: effects };
      scope.effects = [...scope.effects, undone];
    } else {
      replaceLast(scope, { ...test, otherwise: effects });
    }
  }),
);

/** CR 205.1b: "it's still a land" turns a change of types into an addition. */
export const stillA: Phrase<unknown> = rule(
  () =>
    phrase`${oneOf(literal("it|he|she 's"), literal("they're"))} still a|an? ${optional(subtype)} ${cardType}`,
);

export function keepingTypes(one: Static): Static {
  const keep = (change: Change): Change => {
    if (change.change === 'setTypes') return { change: 'addTypes', types: change.types };
    return change.change === 'setSubtypes'
      ? { change: 'addTypes', subtypes: change.subtypes }
      : change;
  };
  return one.static === 'modify' ? { ...one, changes: one.changes.map(keep) } : one;
}

/** It only spells out what a keyword that is given without a cost must mean. */
export const ownCost: Phrase<string> = rule(() =>
  phrase`the|its ${castAgain} cost is equal to ${oneOf(literal('its'), literal("that card 's"))} mana cost`.map(
    ([label]) => label,
  ),
);

/** CR 700.2. "Or more" has no limit but the number of modes, which is not known yet. */
export const modeCount: Phrase<{ min: number; max: number }> = rule(() =>
  oneOf(
    number.map((exactly) => ({ min: exactly, max: exactly })),
    phrase`up to ${number}`.map(([max]) => ({ min: 0, max })),
    words({
      both: { min: 2, max: 2 },
      'one or both': { min: 1, max: 2 },
      'one or more': { min: 1, max: Infinity },
      'any number': { min: 0, max: Infinity },
    }),
  ),
);

const afterthought: Phrase<void> = rule(() =>
  oneOf(
    // CR 701.19c.
    oneOf<unknown>(
      phrase`${pronoun} can't be regenerated`,
      phrase`a? ${description} can't be regenerated`.map(([{ among }], scope) => {
        scope.require(among, 'this must be what was destroyed');
      }),
    ).map((_, scope) => {
      reviseAll(scope, 'destroy', (effect) => ({ ...effect, noRegeneration: true }));
    }),
    phrase`if that spell is countered this way, ${words<ZoneName>({ 'exile it': 'exile', "put it into its owner 's hand": 'hand', "put it on top of its owner 's library": 'library' })} instead of putting? it? into ${oneOf(literal("its owner 's"), literal("that player 's"))} graveyard`.map(
      ([to], scope) => {
        reviseAll(scope, 'counter', (effect) => ({ ...effect, to }));
      },
    ),
    literal(
      "if that spell is countered this way , put it on the bottom of its owner 's library instead of into that player 's graveyard",
    ).map((_, scope) => {
      reviseAll(scope, 'counter', (effect) => ({ ...effect, to: 'library', position: 'bottom' }));
    }),
    phrase`if the spell is countered this way, exile it ${withCounters} instead of putting it into its owner 's graveyard`.map(
      ([counters], scope) => {
        reviseAll(scope, 'counter', (effect) => ({ ...effect, to: 'exile', counters }));
        // From here on, "it" is the card in exile.
        const { result } = scope.recall('the spell', ({ verb }) => verb === 'countered');
        const card = among(bound(result!), [such(exists(all([inZone('exile'), is(CANDIDATE)])))]);
        scope.mention({ selector: card, nouns: ['card'], plural: false });
      },
    ),
    phrase`if ${condition}, excess damage is dealt to that creature 's controller instead`.map(
      ([spills], scope) => {
        reviseAll(scope, 'damage', (effect) => ({ ...effect, spills }));
      },
    ),
    literal("excess damage is dealt to that creature 's controller instead").map((_, scope) => {
      reviseAll(scope, 'damage', (effect) => ({ ...effect, spills: { check: 'all', of: [] } }));
    }),
    // CR 615.12.
    literal("the damage can't be prevented").map((_, scope) => {
      const damage = lastOf(scope, 'damage');
      scope.require(
        scope.kind === 'spell' &&
          damage.source === SELF &&
          !contains(scope.effects.slice(0, -1), ({ effect }) => effect === 'damage'),
        'it is unclear which damage this is',
      );
      scope.effects = scope.effects.toSpliced(-1, 0, {
        effect: 'apply',
        statics: [{ static: 'unpreventable', cause: { on: 'damage', source: SELF } }],
        until: 'endOfTurn',
      });
    }),
    // CR 707.12, 400.7h: the rest of the effect can find the spell.
    phrase`if ${oneOf(literal('that spell'), literal('a spell cast this way'))} would be put into a|your graveyard, exile it instead`.map(
      (_, scope) => {
        reviseAll(scope, 'cast', (effect) => ({ ...effect, exiled: true }));
      },
    ),
    phrase`you may look at ${pronoun} for as long as it|they remains|remain exiled`.map(
      ([{ selector }], scope) => {
        scope.effects = [...scope.effects, { effect: 'look', player: YOU, what: selector }];
      },
    ),
    literal('after that turn , that player takes an extra turn').map((_, scope) => {
      reviseAll(scope, 'apply', (effect) => ({
        ...effect,
        statics: effect.statics.map((one) =>
          one.static === 'rule' && one.rule === 'controlledNextTurn'
            ? { ...one, label: 'extra turn' }
            : scope.reject('no turn was named'),
        ),
      }));
    }),
    oneOf(literal('it becomes plotted'), literal('if you do , it becomes plotted')).map(
      (_, scope) => {
        reviseAll(scope, 'move', (effect) =>
          effect.to === 'exile'
            ? { ...effect, mark: 'plotted' }
            : scope.reject('only an exiled card can be plotted'),
        );
      },
    ),
    literal('do this only once each turn').map((_, scope) => {
      const position = scope.effects.findIndex(({ effect }) => effect === 'may');
      scope.require(position >= 0, 'nothing here is optional');
      scope.effects = scope.effects.with(position, {
        ...(scope.effects[position] as EffectOf<'may'>),
        oncePerTurn: true,
      });
    }),
    phrase`${oneOf(literal('each of them enters'), literal('they enter'))} ${withCounters}`.map(
      ([, counters], scope) => {
        reviseAll(scope, 'move', (effect) =>
          effect.to === 'battlefield' && effect.counters === undefined
            ? { ...effect, counters }
            : scope.reject('nothing is put onto the battlefield'),
        );
      },
    ),
    phrase`${oneOf(literal('the token|tokens'), literal('that token'), literal('it|they'))} enters|enter tapped ${optional(literal('and attacking'))}`.map(
      ([, attacking], scope) => {
        reviseAll(scope, 'createTokens', (effect) => ({
          ...effect,
          tapped: true,
          ...(attacking ? { attacking: true } : {}),
        }));
      },
    ),
  ),
);

/** CR 700.3: who picks one of the piles that the sentence before has made. */
const piles: Phrase<void> = rule(() => {
  const picked = (chooser: Selector, scope: Scope): [Selector, Selector] => {
    const [as, rest] = [scope.newRef(), scope.newRef()];
    reviseAll(scope, 'piles', (effect) => ({ ...effect, chooser, rest, as }));
    return [bound(as), bound(rest)];
  };
  return oneOf(
    phrase`put one pile ${destination} and the other ${destination}`.map((places, scope) => {
      const moves = picked(YOU, scope).map((what, index): Effect => ({
        effect: 'move',
        what,
        ...places[index]![0]!,
      }));
      scope.effects = [...scope.effects, ...moves];
    }),
    phrase`${player} sacrifices all permanents in the pile of their choice`.map(
      ([{ selector }], scope) => {
        const [what] = picked(selector, scope);
        scope.effects = [...scope.effects, { effect: 'sacrifice', player: selector, what }];
      },
    ),
    phrase`an opponent chooses one of those piles`.map((_, scope) => {
      const [one, other] = picked(chosenFrom(OPPONENTS, YOU), scope);
      scope.mention({ selector: other, nouns: ['card'], plural: true, verb: 'left over' });
      scope.mention({ selector: one, nouns: ['card', 'pile'], plural: true });
    }),
  );
});

/** After "you may have this enter as a copy of a card", a reflexive trigger that is about that card. */
const copiedCard: Phrase<void> = rule(() => {
  const naming = here((scope) => {
    const ref = scope.newRef();
    scope.mention({ selector: bound(ref), nouns: ['card'], plural: false });
    return ref;
  });
  return phrase`when you do, ${naming} ${clauses}`.map(([as, effects], scope) => {
    const offer = lastOf(scope, 'may');
    const [entry] = offer.effects;
    if (entry?.effect !== 'enter' || entry.copyOf === undefined)
      return scope.reject('nothing enters as a copy');
    const copying: Effect = {
      ...entry,
      copyOf: bound(as),
      then: [{ effect: 'reflexive', effects }],
    };
    replaceLast(scope, {
      ...offer,
      effects: [{ effect: 'pick', what: entry.copyOf, as }, when(did(as), [copying])],
    });
  });
});

/** What is to happen in the extra turn of the sentence before. */
const inExtraTurn: Phrase<void> = rule(() =>
  oneOf<Effect>(
    phrase`during that turn, ${continuous}`.map(([{ statics }]) => ({
      effect: 'apply',
      statics,
      until: 'endOfTurn',
    })),
    phrase`at the beginning of that turn 's end step, ${inPlace}`.map(([effects]) => ({
      effect: 'delay',
      trigger: onEvent({ on: 'step', step: 'end' }, effects),
      until: 'endOfTurn',
    })),
  ).map((effect, scope) => {
    const turn = lastOf(scope, 'extraTurn');
    replaceLast(scope, { ...turn, during: [...(turn.during ?? []), effect] });
  }),
);

/** CR 603.12: a reflexive trigger with modes. */
const reflexiveModes: Phrase<void> = rule(() => {
  const counts = oneOf<Pick<EffectOf<'modes'>, 'min' | 'max' | 'most'>>(
    modeCount,
    literal('up to that many').map((_, scope) => ({
      min: 0,
      max: Infinity,
      most: scope.amount ?? scope.reject('nothing earlier is "that many"'),
    })),
  );
  return phrase`when ${outcome}, choose ${counts} —?`.map(([done, limits], scope) => {
    const first = scope.targets.length;
    scope.effects = [...scope.effects, { effect: 'modes', ...limits, modes: [] }];
    scope.afterModes = (after) => {
      const targets = after.targets.slice(first);
      after.targets = after.targets.slice(0, first);
      replaceLast(
        after,
        when(done, [
          {
            effect: 'reflexive',
            ...(targets.length > 0 && { targets }),
            effects: after.effects.slice(-1),
          },
        ]),
      );
    };
  });
});
const MOST_COPIES = 5;

export const revision: Phrase<void> = rule(() =>
  oneOf<void>(
    instead,
    afterwards,
    afterPrevention,
    permitTerms,
    countersIfType,
    enteringAttacking,
    tokenCounters,
    afterthought,
    piles,
    otherwise,
    eachWho,
    eachCounterPut,
    damageToEachWho,
    inThatCombat,
    targetsOfCopies,
    sameForKeywords,
    modeTerms,
    stillA.map((_, scope) => {
      reviseAll(scope, 'apply', (effect) => ({
        ...effect,
        statics: effect.statics.map(keepingTypes),
      }));
    }),
    ownCost.map((label, scope) => {
      scope.require(
        contains(scope.effects, (node) => node.label === label),
        `nothing has ${label}`,
      );
    }),
    manaTerms,
    phrase`choose ${modeCount} that hasn't been chosen and ${simpleClause} —`.map(
      ([counts, effects], scope) => {
        scope.require(
          scope.effects.length === 0 && scope.mode === undefined,
          'modes must come first',
        );
        scope.effects = [...effects, { effect: 'modes', ...counts, modes: [], fresh: 'ever' }];
      },
    ),
    copiedCard,
    inExtraTurn,
    reflexiveModes,
    literal('choose one at random —?').map((_, scope) => {
      scope.require(
        scope.effects.length === 0 && scope.kind === 'triggered',
        'modes must come first',
      );
      scope.effects = [{ effect: 'modes', min: 1, max: 1, modes: [], random: true }];
    }),
    phrase`choose up to ${numeral} ${whereX} —`.map(([most, defined], scope) => {
      scope.require(
        typeof most !== 'number' && scope.effects.length === 0 && scope.kind === 'triggered',
        'modes must come first',
      );
      scope.usesX = defined === undefined;
      scope.effects = [
        { effect: 'modes', min: 0, max: Infinity, most: defined ?? most, modes: [] },
      ];
    }),
    // CR 700.2i.
    phrase`choose up to ${number} {p} worth of modes`.map(([max], scope) => {
      scope.require(scope.effects.length === 0 && scope.kind === 'spell', 'modes must come first');
      scope.effects = [{ effect: 'modes', min: 0, max, modes: [], pawprints: [] }];
    }),
    // CR 700.2d.
    literal('you may choose the same mode more than once').map((_, scope) => {
      const modal = lastOf(scope, 'modes');
      scope.require(modal.max <= MOST_COPIES, 'there is no limit to the modes');
      replaceLast(scope, { ...modal, copies: modal.max });
    }),
    // CR 702.172a, 702.183a.
    words({ spree: Infinity, tiered: 1 }).map((max, scope) => {
      scope.require(scope.effects.length === 0 && scope.kind === 'spell', 'modes must come first');
      scope.effects = [{ effect: 'modes', min: 1, max, modes: [], costs: [] }];
    }),
    phrase`choose ${modeCount} ${optional(words({ "that hasn't been chosen": 'ever', "that hasn't been chosen this turn": 'turn' }))} —?`.map(
      ([counts, fresh], scope) => {
        scope.require(
          scope.effects.length === 0 && scope.mode === undefined,
          'modes must come first',
        );
        scope.effects = [{ effect: 'modes', ...counts, modes: [], ...(fresh && { fresh }) }];
      },
    ),
    phrase`if ${condition} ${optional(literal('as you cast this spell'))}, ${optional(literal('you may'))} choose ${modeCount} instead`.map(
      ([holds, , may, { min, max }], scope) => {
        const modal = lastOf(scope, 'modes');
        scope.require(!may || min <= modal.max + 1, 'these numbers leave a gap');
        replaceLast(scope, {
          ...modal,
          instead: { condition: holds, min: may ? modal.min : min, max },
        });
      },
    ),
  ),
);

/** CR 611.2e: what has just been put onto the battlefield is so from the moment that it enters. */
export const enteringAs: Phrase<void> = rule(() =>
  oneOf<Change[]>(
    phrase`${oneOf(literal("it|he|she 's|is"), literal('that|the creature|permanent is'), literal('those creatures are'), literal('each of them is'), literal("they're"))} ${identity}`.map(
      ([, changes]) => changes,
    ),
    phrase`that creature is ${color} and is ${identity}`.map(([hue, changes]) => [
      { change: 'setColors', colors: [hue] },
      ...changes,
    ]),
    phrase`it has ${granted} and is ${identity}`.map(([abilities, changes]) => [
      { change: 'gain', abilities },
      ...changes,
    ]),
  ).map((becomes, scope) => {
    if (scope.effects.at(-1)?.effect === 'turnFaceDown') {
      reviseAll(scope, 'turnFaceDown', (effect) => ({ ...effect, becomes }));
      return;
    }
    scope.require(
      contains(scope.effects.at(-1), ({ effect, to }) => effect === 'move' && to === 'battlefield'),
      'nothing has entered',
    );
    reviseAll(scope, 'move', (effect) =>
      effect.to === 'battlefield' ? { ...effect, becomes } : effect,
    );
  }),
);

/** CR 111.3: "it has" after a token's description is part of its text, and so of its copies. */
export const tokenText: Phrase<void> = rule(() =>
  phrase`${oneOf(literal('it|they'), literal('the|that|those token|tokens'))} has|have ${granted}`.map(
    ([, abilities], scope) => {
      let kinds = 0;
      reviseAll(scope, 'createTokens', (effect) => {
        const { token } = effect;
        scope.require(++kinds === 1, 'it is unclear which token this is');
        if (!('face' in token)) return scope.reject('a copy has the text of its original');
        const face = { ...token.face, abilities: [...token.face.abilities, ...abilities] };
        return { ...effect, token: { ...token, face } };
      });
    },
  ),
);

/** After "if this would enter, pay instead", its entering is what happens anyway. */
export const enteringOrNot: Phrase<void> = rule(() =>
  oneOf(
    phrase`if you do, put ${self} onto the battlefield`.map((_, scope) => {
      scope.require(
        scope.kind === 'entering' && scope.lastAction !== undefined,
        'nothing is entering',
      );
    }),
    phrase`if you don't, put it into its owner 's graveyard`.map((_, scope) => {
      scope.require(
        scope.kind === 'entering' && scope.lastAction !== undefined,
        'nothing is entering',
      );
      scope.effects = [
        ...scope.effects,
        when(negated(did(scope.lastAction!)), [{ effect: 'enter', elsewhere: 'graveyard' }]),
      ];
    }),
  ),
);
