/** Sets up a game: who sits where, and with what. */
import { useCallback, type ReactNode } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { SeatRequest } from '../../src/table/host.ts';
import type { DeckText } from '../../src/table/shelf.ts';
import { newSeed, startGame } from '../app/game.ts';
import { host, ready } from '../app/host.ts';
import { useAnswer } from '../app/useAnswer.ts';
import { DeckPicker } from './DeckPicker.tsx';
import { BUNDLED_DECKS, COMMANDER_DECKS } from './decks.ts';

export const BOTS = [
  { bot: 'heuristic', title: 'Bot: quick' },
  { bot: 'search', title: 'Bot: looks ahead' },
  { bot: 'random', title: 'Bot: plays at random' },
];

const PLAYERS = [{ bot: null, title: 'A person' }, ...BOTS];

const TABLES = [
  { title: 'Play a bot', blurb: 'A duel, with undo', format: 'magic', bots: [null, 'heuristic'] },
  { title: 'Play a friend', blurb: 'Share this screen', format: 'magic', bots: [null, null] },
  {
    title: 'Watch two bots',
    blurb: 'With open hands',
    format: 'magic',
    bots: ['heuristic', 'search'],
  },
  {
    title: 'Commander',
    blurb: 'Four players',
    format: 'commander',
    bots: [null, 'heuristic', 'heuristic', 'heuristic'],
  },
];

interface LobbyPlan {
  table: number;
  seats: SeatRequest[];
  seed: string;
}

function offeredFor(format: string): DeckText[] {
  return format === 'commander' ? COMMANDER_DECKS : BUNDLED_DECKS;
}

/** Decks that were chosen stay, unless the format changes. */
function planFor(table: number, last?: LobbyPlan): LobbyPlan {
  const { format, bots } = TABLES[table]!;
  const offered = offeredFor(format);
  const kept = last && TABLES[last.table]!.format === format ? last.seats : [];
  const seats = bots.map((bot, seat) => {
    return { name: '', bot, deck: kept[seat]?.deck ?? offered[seat % offered.length]! };
  });
  return { table, seats, seed: last?.seed ?? '' };
}

const usePlan = create(persist(() => planFor(0), { name: 'apnap-plan' }));

function usualName(seats: readonly SeatRequest[], seat: number): string {
  const isBot = seats[seat]!.bot !== null;
  const alike = seats.filter(({ bot }) => (bot !== null) === isBot);
  if (alike.length === 1) return isBot ? 'Bot' : 'You';
  return `${isBot ? 'Bot' : 'Player'} ${alike.indexOf(seats[seat]!) + 1}`;
}

export function Lobby(): ReactNode {
  const plan = usePlan();
  const { seats, seed } = plan;
  const welcome = useAnswer(useCallback(() => ready, []));
  const usual = TABLES[plan.table]!.format;
  const format =
    usual === 'magic' && welcome?.format !== 'commander' ? (welcome?.format ?? usual) : usual;
  const change = (seat: number, part: Partial<SeatRequest>): void => {
    usePlan.setState({ seats: seats.with(seat, { ...seats[seat]!, ...part }) });
  };
  const start = (): void => {
    const named = seats.map((one, seat) => ({
      ...one,
      name: one.name.trim() || usualName(seats, seat),
    }));
    void startGame(() =>
      host.start({ seats: named, format, seed: seed.trim() === '' ? newSeed() : Number(seed) }),
    );
  };
  return (
    <main className="screen lobby">
      <div className="tables" role="group" aria-label="Kind of game">
        {TABLES.map(({ title, blurb }, table) => (
          <button
            key={title}
            aria-pressed={table === plan.table}
            onClick={() => usePlan.setState(planFor(table, plan))}
          >
            <b>{title}</b>
            <small>{blurb}</small>
          </button>
        ))}
      </div>
      <div className="decks">
        {seats.map(({ name, bot, deck }, seat) => (
          <DeckPicker
            key={seat}
            owner={`Seat ${seat + 1}`}
            deck={deck}
            offered={offeredFor(format)}
            format={format}
            onChange={(chosen) => change(seat, { deck: chosen })}
          >
            <label>
              Name
              <input
                value={name}
                maxLength={40}
                placeholder={usualName(seats, seat)}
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
          Drop a deck file on a seat: text, CSV or XML.
          {format !== usual && ` The rules are "${format}".`}
          {welcome !== undefined &&
            welcome.customCards.length > 0 &&
            ` Cards added with --cards: ${welcome.customCards.length}. Name them in a list, or try one in the workshop.`}
        </p>
        <label>
          Seed
          <input
            type="number"
            placeholder="random"
            value={seed}
            onChange={({ target }) => usePlan.setState({ seed: target.value })}
          />
        </label>
        <button className="primary large" onClick={start}>
          Start game
        </button>
      </div>
    </main>
  );
}
