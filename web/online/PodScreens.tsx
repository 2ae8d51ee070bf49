/** Drafting and building, with the server's packs and pools. */
import { useMemo, type ReactNode } from 'react';
import type { RoomView } from '../../src/table/online.ts';
import { Drafting } from '../limited/Drafting.tsx';
import { PoolDeck } from '../limited/PoolDeck.tsx';
import { tables } from './kept.ts';
import { changeRoom } from './visit.ts';
import { isWaitedFor } from './words.ts';

export function PodScreen({ room }: { room: RoomView }): ReactNode {
  const { id, kind, session, stage, round } = room;
  const { picked, counts: sent, ...cards } = room.pod!;
  // The cards are drawn again only when they change, and not with each piece of news.
  const text = JSON.stringify(cards);
  const pod = useMemo(() => JSON.parse(text) as typeof cards, [text]);
  const build = tables.use().find((table) => table.id === id)?.build;
  if (stage === 'drafting') {
    const pick = (card: string, taken: number): void =>
      void changeRoom({ type: 'pick', taken, card });
    return <Drafting pod={pod} picked={picked} onPick={pick} />;
  }
  const counts = build?.session === session ? build.counts : sent;
  const used = Object.entries(counts).filter(([, count]) => count! > 0) as [string, number][];
  const isSent =
    !isWaitedFor(room) &&
    used.length === Object.keys(sent).length &&
    used.every(([name, count]) => sent[name] === count);
  return (
    <PoolDeck
      pod={pod}
      kind={kind}
      counts={counts}
      onChange={(changed) => tables.change(id, { build: { session, counts: changed } })}
      action={(isWhole) => (
        <button
          className="primary"
          disabled={!isWhole || isSent}
          onClick={() =>
            void changeRoom({ type: 'build', round, counts: Object.fromEntries(used) })
          }
        >
          {isSent ? 'Waiting for the others' : `Ready for round ${round + 1}`}
        </button>
      )}
    />
  );
}
