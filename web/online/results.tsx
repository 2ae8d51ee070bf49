/** What has come of a table's games, and what may follow them. */
import type { ReactNode } from 'react';
import type { RoomView } from '../../src/table/online.ts';
import { saveFile } from '../app/files.ts';
import { newSeed, request, session } from '../app/game.ts';
import { notify } from '../app/notices.tsx';
import { Standings } from '../limited/Standings.tsx';
import { watch } from '../watch/showing.ts';
import { askRoom, fetchReplay } from './visit.ts';
import { isWaitedFor, namesOf, ownMatch } from './words.ts';

export function Rematch({ room }: { room: RoomView }): ReactNode {
  const { stage, you, players, waitingFor } = room;
  if (stage !== 'over' || you === null) return null;
  if (!isWaitedFor(room)) return <button disabled>Waiting for {namesOf(room, waitingFor)}</button>;
  const isWanted = players.some((player, seat) => !player!.isBot && !waitingFor.includes(seat));
  return (
    <button className="primary" onClick={() => void request(() => session.again(newSeed()))}>
      {isWanted ? 'Accept the rematch' : 'Rematch'}
    </button>
  );
}

/** Of a pod. */
export function Matches({ room, onWatch }: { room: RoomView; onWatch: () => void }): ReactNode {
  const { stage, players, matches, standings, round, rounds } = room;
  if (standings.length === 0 || (stage !== 'playing' && round === 0)) return null;
  const show = async (match: number): Promise<void> => {
    if (await askRoom({ type: 'watch', match })) onWatch();
  };
  const mayWatch = ownMatch(room)?.stage !== 'playing' && ownMatch(room)?.stage !== 'sideboarding';
  return (
    <section className="sheet" aria-label="Results">
      <h2>{stage === 'over' ? 'Final standings' : `Round ${round + 1} of ${rounds}`}</h2>
      {stage === 'playing' &&
        matches.map(({ seats, wins, stage: progress }, index) => (
          <div key={index} className="buttons">
            <p className="hint">
              {players[seats[0]!]!.name} <b className="wins">{wins.join('–')}</b>{' '}
              {players[seats[1]!]!.name}
              {progress === 'over' && ', over'}
            </p>
            {mayWatch && progress !== 'over' && (
              <button onClick={() => void show(index)}>Watch</button>
            )}
          </div>
        ))}
      {round > 0 && <Standings standings={standings} own={room.you} />}
    </section>
  );
}

export function watchReplay({ id }: RoomView, game: string, title: string): Promise<void> {
  return watch(title, fetchReplay(game), `online/${id}`);
}

export function Replays({ room }: { room: RoomView }): ReactNode {
  if (room.replays.length === 0) return null;
  const save = (game: string): void => {
    const name = `apnap-replay-${game.split('-').at(-1)}.json`;
    fetchReplay(game).then((text) => saveFile(name, text), notify);
  };
  return (
    <section className="sheet" aria-label="Replays">
      <h2>Replays</h2>
      {room.replays.map(({ game, title }, index) => (
        <div key={game} className="buttons">
          <p className="hint">
            {index + 1}. {title}
          </p>
          <button onClick={() => save(game)}>Save</button>
          <button onClick={() => void watchReplay(room, game, title)}>Watch it</button>
        </div>
      ))}
    </section>
  );
}
