/** Dragging a card to play it, or a creature to what it attacks or blocks. */
import type { PointerEvent as ReactPointerEvent, ReactNode } from 'react';
import { create } from 'zustand';
import type { Card, EntityView } from '../../src/table/scene.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { useZoom } from '../cards/Zoom.tsx';
import { entityAt } from './touch.ts';

/** In pixels. A click that moves less is still a click. */
const SLACK = 10;

export interface Drop {
  /** The card or the player under the pointer. */
  entity: EntityView | undefined;
  /** The seat whose side is under it. */
  seat: number | undefined;
  /** The hand, or the zone whose button is under it. */
  zone: string | undefined;
  /** Whether that is the battlefield, and not the hand, a plate of one's own or the side panel. */
  isOnField: boolean;
}

interface Point {
  x: number;
  y: number;
}

interface Drag {
  card: Card;
  /** A creature stays where it is, and draws an arrow. */
  look: 'card' | 'attack' | 'block';
  from: Point;
  to: Point;
}

const useDrag = create<{ drag: Drag | null }>(() => ({ drag: null }));

function dropAt({ x, y }: Point): Drop {
  const under = document.elementFromPoint(x, y);
  const seat = under?.closest<HTMLElement>('[data-seat]')?.dataset.seat;
  return {
    entity: entityAt(under?.closest<HTMLElement>('[data-spot]')?.dataset.spot),
    seat: seat === undefined ? undefined : Number(seat),
    zone: under?.closest<HTMLElement>('[data-zone]')?.dataset.zone,
    isOnField: Boolean(under?.closest('.felt') && !under.closest('.hand, .near .plate')),
  };
}

function swallow(event: Event): void {
  event.stopPropagation();
}

/** Escape abandons the drag. */
export function beginDrag(
  { clientX, clientY, button }: ReactPointerEvent,
  card: Card,
  look: Drag['look'],
  onDrop: (drop: Drop) => void,
): void {
  if (button !== 0) return;
  const from = { x: clientX, y: clientY };
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let state: 'pressed' | 'dragged' | 'abandoned' = 'pressed';
  const move = ({ x, y }: PointerEvent): void => {
    if (state === 'pressed' && Math.hypot(x - from.x, y - from.y) > SLACK) state = 'dragged';
    if (state !== 'dragged') return;
    useDrag.setState({ drag: { card, look, from, to: { x, y } } });
    useZoom.setState({ zoomed: null });
  };
  const abandon = (): void => {
    state = 'abandoned';
    useDrag.setState({ drag: null });
  };
  const end = (event: PointerEvent): void => {
    listening.abort();
    useDrag.setState({ drag: null });
    if (state === 'pressed') return;
    // The click that ends a drag must not also play the card.
    addEventListener('click', swallow, true);
    setTimeout(() => removeEventListener('click', swallow, true));
    if (state === 'dragged' && event.type === 'pointerup') onDrop(dropAt(event));
  };
  const onKey = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Escape') abandon();
  };
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', end, options);
  addEventListener('keydown', onKey, options);
}

export function Dragged(): ReactNode {
  const { drag } = useDrag();
  if (drag === null) return null;
  const { card, look, from, to } = drag;
  if (look === 'card') {
    return (
      <div className="dragged" style={{ left: to.x, top: to.y }} aria-hidden>
        <CardFace face={card} />
      </div>
    );
  }
  const path = `M${from.x} ${from.y}Q${from.x} ${(from.y + to.y) / 2} ${to.x} ${to.y}`;
  return (
    <svg className="arrows" aria-hidden>
      <g className={look}>
        <path className="shade" d={path} />
        <path className="shaft" d={path} markerEnd={`url(#head-${look})`} />
      </g>
    </svg>
  );
}
