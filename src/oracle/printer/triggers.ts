/** Triggered abilities (CR 603). */
import type { EventPattern, TriggeredAbility } from '../../model/definition/index.ts';
import { PLAYERS } from '../../model/definition/shorthand.ts';
import { conditionText, during } from './conditions.ts';
import { list, words } from './english.ts';
import { bindRoles, shareAgent, tellTogether, type PrintedEvent } from './events.ts';
import { STEP_NAMES } from './places.ts';
import type { PrintScope } from './scope.ts';
import { whose } from './selectors.ts';

/** How a delayed trigger (CR 603.7) is limited. */
export interface Delay {
  until?: 'endOfTurn' | 'yourNextTurn' | 'endOfCombat';
  repeats?: true;
}

const LIMITS = {
  endOfTurn: 'this turn',
  endOfCombat: 'this combat',
  yourNextTurn: 'until your next turn',
};

/** Everything before the effect: "when this creature enters, if you cast it". */
export function triggerText(scope: PrintScope, ability: TriggeredAbility, delay?: Delay): string {
  let roles: PrintedEvent['roles'] = {};
  const openings = groupEvents(ability.events).map((group) => {
    const first = group[0]!;
    if (isPlainStep(first)) {
      // "That player" needs a player to have been mentioned.
      const player = first.player ?? (ability.bind?.player === undefined ? undefined : PLAYERS);
      return stepText(scope, { ...first, player }, delay);
    }
    const told = tellTogether(scope, group, 'present');
    roles = { ...told.roles, ...roles };
    const once = delay ? !delay.repeats : group.every(happensOnce);
    if (!delay || !once || group.every(happensOnce)) {
      return `${once ? 'when' : 'whenever'} ${told.text}`;
    }
    return told.text.startsWith('you ')
      ? told.text.replace('you', 'when you next')
      : `the next time ${told.text}`;
  });
  if (ability.state) openings.push(`when ${conditionText(scope, ability.state)}`);
  bindRoles(scope, ability.bind, roles);
  // CR 603.12: a reflexive trigger has no event of its own.
  const opening = words(list(openings) || 'when you do', delay?.until && LIMITS[delay.until]);
  scope.nextClause();
  if (ability.if === undefined) {
    scope.firstAfterTrigger = ability.effects.find(({ effect }) => effect !== 'defineX');
    return opening;
  }
  const looksBack = ability.events.some(({ from }) => from === 'battlefield');
  scope.tense = looksBack ? 'past' : 'present';
  const condition = conditionText(scope, ability.if);
  scope.tense = 'present';
  return `${opening}, if ${condition}`;
}

function groupEvents(events: readonly EventPattern[]): EventPattern[][] {
  const groups: EventPattern[][] = [];
  for (const event of events) {
    const last = groups.at(-1);
    if (last && shareAgent(last[0]!, event)) last.push(event);
    else groups.push([event]);
  }
  return groups;
}

/** One object changes zones only once (CR 400.7), so such triggers begin with "when". */
function happensOnce({ on, subject }: EventPattern): boolean {
  const isOneObject = subject !== undefined && /^(self|bound|attached)$/.test(subject.select);
  return isOneObject && /^(move|sacrifice|discard|counter|cast)$/.test(on);
}

function isPlainStep(pattern: EventPattern): boolean {
  const { on, step, player: _player, while: _while, ...others } = pattern;
  const said = isSecondMain(pattern) ? 1 : 0;
  return on === 'step' && step !== undefined && Object.keys(others).length === said;
}

function isSecondMain({ step, nth }: EventPattern): boolean {
  return step === 'main2' && nth === 1;
}

function stepText(scope: PrintScope, pattern: EventPattern, delay: Delay | undefined): string {
  const { step, player } = pattern;
  const next = delay !== undefined && !delay.repeats && 'next';
  const owner = player ? whose(scope, player) : next ? 'the' : 'each';
  const name = isSecondMain(pattern) ? 'second main phase' : STEP_NAMES[step!];
  let moment = `the beginning of ${words(owner, next, name)}`;
  if (step === 'beginCombat') {
    const combat = player
      ? `combat on ${words(owner, next, 'turn')}`
      : words(owner, next, 'combat');
    moment = `the beginning of ${combat}`;
  }
  return words('at', moment, pattern.while && during(scope, 'while', pattern.while));
}
