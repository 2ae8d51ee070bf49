import type { NamedRule, StaticOf } from '../../model/definition/continuous.ts';
import { numeral } from './amounts.ts';
import { inflect, words } from './english.ts';
import { predicates } from './predicates.ts';
import type { PrintScope } from './scope.ts';
import { noun } from './selectors.ts';

/** Changes to the rules that go by a name. */

/** Verb phrases. `#` stands for the rule's number. */
const RULES: Record<NamedRule, string> = {
  ignoresDefender: 'may attack despite defender',
  leastBlockers: "can't be blocked except by # or more creatures",
  lures: 'must be blocked by every able creature',
  assignsNothing: 'assign no combat damage',
  mayIgnoreBlockers: 'may assign combat damage as though unblocked',
  goaded: 'be goaded',
  crewsHarder: 'crew and saddle as though with # more power',
  doesNotUntap: "can't untap during the untap step",
  mayStayTapped: 'may stay tapped during the untap step',
  untapsWithOthers: "untap during each other player's untap step",
  cantActivate: "can't have abilities activated",
  cantActivateButMana: "can't have abilities activated, other than mana abilities",
  cantRegenerate: "can't be regenerated",
  cantBeCast: "can't be cast",
  anyMana: 'may be paid for with mana of any type',
  abilityCost: 'have the generic cost of activated abilities changed by #',
  noMaximumHand: 'have no maximum hand size',
  cantLose: "can't lose the game",
  cantWin: "can't win the game",
  seesTopCard: "may look at that library's top card any time",
  showsTopCard: "play with that library's top card revealed",
  skipsDraw: 'skip each draw step',
};

export function ruleText(
  scope: PrintScope,
  { what, rule, by, count = 0, label }: StaticOf<'rule'>,
): string {
  const subject = noun(scope, what, { quantity: 'bare', subject: true });
  const phrase = RULES[rule]
    .replace('#', () => numeral(scope, count))
    .replace('that library', what.select === 'you' ? 'your library' : 'their library')
    .replace('activated abilities', `${label ?? 'activated'} abilities`);
  return words(
    subject.text,
    inflect(phrase, subject),
    by && `that ${predicates(scope, by, { plural: false })}`,
  );
}
