/** A way to play one turn: as the heuristic does, but for a few answers. It fits any world. */
import type { Situation } from '../../engine/bot.ts';
import type { Action } from '../../model/decisions.ts';
import { roleMask } from '../heuristic/effects/entry.ts';
import { decide, follow } from '../heuristic/index.ts';
import type { Memory } from '../heuristic/play/memory.ts';
import { BotBoard, asObject } from '../heuristic/reading/board.ts';
import { profileOf } from '../heuristic/reading/profile.ts';

/** An answer that is given in place of the heuristic's, as soon as it is on offer. */
export interface Departure {
  /** The decisions that come before it, at the least. */
  readonly after: number;
  readonly question: string;
  readonly answer: string;
}

/** A turn with more decisions is in a loop, which the heuristic knows how to leave. */
const MOST_DECISIONS = 150;
const FUEL = roleMask('mana', 'cards', 'selection');
const HARM = roleMask('damage');

export function keyOfQuestion(situation: Situation): string {
  const { kind, reason, source } = situation.decision();
  if (kind === 'priority') return `${situation.step} ${situation.stackSize > 0}`;
  return `${kind} ${reason} ${source?.name}`;
}

/** Handles differ between worlds, so an object goes by its name and state. */
export function keyOfAnswer(board: BotBoard, action: Action): string {
  const object = asObject(board.thing(action));
  const { controller, tapped, sick, power, damage, blocking, attacking } = object ?? {};
  const state = [controller, tapped, sick, power, damage, blocking, attacking?.blocked];
  return `${Object.values({ ...action, object: '' }).join()} ${state.join()}`;
}

export class Script {
  readonly departures: readonly Departure[];
  /** It casts all that draws, makes mana or deals damage, and attacks with everything. */
  readonly isAllIn: boolean;
  decisions = 0;
  private made = 0;

  constructor(departures: readonly Departure[], isAllIn: boolean) {
    this.departures = departures;
    this.isAllIn = isAllIn;
  }

  get isSpent(): boolean {
    return this.made === this.departures.length;
  }

  fromStart(): Script {
    return new Script(this.departures, this.isAllIn);
  }

  decide(situation: Situation, memory: Memory): number {
    if (situation.count === 1 || ++this.decisions > MOST_DECISIONS)
      return decide(situation, memory);
    const departure = this.departureAt(situation);
    if (departure >= 0) this.made++;
    const position = departure < 0 && this.isAllIn ? allInAnswer(situation) : departure;
    return position < 0 ? decide(situation, memory) : follow(position, situation, memory);
  }

  private departureAt(situation: Situation): number {
    const next = this.departures[this.made];
    if (!next || this.decisions <= next.after || keyOfQuestion(situation) !== next.question)
      return -1;
    const board = new BotBoard(situation.queries());
    return situation
      .decision()
      .options.findIndex((option) => keyOfAnswer(board, option) === next.answer);
  }
}

/** A position in the options, or -1 to leave it to the heuristic. */
function allInAnswer(situation: Situation): number {
  const { kind, step, stackSize, player } = situation;
  const { options, source } = situation.decision();
  const board = new BotBoard(situation.queries());
  const opponent = options.findIndex((one) => one.type === 'player' && one.player !== player);
  if (kind === 'attack') return opponent;
  if (kind === 'target') {
    const spell = source && board.find(source.object);
    return spell && profileOf(spell).onceRoles & HARM ? opponent : -1;
  }
  const isOpen = kind === 'priority' && step === 'main1' && stackSize === 0;
  if (!isOpen || options.some(({ type }) => type === 'play')) return -1;
  const ranks = options.map((option) => {
    const card = option.type === 'cast' ? board.find(option.object) : undefined;
    if (card === undefined) return 0;
    const { onceRoles, hasStorm, burn } = profileOf(card);
    // CR 702.40a: storm counts the spells before it.
    if (hasStorm) return 1;
    if (onceRoles & roleMask('mana')) return 4;
    return burn > 0 ? 3 : 2 * Number((onceRoles & FUEL) !== 0);
  });
  const best = Math.max(...ranks);
  return best > 0 ? ranks.indexOf(best) : -1;
}
