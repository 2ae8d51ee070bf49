/** Controls for numbers: X, and divisions of damage or counters. */
import { useState, type ReactNode } from 'react';
import type { Share } from '../../src/table/scene.ts';
import { answer } from '../app/game.ts';

interface StepperProps {
  name: string;
  value: number;
  onLess?: () => void;
  onMore?: () => void;
}

export function Stepper({ name, value, onLess, onMore }: StepperProps): ReactNode {
  return (
    <span className="stepper" role="group" aria-label={name} data-repeats>
      <button aria-label={`Less: ${name}`} aria-disabled={!onLess} onClick={onLess}>
        −
      </button>
      <output>{value}</output>
      <button aria-label={`More: ${name}`} aria-disabled={!onMore} onClick={onMore}>
        +
      </button>
    </span>
  );
}

export function NumberPicker({ values }: { values: number[] }): ReactNode {
  const last = values.length - 1;
  const [place, setPlace] = useState(last);
  const value = values[place]!;
  return (
    <>
      <div className="share">
        <input
          type="range"
          aria-label="Number"
          aria-valuetext={String(value)}
          max={last}
          value={place}
          onChange={({ target }) => setPlace(target.valueAsNumber)}
        />
        <Stepper
          name="number"
          value={value}
          onLess={place > 0 ? () => setPlace(place - 1) : undefined}
          onMore={place < last ? () => setPlace(place + 1) : undefined}
        />
      </div>
      <div className="buttons">
        <button
          className="primary"
          data-key=" "
          onClick={() => answer({ type: 'act', action: { type: 'number', value } })}
        >
          Choose {value}
        </button>
      </div>
    </>
  );
}

export function Divide({ total, shares }: { total: number; shares: Share[] }): ReactNode {
  const [amounts, setAmounts] = useState(shares.map(({ suggested }) => suggested));
  const left = amounts.reduce((rest, amount) => rest - amount, total);
  return (
    <>
      {shares.map(({ name, least, lethal }, index) => {
        const amount = amounts[index]!;
        const add = (change: number) => () => setAmounts(amounts.with(index, amount + change));
        return (
          <div key={index} className="share">
            <b>{name}</b>
            {lethal !== undefined && (
              <small className={amount >= lethal ? 'lethal' : ''}>
                {amount >= lethal ? '✓ lethal' : `${lethal} is lethal`}
              </small>
            )}
            <Stepper
              name={name}
              value={amount}
              onLess={amount > least ? add(-1) : undefined}
              onMore={left > 0 ? add(1) : undefined}
            />
          </div>
        );
      })}
      <div className="buttons">
        <p className="hint" role="status">
          {left} left to assign
        </p>
        <button
          className="primary"
          data-key=" "
          disabled={left > 0}
          onClick={() => answer({ type: 'divide', amounts })}
        >
          Assign
        </button>
      </div>
    </>
  );
}
