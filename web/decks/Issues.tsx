/** What is wrong with a deck: a row for each card, with its count and a button that fixes it. */
import type { ReactNode } from 'react';
import type { DeckReport } from '../../src/table/decks/desk.ts';
import type { DeckChange } from '../../src/table/decks/editing.ts';
import { GetAllCards, Problem } from '../app/GetAllCards.tsx';

const MOST_ROWS = 100;
const STAND_INS = 'A stand-in plays without the abilities that were not read.';

interface IssuesProps {
  report: DeckReport;
  onFix: (changes: DeckChange[]) => void;
  /** Whether this deck has been allowed stand-ins. `--stand-ins` allows them to all. */
  hasStandIns?: boolean;
  onStandIns: (standIns: boolean) => void;
}

export function Issues({ report, onFix, hasStandIns, onStandIns }: IssuesProps): ReactNode {
  const { problem, issues, notes, standIns } = report;
  const unplayable = issues.filter(({ kind }) => kind !== 'illegal');
  const copies = unplayable.reduce((sum, { count }) => sum + count, 0);
  const removeAll = (): void => onFix(unplayable.flatMap(({ fixes }) => fixes.at(-1)!.changes));
  return (
    <>
      {problem !== null && <Problem text={problem} />}
      {issues.length > 0 && (
        <section className={`issues ${copies === 0 ? 'mild' : ''}`} aria-label="Problems">
          <header className="buttons">
            <p className="hint" role="alert">
              {copies > 0 && `${copies} ${copies === 1 ? 'card' : 'cards'} cannot be played`}
              {copies === 0 && 'It can be played, but is not legal'}
            </p>
            {issues.some(({ kind }) => kind === 'unknown') && <GetAllCards className="primary" />}
            {!hasStandIns && issues.some(({ kind }) => kind === 'unsupported') && (
              <button title={STAND_INS} onClick={() => onStandIns(true)}>
                Use stand-ins
              </button>
            )}
            {unplayable.length > 1 && <button onClick={removeAll}>Remove all</button>}
          </header>
          <ul tabIndex={0}>
            {issues.slice(0, MOST_ROWS).map(({ name, count, text, fixes }) => (
              <li key={name + text}>
                <p>
                  <b>
                    {count} {name}
                  </b>
                  <span className="hint" title={text}>
                    {text}
                  </span>
                </p>
                {fixes.map(({ label, changes }) => (
                  <button
                    key={label}
                    aria-label={`${label}: ${name}`}
                    onClick={() => onFix(changes)}
                  >
                    {label}
                  </button>
                ))}
              </li>
            ))}
            {issues.length > MOST_ROWS && <li>And {issues.length - MOST_ROWS} more.</li>}
          </ul>
        </section>
      )}
      {standIns.length > 0 && (
        <section className="issues mild" aria-label="Stand-ins">
          <header className="buttons">
            <p className="hint">Stand-ins: {standIns.length}</p>
            {hasStandIns && <button onClick={() => onStandIns(false)}>Do not use them</button>}
          </header>
          <p tabIndex={0}>
            {STAND_INS} {standIns.join('; ')}.
          </p>
        </section>
      )}
      {notes.length > 0 && (
        <p className="problem mild" tabIndex={0}>
          {notes.join('\n')}
        </p>
      )}
    </>
  );
}
