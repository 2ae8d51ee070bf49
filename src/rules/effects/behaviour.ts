/** What a kind of effect must say about itself. */
import type { Effect, EffectOf } from '../../model/definition/index.ts';
import type { Entity } from '../../model/ids.ts';
import type { Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import type { LastingEffect } from '../../state/state.ts';
import type { Measure } from '../references/amounts.ts';
import type { Weigh } from '../references/choice.ts';
import type { Check } from '../references/conditions.ts';
import type { Select } from '../references/selectors.ts';
import type { Rules } from '../rules.ts';

/** What an effect acted on, how much it did, or whether it was done. */
export type Outcome = readonly Entity[] | number | boolean;

/** What paying a cost does to an object, as far as other parts of the payment care. */
export enum Claim {
  /** It must still be there when this part is paid. */
  Keep = 1 << 0,
  Tap = 1 << 1,
  Remove = 1 << 2,
}

/** The objects that an effect takes when it is a cost. */
export interface Need {
  readonly effect: Effect;
  readonly candidates: Select;
  readonly count: Measure;
  readonly claim: number;
  /** With this, `count` is a total to reach. */
  readonly weigh?: Weigh | null;
  /** The player has no say in which objects it takes. */
  readonly isFixed?: boolean;
}

export interface Branch {
  readonly effects: readonly Effect[];
  readonly outcome: boolean;
}

export type Behaviour = {
  /** Whether it can be done in full, as a cost or an option must be (CR 118.3, 608.2d). */
  readonly possible?: Check;
  readonly need?: Need;
  /** Decides which effects follow, so that several players can decide before any of them acts. */
  readonly branch?: (game: Rules, frame: Frame) => Branch;
  /** For an effect that makes tokens, whose outcome is not in its own commands but in those that follow from them. */
  readonly creation?: {
    readonly commands: (game: Rules, frame: Frame) => readonly Command[];
    readonly created: (game: Rules, frame: Frame, performed: readonly Command[]) => Outcome;
  };
  /** The continuous effects that it would begin, so that several are measured before any applies. */
  readonly beginnings?: (game: Rules, frame: Frame) => readonly LastingEffect[];
} & (
  | { readonly run: (game: Rules, frame: Frame) => Outcome }
  /** An effect that is one batch of commands can be done for several players at once. */
  | { readonly commands: (game: Rules, frame: Frame) => Command[] }
);

export type Loaders<Name extends Effect['effect']> = {
  readonly [Each in Name]: (effect: EffectOf<Each>) => Behaviour;
};
