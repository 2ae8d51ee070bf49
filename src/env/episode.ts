/** One game as an environment runs it: the caller's choices, with the bots' in between. */
import type { BotMaker } from '../bots/index.ts';
import { botRandom } from '../engine/bot-driver.ts';
import type { Bot } from '../engine/bot.ts';
import { consult } from '../engine/consult.ts';
import { optionAt } from '../engine/decisions.ts';
import type { Logged } from '../engine/events.ts';
import type { Environment, Position } from '../engine/position.ts';
import { proceed, restore, snapshotOf } from '../engine/position.ts';
import { samplePosition } from '../engine/sample.ts';
import { markOf } from '../engine/saves/mark.ts';
import { makeSave, parseSave } from '../engine/saves/save.ts';
import { prepare } from '../engine/setup.ts';
import { Viewer } from '../engine/view.ts';
import { firstTwins } from '../engine/worlds/twins.ts';
import { IllegalActionError, InputError } from '../model/errors.ts';
import type { PlayerId } from '../model/ids.ts';
import type { CompiledRuleset } from '../rules/turn/ruleset.ts';
import { NONE } from '../state/lists.ts';
import type { Random } from '../state/random.ts';
import { knownTo, recentEvent, withEvents, type DatedEvent, type RecentEvent } from './recent.ts';
import { setupFor, startFor, type Settings } from './settings.ts';
import { openAt } from './start.ts';

export interface Seated {
  readonly bot: Bot;
  readonly random: Random;
}

export function seatBot(make: BotMaker, seed: number, seat: number): Seated {
  return { bot: make(), random: botRandom(seed, seat) };
}

/** A position among all of a question's options, or a card's name. */
export type Choice = number | string;

/** Where the bots sat down. */
interface Origin {
  readonly environment: Environment;
  readonly position: Position;
  readonly seed: number;
  /** The episode is truncated once a later turn begins. */
  readonly lastTurn: number;
}

/** It is JSON. The positions are saves. */
export interface StoredEpisode extends Pick<Origin, 'seed' | 'lastTurn'> {
  readonly origin: string;
  readonly choices: readonly Choice[];
  readonly game: string;
  readonly recent: readonly DatedEvent[];
}

function environmentFor({ shape }: Settings, ruleset: CompiledRuleset): Environment {
  return { ruleset, isUnwatched: shape.events === 0 };
}

export class Episode {
  position: Position;
  recent: readonly RecentEvent[] = NONE;
  private readonly settings: Settings;
  private readonly origin: Origin;
  /** Those since the origin. */
  private choices: Choice[] = [];
  private seats: (Seated | undefined)[] | undefined = undefined;
  private readonly viewers: (Viewer | undefined)[] = [];
  private merged: { position: Position; twins: number[]; offered: number[] } | undefined =
    undefined;

  private constructor(settings: Settings, origin: Origin) {
    this.settings = settings;
    this.origin = origin;
    this.position = origin.position;
  }

  static begin(settings: Settings, seed: number): Episode {
    const start = startFor(settings, seed);
    let origin: Origin;
    if (start === undefined) {
      const { state, ruleset } = prepare(setupFor(settings, seed));
      const environment = environmentFor(settings, ruleset);
      const position = restore(environment, snapshotOf(state), NONE, null);
      origin = { environment, position, seed, lastTurn: settings.maxTurns };
    } else {
      const environment = environmentFor(settings, start.ruleset);
      const { redeal, game, maxTurns } = settings;
      const opening = { seed, redeal, fullControl: game.fullControl ?? NONE };
      const lastTurn = Math.max(1, start.live.state.turn) + maxTurns - 1;
      origin = { environment, position: openAt(environment, start, opening), seed, lastTurn };
    }
    const episode = new Episode(settings, origin);
    episode.playBots();
    return episode;
  }

  /** If the rules have changed so that the choices lead elsewhere, the bots start without memory. */
  static open(settings: Settings, stored: StoredEpisode): Episode {
    const { seed, lastTurn, choices } = stored;
    const originAt = (save: string): Origin => {
      const [{ ruleset }, { start, answers }] = parseSave(save, { modules: settings.game.modules });
      const environment = environmentFor(settings, ruleset);
      return { environment, position: restore(environment, start, answers, null), seed, lastTurn };
    };
    const now = originAt(stored.game);
    const { length } = now.position.live.state.players;
    if (length !== settings.shape.players)
      throw new InputError(`This episode has ${length} seats, not ${settings.shape.players}.`);
    const lived = new Episode(settings, originAt(stored.origin));
    const isSame = lived.relive(choices) && markOf(lived.position) === markOf(now.position);
    const episode = isSame ? lived : new Episode(settings, now);
    episode.recent = stored.recent
      .slice(0, settings.shape.events)
      .map((one) => recentEvent(one, settings));
    return episode;
  }

