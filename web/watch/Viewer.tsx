/** Shows a replay or a proof on the table, a moment at a time. */
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { Reel } from '../../src/table/watch/film.ts';
import { saveFile } from '../app/files.ts';
import { host } from '../app/host.ts';
import { PACES, settings } from '../app/settings.ts';
import type { Kept } from '../app/store.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { BoardView } from '../board/BoardView.tsx';
import { TouchContext, type Touch } from '../board/touch.ts';
import { Windows, type Opened } from '../board/windows.tsx';
import { useKeys } from '../controls/useKeys.ts';
import { PaceSelect } from '../screens/Menu.tsx';
import { Scrubber } from './Scrubber.tsx';
import { showings, type Showing } from './showing.ts';
import { WasThereAWin } from './WasThereAWin.tsx';

const BEATS = 2;
const IDLE = { marks: new Map(), paying: new Set<string>(), plan: null };

interface ProjectorProps {
  reel: Reel;
  title: string;
  place: Showing['place'];
  onMove: (part: Partial<Showing['place']>) => void;
  tools: ReactNode;
  /** Chooses among a proof's lines. */
  chooser: ReactNode;
  route: string;
}

function Projector({
  reel,
  title,
  place,
  onMove,
  tools,
  chooser,
  route,
}: ProjectorProps): ReactNode {
  const { seat } = place;
  const moment = Math.min(place.moment, reel.turns.length - 1);
  const [isStarted, setStarted] = useState(false);
  const [opened, open] = useState<Opened>(null);
  const pace = settings.use().pace;
  const still = useAnswer(
    useCallback(async () => ({ ...(await host.still(moment, seat)), moment }), [moment, seat]),
  );
  const isAtEnd = moment === reel.turns.length - 1;
  const isPlaying = isStarted && !isAtEnd;
  useKeys();
  useEffect(() => {
    if (!isPlaying || opened !== null) return undefined;
    const timer = setTimeout(() => onMove({ moment: moment + 1 }), BEATS * PACES[pace]);
    return () => clearTimeout(timer);
  }, [isPlaying, opened, moment, pace, onMove]);
  if (still === undefined) return null;

  const touch: Touch = {
    ...IDLE,
    click: (_, card) => card && open({ card }),
    inspect: (card) => open({ card }),
    browse: (zone, cards, notes) => open({ title: zone, cards, notes }),
  };
  const seek = (to: number): void => {
    setStarted(false);
    onMove({ moment: to });
  };
  const play = (isOn: boolean): void => {
    if (isOn && isAtEnd) onMove({ moment: 0 });
    setStarted(isOn);
  };
  const news = [...still.news, ...(still.moment === reel.turns.length - 1 ? [reel.ending] : [])];
  const opening = 'This is the starting position. Press Play, or → for one step at a time.';
  const panel = (
    <>
      {!still.isOver && (
        <WasThereAWin
          moment={moment}
          names={reel.names}
          active={still.board.active}
          route={route}
        />
      )}
      <section className="prompt viewing" aria-label="What is shown">
        <h2>{title}</h2>
        <p role="status">{news.length === 0 && still.moment === 0 ? opening : news.join(' ')}</p>
        {chooser}
        <label>
          Cards
          <select
            value={seat ?? ''}
            onChange={({ target }) =>
              onMove({ seat: target.value === '' ? null : Number(target.value) })
            }
          >
            <option value="">All hands open</option>
            {reel.names.map((name, index) => (
              <option key={index} value={index}>
                Seen by {name}
              </option>
            ))}
          </select>
        </label>
        <PaceSelect />
      </section>
    </>
  );
  const scrubber = (
    <Scrubber
      turns={reel.turns}
      moment={moment}
      onSeek={seek}
      isPlaying={isPlaying}
      onPlay={play}
    />
  );
  return (
    <TouchContext value={touch}>
      <BoardView {...still} steps={reel.steps} tools={tools} panel={panel} footer={scrubber} />
      <Windows opened={opened} onClose={() => open(null)} />
    </TouchContext>
  );
}

export function Viewer({ showing }: { showing: Kept<Showing> }): ReactNode {
  const { id, title, back } = showing;
  // Another tab may show the same replay from another seat, so this one keeps its own place.
  const [place, setPlace] = useState(showing.place);
  const move = useCallback((part: Partial<Showing['place']>) => {
    setPlace((last) => ({ ...last, ...part }));
  }, []);
  useEffect(() => showings.labels.change(id, { place }), [id, place]);
  const chosen = place.line;
  const loaded = useAnswer(
    useCallback(async () => {
      const lines = await showings.read(id);
      if (lines === undefined)
        throw new Error('The browser no longer has this replay. Open it again.');
      return { chosen, lines, reel: await host.openReplay(lines[chosen]!.replay, title) };
    }, [chosen, id, title]),
  );
  if (loaded?.chosen !== chosen) return <p className="loading">Rewinding…</p>;
  const { lines, reel } = loaded;
  const tools = (
    <>
      <a className="button" href={`#${back}`}>
        Back
      </a>
      <button onClick={() => saveFile('apnap-replay.json', lines[chosen]!.replay)}>
        Save replay
      </button>
    </>
  );
  const chooser = lines.length > 1 && (
    <label>
      Line
      <select
        autoFocus={chosen > 0}
        value={chosen}
        onChange={({ target }) => move({ line: Number(target.value), moment: 0 })}
      >
        {lines.map((line, index) => (
          <option key={index} value={index}>
            {line.title}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <Projector
      reel={reel}
      title={title}
      place={place}
      onMove={move}
      tools={tools}
      chooser={chooser}
      route={`watch/${id}`}
    />
  );
}
