/** Settings, keys, and the ways out of a game. */
import type { ReactNode } from 'react';
import { Dialog } from '../app/Dialog.tsx';
import { request, session } from '../app/game.ts';
import { GetAllCards, useImportedCount } from '../app/GetAllCards.tsx';
import { PACES, settings, type Settings } from '../app/settings.ts';

const KEYS = [
  ['Space', 'The gold button: pass, resolve, confirm'],
  ['← → and Enter', 'Move among the lit cards, and play one'],
  ['I, or right click', 'Explain a card'],
  ['Shift + click', 'Cast, and pay by hand'],
  ['Esc', 'Cancel a cast'],
  ['A', 'Attack with everything'],
  ['E', 'Pass until something happens'],
  ['R', 'Repeat a loop'],
  ['F', 'Full control'],
  ['Z', 'Undo'],
  ['1 to 9', 'Take an option'],
];

export function PaceSelect(): ReactNode {
  const pace = settings.use().pace;
  return (
    <label>
      Pace
      <select
        value={pace}
        onChange={({ target }) => settings.set({ pace: target.value as Settings['pace'] })}
      >
        {Object.keys(PACES).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

export function ImagesSwitch(): ReactNode {
  const { showsImages } = settings.use();
  const imported = useImportedCount();
  return (
    <div className="images-switch">
      <label title="Scryfall then learns which cards you see">
        <input
          type="checkbox"
          checked={showsImages}
          onChange={({ target }) => settings.set({ showsImages: target.checked })}
        />
        Show card images from Scryfall
      </label>
      {showsImages && imported === 0 && <p className="hint">They need "Get all cards" first.</p>}
    </div>
  );
}

interface MenuProps {
  /** The questions that are answered for the rest of the game. */
  standing: string[];
  /** Where leaving the table leads. */
  exit: string;
  onClose: () => void;
  children?: ReactNode;
}

export function Menu({ standing, exit, onClose, children }: MenuProps): ReactNode {
  return (
    <Dialog title="Menu" onClose={onClose} className="menu">
      <PaceSelect />
      <div className="buttons">
        <ImagesSwitch />
        <GetAllCards />
      </div>
      {standing.length > 0 && (
        <div className="buttons">
          <p className="hint">Answered for you: {standing.join(' ')}</p>
          <button onClick={() => void request(() => session.takeOver('questions'))}>
            Ask me again
          </button>
        </div>
      )}
      <p className="hint">
        On the step bar, the marks below a step set a stop in your turn, and those above it in the
        others' turns. A full mark always stops. A hollow one stops if you can act.
      </p>
      <dl className="keys">
        {KEYS.map(([key, use]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
      <div className="buttons">
        {children}
        <a className="button" href={exit}>
          Leave the table
        </a>
      </div>
    </Dialog>
  );
}
