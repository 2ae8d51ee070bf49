import { useState, type ReactNode } from 'react';
import type { PoolCard } from '../../src/table/decks/entries.ts';
import { Dialog } from '../app/Dialog.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import { zoomOn } from '../cards/Zoom.tsx';
import { isOfType } from './parts.tsx';

const HAND = 7;

function shuffled(cards: readonly PoolCard[]): PoolCard[] {
  return cards
    .flatMap((card) => Array.from({ length: card.count }, () => ({ card, place: Math.random() })))
    .sort((one, other) => one.place - other.place)
    .map(({ card }) => card);
}

export function SampleHand({
  cards,
  onClose,
}: {
  cards: PoolCard[];
  onClose: () => void;
}): ReactNode {
  const [deal, setDeal] = useState(() => ({ library: shuffled(cards), size: HAND }));
  const hand = deal.library.slice(0, deal.size);
  return (
    <Dialog title="Sample hand" onClose={onClose} className="sample">
      <div className="spread">
        {hand.map(({ faces }, index) => (
          <div key={index} {...zoomOn(faces)}>
            <CardFace face={faces[0]!} />
          </div>
        ))}
      </div>
      <div className="buttons" data-repeats>
        <p className="hint" role="status">
          Lands: {hand.filter((card) => isOfType(card, 'land')).length} of {hand.length} cards
        </p>
        <button onClick={() => setDeal({ ...deal, size: hand.length + 1 })}>Draw a card</button>
        <button
          data-first
          className="primary"
          onClick={() => setDeal({ library: shuffled(cards), size: HAND })}
        >
          New hand
        </button>
      </div>
    </Dialog>
  );
}
