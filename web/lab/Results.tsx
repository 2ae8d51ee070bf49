/** What a simulation has found so far. */
import { lazy, Suspense, type ReactNode } from 'react';
import { ownDecks } from '../decks/library.ts';
import { percent } from './percent.ts';
import type { Run } from './simulation.ts';

function NoCharts(): ReactNode {
  return (
    <p className="hint">The charts could not be loaded. Run "apnap play" again, and reload.</p>
  );
}

const Charts = lazy(() => import('./charts.tsx').catch(() => ({ default: NoCharts })));

function rateOf([games, wins]: readonly [number, number]): string {
  return games === 0 ? 'no games' : percent(wins / games, 1);
}

function Matchups({ run, names }: { run: Run; names: string[] }): ReactNode {
  return (
    <table className="figures" aria-label="Matchups">
      <thead>
        <tr>
          <th>{run.standing.seats > 2 ? 'With this deck on its left' : 'Against'}</th>
          <th>Share</th>
          <th>Games</th>
          <th>Win rate</th>
          <th>95% interval</th>
        </tr>
      </thead>
      <tbody>
        {run.standing.matchups.map(({ opponent, share, games, wins, interval }) => (
          <tr key={opponent}>
            <th>{names[opponent]}</th>
            <td>{percent(share)}</td>
            <td>{games}</td>
            <td>{rateOf([games, wins])}</td>
            <td>{interval.map((end) => percent(end)).join(' to ')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Results({ run, isRunning }: { run: Run; isRunning: boolean }): ReactNode {
  const { decks, isField, format, total, standing, history } = run;
  const { games, wins, draws, errors, rate, interval, seats, onThePlay, onTheDraw } = standing;
  const own = ownDecks.use();
  const present = decks.map((deck) => own.find(({ id }) => id === deck.id) ?? deck);
  const names = present.map(({ name }) => name);
  const changed = names.filter((_, place) => present[place]!.text !== decks[place]!.text);
  const sentences = [
    `${wins[0]} to ${wins[1]} in ${games} games${draws > 0 ? `, with ${draws} drawn` : ''}.`,
    `The 95% interval is ${percent(interval[0], 1)} to ${percent(interval[1], 1)}.`,
    `On the play ${rateOf(onThePlay)}, on the draw ${rateOf(onTheDraw)}.`,
    seats > 2 && `Each game has ${seats} players, so an even share is ${percent(1 / seats)}.`,
    format !== 'magic' && `The rules are "${format}".`,
    standing.standIns.length > 0 && `Played as stand-ins: ${standing.standIns.join('; ')}.`,
    errors > 0 && `${errors} games failed: "apnap sim" with this seed saves their replays.`,
    !isRunning && !standing.isOver && `The run has not reached its ${total} games.`,
    changed.length > 0 && `Changed since: ${changed.join(', ')}.`,
  ];
  return (
    <section className="sheet results" aria-label="Results" aria-busy={isRunning}>
      <h2 role="status">
        {names[0]} wins {percent(rate, 1)} against {isField ? 'the field' : names[1]}
      </h2>
      <p className="hint">{sentences.filter(Boolean).join(' ')}</p>
      {isRunning && <progress aria-label="Games played" max={total} value={games + errors} />}
      {isField && <Matchups run={run} names={names} />}
      <Suspense>
        <Charts history={history} standing={standing} />
      </Suspense>
    </section>
  );
}
