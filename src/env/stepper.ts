/** The state of one environment: its game, its page, its rewards and its stream of seeds. */
import { optionAt } from '../engine/decisions.ts';
import { makeEnvelope, parseEnvelope, type StoredFormat } from '../engine/saves/envelope.ts';
import { makeView } from '../engine/view.ts';
import type { Action } from '../model/decisions.ts';
import { IllegalActionError, InputError } from '../model/errors.ts';
import type { PlayerId } from '../model/ids.ts';
import type { View } from '../model/view.ts';
import { Random, seedRandom } from '../state/random.ts';
import { Episode, type StoredEpisode } from './episode.ts';
import { Sight } from './observation/sight.ts';
import type { Writer } from './observation/observation.ts';
import { optionsOnPage, pageCount, pageSize } from './paging.ts';
import { renderText } from './render.ts';
import { isDecided, worthOf } from './rewards.ts';
import type { Settings } from './settings.ts';

const EPISODE_STREAM = -4;
const EPISODE_FORMAT: StoredFormat = { noun: 'episode', version: 1, mostMegabytes: 150 };

/** How far an episode has come, apart from its game. It is JSON. */
interface Progress {
  readonly rewards: readonly number[];
  readonly player: PlayerId;
  readonly page: number;
  readonly terminated: boolean;
  readonly truncated: boolean;
  readonly ignored: boolean;
  readonly steps: number;
  readonly worths: readonly number[];
  readonly decided: readonly boolean[];
  readonly nextSeed: number;
}

function checkSeed(seed: number): number {
  if (Number.isSafeInteger(seed)) return seed;
  throw new InputError(`The seed must be a whole number, but it is ${seed}.`);
}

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
  private running: Episode | undefined = undefined;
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

  get hasGame(): boolean {
    return this.running !== undefined;
  }

  get isOver(): boolean {
    return this.terminated || this.truncated;
  }

  reset(seed = this.nextSeed): void {
    this.running = Episode.begin(this.settings, checkSeed(seed));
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
  check(action: number | string): void {
    const { question } = this.course.position;
    if (this.isOver || !question) {
      throw new IllegalActionError('The episode is over, and needs a reset', '104.1');
    }
    if (typeof action === 'string' && question.readWord) return void optionAt(question, action);
    const slots = this.settings.shape.options;
    if (typeof action !== 'number' || !Number.isInteger(action) || action < 0 || action >= slots) {
      throw new InputError(`An action is a whole number from 0 to ${slots - 1}, not ${action}.`);
    }
    const legal = this.legalCount();
    if (action >= legal && !this.settings.ignoresIllegal) {
      const reason = `The mask rules out action ${action}, and allows 0 to ${legal - 1}`;
      throw new IllegalActionError(reason, '733.1');
    }
  }

  step(action: number | string): void {
    this.check(action);
    const { offered } = this.course;
    const options = offered.length;
    const slots = this.settings.shape.options;
    const pages = pageCount(options, slots);
    const legal = this.legalCount();
    if (typeof action === 'string') {
      this.course.choose(action);
      this.page = 0;
    } else if (pages > 1 && action === legal - 1) {
      this.page = (this.page + 1) % pages;
    } else if (action < legal) {
      this.course.choose(offered[this.page * pageSize(options, slots) + action]!);
      this.page = 0;
    }
    this.ignored = typeof action === 'number' && action >= legal;
    this.steps++;
    this.review();
  }

  /** The action that takes an option, or that turns towards its page. */
  actionFor(option: number): number {
    const choice = this.course.placeOf(option);
    const options = this.course.offered.length;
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

  /** What the seat that acts sees. */
  render(): string {
    const { view, decision } = this.sightOf(this.player);
    return renderText(view, decision, this.actions());
  }

  fork(): Stepper {
    return new Stepper(this.settings).resume(this.course.fork(), this.progress());
  }

  sample(seed: number): Stepper {
    const progress = { ...this.progress(), nextSeed: checkSeed(seed) };
    return new Stepper(this.settings).resume(this.course.sample(this.player, seed), progress);
  }

  save(): string {
    const stored = { course: this.course.store(), progress: this.progress() };
    return makeEnvelope(EPISODE_FORMAT, JSON.stringify(stored));
  }

  load(text: string): void {
    type Stored = { course: StoredEpisode; progress: Progress };
    const { course, progress } = parseEnvelope(EPISODE_FORMAT, text).contents as Stored;
    const episode = Episode.open(this.settings, course);
    const pages = pageCount(episode.offered.length, this.settings.shape.options);
    this.resume(episode, { ...progress, page: progress.page % pages });
    this.player = this.isOver ? this.player : episode.position.question!.player;
  }

  private sightOf(player: PlayerId): Sight {
    return new Sight(this.course, this.course.viewerFor(player), this.isOver);
  }

  private progress(): Progress {
    const { player, page, terminated, truncated, ignored, steps, worths, decided, nextSeed } = this;
    const rewards = [...this.rewards];
    return {
      rewards,
      player,
      page,
      terminated,
      truncated,
      ignored,
      steps,
      worths,
      decided,
      nextSeed,
    };
  }

  private resume(course: Episode, progress: Progress): this {
    this.running = course;
    this.rewards.set(progress.rewards);
    this.player = progress.player;
    this.page = progress.page;
    this.terminated = progress.terminated;
    this.truncated = progress.truncated;
    this.ignored = progress.ignored;
    this.steps = progress.steps;
    this.worths = progress.worths.slice();
    this.decided = progress.decided.slice();
    this.nextSeed = progress.nextSeed;
    return this;
  }

  private legalCount(): number {
    const options = this.course.offered.length;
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
