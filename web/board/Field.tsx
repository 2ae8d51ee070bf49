/** One player's part of the battlefield: creatures towards the middle, and lands behind them. */
import type { ReactNode } from 'react';
import type { DrawnBoard, Card } from '../../src/table/scene.ts';
import { Tile } from '../cards/Tile.tsx';
import { Piece } from './Piece.tsx';
import { facingAttackers, FAN, fit, pilesOf, SMALLEST, TUCK, widthOf, type Pile } from './piles.ts';
import { spotOf, useTouch } from './touch.ts';
import { useSize } from './useSize.ts';

function PileView({ pile }: { pile: Pile }): ReactNode {
  const { attached } = pile;
  // Untapped cards lie on top, where they can be counted.
  const cards = pile.cards.toSorted((one, other) => Number(other.tapped) - Number(one.tapped));
  const untapped = cards.filter(({ tapped }) => !tapped).length;
  const drop = TUCK * attached.length;
  return (
    <div className="pile" style={{ width: `${widthOf(pile)}em`, height: `${1 + drop}em` }}>
      {attached.map((card, index) => (
        <Piece
          key={card.id}
          card={card}
          className="permanent tucked"
          style={{ left: '0.06em', top: `${TUCK * index}em` }}
          words={`attached to ${cards[0]!.name}`}
        >
          <Tile card={card} />
        </Piece>
      ))}
      {cards.map((card, index) => (
        <Piece
          key={card.id}
          card={card}
          className={`permanent ${card.attacking ? 'attacking' : ''} ${card.blocking === null ? '' : 'blocking'} ${card === cards.at(-1) ? '' : 'covered'}`}
          style={{ left: `${FAN * index}em`, top: `${drop}em` }}
        >
          <Tile card={card} />
        </Piece>
      ))}
      {cards.length > 1 && (
        <span className="pile-count" aria-hidden>
          {untapped % cards.length === 0 ? `×${cards.length}` : `${untapped} of ${cards.length}`}
        </span>
      )}
    </div>
  );
}

function Row({
  piles,
  name,
  largest,
}: {
  piles: Pile[];
  name: string;
  largest: number;
}): ReactNode {
  const [box, size] = useSize<HTMLDivElement>();
  const fontSize = fit(piles, size, largest);
  return (
    <div ref={box} className={`row ${name} ${fontSize === SMALLEST ? 'overfull' : ''}`}>
      <div style={{ fontSize }}>
        {piles.map((pile) => (
          <PileView key={Math.min(...pile.cards.map(({ id }) => id))} pile={pile} />
        ))}
      </div>
    </div>
  );
}

function isFighter({ types }: Card): boolean {
  return types.includes('creature') || types.includes('planeswalker') || types.includes('battle');
}

export function Field({ board, seat }: { board: DrawnBoard; seat: number }): ReactNode {
  const { marks } = useTouch();
  const piles = pilesOf(board.battlefield, seat, (card) => {
    const look = marks.get(spotOf({ object: card.id }))?.look;
    return isFighter(card) && (look === 'chosen' || look === 'held');
  });
  const isLand = ({ cards }: Pile): boolean => cards[0]!.types.includes('land');
  const front = piles.filter(({ cards }) => isFighter(cards[0]!));
  const back = piles.filter((pile) => !front.includes(pile));
  const lands = back
    .filter(isLand)
    .sort((one, other) => one.cards[0]!.name.localeCompare(other.cards[0]!.name));
  return (
    <div className="field">
      <Row piles={facingAttackers(front, board.battlefield)} name="front" largest={150} />
      <Row piles={[...lands, ...back.filter((pile) => !isLand(pile))]} name="back" largest={110} />
    </div>
  );
}
