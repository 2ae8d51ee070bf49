/** The parts of a game that a definition can read, so that a write drops only the indexes that read it. */
import type { Amount, Condition, Selector, Status, Test } from '../model/definition/index.ts';
import { walk } from '../model/definition/walk.ts';
import type { ZoneName } from '../model/words.ts';
import { parseZone, type Zone } from '../state/zones.ts';

export enum Aspect {
  Nothing = 0,
  /** Any change to a permanent or a player that the next three do not cover. */
  Board = 1 << 0,
  /** Counters, attachments and the effects that change characteristics. */
  Layers = 1 << 1,
  /** Delayed triggers, and the other effects of resolved spells and abilities. */
  Lasting = 1 << 2,
  /** Which permanents there are, and whether one that came or went had abilities in force. */
  Permanents = 1 << 3,
  InForce = 1 << 4,
  // The contents of the other zones.
  Library = 1 << 5,
  Hand = 1 << 6,
  Graveyard = 1 << 7,
  Stack = 1 << 8,
  /** With the command zone. */
  Exile = 1 << 9,
  Zones = Library | Hand | Graveyard | Stack | Exile,
  Tapped = 1 << 10,
  Combat = 1 << 11,
  Life = 1 << 12,
  Mana = 1 << 13,
  /** Whose turn it is, and what has come under whose control since it began. */
  Timing = 1 << 14,
  Step = 1 << 15,
  History = 1 << 16,
  Knowledge = 1 << 17,
  /** What no definition reads, such as damage and lands played. */
  Other = 1 << 18,
  // The layers write these. They decide which effects can depend on each other (CR 613.8a).
  Control = 1 << 19,
  Types = 1 << 20,
  Colors = 1 << 21,
  Abilities = 1 << 22,
  Size = 1 << 23,
  All = (1 << 24) - 1,
}

const ZONE_ASPECTS: readonly Aspect[] = [
  Aspect.Library,
  Aspect.Hand,
  Aspect.Graveyard,
  Aspect.Permanents,
  Aspect.Stack,
  Aspect.Exile,
  Aspect.Exile,
  Aspect.Nothing,
];

export function aspectOfZone(zone: Zone): Aspect {
  return ZONE_ASPECTS[zone]!;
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
  blocks: Aspect.Combat | Aspect.Permanents,
  blockedBy: Aspect.Combat | Aspect.Permanents,
  attachedTo: Aspect.Permanents,
  bears: Aspect.Permanents,
  marked: Aspect.Nothing,
  holds: Aspect.Nothing,
  counter: Aspect.Nothing,
  chosen: Aspect.Types | Aspect.Colors,
  shares: Aspect.Types | Aspect.Colors,
  linked: Aspect.Exile | Aspect.Timing,
  cast: Aspect.Nothing,
  cameFrom: Aspect.Nothing,
  paid: Aspect.Nothing,
  spent: Aspect.Nothing,
  produces: Aspect.Abilities | Aspect.Permanents,
  manaCost: Aspect.Nothing,
  convoked: Aspect.Nothing,
  targetable: Aspect.All,
  material: Aspect.Exile,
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
  unblocked: Aspect.Combat | Aspect.Step,
  modified: Aspect.Control | Aspect.Types | Aspect.Permanents,
  recent: Aspect.Step,
  sick: Aspect.Timing | Aspect.Abilities,
  hasAdventure: Aspect.Nothing,
  commander: Aspect.Nothing,
  outside: Aspect.Nothing,
  doubleFaced: Aspect.Nothing,
  goaded: Aspect.Lasting | Aspect.Permanents | Aspect.Size,
  inAttack: Aspect.Combat,
  hasX: Aspect.Nothing,
  repeatsSymbol: Aspect.Nothing,
  hasNoAbilities: Aspect.Abilities | Aspect.Types,
  loyaltyAbility: Aspect.Nothing,
  hasActivatedAbility: Aspect.Abilities,
  hasTapAbility: Aspect.Abilities,
  hasManaAbility: Aspect.Abilities,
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
  activations: Aspect.History,
  sum: Aspect.Nothing,
  times: Aspect.Nothing,
  difference: Aspect.Nothing,
  kinds: Aspect.Types | Aspect.Size,
  devotion: Aspect.Control | Aspect.Permanents,
  party: Aspect.Types | Aspect.Control | Aspect.Permanents,
  commonType: Aspect.Types,
  spent: Aspect.Nothing,
  paid: Aspect.Nothing,
  share: Aspect.Nothing,
  secretNumber: Aspect.Nothing,
  player: Aspect.Timing | Aspect.Mana | Aspect.Life | Aspect.History,
  half: Aspect.Nothing,
  greatest: Aspect.Nothing,
  if: Aspect.Nothing,
  commanderCasts: Aspect.History,
  chosenNumber: Aspect.Nothing,
  asCast: Aspect.Nothing,
  mutations: Aspect.Nothing,
  symbols: Aspect.Nothing,
  xOf: Aspect.Nothing,
  basePower: Aspect.Size,
  exponential: Aspect.Nothing,
  quotient: Aspect.Nothing,
};

