/**
 * Finds a stored game's moves under the present rules. The release that stored it may have asked
 * other questions about a payment, a splice or an opening hand. Where the answer that it implied is
 * in doubt, each reading is followed until a later move rules it out.
 */
import { Game } from '../../engine/game.ts';
import { ReplayError } from '../../engine/position.ts';
import type { Action } from '../../model/decisions.ts';
import type { Move } from '../../sim/replay/index.ts';
import { isExtraMana } from '../prompts/payment.ts';
import type { Entry } from './course.ts';
import { otherPayments } from './other-payments.ts';

/** More readings than this are seldom open at once. The likeliest are kept. */
const MOST_READINGS = 24;
/** Bounds the answers that are tried between two stored moves. */
const MOST_GUESSES = 200;
/** By so many moves later, what paid for a move has untapped. */
const MOST_MOVES_BACK = 80;

/** One way to read the entries so far. */
export interface PastReading {
  readonly game: Game;
  readonly entries: readonly Entry[];
}

/** A move, with the other entries that came just before it. */
interface StoredMove {
  readonly before: readonly Entry[];
  /** There is none after the last move. */
  readonly move?: Move;
  /** How often its player said no in the run of yes and no that leads up to it. */
  readonly declined: number;
}

export interface Retraced {
  /** The likeliest first. There is at least one. */
  readonly readings: readonly PastReading[];
  /** If not, the readings end before a move that the game no longer takes. */
  readonly isComplete: boolean;
}

/** All that the players are shown, less the `ignored` keys, as text to compare. */
export function describeGame(game: Game, ignored: readonly string[] = []): string {
  const views = game.view(0).players.map((_, seat) => game.view(seat));
  return JSON.stringify([game.pending, views], (key, value: unknown) =>
    ignored.includes(key) ? undefined : value,
  );
}

export function retrace(start: Game, entries: readonly Entry[]): Retraced {
  const moves = movesOf(entries);
  // The readings before each move.
  const history: PastReading[][] = [[{ game: start, entries: [] }]];
  for (const [index, stored] of moves.entries()) {
    const readings = history[index]!;
    let next = advanced(readings, stored);
    if (next.length === 0) next = withOtherPayment(moves, history);
    if (next.length === 0) return { readings, isComplete: false };
    history.push(next);
  }
  return { readings: history.at(-1)!, isComplete: true };
}

function advanced(readings: readonly PastReading[], stored: StoredMove): PastReading[] {
  const next = readings.flatMap((reading) => readingsAfter(reading, stored));
  return distinct(next).slice(0, MOST_READINGS);
}

/** The readings after the move that is due, if it can be made once a recent payment is different. */
function withOtherPayment(
  moves: readonly StoredMove[],
  history: readonly PastReading[][],
): PastReading[] {
  const due = history.length - 1;
  for (let paid = due - 1; paid >= Math.max(0, due - MOST_MOVES_BACK); paid--) {
    const [before, after] = [history[paid]![0]!, history[paid + 1]![0]!];
    let readings = otherPayments(before.game, after.game, moves[paid]!.move!.player).map(
      (game): PastReading => ({
        game,
        entries: [...after.entries, { position: game.save(), isAfterGap: false }],
      }),
    );
    for (const stored of moves.slice(paid + 1, due + 1)) readings = advanced(readings, stored);
    if (readings.length > 0) return readings;
  }
  return [];
}

function movesOf(entries: readonly Entry[]): StoredMove[] {
  const moves: StoredMove[] = [];
  let before: Entry[] = [];
  let declined = 0;
  for (const entry of entries) {
    if ('action' in entry) {
      const { type } = entry.action;
      const isSameRun = entry.player === moves.at(-1)?.move?.player && ['yes', 'no'].includes(type);
      if (!isSameRun) declined = 0;
      moves.push({ before, move: entry, declined });
      if (type === 'no') declined++;
      before = [];
    } else {
      before.push(entry);
    }
  }
  return [...moves, { before, declined: 0 }];
}

function distinct(readings: PastReading[]): PastReading[] {
  if (readings.length < 2) return readings;
  const byLooks = new Map<string, PastReading>();
  for (const reading of readings) {
    const looks = describeGame(reading.game);
    if (!byLooks.has(looks)) byLooks.set(looks, reading);
  }
  return [...byLooks.values()];
}

