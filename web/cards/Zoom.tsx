/** A large copy of the card under the pointer or the focus. */
import { useEffect, useRef, type DOMAttributes, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Card, Face } from '../../src/table/scene.ts';
import { CardFace } from './CardFace.tsx';
import { statesOf } from './describe.ts';
import { PrintedCard } from './images.tsx';

const WIDTH = 250;
const HEIGHT = 390;
const GAP = 12;

interface Zoomed {
  faces: readonly (Face | Card)[];
  anchor: HTMLElement;
}

export const useZoom = create<{ zoomed: Zoomed | null }>(() => ({ zoomed: null }));

function hideZoom(): void {
  useZoom.setState({ zoomed: null });
}

export function zoomOn(faces: readonly (Face | Card)[]): DOMAttributes<HTMLElement> {
  const show = (anchor: HTMLElement): void => useZoom.setState({ zoomed: { faces, anchor } });
  return {
    onPointerEnter: (event) =>
      event.pointerType !== 'touch' && event.buttons === 0 && show(event.currentTarget),
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && show(currentTarget),
    onPointerLeave: hideZoom,
    onPointerDown: hideZoom,
    onBlur: hideZoom,
  };
}

/** Beside the card, on the side with more room. For a card in hand that is above it. */
function placeFor({ faces, anchor }: Zoomed): { left: number; top: number } {
  const box = anchor.getBoundingClientRect();
  const width = faces.length * (WIDTH + GAP);
  const isOnLeft = box.right + width + GAP > innerWidth;
  const left = isOnLeft ? box.left - width : box.right + GAP;
  const top = box.top + box.height / 2 - HEIGHT / 2;
  return {
    left: Math.max(GAP, left),
    top: Math.max(GAP, Math.min(top, innerHeight - HEIGHT - GAP)),
  };
}

/** The printed card lies over our frame, unless the game has changed what it says. */
function Enlarged({ face }: { face: Face | Card }): ReactNode {
  const isAsPrinted = !('kind' in face) || (face.kind === 'card' && face.isAsPrinted === true);
  return (
    <div>
      <CardFace face={face} />
      {isAsPrinted && <PrintedCard face={face} />}
      <p className="chips">
        {'kind' in face && statesOf(face).map((state) => <span key={state}>{state}</span>)}
      </p>
    </div>
  );
}

export function Zoom(): ReactNode {
  const { zoomed } = useZoom();
  const popover = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (zoomed === null) return undefined;
    // As a popover it lies above any open dialog.
    popover.current?.hidePopover();
    popover.current?.showPopover();
    const watcher = new MutationObserver(() => zoomed.anchor.isConnected || hideZoom());
    watcher.observe(document.body, { childList: true, subtree: true });
    return () => watcher.disconnect();
  }, [zoomed]);
  if (zoomed === null) return null;
  return (
    <div ref={popover} popover="manual" className="zoom" style={placeFor(zoomed)} aria-hidden>
      {zoomed.faces.map((face, index) => (
        <Enlarged key={index} face={face} />
      ))}
    </div>
  );
}
