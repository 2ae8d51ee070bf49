/** Asks the solver for a proof, in a worker of its own, which can be stopped. */
import { useEffect, useRef, useState } from 'react';
import type { Proof, Riddle } from '../../src/table/puzzles/advice.ts';
import { startHelper, type Helper } from '../app/host.ts';
import { notify } from '../app/notices.tsx';

export interface ProofSearch {
  isThinking: boolean;
  proof: Proof | undefined;
  start: (pose: () => Promise<Riddle>) => void;
  stop: () => void;
}

/** The search and its answer belong to `subject`, and end when that changes. */
export function useProof(subject: unknown): ProofSearch {
  const [last, setLast] = useState<{ subject: unknown; proof?: Proof }>();
  const helper = useRef<Helper>(null);
  const stop = (): void => {
    helper.current?.stop();
    helper.current = null;
    setLast(undefined);
  };
  useEffect(() => stop, [subject]);

  const search = async (pose: () => Promise<Riddle>): Promise<void> => {
    const solver = (helper.current = startHelper());
    setLast({ subject });
    try {
      const [riddle] = await Promise.all([pose(), solver.ready]);
      setLast({ subject, proof: await solver.host.findProof(riddle) });
      solver.stop();
    } catch (error) {
      if (helper.current !== solver) return;
      stop();
      notify(error);
    }
  };
  const asked = last?.subject === subject ? last : undefined;
  return {
    isThinking: asked !== undefined && asked.proof === undefined,
    proof: asked?.proof,
    start: (pose) => void search(pose),
    stop,
  };
}
