/** Bots that try their options out to the end of the turn, and judge them by the learned value. */
import type { Bot, Line, Situation } from '../../engine/bot.ts';
import { makeAdvisor } from '../advisor.ts';
import { generalPolicy, type Policy } from '../learned/policy.ts';
import { winChance, type PositionValue } from '../learned/value.ts';
import { findWin, mayWinNow } from './finish.ts';
import { race } from './race.ts';
import type { Script } from './script.ts';
import { traitsOfLines } from './traits.ts';

/** How much looking ahead a bot can afford. */
export interface Effort {
  /** A line is tried if the policy expects it to add this much to the chance of winning. */
  readonly leastPromise: number;
  /** After each world, how many of the lines that lead the usual one go on. */
  readonly survivors: readonly number[];
  /** The turns that one search for a win may play out. */
  readonly winTrials: number;
}

export const FULL_EFFORT: Effort = { leastPromise: 0.001, survivors: [2, 1, 1], winTrials: 16 };
export const LIGHT_EFFORT: Effort = { leastPromise: 0.004, survivors: [1, 1], winTrials: 6 };

export interface SearchOptions {
  readonly effort?: Effort;
  readonly value?: PositionValue;
  readonly policy?: Policy;
  /** Hears of each line that was tried, and of what it added to the chance of winning. */
  readonly onLine?: (traits: readonly string[], gain: number) => void;
}

/** The work after which the rest of a turn is left to the heuristic, as in a loop. */
const WORK_A_TURN = 150_000;
/** A wider board is too slow to play out, and one creature makes little difference to it. */
const MOST_PERMANENTS = 120;

export function searchBot(options: SearchOptions = {}): Bot {
  const searcher = new Searcher(options);
  return { decide: (situation) => searcher.decide(situation) };
}

/** What holds for one turn. */
interface TurnNotes {
  readonly turn: number;
  /** The chance of winning, as it stood at the turn's first search. */
  readonly chance: number;
  work: number;
  hasSoughtWin: boolean;
  /** The way to a win that is being followed. */
  script?: Script;
}

class Searcher {
  private readonly advisor = makeAdvisor();
  private readonly effort: Effort;
  private readonly value: PositionValue;
  private readonly policy: Policy;
  private readonly onLine: SearchOptions['onLine'];
  private notes: TurnNotes | undefined = undefined;

  constructor({ effort, value, policy, onLine }: SearchOptions) {
    this.effort = effort ?? FULL_EFFORT;
    this.value = value ?? winChance;
    this.policy = policy ?? generalPolicy();
    this.onLine = onLine;
  }

  decide(situation: Situation): number {
    const { advisor } = this;
    if (situation.count === 1) return advisor.decide(situation);
    const script = this.scriptAt(situation);
    if (script) return script.decide(situation, advisor);

    const { action, lines } = advisor.advise(situation);
    const line = this.improve(situation, lines);
    return line === undefined ? action : advisor.follow(situation, line);
  }

  /** A line that beats the first. */
  private improve(situation: Situation, lines: readonly Line[]): Line | undefined {
    const notes = lines.length > 1 ? this.notesAt(situation) : undefined;
    if (notes === undefined) return undefined;
    const { leastPromise, survivors } = this.effort;
    const traits = traitsOfLines(situation, this.advisor, lines, notes.chance);
    const tried = lines.filter(
      (_, index) => index === 0 || this.policy(traits[index]!) >= leastPromise,
    );
    if (tried.length < 2) return undefined;
    const terms = {
      advisor: this.advisor,
      value: this.value,
      survivors,
      mostWork: WORK_A_TURN - notes.work,
    };
    const { winner, gain, work } = race(situation, tried, terms);
    notes.work += work;
    for (const line of this.onLine ? tried.slice(1) : [])
      this.onLine!(traits[lines.indexOf(line)]!, line === winner ? gain : 0);
    return winner;
  }

  /** Once in each of its turns, when a win is in sight, the bot searches for a way to it. */
  private scriptAt(situation: Situation): Script | undefined {
    const { kind, step, active, player, stackSize } = situation;
    if (active !== player) return undefined;
    if (kind !== 'priority' || step !== 'main1' || stackSize > 0)
      return this.notes?.script && this.notesAt(situation)?.script;
    const notes = this.notesAt(situation);
    if (notes && !notes.hasSoughtWin && mayWinNow(situation, this.advisor)) {
      notes.hasSoughtWin = true;
      notes.script = findWin(situation, this.advisor, this.effort.winTrials);
    }
    return notes?.script;
  }

  /** There are none where a search would take too long. */
  private notesAt(situation: Situation): TurnNotes | undefined {
    const { turn, battlefield } = situation.view();
    if (battlefield.length > MOST_PERMANENTS) return undefined;
    if (this.notes?.turn !== turn) {
      const chance = this.value(situation.sample(0), situation.player);
      this.notes = { turn, chance, work: 0, hasSoughtWin: false };
    }
    return this.notes.work < WORK_A_TURN ? this.notes : undefined;
  }
}
