/** Puts the solver to a moment of a replay, or opens that moment as a position. */
import { useState, type ReactNode } from 'react';
import { host } from '../app/host.ts';
import { replaceWith } from '../position/editing.ts';
import { Finding } from '../puzzles/Finding.tsx';
import { useProof } from '../puzzles/useProof.ts';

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
  const search = useProof(`${moment} ${seat}`);
  const { progress, start, stop } = search;
  const isThinking = progress !== undefined;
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
      <Finding
        search={search}
        words={`Yes: ${names[seat]} could force a win in this turn.`}
        title={`A win for ${names[seat]}`}
        back={route}
      />
      <button className="quiet" onClick={() => void replaceWith(() => host.layoutAt(moment, seat))}>
        Edit this position
      </button>
    </section>
  );
}
