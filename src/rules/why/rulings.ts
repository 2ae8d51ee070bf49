/** What the rules decide between events. Only an observer that explains a game asks to be told. */
import type { ActivatedAbility, TriggeredAbility } from '../../model/definition/index.ts';
import type { Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import type { LastingEffect } from '../../state/state.ts';
import type { Active } from '../board/board.ts';
import type { Replacer } from '../replacement/replacers.ts';

/** How far an ability has come, or why it gets no further. */
export type AbilityFate =
  | 'triggers'
  /** CR 605.4a. */
  | 'triggersAtOnce'
  /** CR 603.4. */
  | 'doesNotTrigger'
  /** CR 603.3d. */
  | 'cannotBeStacked'
  /** CR 608.2a. */
  | 'conditionFails'
  /** CR 608.2b. */
  | 'targetsFail';

export type Ruling =
  | { is: AbilityFate; ability: ActivatedAbility | TriggeredAbility; frame: Frame }
  /** The effect is about to apply to the command (CR 614.6), or forbids it (CR 614.17). */
  | { is: 'replaces'; by: Active<Replacer>; command: Command }
  /** The rules' own replacement effects: flashback, protection and stun counters. */
  | { is: 'rulesReplace'; command: Command }
  /** CR 702.12b. */
  | { is: 'destroying'; permanents: readonly GameObject[] }
  /** CR 704.3: these are about to be performed. */
  | { is: 'stateBasedActions'; commands: readonly Command[] }
  /** CR 611.2. */
  | { is: 'effectsBegin' | 'effectsEnd'; effects: readonly LastingEffect[] };
