/** A table's own page: its link, its seats, the deck to sit down with, its results and its chat. */
import { useState, type ReactNode } from 'react';
import type { RoomView, SeatView } from '../../src/table/online.ts';
import type { DeckText } from '../../src/table/shelf.ts';
import { askConsent } from '../app/consent.tsx';
import { DeckPicker } from '../decks/DeckPicker.tsx';
import { bundledFor, deckAt, ownDecks, type KeptDeck } from '../decks/library.ts';
import { Chat } from './Chat.tsx';
import { profile, tables } from './kept.ts';
import { Matches, Rematch, Replays } from './results.tsx';
import { WaitingFor } from './status.tsx';
import { askRoom, changeRoom } from './visit.ts';
import { KINDS, ownMatch } from './words.ts';

function listOf({ name, text, standIns }: KeptDeck): DeckText {
  return { name, text, standIns };
}

function Invitation({ room }: { room: RoomView }): ReactNode {
  const link = `${location.origin}${location.pathname}#online/${room.id}`;
  const [isCopied, setCopied] = useState(false);
  const isLocal = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);
  const terms = [
    room.cards,
    room.minutes && `${room.minutes} minutes each`,
    `rules: ${room.format}`,
  ];
  return (
    <>
      <h2>
        {KINDS[room.kind].title} <small className="hint">{terms.filter(Boolean).join(', ')}</small>
      </h2>
      <div className="invitation">
        <input aria-label="Link" readOnly value={link} onFocus={({ target }) => target.select()} />
        {isSecureContext && (
          <button
            onClick={() => void navigator.clipboard.writeText(link).then(() => setCopied(true))}
          >
            {isCopied ? 'Copied' : 'Copy link'}
          </button>
        )}
      </div>
      <p className="hint">
        Anyone with this link can watch, chat and take an empty seat.
        {isLocal &&
          ' It works only on this computer: "apnap host --help" shows how to let others in.'}
      </p>
    </>
  );
}

function describeSeat({ isBot, isHere, deck }: SeatView, isOwn: boolean): string {
  return [isOwn && 'you', isBot && 'a bot', !isHere && 'away', deck].filter(Boolean).join(', ');
}

interface SeatsProps {
  room: RoomView;
  /** What stands at the end of an empty seat's row. */
  forEmpty: (seat: number) => ReactNode;
}