const CHECKS: Record<Condition['check'], number> = {
  compare: Aspect.Nothing,
  exists: Aspect.Nothing,
  did: Aspect.Nothing,
  turn: Aspect.Timing,
  step: Aspect.Step | Aspect.Combat,
  daytime: Aspect.Nothing,
  chose: Aspect.Nothing,
  rivalCrowned: Aspect.Stack,
  announced: Aspect.Stack,
  attackedLastCombat: Aspect.Step,
  stepsLeft: Aspect.Step,
  outsideIdentity: Aspect.Control,
  attackedLastTurn: Aspect.Timing,
  not: Aspect.Nothing,
  all: Aspect.Nothing,
  any: Aspect.Nothing,
};

const SELECTORS: Record<Selector['select'], number> = {
  self: Aspect.Nothing,
  you: Aspect.Control,
  bound: Aspect.Nothing,
  all: Aspect.Nothing,
  among: Aspect.Nothing,
  choice: Aspect.Nothing,
  controller: Aspect.Control,
  owner: Aspect.Nothing,
  defending: Aspect.Combat | Aspect.Step,
  attached: Aspect.Nothing,
  targets: Aspect.Stack,
  attacked: Aspect.Combat,
  source: Aspect.Nothing,
  paidWith: Aspect.Nothing,
  activePlayer: Aspect.Timing,
  neighbor: Aspect.Control,
  paired: Aspect.Permanents,
  noted: Aspect.Permanents,
  latest: Aspect.Nothing,
  past: Aspect.History,
  chosenPlayer: Aspect.Nothing,
  giver: Aspect.Nothing,
  top: Aspect.Library,
  topOfGraveyard: Aspect.Graveyard,
  union: Aspect.Nothing,
  candidate: Aspect.Nothing,
};

/** Everything that a piece of a definition may read when it is evaluated. */
export function aspectsRead(definition: unknown): number {
  let aspects = 0;
  walk(definition, (node) => {
    if ('test' in node) aspects |= TESTS[node.test as Test['test']];
    if ('status' in node) aspects |= STATUSES[node.status as Status];
    if ('measure' in node) aspects |= MEASURES[node.measure as keyof typeof MEASURES];
    if ('check' in node) aspects |= CHECKS[node.check as Condition['check']];
    if ('select' in node) aspects |= SELECTORS[node.select as Selector['select']];
    if (node.test === 'zone') aspects |= aspectOfZone(parseZone(node.zone as ZoneName));
    if (node.change === 'borrow') aspects |= Aspect.Abilities;
    if (node.mainPhase === true) aspects |= Aspect.Step;
  });
  // CR 604.3: the size of a card in another zone may be defined by anything.
  const sizesCards = aspects & Aspect.Size && aspects & (Aspect.Zones & ~Aspect.Stack);
  return sizesCards ? aspects | Aspect.Zones | Aspect.Permanents | Aspect.Life : aspects;
}
