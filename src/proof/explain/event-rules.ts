/** The rule under which each event happens. */
import { hasTakenLethalDamage } from '../../engine/modules/commander.ts';
import type { GameEvent } from '../../model/view.ts';
import type { Rules } from '../../rules/rules.ts';
import { StepKind } from '../../rules/turn/ruleset.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { Kind, type Command } from '../../state/command.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { Stage } from '../../state/state.ts';

type EventOf<Name> = Extract<GameEvent, { type: Name }>;

/** Each step's name in the rules, and its rule. */
export const STEPS_IN_RULES: Partial<Record<string, readonly [name: string, rule: string]>> = {
  untap: ['untap step', '502'],
  upkeep: ['upkeep step', '503'],
  draw: ['draw step', '504'],
  main1: ['first main phase', '505'],
  beginCombat: ['beginning of combat step', '507'],
  declareAttackers: ['declare attackers step', '508'],
  declareBlockers: ['declare blockers step', '509'],
  firstStrikeDamage: ['combat damage step for first strike', '510.4'],
  combatDamage: ['combat damage step', '510'],
  endCombat: ['end of combat step', '511'],
  main2: ['second main phase', '505'],
  end: ['end step', '513'],
  cleanup: ['cleanup step', '514'],
};

const BY_CAUSE: Partial<Record<string, string>> = {
  cast: '601.2a',
  play: '305.1',
  create: '701.7a',
  counter: '701.6a',
  destroy: '701.8a',
  discard: '701.9a',
  mill: '701.17a',
  sacrifice: '701.21a',
  cycle: '702.29a',
  delve: '702.66a',
  plot: '702.170a',
  fail: '608.2b',
  leave: '800.4a',
};

/** By the first words of a keyword action or a designation: how it is told, and its rule. */
const ACTIONS: Record<string, readonly [verb: string, rule: string]> = {
  'win flip': ['wins the flip', '705.2'],
  'lose flip': ['loses the flip', '705.2'],
  roll: ['rolls', '706.1'],
  'phase in': ['phases in', '702.26a'],
  'phase out': ['phases out', '702.26a'],
  'turn face up': ['is turned face up', '708.8'],
  unlock: ['gets an unlocked door:', '709.5c'],
  'fully unlock': ['is fully unlocked', '709.5i'],
  'complete a dungeon': ['completes a dungeon', '309.7'],
  'daytime turns': ['sees day become night, or night become day', '731.1'],
  monarch: ['becomes the monarch', '725.1'],
  initiative: ['takes the initiative', '726.1'],
  scry: ['scries', '701.22a'],
  search: ['searches', '701.23a'],
  surveil: ['surveils', '701.25a'],
  proliferate: ['proliferates', '701.34a'],
  monstrous: ['becomes monstrous', '701.37a'],
  exert: ['is exerted', '701.43a'],
  explore: ['explores', '701.44a'],
  connive: ['connives', '701.50a'],
  waterbend: ['waterbends', '701.67a'],
};

export function wordsOfAction(what: string): readonly [words: string, rule: string] | undefined {
  const name = Object.keys(ACTIONS).find((one) => what === one || what.startsWith(`${one} `));
  if (name === undefined) return undefined;
  const [verb, rule] = ACTIONS[name]!;
  return [verb + what.slice(name.length), rule];
}

const BY_LOSS: Partial<Record<string, string>> = {
  life: '704.5a',
  library: '704.5b',
  poison: '704.5c',
  concession: '104.3a',
  effect: '104.3e',
};

/** CR 120.3: the counters that damage puts on or takes off. */
const BY_COUNTER: Partial<Record<string, string>> = {
  poison: '120.3b',
  loyalty: '120.3c',
  '-1/-1': '120.3d',
  defense: '120.3h',
};

/** An instruction that has no rule of its own is followed as it is written. */
const INSTRUCTION = '608.2c';

/** Whether it is a turn-based action of that step (CR 703). */
export function isTurnBased({ state, step }: Rules, kind: StepKind): boolean {
  return state.stage === Stage.BeginStep && step.kind === kind;
}

function ruleOfMove(
  game: Rules,
  { cause, to }: EventOf<'move'>,
  { before, applied }: Command,
): string {
  if (applied.length > 0 && to !== 'graveyard' && to !== 'battlefield' && cause !== 'draw')
    return '614.6';
  if (cause === 'draw') return isTurnBased(game, StepKind.Draw) ? '504.1' : '121.1';
  if (cause === 'discard' && isTurnBased(game, StepKind.Cleanup)) return '514.1';
  if (cause === 'cease') return hasFlag(before!, Flag.Token) ? '704.5d' : '704.5e';
  if (cause === 'resolve') return before!.base.types & Type.Permanent ? '608.3' : '608.2n';
  return BY_CAUSE[cause] ?? (to === 'exile' ? '701.13a' : '400.7');
}

/** `damage` is what was dealt in the same event, of which this may be a result. */
function ruleOfCounters(game: Rules, command: Command, damage: readonly Command[]): string {
  const { subject, detail } = command;
  const hit = damage.find((one) => one.subject === subject);
  if (detail === 'lore' && isTurnBased(game, StepKind.Main1)) return '714.3c';
  if (hit === undefined) return command.kind === Kind.PutCounters ? '122.6' : '122.1';
  const isToxic = detail === 'poison' && !(game.traits(hit.before!).keywords & Keyword.Infect);
  return isToxic ? '120.3g' : (BY_COUNTER[detail] ?? '122.1');
}

function ruleOfLoss(game: Rules, { reason, player }: EventOf<'lose'>): string {
  return BY_LOSS[reason] ?? (hasTakenLethalDamage(game.state.modules, player) ? '704.6c' : '104.3');
}

export function ruleOfEvent(
  game: Rules,
  event: GameEvent,
  command: Command,
  damage: readonly Command[],
): string {
  switch (event.type) {
    case 'step':
      return STEPS_IN_RULES[event.step]?.[1] ?? '500.1';
    case 'move':
      return ruleOfMove(game, event, command);
    case 'damage':
      return event.combat ? '510.2' : '120.2b';
    case 'gainLife':
      return damage.some(({ source }) => source === command.source) ? '120.3f' : '119.3';
    case 'loseLife':
      if (damage.some(({ subject }) => subject === command.subject)) return '120.3a';
      return game.context.paying === null ? '119.3' : '119.4';
    case 'putCounters':
    case 'removeCounters':
      return ruleOfCounters(game, command, damage);
    case 'tap':
      return game.state.stage === Stage.Attack ? '508.1f' : '701.26a';
    case 'untap':
      return isTurnBased(game, StepKind.Untap) ? '502.3' : '701.26b';
    case 'attach':
      return event.to === null ? '701.3d' : '701.3a';
    case 'action':
      return wordsOfAction(event.what)?.[1] ?? INSTRUCTION;
    case 'lose':
      return ruleOfLoss(game, event);
    default:
      return BY_TYPE[event.type];
  }
}

const BY_TYPE = {
  cast: '601.2i',
  activate: '602.2',
  trigger: '603.3',
  resolve: '608.1',
  copy: '707.10',
  target: '115.1',
  transform: '701.27a',
  attack: '508.1a',
  block: '509.1a',
  blocked: '509.1h',
  control: '613.1b',
  addMana: '106.4',
  reveal: '701.20a',
  choose: '608.2d',
  shuffle: '701.24a',
  mulligan: '103.5',
  cancel: '733.1',
};
