/** The table's screen, with what an online game adds to it. */
import { useEffect, type ReactNode } from 'react';
import type { RoomView } from '../../src/table/online.ts';
import type { Scene, UndoRequest } from '../../src/table/scene.ts';
import { TableScreen } from '../screens/TableScreen.tsx';
import { Chat } from './Chat.tsx';
import { Rematch, watchReplay } from './results.tsx';
import { Presence } from './status.tsx';
import { voteOnUndo } from './visit.ts';
import { isWaitedFor, ownMatch } from './words.ts';

function UndoVote({
  scene: { board, mode },
  undo,
}: {
  scene: Scene;
  undo: UndoRequest;
}): ReactNode {
  const viewer = mode === 'online' ? board.viewer : -1;
  const vote = (agrees: boolean) => () => void voteOnUndo(undo.id, agrees);
  const others = undo.waitingFor.map((seat) => board.seats[seat]!.name).join(', ');
  const isAsked = undo.waitingFor.includes(viewer);
  return (
    <section className="undo-vote" role="alert" aria-label="Undo">
      <p>
        {undo.by === viewer
          ? 'You ask to take back your last decision.'
          : `${board.seats[undo.by]!.name} asks to take back their last decision.`}
        {!isAsked && ` Waiting for ${others}.`}
      </p>
      <div className="buttons">
        {undo.by === viewer && <button onClick={vote(false)}>Withdraw</button>}
        {isAsked && <button onClick={vote(false)}>Refuse</button>}
        {isAsked && <button onClick={vote(true)}>Agree</button>}
      </div>
    </section>
  );
}

interface OnlineTableProps {
  room: RoomView;
  scene: Scene;
  /** Go to the table's own page, and to the cards that the player is waited for with. */
  onPage: () => void;
  onCards: () => void;
}

export function OnlineTable({ room, scene, onPage, onCards }: OnlineTableProps): ReactNode {
  const isAsked = scene.prompt !== null;
  // A player who has gone to another tab meanwhile sees it there.
  useEffect(() => {
    if (!isAsked) return undefined;
    const { title } = document;
    document.title = `Your move · ${title}`;
    return () => void (document.title = title);
  }, [isAsked]);
  const replay = room.replays.find(({ game }) => game === room.shown);
  const isSideboarding = ownMatch(room)?.stage === 'sideboarding';
  const hasCardsToSee = isWaitedFor(room) && room.stage !== 'over';
  const onward = (
    <>
      <button onClick={onPage}>{room.cards === null ? 'Players' : 'Standings'}</button>
      {replay && (
        <button onClick={() => void watchReplay(room, replay.game, replay.title)}>Watch it</button>
      )}
      {hasCardsToSee && (
        <button className="primary" onClick={onCards}>
          {isSideboarding ? 'Sideboard' : `On to round ${room.round + 1}`}
        </button>
      )}
      {isSideboarding && !hasCardsToSee && <button disabled>Waiting for the next game</button>}
      <Rematch room={room} />
    </>
  );
  const beside = (
    <div className="company">
      <Chat />
      <Presence room={room} />
      {scene.undoRequest && <UndoVote scene={scene} undo={scene.undoRequest} />}
    </div>
  );
  const tools = <button onClick={onPage}>Players</button>;
  return <TableScreen scene={scene} online={{ tools, beside, onward }} />;
}
