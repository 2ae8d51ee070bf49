/**
 * The lines that are worth varying. A puzzle is built so that its best-looking line is a dead end, so
 * a line is kept for being the best of any kind: the one that gets furthest with some play or pair of
 * plays, or the one that brings about some fact with the most left to spend.
 */
import { mix } from '../../../model/hash.ts';
import type { Random } from '../../../state/random.ts';
import { chance } from './odds.ts';
import { isAction } from './plan.ts';
import type { PlayedLine } from './playout.ts';

const MOST_NICHES = 20_000;
/** In points of life. A puzzle's answer tends to use all that the player has. */
const WORTH_OF_AN_ACTION = 0.15;
/** So many niches are compared for a pick, on average. */
const CONTENDERS = 12;
const SHARE_OF_FACTS = 0.35;
const SHARE_OF_DUELS = 0.2;
/** What a line loses in appeal each time that the number of its picks doubles. */
const WEAR = 1.5;

/** A line with what the archive judges it by. */
export class Entry {
  line!: PlayedLine;
  score = 0;
  /** The winner's actions and choices, each action with its moment, and each pair of actions in its order. */
  plays: number[] = [];
  /** The same for lines that take the same actions, in any order. */
  theme = 0;
  /** The same for lines in which the defenders take the same actions. */
  defence = 0;

  constructor(line: PlayedLine) {
    this.replace(line);
  }

  /** Leaves out whatever else the line's record holds. */
  replace({ outcome, progress, answers, decisions }: PlayedLine): void {
    const plays: number[] = [];
    const actions: number[] = [];
    let [theme, kinds, defence, length] = [0, 0, 0, 0];
    for (const { intention } of decisions) {
      const { isWinners, kind, topic, move, time, top } = intention;
      if (!isWinners && isAction(intention)) defence |= 1 << (move & 31);
      if (isAction(intention)) length++;
      if (intention.sort === 'float') continue;
      if (!isWinners || kind === 'payment' || kind === 'assignDamage' || kind === 'trigger')
        continue;
      if (kind !== 'priority') plays.push(mix(topic, move));
      if (!isAction(intention)) continue;
      const times = actions.filter((one) => one === move).length;
      plays.push(mix(move, times + 1), mix(mix(move, time), top));
      if (times === 0) {
        for (const earlier of actions) plays.push(mix(mix(earlier, 0), move));
        theme = (theme + move) | 0;
        kinds++;
      }
      actions.push(move);
    }
    this.line = { outcome, progress, answers, decisions };
    this.score = progress + WORTH_OF_AN_ACTION * kinds - length / 100;
    this.plays = [...plays, theme];
    this.theme = theme;
    this.defence = defence;
  }
}

export interface Niche {
  entry: Entry;
  /** For a fact: the decision at which it holds, and what the winner has left then. */
  from: number;
  means: number;
  /** How often it has been picked since it last got a better line. */
  picks: number;
  /** It is about one defence, so its line is not to face the others. */
  readonly isDuel: boolean;
}

class Shelf {
  readonly all: Niche[] = [];
  readonly #byKey = new Map<number, Niche>();
  readonly #meritOf: (score: number, means: number) => number;
  readonly #isOfDuels: boolean;

  constructor(meritOf: (score: number, means: number) => number, isOfDuels = false) {
    this.#isOfDuels = isOfDuels;
    this.#meritOf = meritOf;
  }

  /** By how much a line would beat the one in the niche. */
  marginOf(key: number, { score }: Entry, means = 0): number {
    const niche = this.#byKey.get(key);
    if (niche === undefined) return this.all.length < MOST_NICHES ? Infinity : -Infinity;
    return this.#meritOf(score, means) - this.#meritOf(niche.entry.score, niche.means);
  }

