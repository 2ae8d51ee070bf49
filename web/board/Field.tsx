/** One player's part of the battlefield: creatures towards the middle, and lands behind them. */
import type { CSSProperties, ReactNode } from 'react';
import type { DrawnBoard, Card } from '../../src/table/scene.ts';
import { Tile } from '../cards/Tile.tsx';
import { fightOf, type Fight } from './combat.ts';
import { Piece } from './Piece.tsx';
import { facingAttackers, FAN, fitRows, MOST_FANNED, pilesOf, SMALLEST } from './piles.ts';
import { TUCK, widthOf, type Pile, type RowSize } from './piles.ts';
import { spotOf, useTouch } from './touch.ts';
import { useSize } from './useSize.ts';

/** Whom a creature attacks, where that does not go without saying. */
type Aim = (card: Card) => string | undefined;

function PileView({ pile, aimOf }: { pile: Pile; aimOf?: Aim }): ReactNode {
  const { marks, enlist } = useTouch();
  const { attached } = pile;
  // Untapped cards lie on top, where they can be counted.
  const cards = pile.cards.toSorted((one, other) => Number(other.tapped) - Number(one.tapped));
  const untapped = cards.filter(({ tapped }) => !tapped).length;
  const drop = TUCK * attached.length;
  const top = cards.at(-1)!;
  const aim = aimOf?.(top);
  const mayAllAttack =
    enlist !== undefined && marks.get(spotOf({ object: top.id }))?.look === 'lit';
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
          className={`permanent ${card.attacking ? 'attacking' : ''} ${card.blocking === null ? '' : 'blocking'} ${card === top ? '' : 'covered'}`}
          style={{ left: `${FAN * Math.min(index, MOST_FANNED - 1)}em`, top: `${drop}em` }}
          words={aim && `attacks ${aim}`}
        >
          <Tile card={card} />
        </Piece>
      ))}
      {aim && (
        <span className="aim" aria-hidden>
          → {aim}
        </span>
      )}
      {cards.length > 1 && mayAllAttack && (
        <button
          className="pile-count"
          aria-label={`Attack with all ${cards.length}: ${top.name}`}
          onClick={() => enlist(cards)}
        >
          all {cards.length}
        </button>
      )}
      {cards.length > 1 && !mayAllAttack && (
        <span className="pile-count" aria-hidden>
          {untapped % cards.length === 0 ? `×${cards.length}` : `${untapped} of ${cards.length}`}
        </span>
      )}
    </div>
  );
}

interface RowProps extends RowSize {
  piles: Pile[];
  name: string;
  aimOf?: Aim;
}

function Row({ piles, name, height, cardSize, aimOf }: RowProps): ReactNode {
  return (
    <div className={`row ${name} ${cardSize === SMALLEST ? 'overfull' : ''}`} style={{ height }}>
      <div style={{ fontSize: cardSize, '--tile': `${cardSize}px` } as CSSProperties}>
        {piles.map((pile) => (
          <PileView key={Math.min(...pile.cards.map(({ id }) => id))} pile={pile} aimOf={aimOf} />
        ))}
      </div>
    </div>
  );
}

function isFighter({ types }: Card): boolean {
  return types.includes('creature') || types.includes('planeswalker') || types.includes('battle');
}

/** A creature that is blocked or targeted stands alone, so that its arrow has one card to point at. */
function roleIn({ stack }: DrawnBoard, { attacks, blocks }: Fight, { id }: Card): unknown {
  const targets = stack.flatMap(({ announced }) => announced?.targets ?? []);
  const isTarget = targets.some((target) => 'object' in target && target.object === id);
  return isTarget || [...blocks.values()].includes(id) ? id : [attacks.get(id), blocks.get(id)];
}

export function Field({ board, seat }: { board: DrawnBoard; seat: number }): ReactNode {
  const { marks, plan } = useTouch();
  const [box, size] = useSize<HTMLDivElement>();
  const fight = fightOf(board, plan);
  const aimOf: Aim = ({ id }) => {
    const defender = fight.attacks.get(id);
    const isNamed = defender !== undefined && 'player' in defender && board.seats.length > 2;
    return isNamed ? board.seats[defender.player]!.name : undefined;
  };
  const piles = pilesOf(board.battlefield, seat, (card) => {
    const look = marks.get(spotOf({ object: card.id }))?.look;
    if (!isFighter(card)) return '';
    return JSON.stringify([look, card.attacking?.blocked, roleIn(board, fight, card)]);
  });
  const isLand = ({ cards }: Pile): boolean => cards[0]!.types.includes('land');
  const front = piles.filter(({ cards }) => isFighter(cards[0]!));
  const back = piles.filter((pile) => !front.includes(pile));
  const lands = back
    .filter(isLand)
    .sort((one, other) => one.cards[0]!.name.localeCompare(other.cards[0]!.name));
  const fighters = facingAttackers(front, board.battlefield);
  const others = [...lands, ...back.filter((pile) => !isLand(pile))];
  const [frontSize, backSize] = fitRows(fighters, others, size);
  return (
    <div ref={box} className="field">
      <Row piles={fighters} name="front" aimOf={aimOf} {...frontSize} />
      <Row piles={others} name="back" {...backSize} />
    </div>
  );
}
