/** Plays the rounds of the browser's own pod, with the deck that is built from its pool. */
import { useState, type ReactNode } from 'react';
import type { BuildTable } from '../../src/table/limited/desk.ts';
import type { LimitedEvent, Pod } from '../../src/table/limited/pod.ts';
import { Dialog } from '../app/Dialog.tsx';
import { isUnderWay, newSeed, startGame, useGame } from '../app/game.ts';
import { host, ready } from '../app/host.ts';
import { formatFor } from '../app/rules.tsx';
import type { Kept } from '../app/store.ts';
import { choice, events } from './events.ts';
import { PoolDeck } from './PoolDeck.tsx';
import { Standings } from './Standings.tsx';

export function PoolBuilder({ event, pod }: { event: Kept<LimitedEvent>; pod: Pod }): ReactNode {
  const { id, kind, counts } = event;
  const round = pod.rounds.length;
  const [seenRound, setSeenRound] = useState(0);
  const isPlaying = useGame(({ scene }) => isUnderWay(scene) && scene.series?.pod?.id === id);
  const play = (): Promise<void> =>
    startGame(async () => {
      const format = formatFor('limited', await ready);
      const seats = await host.limited.seats(pod, counts, choice.get().bot);
      return host.start({
        seats,
        format,
        seed: newSeed(),
        bestOf: 3,
        pod: { id, kind, round, format },
      });
    });
  const action = (isWhole: boolean, { rival, standings }: BuildTable): ReactNode => (
    <>
      {isPlaying ? (
        <a className="button primary" href="#table">
          Go on with round {round + 1}
        </a>
      ) : (
        <button
          className="primary"
          disabled={!isWhole || rival === null}
          onClick={() => void play()}
        >
          {rival === null ? 'The pod is over' : `Play round ${round + 1} against ${rival}`}
        </button>
      )}
      {round > seenRound && (
        <Dialog
          title={rival === null ? 'Final standings' : 'Standings'}
          onClose={() => setSeenRound(round)}
        >
          <Standings standings={standings} own={0} />
        </Dialog>
      )}
    </>
  );
  return (
    <PoolDeck
      pod={pod}
      kind={kind}
      counts={counts}
      onChange={(changed) => events.change(id, { counts: changed })}
      tools={round > 0 && <button onClick={() => setSeenRound(0)}>Standings</button>}
      action={action}
    />
  );
}