/** The move is made now, or after some answers that were not asked for then, or not at all. */
function readingsAfter(start: PastReading, stored: StoredMove): PastReading[] {
  const { move } = stored;
  const found: PastReading[] = [];
  let guesses = 0;
  const explore = (reading: PastReading): void => {
    const { game } = reading;
    const made = make(reading, stored);
    if (made !== undefined) found.push(made);
    if (made !== undefined && move !== undefined && !mayFitByChance(game, move.action)) return;
    for (const action of unaskedAnswers(game, move)) {
      if (++guesses > MOST_GUESSES) return;
      explore(extended(reading, [{ player: game.pending!.player, action }])!);
    }
  };
  explore(start);
  if (move !== undefined && mayBeObsolete(start.game, move)) found.push(start);
  return found;
}

function make(
  reading: PastReading,
  { before, move, declined }: StoredMove,
): PastReading | undefined {
  if (move === undefined) return extended(reading, before);
  const action = meaningOf(reading.game, move.action, declined);
  return action && extended(reading, [...before, { player: move.player, action }]);
}

/** `undefined` if the game does not take one of them. */
function extended(reading: PastReading, added: readonly Entry[]): PastReading | undefined {
  let game = reading.game.fork();
  for (const entry of added) {
    if ('action' in entry) {
      if (game.whyNot(entry.action, entry.player) !== null) return undefined;
      game.apply(entry.player, entry.action);
    } else if ('position' in entry) {
      game = Game.load(entry.position);
    } else if ('fullControl' in entry) {
      if (game.pending?.kind === 'payment') return undefined;
      try {
        game = Game.attended(game, entry.player, entry.fullControl);
      } catch (error) {
        if (error instanceof ReplayError) return undefined;
        throw error;
      }
    }
  }
  return { game, entries: [...reading.entries, ...added] };
}

/** Triggers of a cost are listed in the order of its picks, so one is found by its source and not its place. */
function sameTrigger(options: readonly Action[], action: Action): Action {
  if (action.type !== 'ability') return action;
  const own = options.filter(
    (one) => one.type === 'ability' && one.object === action.object && one.label === action.label,
  );
  return own.length === 1 ? own[0]! : action;
}

/** Each card that may begin the game on the battlefield had a yes or a no of its own, in turn. */
function meaningOf({ pending }: Game, action: Action, declined: number): Action | undefined {
  if (pending?.kind === 'trigger') return sameTrigger(pending.options, action);
  if (pending?.reason !== 'openingHand') return action;
  const [done, ...cards] = pending.options;
  if (action.type === 'yes') return cards[declined];
  if (action.type !== 'no') return action;
  return declined === cards.length - 1 ? done : undefined;
}

/** `done` fits many questions, and a colour may be one to spend or one to add. */
function mayFitByChance(game: Game, { type }: Action): boolean {
  return type === 'done' || (type === 'option' && Game.inside(game).question!.isDetail);
}

/** What an earlier release may have answered by itself to the pending question, before `next`. */
function unaskedAnswers(game: Game, next: Move | undefined): Action[] {
  const { pending } = game;
  if (pending === null) return [];
  const { player, kind, reason, options } = pending;
  const { live, question } = Game.inside(game);
  if (kind === 'priority') {
    // A bot is asked only if it can act, which depends on the sources that its last payment left.
    const mayHaveBeenSkipped = !live.state.players[player]!.alwaysAsked && player !== next?.player;
    return mayHaveBeenSkipped ? [{ type: 'pass' }] : [];
  }
  // A source that can be spared now may have been needed then, after other lands had been tapped.
  if (kind === 'payment') return options.filter((option) => !isExtraMana(option));
  const isSeries = reason === 'openingHand' || reason === 'splice';
  if (isSeries && options[0]!.type === 'done') return options.slice(0, 1);
  return question!.isDetail ? options : [];
}

/** Whether it may answer a question that is no longer asked. */
function mayBeObsolete(game: Game, { player, action }: Move): boolean {
  const { pending } = game;
  switch (action.type) {
    case 'done':
      return true;
    case 'no':
      return pending?.reason === 'openingHand';
    case 'pass':
      return pending?.player !== player;
    case 'ability':
      return action.label === 'mana' && game.whyNot(action, player) !== null;
    default:
      return false;
  }
}
