/** Verb phrases whose subject is a player. Each means a list of effects, done by `scope.actor`. */
import type { Scope } from '../../parser/scope.ts';
import type { Effect } from '../../../model/definition/index.ts';
import { contains } from '../../../model/definition/walk.ts';
import {
  here,
  literal,
  many,
  oneOf,
  phrase,
  type Phrase,
  rule,
  series,
} from '../../parser/phrase.ts';
import { causing } from '../clauses.ts';
import { chanceVerbs } from './chance.ts';
import { counterKindVerbs } from './counter-kinds.ts';
import { counterVerbs } from './counters.ts';
import { flipping } from './flipping.ts';
import { distributing } from './distributing.ts';
import { fromSeveralZones } from './from-several-zones.ts';
import { gameVerbs } from './game.ts';
import { keywordActions } from './keyword-actions.ts';
import { libraryVerbs } from './library.ts';
import { manaVerbs } from './mana.ts';
import { melding } from './melding.ts';
import { movingVerbs } from './moving.ts';
import { permanentVerbs } from './permanents.ts';
import { sizeVerbs } from './sizes.ts';
import { spellVerbs } from './spells.ts';
import { atOnce, severalChoices } from './together.ts';
import { tokenVerbs } from './tokens.ts';
import { villainousChoice } from '../sides.ts';
import { aimingVerbs } from './aiming.ts';

export const action: Phrase<Effect[]> = rule(() =>
  oneOf(
    severalChoices,
    movingVerbs,
    sizeVerbs,
    fromSeveralZones,
    libraryVerbs,
    counterVerbs,
    tokenVerbs,
    manaVerbs,
    permanentVerbs,
    spellVerbs,
    gameVerbs,
    keywordActions,
    chanceVerbs,
    distributing,
    counterKindVerbs,
    melding,
    flipping,
    causing,
    villainousChoice,
    aimingVerbs,
  ),
);

export const andThen = rule(() => oneOf(literal(',? and then?'), literal(', then?')));

/** The verbs after "may" or "they" have no ending. Yields the form that was in force. */
export const bareVerbs = here((scope) => {
  const form = scope.verbForm;
  scope.verbForm = 'base';
  return form;
});

/** "Sacrifice a creature or discard a card". */
export const eitherAction: Phrase<Effect[]> = rule(() =>
  series(action, 'or').map((options, scope) => {
    scope.mentions = scope.mentions.filter(
      ({ result, verb }) =>
        verb === 'repeated' || !contains(options, ({ as }) => as !== undefined && as === result),
    );
    return [{ effect: 'oneOf', player: scope.actor, options }];
  }),
);

/** CR 608.2d: "may" covers the rest of its subject's actions. */
const optionalActions: Phrase<Effect[]> = rule(() => {
  return phrase`may ${bareVerbs} ${oneOf(actions, eitherAction)}`.map(([form, effects], scope) => {
    scope.verbForm = form;
    scope.require(effects.length > 0, 'there is nothing here to decline');
    return [{ effect: 'may', player: scope.actor, effects }];
  });
});

export const oneAction: Phrase<Effect[]> = rule(() =>
  oneOf(
    action,
    optionalActions,
    eitherAction,
    phrase`simultaneously ${series(action.map(unmentioned), 'and')}`.map(([lists], scope) => [
      atOnce(lists.flat(), scope),
    ]),
  ),
);

/** Of two things that happen at once, neither can refer to what the other did. */
function unmentioned(effects: Effect[], scope: Scope): Effect[] {
  const results = effects.flatMap((effect) => effect.as ?? []);
  scope.mentions = scope.mentions.filter(({ result }) => !results.some((one) => one === result));
  return effects;
}

/** "Draw two cards, then discard a card". */
export const actions: Phrase<Effect[]> = rule(() =>
  many(oneAction, andThen).map((lists) => lists.flat()),
);
