/** What a continuous effect reads, so that only a write to that drops the derived board. */
import type { Amount, Condition, Status, Test } from '../model/definition/index.ts';
import { walk } from '../model/definition/walk.ts';

export enum Aspect {
  Nothing = 0,
  /** What no continuous effect reads, such as damage, lands played and who knows a card. */
  Other = 1 << 13,
  /** Which permanents and effects there are, and their counters and attachments. Always read. */
  Board = 1 << 0,
  Tapped = 1 << 1,
  Combat = 1 << 2,
  /** The contents of the zones other than the battlefield. */
  Zones = 1 << 3,
  Life = 1 << 4,
  Timing = 1 << 5,
  History = 1 << 6,
  // The layers write these. They decide which effects can depend on each other (CR 613.8a).
  Control = 1 << 7,
  Types = 1 << 8,
  Colors = 1 << 9,
  Abilities = 1 << 10,
  Size = 1 << 11,
  Mana = 1 << 12,
  /** A permanent that no effect concerns came or went, which leaves the board as it is. */
  Permanents = 1 << 14,
  All = (1 << 15) - 1,
}

const TESTS: Record<Test['test'], number> = {
  player: Aspect.Nothing,
  opponent: Aspect.Nothing,
  zone: Aspect.Nothing,
  type: Aspect.Types,
  supertype: Aspect.Types,
  subtype: Aspect.Types,
  color: Aspect.Colors,
  keyword: Aspect.Abilities,
  named: Aspect.Nothing,
  status: Aspect.Nothing,
  controller: Aspect.Control,
  owner: Aspect.Nothing,
  is: Aspect.Nothing,
  attacking: Aspect.Combat,
  compare: Aspect.Nothing,
  blocks: Aspect.Combat,
  blockedBy: Aspect.Combat,
  attachedTo: Aspect.Nothing,
  bears: Aspect.Nothing,
  marked: Aspect.Nothing,
  holds: Aspect.Nothing,
  counter: Aspect.Nothing,
  chosen: Aspect.Types | Aspect.Colors,
  shares: Aspect.Types | Aspect.Colors,
  linked: Aspect.Zones | Aspect.Timing,
  cast: Aspect.Nothing,
  cameFrom: Aspect.Nothing,
  paid: Aspect.Nothing,
  spent: Aspect.Nothing,
  not: Aspect.Nothing,
  any: Aspect.Nothing,
};

const STATUSES: Record<Status, number> = {
  tapped: Aspect.Tapped,
  faceUp: Aspect.Nothing,
  attacking: Aspect.Combat,
  blocking: Aspect.Combat,
  blocked: Aspect.Combat,
  token: Aspect.Nothing,
  card: Aspect.Nothing,
  permanent: Aspect.Types,
  spell: Aspect.Nothing,
  activatedAbility: Aspect.Nothing,
  triggeredAbility: Aspect.Nothing,
  colorless: Aspect.Colors,
  monocolored: Aspect.Colors,
  multicolored: Aspect.Colors,
  singleTarget: Aspect.Nothing,
  new: Aspect.Timing,
  unblocked: Aspect.Combat | Aspect.Timing,
  modified: Aspect.Control | Aspect.Types,
  recent: Aspect.Timing,
  sick: Aspect.Timing | Aspect.Abilities,
  hasAdventure: Aspect.Nothing,
  commander: Aspect.Nothing,
};

const MEASURES: Record<Exclude<Amount, number>['measure'], number> = {
  x: Aspect.Nothing,
  bound: Aspect.Nothing,
  count: Aspect.Nothing,
  stat: Aspect.Size,
  colors: Aspect.Colors,
  life: Aspect.Life,
  counters: Aspect.Nothing,
  history: Aspect.History,
  resolutions: Aspect.History,
  sum: Aspect.Nothing,
  times: Aspect.Nothing,
  difference: Aspect.Nothing,
  kinds: Aspect.Types | Aspect.Size,
  devotion: Aspect.Control,
  party: Aspect.Types | Aspect.Control,
  spent: Aspect.Nothing,
  paid: Aspect.Nothing,
  share: Aspect.Nothing,
  player: Aspect.Timing | Aspect.Mana | Aspect.Life,
  half: Aspect.Nothing,
};

const CHECKS: Record<Condition['check'], number> = {
  compare: Aspect.Nothing,
  exists: Aspect.Nothing,
  did: Aspect.Nothing,
  turn: Aspect.Timing,
  step: Aspect.Timing,
  daytime: Aspect.Nothing,
  chose: Aspect.Nothing,
  not: Aspect.Nothing,
  all: Aspect.Nothing,
  any: Aspect.Nothing,
};

/** Everything that a piece of a definition may read when it is evaluated. */
export function aspectsRead(definition: unknown): number {
  let aspects = 0;
  walk(definition, (node) => {
    if ('test' in node) aspects |= TESTS[node.test as Test['test']];
    if ('status' in node) aspects |= STATUSES[node.status as Status];
    if ('measure' in node) aspects |= MEASURES[node.measure as keyof typeof MEASURES];
    if ('check' in node) aspects |= CHECKS[node.check as Condition['check']];
    if (node.test === 'zone' && node.zone !== 'battlefield') aspects |= Aspect.Zones;
    if (node.select === 'top' || node.select === 'targets') aspects |= Aspect.Zones;
    if (node.select === 'activePlayer') aspects |= Aspect.Timing;
    if (node.select === 'attacked' || node.select === 'defending') aspects |= Aspect.Combat;
    if (node.select === 'you' || node.select === 'controller') aspects |= Aspect.Control;
  });
  return aspects;
}
