import type { CSSProperties, ReactNode } from 'react';
import type { DrawnBoard, Card, Seat } from '../../src/table/scene.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { Piece } from './Piece.tsx';

function zoneOf({ id }: Card, { seats }: DrawnBoard): string {
  const isIn = (zone: 'command' | 'graveyard' | 'exile'): boolean =>
    seats.some((seat) => seat[zone].some((card) => card.id === id));
  if (isIn('command')) return 'the command zone';
  if (isIn('graveyard')) return 'the graveyard';
  return isIn('exile') ? 'exile' : 'another zone';
}

/** `guests` can be played from other zones, and are shown beside the hand. */
export function Hand({ board, guests }: { board: DrawnBoard; guests: Card[] }): ReactNode {
  const cards = board.seats[board.viewer]!.hand;
  const style = { '--count': cards.length + guests.length } as CSSProperties;
  return (
    <section className="hand" aria-label="Hand" style={style}>
      {cards.map((card) => (
        <Piece key={card.id} card={card}>
          <CardFace face={card} />
        </Piece>
      ))}
      {guests.map((card) => (
        <Piece key={card.id} card={card} words={`from ${zoneOf(card, board)}`}>
          <CardFace face={card} />
          <span className="tag guest">{zoneOf(card, board).replace(/^the /, '')}</span>
        </Piece>
      ))}
    </section>
  );
}

/** More backs would say nothing that the count beside them does not. */
const MOST_BACKS = 10;

/** An opponent's hand: the cards that are known, and the backs of the rest. */
export function FarHand({ seat: { name, hand, handSize } }: { seat: Seat }): ReactNode {
  const backs = Math.min(MOST_BACKS, handSize - hand.length);
  return (
    <div className={`far-hand ${hand.length > 0 ? 'open' : ''}`}>
      <div className="backs" aria-hidden>
        {Array.from({ length: backs }, (_, index) => (
          <i key={index} style={{ rotate: `${(index - (backs - 1) / 2) * -7}deg` }} />
        ))}
      </div>
      {hand.map((card) => (
        <Piece key={card.id} card={card} words={`in the hand of ${name}`}>
          <CardFace face={card} />
        </Piece>
      ))}
    </div>
  );
}
