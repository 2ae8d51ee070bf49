/** A search for a proof, as the state of a component. */
import { useEffect, useRef, useState } from 'react';
import type { Proof, Riddle } from '../../src/table/puzzles/advice.ts';
import { notify } from '../app/notices.tsx';
import { consult, type Consultation } from './consult.ts';

export interface ProofSearch {
  /** While the solver is thinking: how far it has come. */
  progress: string | undefined;
  proof: Proof | undefined;
  start: (pose: () => Promise<Riddle>) => void;
  stop: () => void;
}

/** The search and its answer belong to `subject`, and end when that changes. */
export function useProof(subject: unknown): ProofSearch {
  const [last, setLast] = useState<{ subject: unknown; progress?: string; proof?: Proof }>();
  const search = useRef<Consultation<Proof>>(null);
  const stop = (): void => {
    search.current?.stop();
    setLast(undefined);
  };
  useEffect(() => stop, [subject]);

  const start = (pose: () => Promise<Riddle>): void => {
    const onProgress = (progress: string): void => setLast({ subject, progress });
    onProgress('');
    search.current = consult(pose, (solver, ...given) => solver.findProof(...given), onProgress);
    search.current.answer.then(
      (proof) => setLast({ subject, proof }),
      (error: unknown) => {
        stop();
        notify(error);
      },
    );
  };
  const asked = last?.subject === subject ? last : undefined;
  return { progress: asked?.progress, proof: asked?.proof, start, stop };
}
