/** The form in which the rules read a ruleset. */
import type { Ruleset, StepRules } from '../../model/ruleset.ts';
import { isOneOf, STEPS, ZONES, type StepName } from '../../model/words.ts';
import { Zone } from '../../state/zones.ts';
import type { Extension } from '../extension.ts';

/** In the order of `STEPS`. */
export enum StepKind {
  Untap,
  Upkeep,
  Draw,
  Main1,
  BeginCombat,
  DeclareAttackers,
  DeclareBlockers,
  FirstStrikeDamage,
  CombatDamage,
  EndCombat,
  Main2,
  End,
  Cleanup,
  /** It has no turn-based actions. */
  Other,
}

export interface TurnStep {
  readonly name: string;
  readonly phase: string;
  readonly like: StepName | undefined;
  readonly kind: StepKind;
  /** Whether the game stops in it at all, for actions or for triggers. */
  readonly priority: boolean;
  readonly actions: boolean;
  readonly triggers: boolean;
  readonly isMain: boolean;
  readonly isCombat: boolean;
}

type Thresholds = readonly (readonly [counter: string, count: number])[];

export interface CompiledRuleset {
  readonly definition: Ruleset;
  readonly steps: readonly TurnStep[];
  readonly extension: Extension | null;
  /** Whether a player's options may be other than Magic's. */
  readonly changesOptions: boolean;
  /** Whether some kind of action is not allowed at all. */
  readonly barsActions: boolean;
  readonly losingCounters: Thresholds;
  readonly winningCounters: Thresholds;
  /** The hidden zones that are laid open, and whether to everyone or just to their owner. */
  readonly openZones: readonly (readonly [Zone, boolean])[];
  readonly addedZones: readonly string[];
}

function compileStep({ name, phase, like: given, actions, triggers }: StepRules): TurnStep {
  const like = given ?? STEPS.find((one) => one === name);
  const kind: StepKind = like === undefined ? StepKind.Other : STEPS.indexOf(like);
  const isMain = kind === StepKind.Main1 || kind === StepKind.Main2;
  const isCombat = kind >= StepKind.BeginCombat && kind <= StepKind.EndCombat;
  // CR 514.3a: if a cleanup step stops, it is for both.
  const isCleanup = kind === StepKind.Cleanup && !actions && !triggers;
  return {
    name,
    phase,
    like,
    kind,
    priority: actions || triggers,
    actions: actions || isCleanup,
    triggers: triggers || isCleanup,
    isMain,
    isCombat,
  };
}

const KINDS_OF_ACTION = 4;

export function compileRuleset(definition: Ruleset, extension: Extension | null): CompiledRuleset {
  const steps = definition.steps.map(compileStep);
  const { hand, library } = definition.zones;
  const openZones: [Zone, boolean][] = [];
  if (hand!.visibleTo === 'everyone') openZones.push([Zone.Hand, true]);
  if (library!.visibleTo !== 'nobody')
    openZones.push([Zone.Library, library!.visibleTo === 'everyone']);
  const thresholds = (counters: Record<string, number>): Thresholds =>
    Object.entries(counters).filter(([, count]) => count > 0);
  const barsActions = new Set(definition.actions).size < KINDS_OF_ACTION;
  const isNarrower =
    !definition.priority ||
    barsActions ||
    steps.some(({ priority, actions }) => priority && !actions);
  return {
    definition,
    steps,
    extension,
    changesOptions: isNarrower || extension !== null,
    barsActions,
    losingCounters: thresholds(definition.lose.counters),
    winningCounters: thresholds(definition.win.counters),
    openZones,
    addedZones: Object.keys(definition.zones).filter((name) => !isOneOf(ZONES, name)),
  };
}
