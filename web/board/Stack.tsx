import { useEffect, useRef, type ReactNode } from 'react';
import type { DrawnBoard, Card, EntityView } from '../../src/table/scene.ts';
import { CardFace, titleOf } from '../cards/CardFace.tsx';
import { Piece } from './Piece.tsx';

function nameOn(board: DrawnBoard, entity: EntityView): string {
  if ('player' in entity) return board.seats[entity.player]!.name;
  const elsewhere = board.seats.flatMap(({ graveyard, exile }) => [...graveyard, ...exile]);
  const card = [...board.battlefield, ...board.stack, ...elsewhere].find(({ id }) => {
    return id === entity.object;
  });
  return card ? titleOf(card) : 'something that is gone';
}

/** Of a modal spell, only the chosen modes. */
function asAnnounced(card: Card): Card {
  const modes = card.text.filter((paragraph) => paragraph.startsWith('•'));
  const chosen = card.announced?.modes.flatMap((mode) => modes[mode - 1] ?? []) ?? [];
  return chosen.length > 0 ? { ...card, text: chosen } : card;
}

/** The top of the stack is a whole card, and those below it show their heads. */
export function Stack({ board }: { board: DrawnBoard }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const top = board.stack.at(-1);
  // After a target was picked deep in the stack, what resolves next must be in sight again.
  useEffect(() => void list.current?.scrollTo(0, 0), [top?.id, top?.announced?.targets.length]);
  if (board.stack.length === 0) return null;
  return (
    <section className="stack" aria-label="Stack">
      <h2>
        Stack{' '}
        <small>{board.stack.length > 1 && `of ${board.stack.length}: `}top resolves first</small>
      </h2>
      <ol ref={list}>
        {board.stack.toReversed().map((card) => {
          const targets = card.announced?.targets.map((one) => nameOn(board, one)).join(', ');
          const { name } = board.seats[card.controller]!;
          const words = `controlled by ${name === 'You' ? 'you' : name}${targets ? `, targeting ${targets}` : ''}`;
          return (
            <li key={card.id}>
              <Piece card={card} className="spell" words={words}>
                <CardFace face={asAnnounced(card)} />
              </Piece>
              <p aria-hidden>
                <b>{name}</b>
                {Boolean(card.announced?.x) && <span>X = {card.announced!.x}</span>}
                {targets && <span className="spell-targets">→ {targets}</span>}
              </p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
