import type { StepName } from './words.ts';

export interface StepRules {
  /** Cards and scenarios know the step by this name. */
  name: string;
  /** Consecutive steps with the same phase form one phase. */
  phase: string;
  /** The built-in step whose turn-based actions (CR 703) it has. */
  like: StepName;
  /** Whether players receive priority in it. */
  priority: boolean;
}

/** The adjustable parts of the rules, as data. */
export interface Ruleset {
  name: string;
  players: { min: number; max: number };
  startingLife: number;
  startingHand: number;
  maximumHand: number;
  landsPerTurn: number;
  poisonToLose: number;
  mulligan: 'london' | 'none';
  steps: StepRules[];
}
