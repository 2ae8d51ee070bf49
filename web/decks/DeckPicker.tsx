/** Chooses a deck: a bundled one, a kept one, or any list that is pasted or dropped. */
import { useCallback, useRef, useState, type DragEvent, type ReactNode } from 'react';
import { FileButton } from '../app/FileButton.tsx';
import { host } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { goTo } from '../app/route.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { Issues } from './Issues.tsx';
import { addDeck, addDeckFile, changeDeck, copyDeck, ownDecks, type KeptDeck } from './library.ts';
import { ListText } from './ListText.tsx';
import { Cover, DeckName } from './parts.tsx';

interface PickerProps {
  /** Whose deck it is, for the labels. */
  owner: string;
  deck: KeptDeck;
  offered: KeptDeck[];
  format: string;
  onChange: (id: string) => void;
  children?: ReactNode;
}

export function DeckPicker({
  owner,
  deck,
  offered,
  format,
  onChange,
  children,
}: PickerProps): ReactNode {
  const own = ownDecks.use();
  const [isOpen, setOpen] = useState(false);
  const isDraggedFromHere = useRef(false);
  const { name, text, standIns } = deck;
  const report = useAnswer(useCallback(() => host.decks.check(deck, format), [deck, format]));
  const isOwn = own.includes(deck);

  const take = ({ id }: KeptDeck): void => onChange(id);
  /** A bundled deck is changed in a copy. */
  const toEdit = (): string => {
    const { id } = isOwn ? deck : copyDeck(deck);
    onChange(id);
    return id;
  };
  const load = (file: File): void => void addDeckFile(file).then(take, notify);
  const isForTheBrowser = ({ target, dataTransfer }: DragEvent): boolean =>
    !dataTransfer.types.includes('Files') &&
    (isDraggedFromHere.current || (target as Element).matches('textarea, input'));
  const drop = (event: DragEvent): void => {
    if (isForTheBrowser(event)) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    const dropped = event.dataTransfer.getData('text/plain');
    if (file !== undefined) load(file);
    else if (dropped.trim() !== '') take(addDeck(dropped));
  };
  return (
    <section
      className="deck"
      aria-label={owner}
      onDragStart={({ dataTransfer }) => {
        isDraggedFromHere.current = true;
        // Text that is dropped on another seat must also stay here.
        dataTransfer.effectAllowed = 'copyMove';
      }}
      onDragEnd={() => (isDraggedFromHere.current = false)}
      onDragOver={(event) => {
        if (isForTheBrowser(event)) return;
        event.preventDefault();
        event.dataTransfer.dropEffect = 'copy';
      }}
      onDrop={drop}
    >
      <Cover name={name} report={report} />
      {children}
      <label>
        Deck
        <select value={deck.id} onChange={({ target }) => onChange(target.value)}>
          {[...offered, ...own].map((one) => (
            <option key={one.id} value={one.id}>
              {one.name}
            </option>
          ))}
        </select>
      </label>
      {isOpen && isOwn && (
        <>
          <DeckName deck={deck} />
          <ListText key={deck.id} deck={deck} onNew={take} />
        </>
      )}
      {report && text !== '' && (
        <Issues
          report={report}
          onFix={(changes) => changeDeck(toEdit(), changes)}
          hasStandIns={standIns}
          onStandIns={(allowed) => ownDecks.change(toEdit(), { standIns: allowed })}
        />
      )}
      <div className="buttons">
        <button
          onClick={() => {
            take(addDeck());
            setOpen(true);
          }}
        >
          Paste a list
        </button>
        <FileButton onFile={load}>Open a file</FileButton>
        {isOwn && (
          <button aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Hide list' : 'Edit list'}
          </button>
        )}
        <button onClick={() => goTo(`decks/${toEdit()}`)}>{isOwn ? 'Build' : 'Build on it'}</button>
      </div>
    </section>
  );
}
