/** Sums up a board's abilities and effects, so that a rule can tell at a glance that none concerns it. */
import type { NamedRule } from '../../model/definition/index.ts';
import { appended, NONE } from '../../state/lists.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import type { Board } from './board.ts';

const BEARS_ON_OPTIONS = RuleKind.Cost | RuleKind.Flash | RuleKind.ExtraLands | RuleKind.Named;

const REPRICE_ABILITIES: readonly NamedRule[] = [
  'abilityCost',
  'abilityCostButMana',
  'abilityCostToOne',
  'abilityCostToOneButMana',
  'anyColor',
  'anyColorForAbilities',
  'freeAbilities',
  'paysLifeForMana',
];
const BAR_ABILITIES: readonly NamedRule[] = [
  'cantActivate',
  'cantActivateButMana',
  'cantPayLife',
  'cantPayBySacrifice',
];
const CHANGE_MANA: readonly NamedRule[] = [
  'multipliesMana',
  'dampensMana',
  'recolorsMana',
  'hastyAbilities',
];

export function summarize(board: Board): void {
  board.optionsRead = board.manaRead = 0;
  summarizeTriggers(board);
  summarizeRules(board);
  board.replaces = 0;
  for (const { rule } of board.replacers) {
    board.replaces |= rule.pattern.bits;
    // CR 614.17b: what is forbidden cannot pay a cost.
    board.optionsRead |= rule.reads;
  }
}

function summarizeTriggers(board: Board): void {
  board.hears = board.looksBack = 0;
  board.copiesMana = board.hasStateTriggers = false;
  for (const { rule } of board.triggers) {
    board.hears |= rule.hears;
    board.looksBack |= rule.looksBack;
    board.copiesMana ||= rule.copiesMana;
    board.hasStateTriggers ||= rule.state !== null;
    board.manaRead |= rule.manaReads;
  }
}

function summarizeRules(board: Board): void {
  board.ruleKinds = 0;
  board.named = NONE;
  board.barsAbilities = board.repricesAbilities = board.changesMana = false;
  for (const { rule } of board.rules) {
    const { kind, name, reads } = rule;
    board.ruleKinds |= kind;
    if (kind & BEARS_ON_OPTIONS) board.optionsRead |= reads;
    if (name === null) continue;
    if (!board.named.includes(name)) board.named = appended(board.named, name);
    const bars = BAR_ABILITIES.includes(name);
    board.barsAbilities ||= bars;
    board.repricesAbilities ||= REPRICE_ABILITIES.includes(name);
    board.changesMana ||= CHANGE_MANA.includes(name);
    if (bars || REPRICE_ABILITIES.includes(name) || CHANGE_MANA.includes(name))
      board.manaRead |= reads;
  }
}
