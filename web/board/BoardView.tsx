/** The whole table, for a game, a replay or a proof. */
import type { CSSProperties, ReactNode } from 'react';
import type { DrawnBoard, Card, LogLine } from '../../src/table/scene.ts';
import { WithSymbols } from '../cards/Symbols.tsx';
import { Arrows } from './Arrows.tsx';
import { Field } from './Field.tsx';
import { FarHand, Hand } from './Hand.tsx';
import { Log } from './Log.tsx';
import { ownedBy } from './owners.ts';
import { Plate, type PlateProps } from './Plate.tsx';
import { Stack } from './Stack.tsx';
import { StepBar } from './StepBar.tsx';

interface BoardProps {
  board: DrawnBoard;
  steps: readonly string[];
  log: readonly LogLine[];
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

function Side({ board, seat, told }: PlateProps): ReactNode {
  const { name, lost } = board.seats[seat]!;
  const place = seat === board.viewer ? 'near' : 'far';
  return (
    <section className={`side ${place} ${lost ? 'lost' : ''}`} aria-label={ownedBy('Side', name)}>
      <Plate told={told} board={board} seat={seat} />
      <Field board={board} seat={seat} />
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
  return (
    <main className={`table ${others.length > 1 ? 'crowd' : ''}`} data-busy={isBusy}>
      <div className="felt">
        <div className="opponents" style={{ '--count': others.length } as CSSProperties}>
          {others.map((seat) => (
            <Side key={seat} board={board} seat={seat} told={log.length} />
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
    </main>
  );
}