  store(): StoredEpisode {
    const { environment, position, seed, lastTurn } = this.origin;
    const [origin, game] = [makeSave(environment, position), makeSave(environment, this.position)];
    const recent = this.recent.map(({ event, knownBy, turn }) => ({ event, knownBy, turn }));
    return { origin, seed, lastTurn, choices: this.choices, game, recent };
  }

  get environment(): Environment {
    return this.origin.environment;
  }

  get isOutOfTurns(): boolean {
    return this.position.live.state.turn > this.origin.lastTurn;
  }

  /** The positions of the options that the caller is shown: one of each set of twins. */
  get offered(): readonly number[] {
    return this.merging().offered;
  }

  /** Where an option, or its twin, is among those that are offered. */
  placeOf(option: number): number {
    const { twins, offered } = this.merging();
    return offered.indexOf(twins[option]!);
  }

  /** It remembers how each object looked to this seat, which saves most of the work of a view. */
  viewerFor(player: PlayerId): Viewer {
    return (this.viewers[player] ??= new Viewer(this.position.live, player));
  }

  /** Takes an option, and lets the bots play on. If anything throws, the game is as it was. */
  choose(choice: Choice): void {
    const { position, recent } = this;
    const made = this.choices.length;
    try {
      this.take(choice);
      this.playBots();
    } catch (error) {
      this.position = position;
      this.recent = recent;
      this.choices.length = made;
      this.seats = undefined;
      throw error;
    }
  }

  fork(): Episode {
    const fork = new Episode(this.settings, this.origin);
    fork.position = this.position;
    fork.recent = this.recent;
    fork.merged = this.merged;
    fork.choices = this.choices.slice();
    return fork;
  }

  /** Its bots are new, since the old ones remember their true hands. */
  sample(player: PlayerId, seed: number): Episode {
    const position = samplePosition(this.environment, this.position, player, seed);
    const sample = new Episode(this.settings, { ...this.origin, position, seed });
    sample.recent = knownTo(this.recent, player);
    return sample;
  }

  private merging(): NonNullable<Episode['merged']> {
    const { position } = this;
    if (this.merged?.position !== position) {
      const twins = firstTwins(position);
      this.merged = { position, twins, offered: twins.filter((first, own) => first === own) };
    }
    return this.merged;
  }

  private take(choice: Choice): void {
    const { events } = this.settings.shape;
    const { turn } = this.position.live.state;
    const log: Logged[] | null = events > 0 ? [] : null;
    this.position = this.after(this.position, choice, log);
    if (log !== null) this.recent = withEvents(this.recent, log, turn, this.settings);
    this.choices.push(choice);
  }

  private after(position: Position, choice: Choice, log: Logged[] | null): Position {
    return proceed(this.environment, position, optionAt(position.question!, choice), log);
  }

  /** Whether all of the choices could be made. */
  private relive(choices: readonly Choice[]): boolean {
    try {
      for (const choice of choices) {
        if (this.position.question === undefined) return false;
        this.take(choice);
      }
      return true;
    } catch (error) {
      if (error instanceof IllegalActionError) return false;
      throw error;
    }
  }

  private playBots(): void {
    while (this.waitsForBot()) {
      this.seats ??= this.seatBots();
      const { player } = this.position.question!;
      const { bot, random } = this.seats[player]!;
      this.take(consult(bot, random, this.environment, this.position, this.viewerFor(player)));
    }
  }

  /** Bots do not play on among themselves once the caller's seat is out. */
  private waitsForBot(): boolean {
    const { question, live } = this.position;
    if (question === undefined || this.settings.bots[question.player] === undefined) return false;
    return !this.isOutOfTurns && !live.state.players[0]!.lost;
  }

  /** A bot cannot be copied, so those of a fork get their memories by living the game again. */
  private seatBots(): (Seated | undefined)[] {
    const { seed } = this.origin;
    const seats = this.settings.bots.map((make, seat) => make && seatBot(make, seed, seat));
    let { position } = this.origin;
    for (const choice of this.choices) {
      const seated = seats[position.question!.player];
      if (seated) consult(seated.bot, seated.random, this.environment, position);
      position = this.after(position, choice, null);
    }
    return seats;
  }
}
