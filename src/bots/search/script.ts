/** A way to play one turn: as the heuristic does, but for a few answers. It fits any world. */
import type { Advisor, Situation } from '../../engine/bot.ts';
import { keyOfAnswer, locate, objectOf } from '../answers.ts';

/** An answer that is given in place of the heuristic's, as soon as it is on offer. */
export interface Departure {
  /** The decisions that come before it, at the least. */
  readonly after: number;
  readonly question: string;
  readonly answer: string;
}

/** A turn with more decisions is in a loop, which the heuristic knows how to leave. */
const MOST_DECISIONS = 150;
const FUEL = ['mana', 'cards', 'selection'];

export function keyOfQuestion(situation: Situation): string {
  const { kind, reason, source } = situation.decision();
  if (kind === 'priority') return `${situation.step} ${situation.stackSize > 0}`;
  return `${kind} ${reason} ${source?.name}`;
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

  decide(situation: Situation, advisor: Advisor): number {
    if (situation.count === 1 || ++this.decisions > MOST_DECISIONS)
      return advisor.decide(situation);
    const departure = this.departureAt(situation);
    if (departure >= 0) this.made++;
    const position = departure < 0 && this.isAllIn ? allInAnswer(situation, advisor) : departure;
    return position < 0 ? advisor.decide(situation) : advisor.follow(situation, position);
  }

  private departureAt(situation: Situation): number {
    const next = this.departures[this.made];
    if (!next || this.decisions <= next.after || keyOfQuestion(situation) !== next.question)
      return -1;
    const view = situation.view();
    return situation
      .decision()
      .options.findIndex((option) => keyOfAnswer(view, option) === next.answer);
  }
}

/** A position in the options, or -1 to leave it to the heuristic. */
function allInAnswer(situation: Situation, advisor: Advisor): number {
  const { kind, step, stackSize, player } = situation;
  const { options, source } = situation.decision();
  const view = situation.view();
  const opponent = options.findIndex((one) => one.type === 'player' && one.player !== player);
  if (kind === 'attack') return opponent;
  if (kind === 'target') {
    const spell = source && locate(view, source.object)?.object;
    return spell && advisor.read(situation, spell).roles.includes('damage') ? opponent : -1;
  }
  const isOpen = kind === 'priority' && step === 'main1' && stackSize === 0;
  if (!isOpen || options.some(({ type }) => type === 'play')) return -1;
  const ranks = options.map((option) => {
    const card = option.type === 'cast' ? objectOf(view, option) : undefined;
    if (card === undefined) return 0;
    const { roles, hasStorm, burn } = advisor.read(situation, card);
    // CR 702.40a: storm counts the spells before it.
    if (hasStorm) return 1;
    if (roles.includes('mana')) return 4;
    return burn > 0 ? 3 : 2 * Number(roles.some((role) => FUEL.includes(role)));
  });
  const best = Math.max(...ranks);
  return best > 0 ? ranks.indexOf(best) : -1;
}
