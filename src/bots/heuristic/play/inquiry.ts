/** A decision, together with the spell or ability that it belongs to. */
import type { Action, Decision } from '../../../model/decisions.ts';
import type { Instructions } from '../../../model/definition/index.ts';
import type { ObjectView } from '../../../model/view.ts';
import type { Loop } from '../loops/loop.ts';
import { asObject, type BotBoard } from '../reading/board.ts';
import { CROWD, shortlist } from '../reading/crowd.ts';
import { profileOf, type Place, type Profile } from '../reading/profile.ts';
import { ValueScope } from '../reading/scope.ts';
import type { Memory } from './memory.ts';

export class Inquiry {
  readonly board: BotBoard;
  readonly decision: Decision;
  readonly memory: Memory;
  readonly source: ObjectView | undefined;
  /** The loop that the answer should leave. */
  readonly loop: Loop | undefined;
  private readonly top: ObjectView | undefined;

  constructor(board: BotBoard, decision: Decision, memory: Memory, loop: Loop | undefined) {
    this.loop = loop;
    this.board = board;
    this.decision = decision;
    this.memory = memory;
    this.top = board.view.stack.at(-1);
    const { source } = decision;
    const played = memory.played?.name === source?.name ? memory.played : undefined;
    this.source = source && (board.find(source.object) ?? board.findLike(source.name) ?? played);
  }

  /** A fresh scope, with what has been announced so far. */
  scope(): ValueScope {
    const { board, source, top, memory } = this;
    const scope = new ValueScope(board, source, source?.controller ?? board.me);
    scope.x = memory.x ?? top?.announced?.x ?? 0;
    scope.paid = memory.paid;
    scope.isCast =
      source !== undefined && source.announced === null && board.view.stack.includes(source);
    return scope;
  }

  /** A scope for a question that is asked while the top of the stack resolves. */
  resolvingScope(): ValueScope {
    const scope = this.scope();
    const announced = this.top?.announced;
    const ability = this.top?.abilities.find((one) => 'effects' in one);
    if (!announced || !ability || !('effects' in ability)) return scope;
    for (const effect of ability.effects ?? []) {
      const isShown = effect.effect === 'look' || effect.effect === 'reveal';
      if (!isShown || effect.what.select !== 'top' || effect.as === undefined) continue;
      const count = scope.amount(effect.what.count);
      const seen = this.board.self.library.filter(({ depth }) => depth < count);
      scope.bound[effect.as] = seen.map(({ card }) => card);
    }
    this.board.seat.bindings(this.top).forEach((things, ref) => {
      if (things) scope.bound[ref] = things;
    });
    return scope;
  }

  place(key: unknown): Place | undefined {
    return this.lookUp(({ places }) => places.get(key));
  }

  /** The instructions that a list of effects is the whole of. */
  instructions(effects: unknown): Instructions | undefined {
    return this.lookUp(({ instructions }) => instructions.get(effects));
  }

  private lookUp<Found>(find: (profile: Profile) => Found | undefined): Found | undefined {
    for (const object of [this.source, this.top, this.memory.played]) {
      const found = object && find(profileOf(object));
      if (found) return found;
    }
    return undefined;
  }

  /** The position of the option with the greatest value. Loops come first. */
  best(value: (option: Action, position: number) => number): number {
    const { board, decision, memory, loop } = this;
    if (memory.forced !== undefined) return memory.forced;
    const planned = loop ? -1 : (memory.routine?.pick(board, decision) ?? -1);
    if (planned >= 0) return planned;
    const values = this.valuesOf(value);
    memory.weigh = () => values;
    if (loop) return loop.wayOut(board, decision.options, values);
    return Math.max(0, values.indexOf(Math.max(...values)));
  }

  /** An option that is left off the shortlist has the least of values. */
  private valuesOf(value: (option: Action, position: number) => number): number[] {
    const { options } = this.decision;
    if (options.length <= CROWD || !this.board.isCrowded) return options.map(value);
    const values = options.map(() => -Infinity);
    const objects = options.map((option) => asObject(this.board.thing(option)));
    for (const position of shortlist([...options.keys()], (one) => objects[one]))
      values[position] = value(options[position]!, position);
    return values;
  }
}
