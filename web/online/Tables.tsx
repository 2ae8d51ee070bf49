/** Makes a table, and lists those that this browser has visited. */
import { useState, type ReactNode } from 'react';
import type { RoomKind, RoomSettings } from '../../src/table/online.ts';
import { notify } from '../app/notices.tsx';
import { goTo } from '../app/route.ts';
import { CardsChoice, chosenCards, CubeFileButton } from '../limited/CardsChoice.tsx';
import { choice } from '../limited/events.ts';
import { BotSelect } from '../screens/BotSelect.tsx';
import { profile, randomHex, tables } from './kept.ts';
import { Line } from './line.ts';
import { KINDS } from './words.ts';

const MINUTES = [5, 10, 15, 25, 40, 60, 90];

async function makeTable(settings: RoomSettings): Promise<void> {
  let fail: (error: Error) => void;
  const failure = new Promise<never>((_, reject) => (fail = reject));
  const line = new Line({
    onStatus: (problem) =>
      problem && fail(new Error(problem.replace('Trying again…', 'Try again.'))),
  });
  try {
    const made = line.ask<string>({ type: 'create', id: randomHex(12), settings });
    goTo(`online/${await Promise.race([made, failure])}`);
  } finally {
    line.close();
  }
}

function Visited(): ReactNode {
  const visited = tables.use();
  if (visited.length === 0) return null;
  return (
    <section className="sheet" aria-label="Your tables">
      <h2>Your tables</h2>
      {visited.map(({ id, title }) => (
        <div key={id} className="buttons">
          <p className="hint">{title}</p>
          <button className="quiet" onClick={() => tables.remove(id)}>
            Forget
          </button>
          <a className="button" href={`#online/${id}`}>
            Go there
          </a>
        </div>
      ))}
    </section>
  );
}

export function Tables(): ReactNode {
  const { kind, minutes } = profile.use();
  const { bot } = choice.use();
  const [wanted, setWanted] = useState(0);
  const [isMaking, setMaking] = useState(false);
  const sizes = KINDS[kind].seats;
  const seats = sizes.includes(wanted) ? wanted : sizes[0]!;
  const isPod = kind === 'draft' || kind === 'sealed';
  const make = (): void => {
    setMaking(true);
    const cards = isPod ? chosenCards() : undefined;
    makeTable({ kind, seats, minutes: minutes || null, bot, cards }).catch((error) => {
      notify(error);
      setMaking(false);
    });
  };
  return (
    <main className="screen">
      <div className="tables" role="group" aria-label="Kind of table">
        {Object.entries(KINDS).map(([one, { title, blurb }]) => (
          <button
            key={one}
            aria-pressed={one === kind}
            onClick={() => profile.set({ kind: one as RoomKind })}
          >
            <b>{title}</b>
            <small>{blurb}</small>
          </button>
        ))}
      </div>
      <div className="room">
        <section className="sheet" aria-label="New table">
          <h2>Play friends</h2>
          <p className="hint">Make a table, and send them its link. Bots take the empty seats.</p>
          {sizes.length > 1 && (
            <label>
              Seats
              <select value={seats} onChange={({ target }) => setWanted(Number(target.value))}>
                {sizes.toSorted().map((size) => (
                  <option key={size}>{size}</option>
                ))}
              </select>
            </label>
          )}
          <label>
            Clock
            <select
              value={minutes}
              onChange={({ target }) => profile.set({ minutes: Number(target.value) })}
            >
              <option value={0}>None</option>
              {MINUTES.map((one) => (
                <option key={one} value={one}>
                  {one} minutes each, for a game
                </option>
              ))}
            </select>
          </label>
          <BotSelect bot={bot} onChange={(chosen) => choice.set({ bot: chosen })} />
          {isPod && <CardsChoice />}
          <div className="buttons">
            {isPod && <CubeFileButton />}
            <button className="primary large" disabled={isMaking} onClick={make}>
              Make the table
            </button>
          </div>
        </section>
        <Visited />
      </div>
    </main>
  );
}
