import type { NamedRule, StaticOf } from '../../model/definition/continuous.ts';
import { numeral } from './amounts.ts';
import { conditionText } from './conditions.ts';
import { costText } from './costs.ts';
import { inflect, words } from './english.ts';
import { blockText } from './instructions.ts';
import { predicates } from './predicates.ts';
import type { PrintScope } from './scope.ts';
import { described, noun } from './selectors.ts';

/** Changes to the rules that go by a name. */

/** Verb phrases. `#` stands for the rule's number, `$` for its cost, `@` for its type of mana, and `%` for the things that it concerns. */
const RULES: Record<NamedRule, string> = {
  ignoresDefender: 'may attack despite defender',
  leastBlockers: "can't be blocked except by # or more creatures",
  lures: 'must be blocked by every able creature',
  assignsNothing: 'assign no combat damage',
  mayIgnoreBlockers: 'may assign combat damage as though unblocked',
  goaded: 'be goaded',
  cantCrew: "can't crew Vehicles",
  cantBlockAlone: "can't block alone",
  keepsDamage: 'keep damage through cleanup steps',
  withers: 'be dealt damage as though its source had wither',
  recolorsMana: 'produce mana of the chosen color in place of other colors',
  skipsExtraTurns: 'skip extra turns',
  crewsHarder: 'crew and saddle as though with # more power',
  doesNotUntap: "can't untap during the untap step",
  mayStayTapped: 'may stay tapped during the untap step',
  untapsWithOthers: "untap during each other player's untap step",
  cantActivate: "can't have abilities activated",
  cantActivateButMana: "can't have abilities activated, other than mana abilities",
  cantRegenerate: "can't be regenerated",
  noMana: "can't be paid for with mana",
  cantBeCast: "can't be cast",
  anyMana: 'may be paid for with mana of any type',
  abilityCost: 'have the generic cost of activated abilities changed by #',
  noMaximumHand: 'have no maximum hand size',
  cantLose: "can't lose the game",
  lifeFloor: "can't fall below # life because of damage",
  keepsAttachments: 'keep % attached despite this protection',
  abilityCostToOne:
    'have the generic cost of activated abilities changed by #, to no less than one mana',
  abilityCostToOneButMana:
    'have the generic cost of activated abilities, other than mana abilities, changed by #, to no less than one mana',
  cantWin: "can't win the game",
  seenInExile: 'may be looked at by you',
  seesTopCard: "may look at that library's top card any time",
  showsTopCard: "play with that library's top card revealed",
  skipsDraw: 'skip each draw step',
  skipsCombat: 'skip the next combat phase',
  skipsTurn: 'skip the next turn',
  skipsUntap: 'skip the next untap step',
  controlledNextTurn: 'be controlled by you during their next turn',
  controlledNextCombat: 'be controlled by you during their next combat phase',
  controlledInSearch: 'be controlled by you while searching that library',
  exilesFinds:
    'exile the cards they find in that library, which you may play with mana as though of any color',
  boastsTwice: 'may boast twice each turn',
  skipsMainPhases: 'skip each main phase',
  skipsCombatPhases: 'skip each combat phase',
  loyaltyTwice: 'may use loyalty abilities twice each turn',
  cantActivateLoyalty: "can't use loyalty abilities",
  showsHand: 'play with that hand revealed',
  mostAttackers: "can't be attacked by more than # creatures each combat",
  endsBeingACopy: 'be a copy',
  blocksMore: 'may block # more creatures each combat',
  mostBlocking: "can't block if that would make more than # blockers",
  bands: 'may attack in a band',
  attackTax: "can't attack % unless their controller pays {#} for each of those creatures",
  blockTax: "can't block unless their controller pays {#} for each of those creatures",
  hexproofFrom: "can't be targeted by your opponents with %",
  untargetable: "can't be targeted by %",
  protection: 'have protection from %',
  ignoresHexproof: 'may be targeted despite hexproof',
  cantTurnFaceUp: "can't be turned face up",
  abilityCostButMana:
    'have the generic cost of activated abilities, other than mana abilities, changed by #',
  anyColor: 'may use mana as though it were mana of any color',
  anyColorForAbilities: 'may have activated abilities paid for as though with mana of any color',
  leastCost: 'cost at least # mana to cast',
  quickAbilities: 'may have activated abilities activated any time you could cast an instant',
  hastyAbilities: 'may have abilities activated as though with haste',
  multipliesMana: 'produce # times as much when tapped for mana',
  dampensMana: 'produce {C} when tapped for two or more mana',
  drawsTargets:
    "must be among the targets of your opponents' spells and activated abilities, if able",
  noLegendRule: 'ignore the "legend rule"',
  cantSearch: "can't search libraries",
  cantSearchByOwnEffects: "can't search that library because of spells or abilities they control",
  searchesTop: 'search only the top # cards of a library',
  cantPlayLands: "can't play lands",
  cantPayLife: "can't pay life to cast spells or activate abilities",
  cantPayBySacrifice: "can't sacrifice % to cast spells or activate abilities",
  otherSpellCost: 'may pay $ rather than the mana cost of %',
  freeAbilities: 'may pay {0} rather than the cost of activated abilities',
  paysLifeForMana: 'may pay 2 life for each @ in a cost',
  unlimitedLands: 'may play any number of lands each turn',
  taxedInLife: 'cost 2 life, rather than {2}, for each earlier casting from the command zone',
  cantBeCopied: "can't be copied",

  castWithRider: 'be cast on these terms:',
  votesAgain: 'may vote an additional time',
  handSize: 'have a maximum hand size of #',
  handSizeChange: 'have a maximum hand size that is changed by #',
  keepsMana: 'keep unspent mana as steps and phases end',
  extraLoyalty: 'may activate one more loyalty ability of each planeswalker each turn',
  repeatsRooms: 'have room abilities trigger an additional time',
  convertsMana: 'keep mana instead of losing it, and it becomes @',
  untapsAtMost: "can't untap more than # of % during their untap steps",
};

