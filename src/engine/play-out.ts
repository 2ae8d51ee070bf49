/** Plays a whole game between bots in one call. Nothing is copied, paused or replayed. */
import type { GameResult } from '../model/decisions.ts';
import { mix } from '../model/hash.ts';
import { slotOf, type ObjectId, type PlayerId } from '../model/ids.ts';
import type { Question } from '../rules/question.ts';
import type { Work } from '../rules/rules.ts';
import { NONE } from '../state/lists.ts';
import { Zone, zoneIndex } from '../state/zones.ts';
import { BotDriver } from './bot-driver.ts';
import type { Bot } from './bot.ts';
import { withListener, type Listener } from './listener.ts';
import { prepare, type GameSetup } from './setup.ts';

export { botRandom } from './bot-driver.ts';

export interface PlayedGame {
  readonly result: GameResult;
  /** The seat that played first. */
  readonly first: number;
  /** Every player's turns. */
  readonly turns: number;
  /** The decisions that had two or more options. */
  readonly decisions: number;
  /** A 32-bit hash of every decision and of how the game ended. */
  readonly course: number;
  readonly mulligans: readonly number[];
  /** For the decks' cards, end to end: whether it was in a hand after the mulligans. */
  readonly held: readonly boolean[];
  readonly work: Work;
}

/** Keeps the record of a game as it is played. */
class RecordingDriver extends BotDriver {
  decisions = 0;
  course = 0;
  readonly held: boolean[];
  private readonly choices: number[] | undefined;
  private readonly hands: (readonly ObjectId[])[];

  constructor(setup: GameSetup, bots: readonly Bot[], choices: number[] | undefined) {
    const { state, ruleset } = prepare(setup);
    super({ ruleset }, state, bots, setup.seed);
    this.choices = choices;
    this.held = new Array<boolean>(state.firstFreeSlot).fill(false);
    this.hands = bots.map(() => NONE);
  }

  protected override choose(question: Question): number {
    const { options } = question;
    this.noteHand(question.player);
    const choice = super.choose(question);
    this.choices?.push(choice);
    if (options.length > 1) this.decisions++;
    this.course = mix(mix(this.course, options[choice]!.entity), choice + (options.length << 12));
    return choice;
  }

  /** A card keeps its slot, and a zone's list is replaced whenever it changes. */
  noteHand(player: PlayerId): void {
    const hand = this.game.zone(Zone.Hand, player);
    if (hand === this.hands[player] || this.game.state.turn === 0) return;
    this.hands[player] = hand;
    for (const id of hand) {
      if (slotOf(id) < this.held.length) this.held[slotOf(id)] = true;
    }
  }
}

/** `choices` receives each answer's position as it is given, so it is whole even after a throw. */
export function playOut(
  setup: GameSetup,
  bots: readonly Bot[],
  choices?: number[],
  listener?: Listener,
): PlayedGame {
  const driver = new RecordingDriver(setup, bots, choices);
  if (listener) driver.game.observer = withListener(driver.game.observer, listener);
  const { state, work } = driver.game;
  const first = state.active;
  driver.run();
  const result = state.result!;
  let course = mix(mix(driver.course, state.clock), result.winner ?? -1);
  state.players.forEach(({ life }, player) => {
    course = mix(course, life);
    driver.noteHand(player as PlayerId);
  });
  return {
    result,
    first,
    turns: state.turn,
    decisions: driver.decisions,
    course,
    mulligans: state.players.map(({ mulligans }) => mulligans),
    held: driver.held,
    work,
  };
}

/** How the first seat's deck is shuffled: positions in the deck, from the library's bottom up. */
export function firstShuffle(setup: GameSetup): number[] {
  return prepare(setup).state.zones[zoneIndex(Zone.Library, 0 as PlayerId)]!.map(slotOf);
}
