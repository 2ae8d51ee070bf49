/** A replay, cut into the moments that are worth a look. Watching it runs no rules. */
import { Game } from '../../engine/game.ts';
import { findRuleset } from '../../engine/index.ts';
import { InputError } from '../../model/errors.ts';
import type { RulesModule } from '../../model/modules.ts';
import type { View } from '../../model/view.ts';
import { eventsOf, type Replay, type ReplayFrame } from '../../sim/replay/index.ts';
import { drawBoard, hitsOf } from '../draw/board.ts';
import type { FaceFinder } from '../draw/cards.ts';
import { commandersAt } from '../draw/commanders.ts';
import { Narrator } from '../draw/log.ts';
import { describeResult } from '../play/outcome.ts';
import { retrace } from '../play/retrace.ts';
import type { DrawnBoard, Hit, LogLine } from '../scene.ts';

export interface Reel {
  names: string[];
  /** The turn of each moment. */
  turns: number[];
  steps: string[];
  /** How the recording ends. */
  ending: string;
}

export interface Still {
  board: DrawnBoard;
  log: LogLine[];
  hits: Hit[];
  /** What has happened since the moment before. */
  news: string[];
  isOver: boolean;
}

/** The log of a whole game. */
interface Story {
  readonly lines: LogLine[];
  /** By frame: how many lines there are up to its end. */
  readonly ends: number[];
}

const OUT_OF_DATE =
  'The rules have been updated since this game, and its moves no longer lead to this moment.';

/** Enough of a position to tell that a game has gone another way. */
function outlineOf({ turn, step, players, battlefield, stack }: View): string {
  return JSON.stringify([
    [turn, step, stack.length],
    players.map(({ life, handSize, librarySize }) => [life, handSize, librarySize]),
    battlefield.map(({ name, tapped, damage }) => [name, tapped, damage]),
  ]);
}

/** Two bots of one kind have one name. */
function distinctNames(players: readonly string[]): string[] {
  const hasTwins = new Set(players).size < players.length;
  return players.map((name, seat) => (hasTwins ? `${name} ${seat + 1}` : String(name)));
}

/** Magic's steps, unless the game had others. */
function stepsOf({ frames }: Replay): string[] {
  const usual = findRuleset().steps.map(({ name }) => name);
  const seen = frames.flatMap(({ events }) =>
    events[0]!.flatMap((event) => (event.type === 'step' ? [event.step] : [])),
  );
  return seen.every((step) => usual.includes(step)) ? usual : [...new Set(seen)];
}

export class Film {
  readonly reel: Reel;
  readonly #frames: readonly ReplayFrame[];
  readonly #find: FaceFinder;
  readonly #narrator: Narrator;
  /** The frame of each moment. */
  readonly #moments: number[] = [];
  /** By seat, or `null` for someone who sees every hand. */
  readonly #stories = new Map<number | null, Story>();

  constructor(replay: Replay, find: FaceFinder) {
    const { frames, error } = replay;
    if (frames.length === 0) {
      throw new InputError(
        `There is nothing to watch. The game failed as it began: ${error?.message}`,
      );
    }
    const names = distinctNames(replay.players);
    this.#frames = frames;
    this.#find = find;
    this.#narrator = new Narrator(names);
    const { ends } = this.#storyFor(null);
    ends.forEach((end, index) => {
      const isEdge = index === 0 || index === frames.length - 1;
      if (isEdge || end > ends[index - 1]!) this.#moments.push(index);
    });
    const { result } = frames.at(-1)!.views[0]!;
    const outcome = result && describeResult(result, names);
    const ending = outcome ? `${outcome.title}. ${outcome.detail}` : 'The recording ends here.';
    this.reel = {
      names,
      turns: this.#moments.map((frame) => frames[frame]!.views[0]!.turn),
      steps: stepsOf(replay),
      ending: error ? `The game failed here. ${error.message}` : ending,
    };
  }

  /** With `seat`, only what that player knew. Otherwise every hand is open. */
  still(moment: number, seat: number | null): Still {
    const end = this.#moments[moment]!;
    const { views, events } = this.#frames[end]!;
    const { lines, ends } = this.#storyFor(seat);
    const commanders = commandersAt(this.#frames[0]!.views[0]!);
    const open = seat === null ? views : undefined;
    return {
      board: drawBoard(views[seat ?? 0]!, this.reel.names, this.#find, commanders, open),
      log: lines.slice(0, ends[end]),
      hits: hitsOf(events[0]!),
      news: lines.slice(ends[end - 1] ?? 0, ends[end]).map(({ text }) => text),
      isOver: views[0]!.result !== null,
    };
  }

  /** Only this runs the rules: it makes the recorded moves again, up to that moment. */
  gameAt(moment: number, modules?: readonly RulesModule[]): Game {
    const frames = this.#frames.slice(0, this.#moments[moment]! + 1);
    const start = frames.findLastIndex(({ save }) => save !== undefined);
    if (start < 0) throw new InputError('This replay is damaged: it has no start.');
    const moves = frames.slice(start + 1).map(({ move }) => move!);
    const wanted = outlineOf(frames.at(-1)!.views[0]!);
    const opening = Game.load(frames[start]!.save!, { modules, isReplayed: true });
    const { readings, isComplete } = retrace(opening, moves);
    const found = readings.find(({ game }) => isComplete && outlineOf(game.view(0)) === wanted);
    if (found === undefined) throw new InputError(OUT_OF_DATE);
    return found.game;
  }

  #storyFor(seat: number | null): Story {
    let story = this.#stories.get(seat);
    if (story === undefined) {
      story = { lines: [], ends: [] };
      for (const frame of this.#frames) {
        const events = seat === null ? eventsOf(frame) : frame.events[seat]!;
        for (const line of this.#narrator.tell(events)) story.lines.push(line);
        story.ends.push(story.lines.length);
      }
      this.#stories.set(seat, story);
    }
    return story;
  }
}
