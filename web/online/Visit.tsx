/** Shows whichever screen a table of `apnap host` is at. */
import { useEffect, useState, type ReactNode } from 'react';
import type { RoomView } from '../../src/table/online.ts';
import { useGame } from '../app/game.ts';
import { Shell } from '../app/Shell.tsx';
import { Sideboarding } from '../screens/Sideboarding.tsx';
import { ChatButton } from './Chat.tsx';
import { tables } from './kept.ts';
import { OnlineTable } from './OnlineTable.tsx';
import { PodScreen } from './PodScreens.tsx';
import { Seating } from './Seating.tsx';
import { WaitingFor } from './status.tsx';
import { useVisit, visit } from './visit.ts';
import { isWaitedFor, ownMatch } from './words.ts';

function Screen({ room }: { room: RoomView }): ReactNode {
  const { id, stage, shown, you } = room;
  const scene = useGame((state) => state.scene);
  const games = useGame((state) => state.games);
  const leftGame = tables.use().find((table) => table.id === id)?.leftGame;
  // The table's own page stays open only until the table goes on to something else.
  const moment = [stage, shown, room.pod?.pools[0]!.length].join();
  const [pageAt, setPageAt] = useState<string>();
  const openPage = (): void => setPageAt(moment);
  const toCards = (): void => {
    tables.change(id, { leftGame: shown ?? undefined });
    setPageAt(undefined);
  };
  const toGame = (): void => {
    tables.change(id, { leftGame: undefined });
    setPageAt(undefined);
  };
  const hasCards = you !== null && (stage === 'drafting' || stage === 'building');
  const isAtGame = shown !== null && shown !== leftGame;

  if (pageAt === moment || (shown === null && !hasCards)) {
    const onBack = hasCards ? toCards : toGame;
    return (
      <Shell tab="online">
        <Seating
          room={room}
          onBack={shown === null && !hasCards ? undefined : onBack}
          onWatch={toGame}
        />
      </Shell>
    );
  }
  const tools = (
    <>
      <WaitingFor room={room} />
      <button onClick={openPage}>Players</button>
      <ChatButton />
    </>
  );
  if (hasCards && !isAtGame) {
    return (
      <Shell tab="online" tools={tools}>
        <PodScreen room={room} />
      </Shell>
    );
  }
  if (scene === null) return <p className="loading">Shuffling…</p>;
  if (!isAtGame && isWaitedFor(room) && ownMatch(room)?.stage === 'sideboarding') {
    return <Sideboarding key={games} scene={scene} onTable={toGame} tools={tools} />;
  }
  return <OnlineTable key={games} room={room} scene={scene} onPage={openPage} onCards={toCards} />;
}

export function Visit({ id }: { id: string }): ReactNode {
  useEffect(() => visit(id), [id]);
  const room = useVisit((state) => state.room);
  const problem = useVisit((state) => state.problem);
  const refusal = useVisit((state) => state.refusal);
  if (refusal !== null) {
    return (
      <main className="handover">
        <p role="alert">{refusal}</p>
        <a className="button primary" href="#online">
          Make a table
        </a>
      </main>
    );
  }
  return (
    <>
      {room === null ? <p className="loading">Looking for the table…</p> : <Screen room={room} />}
      {problem && (
        <p className="notice sync failed" role="status" aria-label="Connection">
          {problem}
        </p>
      )}
    </>
  );
}
