/**
 * The attempt to win one position by scouting. The proof search proves each line that the scout has
 * won, from its end backwards. Where a defence holds that up for long, the position after the defence
 * gets a campaign of its own.
 */
import type { Arena, SearchPosition } from '../game/arena.ts';
import { timeOf, type Intention } from '../scout/plan.ts';
import { Scout, type Lead } from '../scout/scout.ts';
import { planOf } from '../scout/variations.ts';
import { lessonOf, type Lesson } from './lessons.ts';
import type { ProofSearch, ProofStatus } from './proof-numbers.ts';

/** In positions. */
const EFFORT_TO_CONNECT = 400;
const EFFORT_OF_A_SLICE = 500;
const EFFORT_BEFORE_A_CAMPAIGN = 1500;
/** A lead that some defence has stopped waits as if it had had so much more work. */
const HANDICAP = 3000;
/** In points of life. */
const DOUBT_OF_A_STALL = 0.5;
const DOUBT_OF_A_LOSS = 4;
const MOST_LEADS = 100;
/** Of the campaigns within one: how deep they nest, and how many are kept. */
const MOST_DEPTH = 2;
const MOST_INNER = 12;
/** The work on leads for each unit of the scout's, with a firm lead and without one. */
const SHARE_OF_FIRM_LEADS = 1;
const SHARE_OF_LEADS = 0.4;

interface Pursuit {
  readonly lead: Lead;
  /** The one with the least goes next. It grows with the work that has proved nothing. */
  cost: number;
  /** Once it has been looked at. Its rests are dropped as they are proved. */
  lesson?: Lesson;
  /** The work on the rest that is now to be proved. */
  stalled: number;
}

/** What the campaigns of one search share. */
export interface Shared {
  readonly arena: Arena;
  readonly search: ProofSearch;
  readonly seed: number;
  /** The work of all their scouts. */
  scouted: number;
}

export class Campaign {
  readonly #scout: Scout;
  readonly #shared: Shared;
  readonly #root: SearchPosition;
  readonly #depth: number;
  #pursuits: Pursuit[] = [];
  #taught: Pursuit | undefined;
  /** By theme: the work that has gone into such leads in vain. */
  readonly #wasted = new Map<number, number>();
  /** By the key of their positions. */
  readonly #inner = new Map<string, Campaign>();
  /** How far the leads' work is behind their share. */
  #credit = 0;

  constructor(shared: Shared, root: SearchPosition, idea: readonly Intention[] = [], depth = 0) {
    this.#shared = shared;
    this.#root = root;
    this.#depth = depth;
    this.#scout = new Scout(shared.arena, root, shared.seed, idea);
  }

  get #work(): number {
    return this.#shared.search.work + this.#shared.scouted;
  }

  /** Does a little more work. Says whether the position has been proved. */
  advance(): boolean {
    const before = this.#scout.work;
    for (const lead of this.#scout.explore()) {
      const cost =
        (lead.isFirm ? 0 : HANDICAP * Math.log10(9 + lead.defeats)) +
        2 * lead.line.decisions.length;
      this.#pursuits.push({ lead, cost, stalled: 0 });
    }
    this.#shared.scouted += this.#scout.work - before;
    const share = this.#pursuits.some(({ lead }) => lead.isFirm)
      ? SHARE_OF_FIRM_LEADS
      : SHARE_OF_LEADS;
    this.#credit = Math.min(
      this.#credit + share * (this.#scout.work - before),
      20 * EFFORT_OF_A_SLICE,
    );
    const costOf = ({ cost, lead }: Pursuit): number =>
      cost + (this.#wasted.get(lead.theme) ?? 0) / 4;
    while (this.#credit > 0 && this.#pursuits.length > 0) {
      this.#pursuits.sort((one, other) => costOf(one) - costOf(other));
      this.#pursuits = this.#pursuits.slice(0, MOST_LEADS);
      const work = this.#work;
      const status = this.#pursue(this.#pursuits[0]!);
      this.#credit -= this.#work - work;
      if (status === 'won') return true;
      this.#pursuits[0]!.lead.discredit(status === 'open' ? DOUBT_OF_A_STALL : DOUBT_OF_A_LOSS);
      if (status !== 'open') this.#pursuits.shift();
    }
    return false;
  }

  #pursue(pursuit: Pursuit): ProofStatus {
    const { arena, search } = this.#shared;
    const { line, theme } = pursuit.lead;
    if (pursuit.lesson === undefined) search.work += line.answers.length;
    const lesson = (pursuit.lesson ??= lessonOf(
      arena,
      this.#root.start,
      line.answers,
      this.#root.answers.length,
    ));
    if (pursuit !== this.#taught) lesson.teach(search.killers);
    this.#taught = pursuit;
    for (;;) {
      const rest = lesson.rests.at(-1);
      const position = rest === undefined ? this.#root : arena.resume(rest);
      const before = this.#work;
      search.work++;
      search.connect(position, EFFORT_TO_CONNECT, lesson.policy);
      const status = search.solve(position, EFFORT_OF_A_SLICE, lesson.policy);
      if (status === 'won' && rest !== undefined) {
        lesson.rests.pop();
        // The more of a line has been proved, the more the rest is worth.
        pursuit.cost = Math.min(pursuit.cost, HANDICAP) * 0.9;
        pursuit.stalled = 0;
        continue;
      }
      const isStuck = status === 'open' && pursuit.stalled >= EFFORT_BEFORE_A_CAMPAIGN;
      if (isStuck && this.#answerDefence(position, pursuit)) pursuit.cost *= 0.7;
      const spent = this.#work - before;
      pursuit.stalled += spent;
      pursuit.cost += spent;
      this.#wasted.set(theme, (this.#wasted.get(theme) ?? 0) + spent);
      return status;
    }
  }

  /** Says whether one more defence has been answered. */
  #answerDefence(position: SearchPosition, { lead }: Pursuit): boolean {
    const { arena, search } = this.#shared;
    const obstacle = this.#depth < MOST_DEPTH ? search.obstacleFrom(position) : undefined;
    if (obstacle === undefined) return false;
    const key = arena.keyOf(obstacle.start);
    let inner = this.#inner.get(key);
    if (inner === undefined) {
      const now = timeOf(obstacle.start.state);
      const idea = planOf(lead.line, 0).filter(({ time }) => time >= now);
      inner = new Campaign(this.#shared, obstacle, idea, this.#depth + 1);
      if (this.#inner.size >= MOST_INNER) this.#inner.delete(this.#inner.keys().next().value!);
    }
    this.#inner.delete(key);
    for (const end = this.#work + 4 * EFFORT_OF_A_SLICE; this.#work < end;)
      if (inner.advance()) return true;
    this.#inner.set(key, inner);
    return false;
  }
}
