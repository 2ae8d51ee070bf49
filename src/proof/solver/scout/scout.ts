/**
 * Finds promising lines. It picks a line that it has kept, changes a choice, and plays on by the rest
 * of that line's plan. It proves nothing itself.
 */
import { Random, seedRandom } from '../../../state/random.ts';
import type { Arena, SearchPosition } from '../game/arena.ts';
import type { Choice, Policy } from '../search/policy.ts';
import { adaptPolicies, type Rollout } from './adaptation.ts';
import { Archive, Entry } from './archive.ts';
import { Defences, type Rebuttal } from './defences.ts';
import { chance } from './odds.ts';
import { Plan, type Intention } from './plan.ts';
import { Playout, type Field, type PlayedLine, type Trace, type Variation } from './playout.ts';
import { vary } from './variations.ts';

/** A line that won against some defence. */
export interface Lead {
  readonly line: PlayedLine;
  readonly theme: number;
  /** Whether its plan also beat every other defence that was tried. */
  readonly isFirm: boolean;
  /** How often the defence that it met has been beaten. A win over a hard one tells more. */
  readonly defeats: number;
  /** Takes points from its score, so that a false win does not keep other lines out. */
  readonly discredit: (amount: number) => void;
}

const FIRST_LINES = 20;
/** The playouts without any progress after which a scout starts afresh. */
const PATIENCE = 1000;
/** The same for one that does not: it then gives most of its time to adapting a policy. */
const LONG_PATIENCE = 8000;
const SHARE_OF_ROLLOUTS = 0.95;
/** In points of life: how far behind the best of the latest rollouts one is still looked at, and how fast that best fades. */
const NEAR = 2;
const FADING = 0.05;
const VARIATIONS_OF_A_PICK = 10;
/** Some changes only pay together. */
const CHANCE_OF_A_FURTHER_CHANGE = 0.3;
const DEFENCES_OF_A_WIN = 20;
const DEFENCES_OF_A_RECORD = 3;

export class Scout {
  /** How many decisions its playouts have made. */
  work = 0;
  #playouts = 0;
  #archive = new Archive();
  /** The attempts so far, and how far this one has got, after how many of its playouts. */
  #attempts = 1;
  #furthest = { progress: -Infinity, playouts: 0 };
  readonly #field: Field;
  readonly #defences: Defences;
  /** The line that has no decision yet. */
  readonly #root: Trace;
  readonly #idea: readonly Intention[];
  /** Some wins take a long search from one start, so only every second seed restarts. */
  readonly #mayRestart: boolean;
  readonly #rollouts = adaptPolicies((policy) => this.#rollOut(policy));
  #bestRollout = -Infinity;
  #leads: Lead[] = [];

  /** `idea` is a plan to begin with. */
  constructor(arena: Arena, from: SearchPosition, seed: number, idea: readonly Intention[] = []) {
    const random = new Random(seedRandom(seed));
    const waypoints = [{ start: from.start, question: from.first, answers: 0, decisions: 0 }];
    this.#field = { arena, random, popularity: new Map() };
    this.#defences = new Defences(random);
    this.#root = { outcome: 'limit', progress: 0, answers: from.answers, decisions: [], waypoints };
    this.#idea = idea;
    this.#mayRestart = seed % 2 === 1;
  }

