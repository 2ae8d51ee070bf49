/** All that an observation is made from. No other part of the encoder can reach the state. */
import { describeQuestion } from '../../engine/decisions.ts';
import { viewObject } from '../../engine/object-view.ts';
import type { Position } from '../../engine/position.ts';
import type { Viewer } from '../../engine/view.ts';
import type { Decision, Handle } from '../../model/decisions.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { ObjectView, View } from '../../model/view.ts';
import type { Option } from '../../rules/question.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import type { RecentEvent } from '../recent.ts';
import type { EncodedEvent } from './events.ts';
import { remainingFor, type Remaining } from './library.ts';

/** A game as an environment stands in it. */
export interface Standpoint {
  readonly position: Position;
  /** The positions of the options that are shown. */
  readonly offered: readonly number[];
  readonly recent: readonly RecentEvent[];
}

export class Sight {
  readonly view: View;
  /** Only if it is the viewer's. */
  readonly decision: Decision | null;
  /** How many picks of a series the viewer has made. */
  readonly picked: number;
  readonly #position: Position;
  readonly #recent: readonly RecentEvent[];
  readonly #options: readonly Option[] = NONE;

  constructor(standpoint: Standpoint, viewer: Viewer, isStopped: boolean) {
    const { live, question } = standpoint.position;
    this.view = viewer.follow(live).view(question);
    const isAsked = question?.player === this.view.viewer && !isStopped;
    this.decision = isAsked ? describeQuestion(live, question, false) : null;
    if (this.decision !== null) {
      const { offered } = standpoint;
      const { options } = this.decision;
      this.#options = offered.map((option) => question!.options[option]!);
      this.decision.options = offered.map((option) => options[option]!);
    }
    this.picked = isAsked ? question.picked : 0;
    this.#position = standpoint.position;
    this.#recent = standpoint.recent;
  }

  /** Newest first. */
  get events(): EncodedEvent[] {
    const bit = 1 << this.view.viewer;
    return this.#recent.map(({ knownBy, known, unknown }) => (knownBy & bit ? known : unknown));
  }

  get library(): Remaining {
    return remainingFor(this.#position.live, this.view.viewer as PlayerId);
  }

  /**
   * An object that the decision names but the view does not hold: a card that a search shows, or
   * the source of an ability that has left its zone.
   */
  named(handle: Handle): ObjectView | undefined {
    const { live } = this.#position;
    const object = live.recall(this.#idOf(handle));
    if (object === undefined) return undefined;
    // Combat no longer has a record of what has left it.
    const shown = hasFlag(object, Flag.InCombat)
      ? { ...object, flags: object.flags & ~Flag.InCombat }
      : object;
    return viewObject(live, this.view.viewer as PlayerId, shown);
  }

  #idOf(handle: Handle): ObjectId {
    const { source, subject, options } = this.decision!;
    const question = this.#position.question!;
    if (source?.object === handle) return question.source;
    if (subject?.object === handle) return question.subject;
    const index = options.findIndex((option) => 'object' in option && option.object === handle);
    return this.#options[index]!.entity as ObjectId;
  }
}
