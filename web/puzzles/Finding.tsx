/** What a search for a proof has come to. */
import type { ReactNode } from 'react';
import { WithSymbols } from '../cards/Symbols.tsx';
import { show } from '../watch/showing.ts';
import type { ProofSearch } from './useProof.ts';

interface FindingProps {
  search: ProofSearch;
  /** What is said of a win. */
  words: string;
  /** Of the proof's viewer, and the screen that it goes back to. */
  title: string;
  back: string;
}

export function Finding({
  search: { progress, proof },
  words,
  title,
  back,
}: FindingProps): ReactNode {
  if (progress !== undefined) {
    return (
      <p role="status" className="thinking">
        The solver is thinking{progress && `: ${progress}`}
      </p>
    );
  }
  if (proof === undefined) return null;
  return (
    <>
      <p role="status" className="finding">
        {proof.problem ?? words}
        {proof.problem === null && (
          <button onClick={() => void show(title, proof.lines, back)}>Show how</button>
        )}
      </p>
      {proof.problem === null && (
        <p className="description solution" tabIndex={0}>
          <WithSymbols text={proof.solution} />
        </p>
      )}
    </>
  );
}
