/** Sets up a simulation: one deck against another, or against a field. */
import type { ReactNode } from 'react';
import { FileButton } from '../app/FileButton.tsx';
import { notify } from '../app/notices.tsx';
import { formatFor, RulesNote, useWelcome } from '../app/rules.tsx';
import { DeckPicker } from '../decks/DeckPicker.tsx';
import { addDeckFile, bundledFor, deckAt, ownDecks } from '../decks/library.ts';
import { BotSelect } from '../screens/BotSelect.tsx';
import { Results } from './Results.tsx';
import {
  candidates,
  simulation,
  startSimulation,
  stopSimulation,
  useSimulator,
} from './simulation.ts';

const SIZES = [100, 1000, 10_000];

function setShare(id: string, share: number): void {
  simulation.set({ shares: { ...simulation.get().shares, [id]: share } });
}

function FieldPicker(): ReactNode {
  const add = (file: File): void =>
    void addDeckFile(file).then(({ id }) => setShare(id, 1), notify);
  return (
    <section className="sheet" aria-label="The field">
      <h2>The field</h2>
      <p className="hint">Tick the decks to meet. The numbers are their shares.</p>
      <ul className="field-list">
        {candidates().map(({ deck: { id, name }, share }) => (
          <li key={id}>
            <label>
              <input
                type="checkbox"
                checked={share > 0}
                onChange={({ target }) => setShare(id, Number(target.checked))}
              />
              {name}
            </label>
            {share > 0 && (
              <input
                type="number"
                aria-label={`Share of ${name}`}
                min={0}
                step="any"
                defaultValue={share}
                onChange={({ target }) =>
                  target.valueAsNumber > 0 && setShare(id, target.valueAsNumber)
                }
                onBlur={({ target }) => {
                  if (target.valueAsNumber === 0) setShare(id, 0);
                  else target.valueAsNumber = share;
                }}
              />
            )}
          </li>
        ))}
      </ul>
      <div className="buttons">
        <FileButton onFile={add} takesMany>
          Add deck files
        </FileButton>
      </div>
    </section>
  );
}

interface SwitchProps {
  label: string;
  /** For off, and for on. */
  titles: [string, string];
  field: 'isField' | 'isCommander';
}

function Switch({ label, titles, field }: SwitchProps): ReactNode {
  return (
    <label>
      {label}
      <select
        value={titles[Number(simulation.use()[field])]}
        onChange={({ target }) => simulation.set({ [field]: target.value === titles[1] })}
      >
        {titles.map((title) => (
          <option key={title}>{title}</option>
        ))}
      </select>
    </label>
  );
}

export function Simulator(): ReactNode {
  const chosen = simulation.use();
  const { isCommander, isField, bot, games, seed, run } = chosen;
  const { helper, hasResults } = useSimulator();
  const usual = isCommander ? 'commander' : 'magic';
  const format = formatFor(usual, useWelcome());
  ownDecks.use();
  const isStarting = helper !== null && !hasResults;
  const picker = (field: 'first' | 'second', owner: string): ReactNode => (
    <DeckPicker
      owner={owner}
      deck={deckAt(chosen[field], Number(field === 'second'), isCommander)}
      offered={bundledFor(isCommander)}
      format={format}
      onChange={(id) => simulation.set({ [field]: id })}
    />
  );
  return (
    <main className="screen simulation">
      <div className="decks">
        {picker('first', 'First deck')}
        {isField ? <FieldPicker /> : picker('second', 'Second deck')}
        <section className="sheet settings" aria-label="Settings">
          <Switch label="Kind" titles={['Duel', 'Commander']} field="isCommander" />
          <Switch label="Against" titles={['One deck', 'A field']} field="isField" />
          <BotSelect bot={bot} onChange={(one) => simulation.set({ bot: one })} />
          <label>
            Games
            <select
              value={games}
              onChange={({ target }) => simulation.set({ games: Number(target.value) })}
            >
              {SIZES.map((size) => (
                <option key={size}>{size}</option>
              ))}
            </select>
          </label>
          <label>
            Seed
            <input
              inputMode="numeric"
              value={seed}
              onChange={({ target }) =>
                simulation.set({ seed: target.value.replace(/\D/g, '').slice(0, 15) })
              }
            />
          </label>
          {helper === null && (
            <button className="primary large" onClick={startSimulation}>
              Simulate
            </button>
          )}
          {helper !== null && (
            <button className="large" onClick={stopSimulation}>
              Stop
            </button>
          )}
          <p className="hint">
            <RulesNote usual={usual} />
          </p>
        </section>
      </div>
      {isStarting && <p className="thinking">Shuffling</p>}
      {!isStarting && run && <Results run={run} isRunning={helper !== null} />}
    </main>
  );
}
