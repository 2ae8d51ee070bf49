/** Sets up a game: who sits where, and with what. */
import type { ReactNode } from 'react';
import { newSeed, startGame } from '../app/game.ts';
import { GetAllCards, useImportedCount } from '../app/GetAllCards.tsx';
import { host, ready } from '../app/host.ts';
import { formatFor, RulesNote, useWelcome } from '../app/rules.tsx';
import { DeckPicker } from '../decks/DeckPicker.tsx';
import { bundledFor, deckAt, ownDecks } from '../decks/library.ts';
import { ImagesSwitch } from './Menu.tsx';
import { ModSwitch } from './Mods.tsx';
import { BOTS, chooseDeck, chooseTable, plan, tableOf, TABLES, type Player } from './plan.ts';

const PLAYERS = [{ bot: null, title: 'A person' }, ...BOTS];

function usualName(players: readonly Player[], seat: number): string {
  const isBot = players[seat]!.bot !== null;
  const alike = players.filter(({ bot }) => (bot !== null) === isBot);
  if (alike.length === 1) return isBot ? 'Bot' : 'You';
  return `${isBot ? 'Bot' : 'Player'} ${alike.indexOf(players[seat]!) + 1}`;
}

function Collection(): ReactNode {
  const imported = useImportedCount();
  const custom = useWelcome()?.customCards.length ?? 0;
  return (
    <section className="sheet collection" aria-label="Cards">
      <p className="hint">
        {imported === 0 &&
          'Only the bundled cards are here so far. Get the rest to bring your own decks.'}
        {Boolean(imported) && `Imported cards: ${imported!.toLocaleString('en')}.`}
        {custom > 0 && ` Added cards: ${custom}. Name them in a list, or try one in the workshop.`}
      </p>
      <ImagesSwitch />
      <ModSwitch />
      <GetAllCards />
    </section>
  );
}

export function Lobby(): ReactNode {
  const { table: title, players, seed, duelDecks, commanderDecks } = plan.use();
  ownDecks.use();
  const table = tableOf(title);
  const { isCommander, bestOf } = table;
  const usual = isCommander ? 'commander' : 'magic';
  const format = formatFor(usual, useWelcome(), true);
  const ids = isCommander ? commanderDecks : duelDecks;
  const decks = players.map((_, seat) => deckAt(ids[seat], seat, isCommander));
  const change = (seat: number, part: Partial<Player>): void => {
    plan.set({ players: players.with(seat, { ...players[seat]!, ...part }) });
  };
  const start = (): Promise<void> =>
    startGame(async () => {
      const seats = players.map(({ name, bot }, seat) => {
        return { name: name.trim() || usualName(players, seat), bot, deck: decks[seat]! };
      });
      const isSeeded = seed.trim() !== '';
      const rules = formatFor(usual, await ready, true);
      return host.start({
        seats,
        format: rules,
        seed: isSeeded ? Number(seed) : newSeed(),
        isSeeded,
        bestOf,
      });
    });
  return (
    <main className="screen lobby">
      <div className="tables" role="group" aria-label="Kind of game">
        {TABLES.map((one) => (
          <button key={one.title} aria-pressed={one === table} onClick={() => chooseTable(one)}>
            <b>{one.title}</b>
            <small>{one.blurb}</small>
          </button>
        ))}
        <a className="button" href="#draft">
          <b>Draft a pod</b>
          <small>Any set or cube</small>
        </a>
      </div>
      <div className="decks">
        {players.map(({ name, bot }, seat) => (
          <DeckPicker
            key={seat}
            owner={`Seat ${seat + 1}`}
            deck={decks[seat]!}
            offered={bundledFor(isCommander)}
            format={format}
            onChange={(id) => chooseDeck(id, seat, isCommander)}
          >
            <label>
              Name
              <input
                value={name}
                maxLength={40}
                placeholder={usualName(players, seat)}
                onChange={({ target }) => change(seat, { name: target.value })}
              />
            </label>
            <label>
              Player
              <select
                value={bot ?? ''}
                onChange={({ target }) => change(seat, { bot: target.value || null })}
              >
                {PLAYERS.map((player) => (
                  <option key={player.title} value={player.bot ?? ''}>
                    {player.title}
                  </option>
                ))}
              </select>
            </label>
          </DeckPicker>
        ))}
      </div>
      <div className="buttons launch">
        <p className="hint">
          Drop a deck file on a seat: text, CSV or XML. Drop a mod anywhere.
          <RulesNote usual={usual} runsScripts />
        </p>
        <label>
          Seed
          <input
            type="number"
            placeholder="random"
            value={seed}
            onChange={({ target }) => plan.set({ seed: target.value })}
          />
        </label>
        <button className="primary large" onClick={() => void start()}>
          {bestOf === 3 ? 'Start match' : 'Start game'}
        </button>
      </div>
      <Collection />
    </main>
  );
}
