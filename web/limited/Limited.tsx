/** Starts a draft or a sealed pod, and opens the kept ones. */
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import type { LimitedEvent } from '../../src/table/limited/pod.ts';
import { askConsent } from '../app/consent.tsx';
import { FileButton } from '../app/FileButton.tsx';
import { readFile } from '../app/files.ts';
import { newSeed } from '../app/game.ts';
import { GetAllCards, Problem, useImportedCount } from '../app/GetAllCards.tsx';
import { host, ready } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { goTo, useRoute } from '../app/route.ts';
import type { Kept } from '../app/store.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { BotSelect } from '../screens/BotSelect.tsx';
import { Drafting } from './Drafting.tsx';
import { choice, events } from './events.ts';
import { PoolBuilder } from './PoolBuilder.tsx';

const MOST_MEGABYTES = 1;
const CUBE = 'a cube';

type Kind = LimitedEvent['kind'];

function Start({ kind }: { kind: Kind }): ReactNode {
  const { set, cubeName, cubeText, bot } = choice.use();
  const sets = useAnswer(useCallback(() => host.limited.sets(), [])) ?? [];
  const imported = useImportedCount();
  const [problem, setProblem] = useState<string>();
  const [isOpening, setOpening] = useState(false);
  const start = async (): Promise<void> => {
    setOpening(true);
    setProblem(undefined);
    await ready;
    const seed = newSeed();
    const pod = await host.limited.open(
      kind,
      set === CUBE ? { name: cubeName, text: cubeText } : set,
      seed,
    );
    goTo(`${kind}/${events.add({ kind, set, seed, counts: {}, pod }).id}`);
  };
  const fail = ({ message }: Error): void => {
    setProblem(message);
    setOpening(false);
  };
  const load = (file: File): void => {
    const cube = { set: CUBE, cubeName: file.name.replace(/\.\w+$/, '') };
    readFile(file, MOST_MEGABYTES).then((text) => choice.set({ ...cube, cubeText: text }), notify);
  };
  return (
    <section className="sheet" aria-label="New pod">
      <h2>{kind === 'draft' ? 'Draft against seven bots' : 'Open six boosters'}</h2>
      <p className="hint">
        Then build a deck, and play three rounds of best of three.
        {imported === 0 && ' Other sets and most cubes need all the cards.'}
      </p>
      <label>
        Cards
        <select value={set} onChange={({ target }) => choice.set({ set: target.value })}>
          {sets.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
          <option value={CUBE}>A cube…</option>
        </select>
      </label>
      <BotSelect bot={bot} onChange={(chosen) => choice.set({ bot: chosen })} />
      {set === CUBE && (
        <textarea
          aria-label="Cube list"
          rows={7}
          spellCheck={false}
          placeholder="A card on each line"
          value={cubeText}
          onChange={({ target }) => choice.set({ cubeText: target.value })}
        />
      )}
      {problem && <Problem text={problem} />}
      <div className="buttons">
        {imported === 0 && <GetAllCards />}
        <FileButton onFile={load}>Open a cube list</FileButton>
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
  return pod.packs.length > 0 ? (
    <Drafting event={event} pod={pod} />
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
