/** How a game or a puzzle ended, in words. */
import type { Game } from '../../engine/game.ts';
import type { GameResult } from '../../model/decisions.ts';
import { capitalize } from '../draw/words.ts';
import type { DrawnBoard, LogLine, Outcome } from '../scene.ts';
import type { Arrangement } from './arrangement.ts';

/** `LOSER` stands for the last player to leave. */
const ENDINGS: Record<GameResult['reason'], string> = {
  life: 'LOSER ran out of life.',
  library: 'LOSER had to draw from an empty library.',
  poison: 'LOSER took too much poison.',
  concession: 'LOSER conceded.',
  effect: 'An effect ended the game.',
  rule: 'A rule of this format ended the game.',
  loop: 'Nobody could stop a loop (CR 104.4b).',
  limit: 'The game passed a limit of the engine.',
};

function loserOf(winner: number | null, names: readonly string[]): string {
  if (winner === null) return 'A player';
  return names.length === 2 ? names[1 - winner]! : 'The last opponent';
}

export function describeResult({ winner, reason }: GameResult, names: readonly string[]): Outcome {
  const name = winner === null ? undefined : names[winner];
  const title = name === undefined ? 'A draw' : `${name} ${name === 'You' ? 'win' : 'wins'}`;
  const detail = ENDINGS[reason].replace('LOSER', () => loserOf(winner, names));
  return { title, detail, isWin: name === 'You' };
}

export function outcomeOf(
  game: Game,
  { seats, puzzle }: Pick<Arrangement, 'seats' | 'puzzle'>,
  people: readonly number[],
): Outcome | null {
  const { result } = game;
  const names = seats.map(({ name }) => name);
  if (puzzle !== undefined) {
    if (result?.winner === 0)
      return { ...describeResult(result, names), title: 'Solved', isWin: true };
    if (result === null && game.view(0).turn <= puzzle.lastTurn) return null;
    const cause = result === null ? 'The time is up.' : describeResult(result, names).detail;
    return { title: 'Not solved', detail: `${cause} Undo, or try again.`, isWin: false };
  }
  if (result === null) return null;
  const outcome = describeResult(result, names);
  return { ...outcome, isWin: result.winner !== null && people.includes(result.winner) };
}

/** CR 800.4: a game of more than two goes on without those who have lost. */
export function knockoutOf(
  { seats, viewer }: DrawnBoard,
  people: readonly number[],
  log: readonly LogLine[],
  rest: 'bots' | 'others' = 'bots',
): Outcome | null {
  if (people.length === 0 || people.some((seat) => !seats[seat]!.lost)) return null;
  const start = `${capitalize(seats[viewer]!.name)} lose`;
  const loss = log.findLast(({ kind, text }) => kind === 'end' && text.startsWith(start));
  const detail = `${loss?.text ?? ''} The ${rest} play on.`.trim();
  return { title: 'You are out of the game', detail, isWin: false };
}
