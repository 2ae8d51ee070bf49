/** The two windows that a board opens: a zone to browse, and one card with its reasons. */
import { useEffect, useState, type ReactNode } from 'react';
import type { Card, Reasons } from '../../src/table/scene.ts';
import { Dialog } from '../app/Dialog.tsx';
import { notify } from '../app/notices.tsx';
import { CardFace, titleOf } from '../cards/CardFace.tsx';
import { statesOf } from '../cards/describe.ts';
import { PrintedCard } from '../cards/images.tsx';
import { WithSymbols } from '../cards/Symbols.tsx';
import { Piece } from './Piece.tsx';

export type Opened = { card: Card } | { title: string; cards: Card[]; notes: string[] } | null;

interface WindowProps {
  opened: Opened;
  onClose: () => void;
  findReasons?: (card: Card) => Promise<Reasons>;
  /** The buttons for what can be done with a card. */
  actionsFor?: (card: Card) => ReactNode;
}

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>
            <WithSymbols text={line} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Why({ card, find }: { card: Card; find: (card: Card) => Promise<Reasons> }): ReactNode {
  const [reasons, setReasons] = useState<Reasons>();
  useEffect(() => void find(card).then(setReasons, notify), [card, find]);
  if (reasons === undefined) return null;
  const layers = reasons.layers.length > 0 ? reasons.layers : ['No effect changes it.'];
  return (
    <>
      <Lines title="Why not" lines={reasons.refusals} />
      <Lines title="Effects on this card" lines={layers} />
    </>
  );
}

export function Windows({ opened, onClose, findReasons, actionsFor }: WindowProps): ReactNode {
  if (opened === null) return null;
  if ('cards' in opened) {
    return (
      <Dialog key="zone" title={opened.title} onClose={onClose}>
        <div className="spread">
          {opened.cards.map((card) => (
            <Piece key={card.id} card={card}>
              <CardFace face={card} />
            </Piece>
          ))}
          {opened.cards.length + opened.notes.length === 0 && (
            <p className="hint">There are no cards here that you can see.</p>
          )}
        </div>
        {opened.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </Dialog>
    );
  }
  const { card } = opened;
  return (
    <Dialog key="card" title={titleOf(card)} onClose={onClose} className="inspector">
      <div className="inspector-columns">
        {[card, ...card.otherFaces].map((face, index) => (
          <CardFace key={index} face={face} />
        ))}
        <PrintedCard face={card} />
        <div className="reasons">
          {actionsFor?.(card)}
          <p className="chips">
            {statesOf(card).map((state) => (
              <span key={state}>{state}</span>
            ))}
          </p>
          {findReasons && <Why card={card} find={findReasons} />}
        </div>
      </div>
    </Dialog>
  );
}
