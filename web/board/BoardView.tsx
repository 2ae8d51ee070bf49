/** The whole table, for a game, a replay or a proof. */
import { useState, type ReactNode } from 'react';
import type { DrawnBoard, Card, Hit, LogLine } from '../../src/table/scene.ts';
import { WithSymbols } from '../cards/Symbols.tsx';
import { Arrows } from './Arrows.tsx';
import { attackersOf, fightOf, seatThatMatters } from './combat.ts';
import { Dragged } from './drag.tsx';
import { Field } from './Field.tsx';
import { FarHand, Hand } from './Hand.tsx';
import { Log } from './Log.tsx';
import { ownedBy } from './owners.ts';
import { Plate, type PlateProps } from './Plate.tsx';
import { Stack } from './Stack.tsx';
import { StepBar } from './StepBar.tsx';
import { useMotion } from './useMotion.ts';

/** An opponent's width, against the others'. */
const LARGE_SIDE = 3.2;
const ATTACKED_SIDE = 1.6;
const LOST_SIDE = 0.45;

interface BoardProps {
  board: DrawnBoard;
  steps: readonly string[];
  log: readonly LogLine[];
  hits: readonly Hit[];
  hasStops?: boolean;
  guests?: Card[];
  isBusy?: boolean;
  /** What lies along the bottom. */
  footer?: ReactNode;
  /** The buttons at the top of the side panel. */
  tools: ReactNode;
  /** What stands at its foot. */
  panel: ReactNode;
  /** What lies over the battlefield. */
  children?: ReactNode;
}

interface SideProps extends PlateProps {
  isLarge?: boolean;
  /** Gives this side the most room, or takes it back. */
  onResize?: () => void;
}

function Side({ board, seat, told, isLarge = false, onResize }: SideProps): ReactNode {
  const { name, lost } = board.seats[seat]!;
  const place = seat === board.viewer ? 'near' : 'far';
  return (
    <section
      className={`side ${place} ${lost ? 'lost' : ''} ${isLarge ? 'enlarged' : ''}`}
      data-seat={seat}
      aria-label={ownedBy('Side', name)}
    >
      <Plate told={told} board={board} seat={seat} />
      <Field board={board} seat={seat} />
      {onResize && (
        <button
          className="resize"
          aria-label={`Enlarge the side of ${name}`}
          aria-pressed={isLarge}
          title={isLarge ? 'Shrink' : 'Enlarge'}
          onClick={onResize}
        >
          {isLarge ? '−' : '+'}
        </button>
      )}
      {place === 'far' && board.seats.length === 2 && <FarHand seat={board.seats[seat]!} />}
    </section>
  );
}

export function BoardView(props: BoardProps): ReactNode {
  const {
    board,
    steps,
    log,
    hasStops = false,
    guests = [],
    isBusy,
    tools,
    panel,
    footer,
    children,
  } = props;
  const { seats, viewer, notes } = board;
  const others = seats.slice(1).map((_, index) => (viewer + 1 + index) % seats.length);
  // The player's own choice of a side lasts for the turn.
  const [chosen, choose] = useState<{ turn: number; seat: number | undefined }>();
  // Sides keep their places while an attack is being put together.
  const fight = fightOf(board, null);
  const large = chosen?.turn === board.turn ? chosen.seat : seatThatMatters(board, fight);
  const shareOf = (seat: number): number => {
    if (seat === large) return LARGE_SIDE;
    if (seats[seat]!.lost) return LOST_SIDE;
    return attackersOf(board, fight, seat).length > 0 ? ATTACKED_SIDE : 1;
  };
  const columns = others.map((seat) => {
    return `minmax(0, ${others.length > 1 ? shareOf(seat) : 1}fr)`;
  });
  const resize = (seat: number): void =>
    choose({ turn: board.turn, seat: seat === large ? undefined : seat });
  useMotion(board, props.hits, log.length);
  return (
    <main className={`table ${others.length > 1 ? 'crowd' : ''}`} data-busy={isBusy}>
      <div className="felt">
        <div className="opponents" style={{ gridTemplateColumns: columns.join(' ') }}>
          {others.map((seat) => (
            <Side
              key={seat}
              board={board}
              seat={seat}
              told={log.length}
              isLarge={seat === large}
              onResize={others.length > 1 ? () => resize(seat) : undefined}
            />
          ))}
        </div>
        <StepBar board={board} steps={steps} hasStops={hasStops} />
        <Side key={viewer} board={board} seat={viewer} told={log.length} />
        <Hand board={board} guests={guests} />
        {footer}
        {children}
      </div>
      <aside className="rail" aria-label="Stack, log and choices">
        <div className="tools">{tools}</div>
        <Stack board={board} />
        <Log lines={log} />
        {notes.length > 0 && (
          <ul className="notes" aria-label="Notes" tabIndex={0}>
            {notes.map((note) => (
              <li key={note}>
                <WithSymbols text={note} />
              </li>
            ))}
          </ul>
        )}
        {panel}
      </aside>
      <Arrows board={board} />
      <Dragged />
    </main>
  );
}
