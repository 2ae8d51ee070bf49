/** The state of one environment: its game, its page, its rewards and its stream of seeds. */
import { makeView } from '../engine/view.ts';
import type { Action } from '../model/decisions.ts';
import { IllegalActionError, InputError } from '../model/errors.ts';
import type { PlayerId } from '../model/ids.ts';
import type { View } from '../model/view.ts';
import { Random, seedRandom } from '../state/random.ts';
import { Episode } from './episode.ts';
import { Sight } from './observation/sight.ts';
import type { Writer } from './observation/observation.ts';
import { optionsOnPage, pageCount, pageSize } from './paging.ts';
import { isDecided, worthOf } from './rewards.ts';
import type { Settings } from './settings.ts';

const EPISODE_STREAM = -4;

export class Stepper {
  readonly settings: Settings;
  /** By seat, for the last step. */
  readonly rewards: Float32Array;
  /** The seat that acts next; at the end, the one that acted last. */
  player = 0 as PlayerId;
  page = 0;
  terminated = false;
  truncated = false;
  /** Whether the last action was ruled out by the mask, and ignored. */
  ignored = false;
  private running: Episode | undefined;
  private steps = 0;
  private worths: number[] = [];
  private decided: boolean[] = [];
  private nextSeed: number;

  constructor(settings: Settings, firstSeed = 0) {
    this.settings = settings;
    this.rewards = new Float32Array(settings.shape.players);
    this.nextSeed = firstSeed;
  }

  get course(): Episode {
    if (this.running) return this.running;
    throw new InputError('The environment has no game yet. Call reset first.');
  }

  get isOver(): boolean {
    return this.terminated || this.truncated;
  }

  reset(seed = this.nextSeed): void {
    this.running = Episode.begin(this.settings, seed);
    const random = new Random(seedRandom(seed, EPISODE_STREAM));
    this.nextSeed = random.below(2 ** 20) * 2 ** 32 + random.below(2 ** 32);
    this.player = 0 as PlayerId;
    this.page = this.steps = 0;
    this.ignored = false;
    this.worths = this.settings.bots.map(() => 0);
    this.decided = this.settings.bots.map(() => false);
    this.review();
    this.rewards.fill(0);
  }

  /** Throws unless `step` would take the action. */
  check(action: number): void {
    const { question } = this.course.position;
    if (this.isOver || !question) {
      throw new IllegalActionError('The episode is over, and needs a reset', '104.1');
    }
    const slots = this.settings.shape.options;
    if (!Number.isInteger(action) || action < 0 || action >= slots) {
      throw new InputError(`An action is a whole number from 0 to ${slots - 1}, not ${action}.`);
    }
    const legal = this.legalCount();
    if (action >= legal && !this.settings.ignoresIllegal) {
      const reason = `The mask rules out action ${action}, and allows 0 to ${legal - 1}`;
      throw new IllegalActionError(reason, '733.1');
    }
  }

  step(action: number): void {
    this.check(action);
    const options = this.course.position.question!.options.length;
    const slots = this.settings.shape.options;
    const pages = pageCount(options, slots);
    const legal = this.legalCount();
    if (pages > 1 && action === legal - 1) {
      this.page = (this.page + 1) % pages;
    } else if (action < legal) {
      this.course.choose(this.page * pageSize(options, slots) + action);
      this.page = 0;
    }
    this.ignored = action >= legal;
    this.steps++;
    this.review();
  }

  /** The action that takes an option, or that turns towards its page. */
  actionFor(choice: number): number {
    const options = this.course.position.question!.options.length;
    const size = pageSize(options, this.settings.shape.options);
    return Math.floor(choice / size) === this.page ? choice % size : this.legalCount() - 1;
  }

  observe(writer: Writer, player = this.player): void {
    writer.write(this.sightOf(player), this.page);
  }

  view(player: PlayerId): View {
    const { live, question } = this.course.position;
    return makeView(live, player, question);
  }

  actions(): readonly Action[] {
    const { decision } = this.sightOf(this.player);
    return optionsOnPage(decision?.options ?? [], this.page, this.settings.shape.options);
  }

  fork(): Stepper {
    return this.copyWith(this.course.fork(), this.nextSeed);
  }

  sample(seed: number): Stepper {
    if (!Number.isSafeInteger(seed)) {
      throw new InputError(`The seed must be a whole number, but it is ${seed}.`);
    }
    return this.copyWith(this.course.sample(this.player, seed), seed);
  }

  private sightOf(player: PlayerId): Sight {
    return new Sight(this.course.position, this.course.viewerFor(player), this.isOver);
  }

  private copyWith(course: Episode, nextSeed: number): Stepper {
    const copy = new Stepper(this.settings, nextSeed);
    copy.running = course;
    copy.rewards.set(this.rewards);
    copy.player = this.player;
    copy.page = this.page;
    copy.terminated = this.terminated;
    copy.truncated = this.truncated;
    copy.ignored = this.ignored;
    copy.steps = this.steps;
    copy.worths = this.worths.slice();
    copy.decided = this.decided.slice();
    return copy;
  }

  private legalCount(): number {
    const options = this.course.position.question!.options.length;
    const slots = this.settings.shape.options;
    if (options <= slots) return options;
    const size = pageSize(options, slots);
    return Math.min(size, options - this.page * size) + 1;
  }

  private review(): void {
    const { bots, shaping, maxSteps } = this.settings;
    const { position, isOutOfTurns } = this.course;
    const { live, question } = position;
    let isOpen = false;
    for (let seat = 0; seat < bots.length; seat++) {
      // A player who is out keeps their loss, even if the others go on to draw.
      const worth = this.decided[seat] ? this.worths[seat]! : worthOf(live, seat, shaping);
      this.rewards[seat] = worth - this.worths[seat]!;
      this.worths[seat] = worth;
      this.decided[seat] = isDecided(live, seat);
      isOpen ||= !this.decided[seat] && bots[seat] === undefined;
    }
    this.terminated = !isOpen;
    this.truncated = isOpen && (question === undefined || isOutOfTurns || this.steps >= maxSteps);
    if (!this.isOver) this.player = question!.player;
  }
}