  /** A line that is only as good takes the place too, so that the lines drift. Says if it is better. */
  offer(key: number, entry: Entry, from = 0, means = 0): boolean {
    const margin = this.marginOf(key, entry, means);
    if (margin < 0) return false;
    let niche = this.#byKey.get(key);
    if (niche === undefined) {
      niche = { entry, from, means, picks: 0, isDuel: this.#isOfDuels };
      this.#byKey.set(key, niche);
      this.all.push(niche);
    }
    [niche.entry, niche.from, niche.means] = [entry, from, means];
    if (margin > 0.1) niche.picks = 0;
    return margin > 0.1;
  }
}

export class Archive {
  readonly #byPlay = new Shelf((score) => score);
  readonly #byFact = new Shelf((score, means) => means + score / 20);
  readonly #byDuel = new Shelf((score) => score, true);
  readonly #wins = new Set<number>();
  readonly #defeats = new Map<number, number>();
  /** By progress and theme: how often such a line has been picked. */
  readonly #picks = new Map<number, number>();

  /** How often the defence that the line met has been beaten. */
  defeatsOf({ defence }: Entry): number {
    return this.#defeats.get(defence) ?? 0;
  }

  /** Says whether no win has had the same plays, against the same defence. */
  noteWin({ plays, defence }: Entry): boolean {
    const key = plays.reduce((sum, play) => (sum + play) | 0, defence);
    const isNew = !this.#wins.has(key);
    this.#wins.add(key);
    return isNew;
  }

  /** Whether the line is the furthest with any of its plays. */
  isRecord(entry: Entry): boolean {
    return entry.plays.some((play) => this.#byPlay.marginOf(play, entry) > 0.05);
  }

  /**
   * Keeps a line for how it does against the one defence that it met. That is how a win is found that
   * has another answer to each defence.
   */
  addDuel(entry: Entry): void {
    if (entry.line.outcome === 'won') this.#defeats.set(entry.defence, this.defeatsOf(entry) + 1);
    for (const play of entry.plays) this.#byDuel.offer(mix(play, entry.defence), entry);
  }

  /** `from`: its first decision that has not been seen in another line. Says whether it was kept. */
  add(entry: Entry, from: number): boolean {
    const { decisions } = entry.line;
    let isKept = false;
    if (this.isRecord(entry))
      for (const play of entry.plays) isKept = this.#byPlay.offer(play, entry) || isKept;
    for (let index = from; index < decisions.length; index++) {
      const { facts = [], means = 0 } = decisions[index]!.sighting ?? {};
      for (const fact of facts) isKept = this.#byFact.offer(fact, entry, index, means) || isKept;
    }
    return isKept;
  }

  pick(random: Random): Niche {
    const roll = chance(random);
    const isByFact = this.#byFact.all.length > 0 && roll < SHARE_OF_FACTS;
    const isByDuel = this.#byDuel.all.length > 0 && roll > 1 - SHARE_OF_DUELS;
    const { all } = isByFact ? this.#byFact : isByDuel ? this.#byDuel : this.#byPlay;
    const kindOf = ({ theme, line }: Entry): number => mix(theme, Math.round(line.progress));
    const picksOf = (entry: Entry): number => this.#picks.get(kindOf(entry)) ?? 0;
    const appealOf = ({ entry, means, picks }: Niche): number =>
      isByFact
        ? means / 2 + entry.score / 7 - WEAR * Math.log2(1 + picks)
        : entry.score - WEAR * Math.log2(1 + picks + picksOf(entry));
    let [best, most] = [all[0]!, -Infinity];
    for (let count = 1 + random.below(2 * CONTENDERS); count > 0; count--) {
      const niche = all[random.below(all.length)]!;
      const appeal =
        appealOf(niche) - (isByDuel ? 2 * WEAR * Math.log2(1 + this.defeatsOf(niche.entry)) : 0);
      if (appeal > most) [best, most] = [niche, appeal];
    }
    best.picks++;
    if (!isByFact) this.#picks.set(kindOf(best.entry), picksOf(best.entry) + 1);
    return best;
  }
}
