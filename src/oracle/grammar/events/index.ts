/** What triggered abilities wait for (CR 603.1). */
import { number } from '../lexicon.ts';
import type {
  Condition,
  EventBindings,
  EventPattern,
  Selector,
} from '../../../model/definition/index.ts';
import {
  all,
  ATTACHED,
  bound,
  comparing,
  controllerOf,
  marked,
  OPPONENTS,
  PLAYERS,
  statistic,
  status,
  YOU,
} from '../../../model/definition/shorthand.ts';
import { OWN_ENTRY_TRIGGER, type StepName } from '../../../model/words.ts';
import type { Phrase } from '../../parser/phrase.ts';
import { here, literal, many, oneOf, optional, phrase, rule, words } from '../../parser/phrase.ts';
import type { Scope } from '../../parser/scope.ts';
import { condition } from '../conditions.ts';
import { attached } from '../nouns/objects.ts';
import { period } from '../periods.ts';
import { votingEnds } from '../secret-votes.ts';
import { creaturesOf } from '../verbs/action-effects.ts';
import { groupAttack } from './attacks.ts';
import { causedEvents } from './causes.ts';
import { damageToOpponents } from './damage-to-opponents.ts';
import { objectEvents } from './objects.ts';
import { payingEvents } from './paying.ts';
import { playerEvents } from './players.ts';
import { bindRole, referToPlayer, role } from './roles.ts';

/** Patterns, and the roles in them that the text can refer to. */
export interface Events {
  readonly patterns: EventPattern[];
  readonly bind: EventBindings;
}

const proviso: Phrase<Condition> = rule(() =>
  oneOf(
    oneOf(phrase`while ${condition}`, phrase`during ${period}`).map(([holds]) => holds),
    // It is about the declaration, so it still holds on resolution whatever has happened since.
    phrase`, if you attacked with creatures with total power ${number} or greater this combat`.map(
      ([least]) =>
        comparing(statistic('power', creaturesOf(YOU, status('attacking'))), '>=', least),
    ),
  ),
);

/** CR 603.3b. The rules put the ability in place of the subject, once it is on the stack. */
const ownEntryTrigger: Phrase<EventPattern[]> = rule(() =>
  phrase`${role} entering under ${words({ "an opponent 's": OPPONENTS, your: YOU })} control causes a triggered ability of that creature to trigger`.map(
    ([{ selector, nouns, plural }, player], scope) => {
      scope.require(nouns.includes('creature') && !plural, 'this is not one creature');
      scope.mention({ selector: bound(bindRole('subject', scope)), nouns: ['ability'], plural });
      return [{ on: 'action', action: OWN_ENTRY_TRIGGER, subject: selector, player }];
    },
  ),
);

const occurrence: Phrase<EventPattern[]> = rule(() =>
  phrase`${oneOf(objectEvents, playerEvents, damageToOpponents, payingEvents, ownEntryTrigger, causedEvents, groupAttack, votingEnds)} ${optional(proviso)}`.map(
    ([patterns, holds]) =>
      holds === undefined
        ? patterns
        : patterns.map((pattern) => ({
            ...pattern,
            while: pattern.while ? { check: 'all', of: [pattern.while, holds] } : holds,
          })),
  ),
);

export const stepName: Phrase<StepName> = rule(() =>
  words({
    upkeep: 'upkeep',
    'draw step': 'draw',
    'first|precombat main phase|phases': 'main1',
    'postcombat main phase|phases': 'main2',
    combat: 'beginCombat',
    'end step': 'end',
  }),
);

/** CR 603.2b. */
const beginning: Phrase<EventPattern[]> = rule(() => {
  const whose = words({
    your: YOU,
    'each|the': undefined,
    "each player 's": PLAYERS,
    "each opponent 's": OPPONENTS,
    "enchanted player|opponent 's": ATTACHED,
    "the chosen player 's": { select: 'chosenPlayer' },
    'each of your': YOU,
    "the monarch 's": all([{ test: 'player' }, marked('monarch')]),
  });
  const at = (step: StepName, player: Selector | undefined, scope: Scope): EventPattern[] => {
    if (player !== YOU) referToPlayer(scope);
    return [
      { on: 'step', step, ...(player === undefined || player === PLAYERS ? {} : { player }) },
    ];
  };
  return oneOf(
    phrase`at the beginning of ${whose} ${stepName}`.map(([player, step], scope) =>
      at(step, player, scope),
    ),
    // CR 505.1b: a turn can have several postcombat main phases, but only one is its second.
    phrase`at the beginning of ${whose} second main phase`.map(([player], scope) =>
      at('main2', player, scope).map((pattern) => ({ ...pattern, nth: 1 })),
    ),
    phrase`at the beginning of the ${stepName} of ${attached} 's controller`.map(
      ([step, { selector }], scope) => {
        referToPlayer(scope);
        return [{ on: 'step' as const, step, player: controllerOf(selector) }];
      },
    ),
    literal('at the beginning of each of your main phases').map((_, scope) => [
      ...at('main1', YOU, scope),
      ...at('main2', YOU, scope),
    ]),
    phrase`at the beginning of combat on ${whose} turn`.map(([player], scope) =>
      at('beginCombat', player, scope),
    ),
    literal('at the? end of combat on your turn').map((_, scope) => at('endCombat', YOU, scope)),
    literal('at the? end of combat').means([{ on: 'step' as const, step: 'endCombat' as const }]),
  );
});

/** Reads the events of one trigger, with refs of its own. */
function bindingOwn(patterns: Phrase<EventPattern[]>): Phrase<Events> {
  const reset = here((scope) => {
    scope.bindings = {};
  });
  return phrase`${reset} ${patterns}`.map(([, found], scope) => ({
    patterns: found,
    bind: scope.bindings,
  }));
}

/** What follows "when" or "whenever". */
export const events: Phrase<Events> = rule(() => bindingOwn(occurrence));

/** A whole trigger condition: "when this enters and at the beginning of your upkeep". */
export const triggerEvents: Phrase<Events> = rule(() => {
  const one = oneOf(
    phrase`when|whenever ${occurrence}`.map(([patterns]) => patterns),
    beginning,
  );
  const either = phrase`when|whenever ${occurrence} ,? or ${occurrence}`;
  return bindingOwn(
    oneOf<EventPattern[][]>(many(one, literal('and')), either).map((lists) => lists.flat()),
  );
});
