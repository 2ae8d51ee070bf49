/** A puzzle's goal, with the solver's help. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Scene } from '../../src/table/scene.ts';
import { playAgain } from '../app/game.ts';
import { host, startHelper, type Helper } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { WithSymbols } from '../cards/Symbols.tsx';
import { show } from '../watch/showing.ts';

interface PanelProps {
  scene: Scene;
  name: string;
  goal: string;
  description?: string;
}

/** What was asked of the solver in a scene. It is thinking while there are no `words`. */
interface Help {
  scene: Scene;
  words?: string[];
}

export function PuzzlePanel({ scene, name, goal, description }: PanelProps): ReactNode {
  const [lastHelp, setHelp] = useState<Help>();
  const helper = useRef<Helper>(null);
  const help = lastHelp?.scene === scene ? lastHelp : undefined;
  const isThinking = help !== undefined && help.words === undefined;
  // A move makes the search pointless.
  useEffect(() => () => helper.current?.stop(), [scene]);

  const consult = async (ask: (solver: Helper['host']) => Promise<string[]>): Promise<void> => {
    const solver = (helper.current = startHelper());
    setHelp({ scene });
    try {
      await solver.ready;
      setHelp({ scene, words: await ask(solver.host) });
    } catch (error) {
      setHelp(undefined);
      notify(error);
    }
    solver.stop();
  };
  const hasMore = (help?.words?.length ?? 0) > 1;
  const hint = (): void => {
    if (hasMore) setHelp({ scene, words: help!.words!.slice(1) });
    else void consult(async (solver) => solver.findHints(await host.riddle('here')));
  };
  const prove = (): Promise<void> =>
    consult(async (solver) => {
      const { problem, lines } = await solver.findProof(await host.riddle('start'));
      if (problem === null) await show(`Proof: ${name}`, lines, 'table');
      return problem === null ? [] : [problem];
    });
  return (
    <section className="goal" aria-label="Puzzle">
      <p>
        <b>{name}.</b> {goal}
      </p>
      {description && (
        <p className="description" tabIndex={0}>
          {description}
        </p>
      )}
      <p role="status" className={isThinking ? 'thinking' : 'advice'}>
        <WithSymbols text={isThinking ? 'The solver is thinking' : (help?.words?.[0] ?? '')} />
      </p>
      <div className="tools">
        <button
          data-key="h"
          aria-keyshortcuts="H"
          disabled={isThinking || !scene.prompt}
          onClick={hint}
        >
          {hasMore ? 'Tell me more' : 'Hint'}
        </button>
        <button disabled={isThinking} onClick={() => void prove()}>
          Proof
        </button>
        <button onClick={() => void playAgain()}>Start over</button>
      </div>
    </section>
  );
}
