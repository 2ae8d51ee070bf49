/** Asks which of the latest plays make a loop, and how often to repeat it. */
import { useState, type ReactNode } from 'react';
import type { Repeatable } from '../../src/table/scene.ts';
import { Dialog } from '../app/Dialog.tsx';
import { answer } from '../app/game.ts';
import { WithSymbols } from '../cards/Symbols.tsx';

const MOST_REPEATS = 1000;

function RepeatForm({ loops, onClose }: { loops: Repeatable[]; onClose: () => void }): ReactNode {
  const [plays, setPlays] = useState(loops[0]!.plays);
  const [times, setTimes] = useState('10');
  return (
    <Dialog title="Repeat a loop" onClose={onClose} className="repeat">
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          answer({ type: 'repeat', plays, times: Number(times) });
        }}
      >
        <p className="hint">
          Your moves are made again with the same choices. It stops if anyone responds, or if a move
          cannot be made.
        </p>
        {loops.map((loop) => (
          <label key={loop.plays}>
            <input
              type="radio"
              checked={loop.plays === plays}
              onChange={() => setPlays(loop.plays)}
            />
            <span>
              <WithSymbols text={loop.labels.join(' → ')} />
            </span>
          </label>
        ))}
        <div className="buttons">
          <label>
            More times
            <input
              data-first
              required
              type="number"
              min={1}
              max={MOST_REPEATS}
              value={times}
              onChange={({ target }) => setTimes(target.value)}
            />
          </label>
          <button className="primary">Repeat</button>
        </div>
      </form>
    </Dialog>
  );
}

export function Repeat({ loops }: { loops: Repeatable[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (loops.length === 0) return null;
  return (
    <>
      <button data-key="r" aria-keyshortcuts="R" onClick={() => setOpen(true)}>
        Repeat…
      </button>
      {isOpen && <RepeatForm loops={loops} onClose={() => setOpen(false)} />}
    </>
  );
}
