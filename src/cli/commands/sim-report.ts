import type { Simulation, Split } from '../../sim/index.ts';
import { counted, percent, table, whole } from '../text.ts';

export interface FailedGame {
  game: number;
  error: string;
  /** Its path, or `null` if it could not be saved. */
  replay: string | null;
}

export interface SimReport extends Omit<Simulation, 'replays'> {
  decks: string[];
  failures: FailedGame[];
}

export function describeSimulation(report: SimReport): string[] {
  return [...describeDecks(report), '', ...describeRun(report), ...describeFailures(report)];
}

function rateOf({ wins, games }: Split): string {
  return percent(wins / games);
}

function describeDecks(report: SimReport): string[] {
  const games = report.games - report.errors;
  const rows = report.decks.map((name, seat) => {
    const wins = report.wins[seat]!;
    return [
      name,
      report.bots[seat]!,
      whole(wins),
      rateOf({ wins, games }),
      report.intervals[seat]!.map(percent).join('-'),
      rateOf(report.onThePlay[seat]!),
      rateOf(report.onTheDraw[seat]!),
    ];
  });
  return table([['Deck', 'Bot', 'Wins', 'Rate', '95% interval', 'Play', 'Draw'], ...rows], 2);
}

function describeRun(report: SimReport): string[] {
  const { games, draws, unfinished, errors, meanTurns, seconds, workers } = report;
  const lines = [`Games   ${whole(games)}, with ${counted(draws - unfinished, 'draw')}`];
  if (unfinished > 0) {
    lines.push(`Limit   ${counted(unfinished, 'game')} ran out of the work budget, with no winner`);
  }
  if (meanTurns !== null) {
    const wins = report.onThePlay.reduce((sum, split) => sum + split.wins, 0);
    const decisions = whole(report.decisions / (games - errors));
    lines.push(
      `Play    whoever went first won ${rateOf({ wins, games: games - errors })}`,
      `Length  ${meanTurns.toFixed(1)} turns (every player's) and ${decisions} decisions a game`,
    );
  }
  const speed = `${whole(report.gamesPerSecond)} games/s`;
  return [
    ...lines,
    `Speed   ${speed}: ${seconds.toFixed(2)} s on ${counted(workers, 'thread')}`,
    `Seed    ${report.seed}, digest ${report.digest}`,
  ];
}

function describeFailures({ errors, failures }: SimReport): string[] {
  if (errors === 0) return [];
  const lines = ['', `${counted(errors, 'game')} failed through a fault in apnap (in no rate):`];
  for (const { game, error, replay } of failures) {
    lines.push(`  game ${game}: ${error}`);
    if (replay !== null) lines.push(`    ${replay}`);
  }
  if (errors > failures.length) lines.push(`  and ${whole(errors - failures.length)} more`);
  return [...lines, '"apnap replay FILE" runs a saved game again. Please report it with the file.'];
}
