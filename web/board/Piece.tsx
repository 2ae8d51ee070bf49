/** A card that can be clicked, wherever it lies. */
import type { CSSProperties, ReactNode } from 'react';
import type { Card } from '../../src/table/scene.ts';
import { labelOf } from '../cards/describe.ts';
import { Glyph, speak } from '../cards/Symbols.tsx';
import { zoomOn } from '../cards/Zoom.tsx';
import { beginDrag } from './drag.tsx';
import { spotOf, useTouch } from './touch.ts';

interface PieceProps {
  card: Card;
  className?: string;
  style?: CSSProperties;
  /** More for its label. */
  words?: string;
  children: ReactNode;
}

export function Piece({ card, className = '', style, words, children }: PieceProps): ReactNode {
  const { marks, paying, click, inspect, dragOf } = useTouch();
  const entity = { object: card.id };
  const spot = spotOf(entity);
  const mark = marks.get(spot);
  const pays = paying.has(spot);
  const drag = dragOf?.(card);
  const zoom = zoomOn([card, ...card.otherFaces]);
  const label = [labelOf(card), words, mark?.words, pays && 'would pay'];
  return (
    <button
      className={`piece ${className} ${mark?.look ?? ''} ${pays ? 'paying' : ''} ${drag ? 'draggable' : ''}`}
      style={style}
      data-spot={spot}
      data-name={card.name}
      aria-label={label.filter(Boolean).join(', ')}
      aria-description={speak(card.text.join(' ')) || undefined}
      onClick={({ shiftKey, nativeEvent }) => {
        const finger = (nativeEvent as PointerEvent).pointerType === 'touch';
        click(entity, card, { shift: shiftKey, finger });
      }}
      onContextMenu={(event) => {
        event.preventDefault();
        inspect(card);
      }}
      onKeyDown={({ key }) => key === 'i' && inspect(card)}
      {...zoom}
      onPointerDown={(event) => {
        zoom.onPointerDown?.(event);
        if (drag) beginDrag(event, card, drag.look, drag.drop);
      }}
    >
      {children}
      {mark?.tag && <span className="tag">{mark.tag}</span>}
      {pays && (
        <span className="pay-mark">
          <Glyph name="tap" />
        </span>
      )}
    </button>
  );
}