const NOT_OF_SOURCES: readonly NamedRule[] = [
  'attackTax',
  'untapsAtMost',
  'cantPayBySacrifice',
  'otherSpellCost',
];

export function ruleText(
  scope: PrintScope,
  { what, rule, by, count = 0, label, cost, oncePerTurn, rider }: StaticOf<'rule'>,
): string {
  const provisos =
    what.select === 'among' && what.of.select === 'you'
      ? what.filter.flatMap((test) => (test.test === 'holds' ? [test.condition] : []))
      : [];
  const hasProvisos = what.select === 'among' && provisos.length === what.filter.length;
  const subject = noun(scope, hasProvisos ? what.of : what, { quantity: 'bare', subject: true });
  if (rule === 'ignoresHexproof' && by)
    return words(subject.text, 'may be targeted by you despite hexproof');
  const wording =
    rule === 'recolorsMana' && label
      ? `produce ${count ? 'just one' : 'only'} {${label}} when tapped for mana`
      : RULES[rule];
  const phrase = wording
    .replace('# more', count === 0 ? 'any number of' : '# more')
    .replace('{#}', cost?.mana ?? '{#}')
    .replace('#', () => numeral(scope, count))
    .replace('@', `{${label}}`)
    .replace('as though with mana', label ? `with {${label}} as though it were mana` : '$&')
    .replace('$', () => `"${costText(scope, cost!) || '{0}'}"`)
    .replace('activate abilities', words('activate', label, 'abilities'))
    .replace(/that (?=library|hand)/, what.select === 'you' ? 'your ' : 'their ')
    .replace(/their next turn$/, (turn) => words(turn, label && '(an extra turn follows it)'))
    .replace(
      'activated abilities',
      `${(rule !== 'anyColorForAbilities' && label) || 'activated'} abilities`,
    );
  const head = NOT_OF_SOURCES.includes(rule) ? undefined : 'source';
  const things = (): string =>
    by?.length ? described(scope, by, { quantity: 'bare', head }).text : 'anything';
  const whole = phrase.replace('%', things).replace('unspent', words('unspent', label));
  const hasSaidBy = phrase.includes('%');
  if (rider) scope.referents.set(rider.ref, { key: scope.newKey(), head: 'spell', many: false });
  return words(
    subject.text,
    inflect(whole, subject),
    rider && blockText(scope, rider.effects),
    oncePerTurn && 'once each turn',
    hasProvisos && `if ${conditionText(scope, { check: 'all', of: provisos })}`,
    by &&
      !hasSaidBy &&
      `${rule === 'abilityCost' ? 'if a target' : 'that'} ${predicates(scope, by, { plural: false })}`,
  );
}