function Seats({ room, forEmpty }: SeatsProps): ReactNode {
  const { players, you, stage, isOwner } = room;
  const vacate = async (seat: number): Promise<void> => {
    const warning = {
      title: seat === you ? 'Leave this table for good?' : `Go on without ${players[seat]!.name}?`,
      loss: 'A match that is under way is lost, and a bot takes the seat.',
      deed: 'Give up the seat',
    };
    if (stage === 'seating' || (await askConsent(warning)))
      await changeRoom({ type: 'vacate', seat });
  };
  const mayRemove = ({ isBot, isHere }: SeatView): boolean =>
    !isBot && ((isOwner && stage === 'seating') || (!isHere && (isOwner || you !== null)));
  return (
    <ol className="seats" aria-label="Seats">
      {players.map((player, seat) => (
        <li key={seat}>
          {player ? <b>{player.name}</b> : <span className="hint">Empty</span>}
          <span className="hint">{player && describeSeat(player, seat === you)}</span>
          {player === null && forEmpty(seat)}
          {player && (seat === you || mayRemove(player)) && (
            <button className="quiet" onClick={() => void vacate(seat)}>
              {seat === you ? 'Leave' : 'Remove'}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

function OwnSeat({ room }: { room: RoomView }): ReactNode {
  const { kind, you, stage, players, format } = room;
  const { name, duelDeck, commanderDeck } = profile.use();
  ownDecks.use();
  const seated = tables.use().find(({ id }) => id === room.id)?.seated;
  const isCommander = kind === 'commander';
  const isPod = room.cards !== null;
  const deck = deckAt(isCommander ? commanderDeck : duelDeck, 0, isCommander);
  const maySit =
    stage === 'seating'
      ? you !== null || players.includes(null)
      : stage === 'over' && you !== null && !isPod;
  if (!maySit && you !== null) return null;
  const wish = { name, deck: isPod ? undefined : listOf(deck) };
  const isAsSeated = you !== null && seated === JSON.stringify(wish);
  const sit = async (): Promise<void> => {
    const isGranted = await changeRoom({ type: 'sit', ...wish });
    if (isGranted) tables.change(room.id, { seated: JSON.stringify(wish) });
  };
  const nameField = (
    <label>
      Name
      <input
        value={name}
        maxLength={30}
        placeholder="What the others call you"
        onChange={({ target }) => profile.set({ name: target.value })}
      />
    </label>
  );
  return (
    <div className="own-seat">
      {maySit && !isPod ? (
        <DeckPicker
          owner="Your seat"
          deck={deck}
          offered={bundledFor(isCommander)}
          format={format}
          onChange={(id) => profile.set(isCommander ? { commanderDeck: id } : { duelDeck: id })}
        >
          {nameField}
        </DeckPicker>
      ) : (
        <section className="sheet" aria-label="Your seat">
          {nameField}
        </section>
      )}
      {maySit && !isAsSeated && (
        <button className="primary large" onClick={() => void sit()}>
          {you === null ? 'Sit down' : `Change to this name${isPod ? '' : ' and deck'}`}
        </button>
      )}
    </div>
  );
}

async function closeTable(): Promise<void> {
  const warning = {
    title: 'Close this table?',
    loss: 'Its games, replays and chat are deleted for everyone.',
    deed: 'Close the table',
  };
  if (await askConsent(warning)) await askRoom({ type: 'close' });
}

interface SeatingProps {
  room: RoomView;
  /** Goes to the game, or to whatever else is to be done now. */
  onBack?: () => void;
  /** Goes to the match that has been chosen to watch. */
  onWatch: () => void;
}

export function Seating({ room, onBack, onWatch }: SeatingProps): ReactNode {
  const { stage, players, isOwner } = room;
  const isCommander = room.kind === 'commander';
  const own = ownDecks.use();
  const [botDecks, setBotDecks] = useState<Record<number, string>>({});
  const botsDeck = (seat: number): KeptDeck => deckAt(botDecks[seat], seat, isCommander);
  const empty = players.flatMap((player, seat) => (player === null ? [seat] : []));
  const hasBotDecks = isOwner && room.cards === null;
  const start = (): Promise<boolean> =>
    changeRoom({ type: 'start', botDecks: hasBotDecks ? empty.map(botsDeck).map(listOf) : [] });
  const botDeckSelect = (seat: number): ReactNode =>
    hasBotDecks && (
      <label className="hint">
        If a bot sits here
        <select
          value={botsDeck(seat).id}
          onChange={({ target }) => setBotDecks({ ...botDecks, [seat]: target.value })}
        >
          {[...bundledFor(isCommander), ...own].map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
    );
  const bots = `${empty.length} ${empty.length === 1 ? 'bot' : 'bots'}`;
  const isPlaying = ownMatch(room)?.stage === 'playing';
  return (
    <main className="screen room">
      <div className="column">
        <section className="sheet" aria-label="Table">
          <Invitation room={room} />
          <Seats room={room} forEmpty={botDeckSelect} />
          <div className="buttons">
            {stage === 'seating' && !isOwner && (
              <p className="hint">The maker of the table starts it.</p>
            )}
            {stage !== 'over' && <WaitingFor room={room} />}
            {isOwner && (
              <button className="quiet" onClick={() => void closeTable()}>
                Close the table
              </button>
            )}
            {onBack && (
              <button className={isPlaying ? 'primary' : ''} onClick={onBack}>
                {room.pod && stage !== 'playing' && stage !== 'over'
                  ? 'Back to your cards'
                  : 'Back to the game'}
              </button>
            )}
            {stage === 'seating' && isOwner && (
              <button
                className="primary large"
                disabled={empty.length === players.length}
                onClick={() => void start()}
              >
                {empty.length > 0 ? `Start with ${bots}` : 'Start'}
              </button>
            )}
            <Rematch room={room} />
          </div>
        </section>
        <Matches room={room} onWatch={onWatch} />
        <Replays room={room} />
      </div>
      <div className="column">
        <OwnSeat room={room} />
        <div className="sheet">
          <Chat />
        </div>
      </div>
    </main>
  );
}
