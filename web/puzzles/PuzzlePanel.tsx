/** A puzzle's goal, with the solver's help. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Proof } from '../../src/table/puzzles/advice.ts';
import type { PuzzleNotes } from '../../src/table/puzzles/notes.ts';
import type { Scene } from '../../src/table/scene.ts';
import { playAgain } from '../app/game.ts';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { WithSymbols } from '../cards/Symbols.tsx';
import { show } from '../watch/showing.ts';
import { consult, type Consultation } from './consult.ts';

interface PanelProps extends PuzzleNotes {
  scene: Scene;
  name: string;
  goal: string;
}

/** What was asked of the solver in a scene. It is thinking while there are no `words`. */
interface Help {
  scene: Scene;
  words?: string[];
  progress?: string;
}

export function PuzzlePanel(props: PanelProps): ReactNode {
  const { scene, name, goal, description, doubt, omissions } = props;
  const [lastHelp, setHelp] = useState<Help>();
  const search = useRef<Consultation<unknown>>(null);
  const help = lastHelp?.scene === scene ? lastHelp : undefined;
  const isThinking = help !== undefined && help.words === undefined;
  // A move makes the search pointless.
  useEffect(() => () => search.current?.stop(), [scene]);

  const onProgress = (progress: string): void => setHelp({ scene, progress });
  const follow = async <Answer,>(
    consultation: Consultation<Answer>,
    wordsOf: (answer: Answer) => Promise<string[]> | string[],
  ): Promise<void> => {
    search.current = consultation;
    setHelp({ scene });
    try {
      setHelp({ scene, words: await wordsOf(await consultation.answer) });
    } catch (error) {
      setHelp(undefined);
      notify(error);
    }
  };
  const stop = (): void => {
    search.current?.stop();
    setHelp({ scene, words: ['The search was stopped.'] });
  };
  const hasMore = (help?.words?.length ?? 0) > 1;
  const hint = (): void => {
    if (hasMore) return setHelp({ scene, words: help!.words!.slice(1) });
    const hints = consult(
      () => host.riddle('here'),
      (solver, ...given) => solver.findHints(...given),
      onProgress,
    );
    void follow(hints, (words) => words);
  };
  const solve = (wordsOf: (proof: Proof) => Promise<string[]> | string[]): void => {
    const proof = consult(
      () => host.riddle('start'),
      (solver, ...given) => solver.findProof(...given),
      onProgress,
    );
    void follow(proof, (found) => (found.problem === null ? wordsOf(found) : [found.problem]));
  };
  const replay = async ({ lines }: Proof): Promise<string[]> => {
    await show(`Proof: ${name}`, lines, 'table');
    return [];
  };
  return (
    <section className="goal" aria-label="Puzzle">
      <p>
        <b>{name}.</b> {goal}
      </p>
      {doubt && <p className="problem mild">{doubt}</p>}
      {(description ?? omissions) && (
        <p className="description" tabIndex={0}>
          {[description, omissions].filter(Boolean).join('\n')}
        </p>
      )}
      <p role="status" className={isThinking ? 'thinking' : 'advice description'}>
        <WithSymbols text={isThinking ? 'The solver is thinking' : (help?.words?.[0] ?? '')} />
      </p>
      {isThinking && (
        <p className="hint">
          <button onClick={stop}>Stop</button> {help.progress}
        </p>
      )}
      <div className="tools">
        <button
          data-key="h"
          aria-keyshortcuts="H"
          disabled={isThinking || !scene.prompt}
          onClick={hint}
        >
          {hasMore ? 'Tell me more' : 'Hint'}
        </button>
        <button disabled={isThinking} onClick={() => solve(({ solution }) => [solution])}>
          Solution
        </button>
        <button disabled={isThinking} onClick={() => solve(replay)}>
          Proof
        </button>
        <button onClick={() => void playAgain()}>Start over</button>
      </div>
    </section>
  );
}
