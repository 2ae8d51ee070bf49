/** Puts the solver to a moment of a replay, or opens that moment as a position. */
import { useState, type ReactNode } from 'react';
import { host } from '../app/host.ts';
import { replaceWith } from '../position/editing.ts';
import { useProof } from '../puzzles/useProof.ts';
import { show } from './showing.ts';

interface QuestionProps {
  moment: number;
  names: string[];
  /** Whose turn it is. The question is about them, unless another player is chosen. */
  active: number;
  /** The address of the viewer. */
  route: string;
}

export function WasThereAWin({ moment, names, active, route }: QuestionProps): ReactNode {
  const [chosen, choose] = useState<number>();
  const seat = chosen ?? active;
  const { isThinking, proof, start, stop } = useProof(`${moment} ${seat}`);
  const title = `A win for ${names[seat]}`;
  return (
    <section className="goal win" aria-label="Was there a win?">
      <div className="pair">
        <button
          data-key="w"
          aria-keyshortcuts="W"
          onClick={isThinking ? stop : () => start(() => host.riddleAt(moment, seat))}
        >
          {isThinking ? 'Stop' : 'Was there a win?'}
        </button>
        <select
          aria-label="For whom"
          value={seat}
          onChange={({ target }) => choose(Number(target.value))}
        >
          {names.map((name, index) => (
            <option key={index} value={index}>
              for {name}
            </option>
          ))}
        </select>
      </div>
      <p role="status" className={isThinking ? 'thinking' : 'finding'}>
        {isThinking && 'The solver is thinking'}
        {proof && (proof.problem ?? `Yes: ${names[seat]} could force a win in this turn.`)}
        {proof?.problem === null && (
          <button onClick={() => void show(title, proof.lines, route)}>Show how</button>
        )}
      </p>
      <button className="quiet" onClick={() => void replaceWith(() => host.layoutAt(moment, seat))}>
        Edit this position
      </button>
    </section>
  );
}
