import { useLayoutEffect, type CSSProperties, type ReactNode } from 'react';
import type { DrawnBoard, Card, Seat } from '../../src/table/scene.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { Piece } from './Piece.tsx';
import { useSize } from './useSize.ts';

/** The sizes of a card's text in the hand, in pixels. */
const LARGEST_TEXT = 13;
const SMALLEST_TEXT = 6;

/** Shrinks the picture and then the text, until all of the text is in sight. */
function fitText(hand: HTMLElement): void {
  for (const text of hand.querySelectorAll<HTMLElement>('.face-text')) {
    for (let size = LARGEST_TEXT; size >= SMALLEST_TEXT; size -= 0.5) {
      text.style.setProperty('--fitted', `${size}px`);
      if (text.scrollHeight <= text.clientHeight) break;
    }
  }
}

/** Reminder text is left to the zoom, unless the card says nothing else. */
function withoutReminders(card: Card): Card {
  const text = card.text.map((one) => one.replace(/ ?\([^)]*\)/g, '')).filter(Boolean);
  return text.length > 0 ? { ...card, text } : card;
}

function zoneOf({ id }: Card, { seats, zones }: DrawnBoard): string {
  const added = zones.find(({ cards }) => cards.some((card) => card.id === id));
  if (added !== undefined) return added.name;
  const isIn = (zone: 'graveyard' | 'exile' | 'hand' | 'command'): boolean =>
    seats.some((seat) => seat[zone].some((card) => card.id === id));
  if (isIn('graveyard')) return 'the graveyard';
  if (isIn('exile')) return 'exile';
  if (seats.some(({ library }) => library.some(({ card }) => card.id === id))) return 'the library';
  return isIn('hand') || isIn('command') ? 'another zone' : 'outside the game';
}

/** `guests` can be played from other zones, and are shown beside the hand. */
export function Hand({ board, guests }: { board: DrawnBoard; guests: Card[] }): ReactNode {
  const cards = board.seats[board.viewer]!.hand;
  const style = { '--count': cards.length + guests.length } as CSSProperties;
  const [box, { width, height }] = useSize<HTMLElement>();
  const shown = [...cards, ...guests].map(({ id }) => id).join();
  useLayoutEffect(() => {
    const hand = box.current!;
    fitText(hand);
    void document.fonts.ready.then(() => fitText(hand));
  }, [box, shown, width, height]);
  return (
    <section ref={box} className="hand" data-zone="hand" aria-label="Hand" style={style}>
      {cards.map((card) => (
        <Piece key={card.id} card={card}>
          <CardFace face={withoutReminders(card)} />
        </Piece>
      ))}
      {guests.map((card) => (
        <Piece key={card.id} card={card} words={`from ${zoneOf(card, board)}`}>
          <CardFace face={withoutReminders(card)} />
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
    <div className={`far-hand ${hand.length > 0 ? 'open' : ''}`} data-zone="hand">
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
