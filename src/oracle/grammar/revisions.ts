/** Sentences that change the meaning of earlier ones (CR 608.2c), and those that set up modes. */
import type { Change, Condition, Effect, EffectOf } from '../../model/definition/index.ts';
import { bound, did, negated } from '../../model/definition/shorthand.ts';
import { contains } from '../../model/definition/walk.ts';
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
import type { Scope } from '../parser/scope.ts';
import { count } from './amounts.ts';
import { markTargets } from './blocks.ts';
import { clauses, simpleClause } from './clauses.ts';
import { condition } from './conditions.ts';
import { cardType, number } from './lexicon.ts';
import { recipients } from './nouns/objects.ts';
import { actions } from './verbs/index.ts';
import { manaRestriction } from './verbs/mana.ts';
import { destination } from './verbs/moving.ts';

function lastOf<Name extends Effect['effect']>(scope: Scope, name: Name): EffectOf<Name> & Effect {
  const last = scope.effects.at(-1);
  scope.require(last?.effect === name, 'the sentence before this one does not fit it');
  return last as EffectOf<Name> & Effect;
}

function replaceLast(scope: Scope, effect: Effect): void {
  scope.effects = scope.effects.with(-1, effect);
}

/** The effect that is done instead, and the position of the one that it takes the place of. */
type Substitute = readonly [effect: Effect, position: number];

const substitute: Phrase<Substitute> = rule(() => {
  const mark = here((scope) => scope.mentions);
  const sameKind = phrase`${mark} ${markTargets} ${simpleClause}`.map(
    ([mentions, targets, effects], scope) => {
      scope.require(
        effects.length === 1 && effects[0]!.effect !== 'may' && scope.targets.length === targets,
        'this cannot be done instead',
      );
      // Later text refers to whichever of the two was done.
      scope.mentions = mentions;
      return effects[0]!;
    },
  );
  return oneOf<Substitute>(
    // The source, and the recipient if it is left out, are those of the damage before.
    phrase`~|it deals ${count} damage ${optional(phrase`to ${recipients}`)} instead`.map(
      ([amount, to], scope) => {
        const earlier = lastOf(scope, 'damage');
        scope.require(
          earlier.parts.length === 1,
          'there are several amounts that this could replace',
        );
        return [
          { ...earlier, parts: [{ amount, to: to?.[0].selector ?? earlier.parts[0]!.to }] },
          -1,
        ];
      },
    ),
    oneOf(phrase`${sameKind} instead`, phrase`instead ${sameKind}`).map(([effect], scope) => {
      scope.require(
        effect.effect !== 'damage' && scope.effects.length === 1,
        'it is unclear what this replaces',
      );
      lastOf(scope, effect.effect);
      return [effect, -1];
    }),
    phrase`${sameKind} instead of putting it|them ${destination}`.map(
      ([effect, [where]], scope) => {
        const position = scope.effects.findLastIndex(
          (one) => one.effect === 'move' && one.to === where!.to,
        );
        scope.require(position >= 0, 'nothing was put there');
        return [effect, position];
      },
    ),
  );
});

/** CR 614.15: a self-replacement is settled here, before any other replacement sees the event. */
function instead(holds: Condition, [effect, position]: Substitute, scope: Scope): void {
  const earlier = scope.effects.at(position)!;
  const { as: _own, ...bare } = effect;
  const then = [earlier.as === undefined ? bare : { ...bare, as: earlier.as }];
  scope.effects = scope.effects.with(position, {
    effect: 'if',
    condition: holds,
    then,
    otherwise: [earlier],
  });
}

const otherwise: Phrase<void> = rule(() =>
  phrase`otherwise, ${clauses}`.map(([effects], scope) => {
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

/** CR 118.12: "each opponent who doesn't" goes on with the loop before it, for each by themself. */
const eachWho: Phrase<void> = rule(() => {
  const who = phrase`each player|opponent who ${words({ does: true, "doesn't": false })}`.map(
    ([done], scope) => {
      const loop = lastOf(scope, 'forEach');
      scope.actor = scope.mention({
        selector: bound(loop.ref),
        nouns: ['player'],
        plural: false,
      }).selector;
      scope.verbForm = 'third';
      return { loop, done };
    },
  );
  return phrase`${who} ${actions}`.map(([{ loop, done }, then], scope) => {
    const option = loop.effects.at(-1);
    if (option?.effect !== 'may') return scope.reject('nobody was given an option');
    const as = option.as ?? scope.newRef();
    const test: Effect = { effect: 'if', condition: done ? did(as) : negated(did(as)), then };
    replaceLast(scope, { ...loop, effects: [...loop.effects.with(-1, { ...option, as }), test] });
    scope.mentions = scope.mentions.filter(({ selector }) => selector !== scope.actor);
  });
});

/** CR 205.1b: "it's still a land" turns a change of types into an addition. */
const stillA: Phrase<void> = rule(() =>
  phrase`${oneOf(literal("it 's"), literal("they're"))} still a|an? ${cardType}`.map((_, scope) => {
    const effect = lastOf(scope, 'apply');
    const keep = (change: Change): Change => {
      if (change.change === 'setTypes') return { change: 'addTypes', types: change.types };
      return change.change === 'setSubtypes'
        ? { change: 'addTypes', subtypes: change.subtypes }
        : change;
    };
    const statics = effect.statics.map((one) =>
      one.static === 'modify' ? { ...one, changes: one.changes.map(keep) } : one,
    );
    replaceLast(scope, { ...effect, statics });
  }),
);

/** CR 700.2. "Or more" has no limit but the number of modes, which is not known yet. */
const modeCount: Phrase<{ min: number; max: number }> = rule(() =>
  oneOf(
    number.map((exactly) => ({ min: exactly, max: exactly })),
    phrase`up to ${number}`.map(([max]) => ({ min: 0, max })),
    words({
      both: { min: 2, max: 2 },
      'one or both': { min: 1, max: 2 },
      'one or more': { min: 1, max: Infinity },
    }),
  ),
);

export const revision: Phrase<void> = rule(() =>
  oneOf<void>(
    phrase`if ${condition}, ${substitute}`.map(([holds, replacement], scope) => {
      instead(holds, replacement, scope);
    }),
    phrase`${substitute} if ${condition}`.map(([replacement, holds], scope) => {
      instead(holds, replacement, scope);
    }),
    otherwise,
    eachWho,
    stillA,
    phrase`spend this mana only ${manaRestriction}`.map(([only], scope) => {
      replaceLast(scope, { ...lastOf(scope, 'addMana'), only });
    }),
    phrase`choose ${modeCount} —?`.map(([counts], scope) => {
      scope.require(
        scope.effects.length === 0 && scope.mode === undefined,
        'modes must come first',
      );
      scope.effects = [{ effect: 'modes', ...counts, modes: [] }];
    }),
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
