/** Opens a replay: a file, the game on the table, or the one that `apnap replay` was given. */
import { useCallback, type ReactNode } from 'react';
import { FileButton } from '../app/FileButton.tsx';
import { readFile } from '../app/files.ts';
import { useGame } from '../app/game.ts';
import { host } from '../app/host.ts';
import { useRoute } from '../app/route.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { mayBeWatched, showings, watch, watchLastGame } from './showing.ts';

const MOST_MEGABYTES = 50;

function open(file: File | undefined): void {
  if (file !== undefined) void watch(file.name, readFile(file, MOST_MEGABYTES), 'replay');
}

export function Replays(): ReactNode {
  const [, which] = useRoute();
  const hasGame = useGame((state) => mayBeWatched(state.scene));
  const opened = showings.labels.use();
  const isWanted = which === 'given';
  useAnswer(
    useCallback(async () => {
      const given = isWanted ? await host.givenReplay() : null;
      // The back button must not come here, and open it once more.
      if (isWanted) history.replaceState(null, '', '#replay');
      if (given !== null) await watch('Replay', Promise.resolve(given), 'replay');
    }, [isWanted]),
  );
  return (
    <main className="screen">
      <section
        className="sheet dropzone"
        aria-label="Open a replay"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          open(event.dataTransfer.files[0]);
        }}
      >
        <h2>Drop a replay here</h2>
        <p className="hint">
          "Save replay" at the table writes one, and so does{' '}
          <code>apnap sim --replay N --save FILE</code>.
        </p>
        <div className="buttons">
          <FileButton onFile={open}>Open a replay file</FileButton>
          {hasGame && <button onClick={() => void watchLastGame()}>Watch your last game</button>}
        </div>
      </section>
      {opened.length > 0 && (
        <section className="sheet" aria-label="Opened lately">
          <h2>Opened lately</h2>
          {opened.toReversed().map(({ id, title }) => (
            <div key={id} className="buttons">
              <p className="hint">{title}</p>
              <a className="button" href={`#watch/${id}`}>
                Watch
              </a>
            </div>
          ))}
        </section>
      )}
    </main>
  );
}