  /** Does a little more work. */
  explore(): Lead[] {
    this.#leads = [];
    if (this.#mayRestart && this.#isStuck()) this.#startAfresh();
    if (this.#playouts < FIRST_LINES) {
      const daring = this.#playouts === 0 && this.#idea.length > 0 ? 0 : 0.5;
      const fresh = {
        at: 0,
        differs: false,
        plan: new Plan(this.#idea),
        defence: new Plan([]),
        daring,
      };
      this.#consider(this.#play(this.#root, fresh), 0);
    } else if (this.#hasStalled() && chance(this.#field.random) < SHARE_OF_ROLLOUTS) {
      this.#rollouts.next();
    } else {
      this.#varyOne();
    }
    return this.#leads;
  }

  /** Every second attempt gets twice the patience, every fourth four times as much, and so on. */
  #isStuck(): boolean {
    const patience = PATIENCE * (this.#attempts & -this.#attempts);
    return this.#playouts - this.#furthest.playouts > patience;
  }

  #hasStalled(): boolean {
    const isOfWholePuzzle = this.#idea.length === 0 && !this.#mayRestart;
    return isOfWholePuzzle && this.#playouts - this.#furthest.playouts > LONG_PATIENCE;
  }

  #rollOut(policy: Policy): Rollout {
    const choices: Choice[] = [];
    const [plan, guide] = [new Plan([]), { policy, choices }];
    let line = this.#play(this.#root, {
      at: 0,
      differs: false,
      plan,
      defence: plan,
      daring: 1,
      guide,
    });
    if (line.progress > this.#bestRollout - NEAR) {
      this.#consider(line, 0);
      for (let count = 0; count < DEFENCES_OF_A_RECORD; count++)
        line = this.#rebut(line, this.#defences.another(line));
    }
    this.#bestRollout = Math.max(this.#bestRollout - FADING, line.progress);
    return { score: new Entry(line).score, choices };
  }

  /** The kept lines soon all resemble the first good one, and another start may lead elsewhere. */
  #startAfresh(): void {
    this.#attempts++;
    this.#archive = new Archive();
    this.#field.popularity.clear();
    this.#playouts = 0;
    this.#furthest = { progress: -Infinity, playouts: 0 };
  }

  #varyOne(): void {
    const { random } = this.#field;
    const { entry, from, isDuel } = this.#archive.pick(random);
    const picked = this.#retrace(entry.line);
    // The lines that are picked most are those that most need to be right about the defence.
    const parent = isDuel ? picked : this.#rebut(picked, this.#defences.another(picked));
    if (parent !== picked) entry.replace(parent);
    const other = (): PlayedLine => this.#archive.pick(random).entry.line;
    for (let count = 0; count < VARIATIONS_OF_A_PICK; count++) {
      let line = parent;
      do {
        const variation = vary(random, line, from, other);
        if (variation === undefined) break;
        line = this.#play(line, variation);
        this.#consider(line, variation.at);
      } while (chance(random) < CHANCE_OF_A_FURTHER_CHANGE);
    }
  }

  #retrace(line: PlayedLine): Trace {
    const [at, plan] = [line.decisions.length, new Plan([])];
    const again = { at, differs: false, plan, defence: plan, daring: 0 };
    return this.#play({ waypoints: this.#root.waypoints, ...line }, again);
  }

  /** A new win, or a line that would be the best of its kind, first has to face the defenders' other choices. */
  #consider(line: Trace, from: number): void {
    const played = new Entry(line);
    const isRecord = this.#archive.isRecord(played);
    const isNewWin = line.outcome === 'won' && this.#archive.noteWin(played);
    if (isRecord) this.#archive.addDuel(new Entry(line));
    const [worst, entry] = isRecord || isNewWin ? this.#contest(line, played) : [line, played];
    const isFirm = worst.outcome === 'won';
    if ((isRecord || isNewWin) && worst.progress > this.#furthest.progress)
      this.#furthest = { progress: worst.progress, playouts: this.#playouts };
    if (isNewWin && (isRecord || isFirm)) {
      const defeats = this.#archive.defeatsOf(played);
      const discredit = (amount: number): void => void (entry.score -= isFirm ? amount : 0);
      this.#leads.push({ line: played.line, theme: played.theme, isFirm, defeats, discredit });
    }
    if (!this.#archive.add(entry, worst === line ? from : 0)) return;
    const { popularity } = this.#field;
    for (const { intention } of worst.decisions)
      popularity.set(intention.move, (popularity.get(intention.move) ?? 0) + 1);
  }

  /** Goes on for as long as the line is still a win or a record. Returns the worst that became of it. */
  #contest(line: Trace, played: Entry): [Trace, Entry] {
    let [worst, entry] = [line, played];
    for (let count = 0; worst.outcome === 'won' || this.#archive.isRecord(entry); count++) {
      if (count >= (worst.outcome === 'won' ? DEFENCES_OF_A_WIN : DEFENCES_OF_A_RECORD)) break;
      const usual = count === 0 ? this.#defences.usual(worst) : undefined;
      const reply = this.#rebut(worst, usual ?? this.#defences.another(worst));
      if (reply === worst) continue;
      [worst, entry] = [reply, new Entry(reply)];
      this.#archive.addDuel(new Entry(reply));
    }
    return [worst, entry];
  }

  /** Whichever is worse for the winner: the line, or what the rebuttal makes of it. */
  #rebut(line: Trace, rebuttal: Rebuttal | undefined): Trace {
    if (rebuttal === undefined) return line;
    const reply = this.#play(line, rebuttal.variation);
    if (reply.progress >= line.progress) return line;
    this.#defences.noteSuccess(rebuttal, reply);
    return reply;
  }

  #play(parent: Trace, variation: Variation): Trace {
    const playout = new Playout(this.#field, parent, variation);
    const line = playout.play();
    this.#playouts++;
    this.work += playout.work + 1;
    return line;
  }
}
