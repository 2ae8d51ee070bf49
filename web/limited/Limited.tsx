/** Starts a draft or a sealed pod, and opens the kept ones. */
import { useEffect, useState, type ReactNode } from 'react';
import type { LimitedEvent } from '../../src/table/limited/pod.ts';
import { askConsent } from '../app/consent.tsx';
import { newSeed } from '../app/game.ts';
import { GetAllCards, Problem, useImportedCount } from '../app/GetAllCards.tsx';
import { host, ready } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { goTo, useRoute } from '../app/route.ts';
import type { Kept } from '../app/store.ts';
import { inTurn } from '../decks/library.ts';
import { BotSelect } from '../screens/BotSelect.tsx';
import { CardsChoice, chosenCards, CubeFileButton } from './CardsChoice.tsx';
import { Drafting } from './Drafting.tsx';
import { choice, events } from './events.ts';
import { PoolBuilder } from './PoolBuilder.tsx';

type Kind = LimitedEvent['kind'];

function Start({ kind }: { kind: Kind }): ReactNode {
  const { set, bot } = choice.use();
  const imported = useImportedCount();
  const [problem, setProblem] = useState<string>();
  const [isOpening, setOpening] = useState(false);
  const start = async (): Promise<void> => {
    setOpening(true);
    setProblem(undefined);
    await ready;
    const seed = newSeed();
    const pod = await host.limited.open(kind, chosenCards(), seed);
    goTo(`${kind}/${events.add({ kind, set, seed, counts: {}, pod }).id}`);
  };
  const fail = ({ message }: Error): void => {
    setProblem(message);
    setOpening(false);
  };
  return (
    <section className="sheet" aria-label="New pod">
      <h2>{kind === 'draft' ? 'Draft against seven bots' : 'Open six boosters'}</h2>
      <p className="hint">
        Then build a deck, and play three rounds of best of three.
        {imported === 0 && ' Other sets and most cubes need all the cards.'}
      </p>
      <BotSelect bot={bot} onChange={(chosen) => choice.set({ bot: chosen })} />
      <CardsChoice />
      {problem && <Problem text={problem} />}
      <div className="buttons">
        {imported === 0 && <GetAllCards />}
        <CubeFileButton />
        <button
          className="primary large"
          disabled={isOpening}
          onClick={() => void start().catch(fail)}
        >
          {kind === 'draft' ? 'Start the draft' : 'Open a new pool'}
        </button>
      </div>
    </section>
  );
}

function progressOf({ pod }: LimitedEvent): string {
  if (pod === undefined) return 'building';
  if (pod.packs.length > 0) return `${pod.pools[0]!.length} picks made`;
  return pod.rounds.length === 0 ? 'building' : `${pod.rounds.length} of 3 rounds played`;
}

function KeptEvents({ kept }: { kept: Kept<LimitedEvent>[] }): ReactNode {
  const remove = async (id: string): Promise<void> => {
    const warning = {
      title: 'Delete this pod?',
      loss: 'Its cards, your build and its results are lost.',
    };
    if (await askConsent({ ...warning, deed: 'Delete the pod' })) events.remove(id);
  };
  if (kept.length === 0) return null;
  return (
    <section className="sheet" aria-label="Your pods">
      <h2>Your pods</h2>
      {kept.toReversed().map((event, index) => (
        <div key={event.id} className="buttons">
          <p className="hint">
            {kept.length - index}. {event.pod?.title ?? event.set.toUpperCase()}:{' '}
            {progressOf(event)}
          </p>
          <button className="quiet" onClick={() => void remove(event.id)}>
            Delete
          </button>
          <a className="button" href={`#${event.kind}/${event.id}`}>
            Go on
          </a>
        </div>
      ))}
    </section>
  );
}

function Opened({ event }: { event: Kept<LimitedEvent> }): ReactNode {
  const { id, kind, set, seed, pod } = event;
  const isUnopened = pod === undefined;
  useEffect(() => {
    if (!isUnopened) return;
    ready
      .then(() => host.limited.open(kind, set, seed))
      .then((made) => events.change(id, { pod: made }), notify);
  }, [id, kind, set, seed, isUnopened]);
  if (isUnopened) return <main className="screen hint">Opening the boosters…</main>;
  const take = (name: string, taken: number): void =>
    inTurn(async () => {
      const now = events.find(id)?.pod;
      // A click on a pack that has been passed already, here or in another tab, takes nothing.
      if (now?.pools[0]!.length !== taken) return;
      events.change(id, { pod: await host.limited.pick(now, name) });
    });
  return pod.packs.length > 0 ? (
    <Drafting pod={pod} onPick={take} />
  ) : (
    <PoolBuilder event={event} pod={pod} />
  );
}

export function Limited({ kind }: { kind: Kind }): ReactNode {
  const [, id] = useRoute();
  const kept = events.use().filter((event) => event.kind === kind);
  const opened = kept.find((event) => event.id === id);
  if (opened !== undefined) return <Opened key={id} event={opened} />;
  return (
    <main className="screen pods">
      <Start kind={kind} />
      <KeptEvents kept={kept} />
    </main>
  );
}
