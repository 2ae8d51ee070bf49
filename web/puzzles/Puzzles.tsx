/** The puzzles that ship with the package, and those of a file. */
import { useCallback, useState, type ReactNode } from 'react';
import lastBreath from '../../examples/puzzles/last-breath.pzl?raw';
import examples from '../../examples/puzzles/puzzles.yaml?raw';
import type { PuzzleSummary } from '../../src/table/puzzles/catalogue.ts';
import type { PuzzleFile } from '../../src/table/puzzles/notes.ts';
import { cabinet } from '../app/cabinet.ts';
import { FileButton } from '../app/FileButton.tsx';
import { readFile } from '../app/files.ts';
import { startGame } from '../app/game.ts';
import { Problem } from '../app/GetAllCards.tsx';
import { host, ready } from '../app/host.ts';
import { dismissNotice, notify } from '../app/notices.tsx';
import { storedFields } from '../app/store.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { landscapeOf } from '../cards/landscape.ts';
import { replaceWith } from '../position/editing.ts';

const MOST_MEGABYTES = 5;

const BUNDLED: PuzzleFile[] = [
  { name: 'puzzles.yaml', text: examples },
  { name: 'last-breath.pzl', text: lastBreath },
];

const files = cabinet<{ name: string }, string>('puzzle');
const shown = storedFields('puzzles', { file: '' });

interface EntryProps {
  file: PuzzleFile;
  index: number;
  puzzle: PuzzleSummary;
}

function PuzzleEntry({ file, index, puzzle }: EntryProps): ReactNode {
  const { name, problem, blurb, cover, description, doubt, omissions } = puzzle;
  const [isTrusted, setTrusted] = useState(doubt === undefined);
  return (
    <section className="deck puzzle" aria-label={name}>
      <div
        className="deck-cover"
        style={{ backgroundImage: cover ? landscapeOf(cover) : undefined }}
      >
        <h3>{name}</h3>
      </div>
      {description && <p className="description">{description}</p>}
      {omissions && <p className="hint">{omissions}</p>}
      {doubt && <p className="problem">{doubt}</p>}
      {problem !== null && <Problem text={problem} />}
      {problem === null && !isTrusted && (
        <div className="buttons">
          <p className="hint">Get the whole file, if there is more.</p>
          <button onClick={() => setTrusted(true)}>Open it as it is</button>
        </div>
      )}
      {problem === null && isTrusted && (
        <div className="buttons">
          <p className="hint">{blurb}</p>
          <button
            aria-label={`Edit ${name}`}
            onClick={() => void replaceWith(() => host.position.read(file.text, file.name, index))}
          >
            Edit
          </button>
          <button
            className="primary"
            aria-label={`Play ${name}`}
            onClick={() => void startGame(() => host.startPuzzle(file, index))}
          >
            Play
          </button>
        </div>
      )}
    </section>
  );
}

function PuzzlesOf({ file }: { file: PuzzleFile }): ReactNode {
  const puzzles = useAnswer(useCallback(() => host.listPuzzles(file), [file]));
  return puzzles?.map((puzzle, index) => (
    <PuzzleEntry key={index} file={file} index={index} puzzle={puzzle} />
  ));
}

async function keep(file: File): Promise<void> {
  const { name } = file;
  const text = await readFile(file, MOST_MEGABYTES);
  await host.listPuzzles({ name, text });
  const earlier = files.labels.all().filter((one) => one.name === name);
  shown.set({ file: (await files.add({ name }, text)).id });
  for (const { id } of earlier) await files.remove(id);
}

export function Puzzles(): ReactNode {
  const opened = files.labels.use();
  const { file: id } = shown.use();
  const name = opened.find((one) => one.id === id)?.name;
  const own = useAnswer(
    useCallback(async () => {
      const text = await files.read(id);
      return name === undefined || text === undefined ? undefined : { name, text };
    }, [id, name]),
  );
  const open = (file: File | undefined): void => {
    if (file === undefined) return;
    dismissNotice();
    ready.then(() => keep(file)).catch(notify);
  };
  return (
    <main
      className="screen"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        open(event.dataTransfer.files[0]);
      }}
    >
      <div className="buttons">
        <p className="hint">
          Hands are open, and the solver plays the other side. One of these cannot be won.
        </p>
        {opened.length > 1 && (
          <select
            aria-label="Opened files"
            value={id}
            onChange={({ target }) => shown.set({ file: target.value })}
          >
            {opened.map((one) => (
              <option key={one.id} value={one.id}>
                {one.name}
              </option>
            ))}
          </select>
        )}
        <FileButton onFile={open}>Open a scenario or a Forge puzzle</FileButton>
      </div>
      <div className="decks puzzles">
        {own && <PuzzlesOf key={own.text} file={own} />}
        {BUNDLED.map((file) => (
          <PuzzlesOf key={file.name} file={file} />
        ))}
      </div>
    </main>
  );
}
