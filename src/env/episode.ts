/** One game as an environment runs it: the caller's choices, with the bots' in between. */
import type { BotMaker } from '../bots/index.ts';
import type { Bot } from '../engine/bot.ts';
import { consult } from '../engine/consult.ts';
import type { Environment, Position } from '../engine/position.ts';
import { proceed, restore, snapshotOf } from '../engine/position.ts';
import { samplePosition } from '../engine/sample.ts';
import { prepare } from '../engine/setup.ts';
import { botRandom } from '../engine/bot-driver.ts';
import { Viewer } from '../engine/view.ts';
import type { PlayerId } from '../model/ids.ts';
import { NONE } from '../state/lists.ts';
import type { Random } from '../state/random.ts';
import { setupFor, type Settings } from './settings.ts';

export interface Seated {
  readonly bot: Bot;
  readonly random: Random;
}

export function seatBot(make: BotMaker, seed: number, seat: number): Seated {
  return { bot: make(), random: botRandom(seed, seat) };
}

export class Episode {
  readonly environment: Environment;
  position: Position;
  private readonly settings: Settings;
  /** Where the bots sat down, and every choice since. */
  private readonly origin: Position;
  private readonly seed: number;
  private choices: number[] = [];
  private seats: (Seated | undefined)[] | undefined;
  private readonly viewers: (Viewer | undefined)[] = [];

  private constructor(settings: Settings, environment: Environment, at: Position, seed: number) {
    this.settings = settings;
    this.environment = environment;
    this.position = this.origin = at;
    this.seed = seed;
  }

  static begin(settings: Settings, seed: number): Episode {
    const { state, ruleset } = prepare(setupFor(settings, seed));
    const environment = { ruleset, isUnwatched: true };
    const position = restore(environment, snapshotOf(state), NONE, null);
    const course = new Episode(settings, environment, position, seed);
    course.playBots();
    return course;
  }

  get isOutOfTurns(): boolean {
    return this.position.live.state.turn > this.settings.maxTurns;
  }

  /** It remembers how each object looked to this seat, which saves most of the work of a view. */
  viewerFor(player: PlayerId): Viewer {
    return (this.viewers[player] ??= new Viewer(this.position.live, player));
  }

  /** Takes an option, and lets the bots play on. If anything throws, the game is as it was. */
  choose(choice: number): void {
    const { position } = this;
    const made = this.choices.length;
    try {
      this.take(choice);
      this.playBots();
    } catch (error) {
      this.position = position;
      this.choices.length = made;
      this.seats = undefined;
      throw error;
    }
  }

  fork(): Episode {
    const fork = new Episode(this.settings, this.environment, this.origin, this.seed);
    fork.position = this.position;
    fork.choices = this.choices.slice();
    return fork;
  }

  /** Its bots are new, since the old ones remember their true hands. */
  sample(player: PlayerId, seed: number): Episode {
    const position = samplePosition(this.environment, this.position, player, seed);
    return new Episode(this.settings, this.environment, position, seed);
  }

  private take(choice: number): void {
    this.position = this.after(this.position, choice);
    this.choices.push(choice);
  }

  private after(position: Position, choice: number): Position {
    return proceed(this.environment, position, position.question!.options[choice]!, null);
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
    const seats = this.settings.bots.map((make, seat) => make && seatBot(make, this.seed, seat));
    let position = this.origin;
    for (const choice of this.choices) {
      const seated = seats[position.question!.player];
      if (seated) consult(seated.bot, seated.random, this.environment, position);
      position = this.after(position, choice);
    }
    return seats;
  }
}
