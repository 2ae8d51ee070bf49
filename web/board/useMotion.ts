/** Shows what changed between two boards: cards glide to their places, take damage and die. */
import { useLayoutEffect, useRef } from 'react';
import type { DrawnBoard, Hit } from '../../src/table/scene.ts';
import { spotOf } from './touch.ts';

/** In milliseconds. */
export const GLIDE = 260;
const DEATH = 650;
const HIT = 900;

interface Sighting {
  element: HTMLElement;
  box: DOMRect;
  name: string | undefined;
}

type Sightings = Map<string, Sighting>;

function sight(): Sightings {
  const pieces = document.querySelectorAll<HTMLElement>('.table .piece:not(.tray *)');
  const seen = [...pieces].map((element): [string, Sighting] => {
    const { spot, name } = element.dataset;
    return [spot!, { element, box: element.getBoundingClientRect(), name }];
  });
  return new Map(seen);
}

function offset(from: DOMRect, to: DOMRect): [number, number] {
  return [
    from.x + from.width / 2 - to.x - to.width / 2,
    from.y + from.height / 2 - to.y - to.height / 2,
  ];
}

function glide({ element, box }: Sighting, from: DOMRect): void {
  const [x, y] = offset(from, box);
  if (Math.hypot(x, y) < 14) return;
  const transform = [`translate(${x}px, ${y}px)`, 'none'];
  element.animate({ transform }, { duration: GLIDE, easing: 'ease-out' });
}

/** Lays something over the place of a card for the length of its animation. */
function overlay(
  content: Node,
  className: string,
  box: DOMRect,
  frames: Keyframe[],
  duration: number,
): void {
  const layer = document.createElement('div');
  layer.className = `passing ${className}`;
  layer.inert = true;
  layer.style.cssText = `left:${box.x}px;top:${box.y}px;font-size:${box.width}px`;
  layer.append(content);
  document.body.append(layer);
  const remove = (): void => layer.remove();
  layer.animate(frames, { duration, easing: 'ease-in' }).finished.then(remove, remove);
}

/** A permanent that has left flares up, and shrinks into the zone that now holds its name. */
function depart({ element, box, name }: Sighting, board: DrawnBoard): void {
  const tile = element.querySelector('.tile');
  if (tile === null) return;
  const rested = board.seats.flatMap(({ graveyard, exile }) => [
    ...graveyard.slice(-8),
    ...exile.slice(-8),
  ]);
  const card = rested.findLast((one) => one.name === name);
  const zone = card && document.querySelector(`[data-holds~="${spotOf({ object: card.id })}"]`);
  const [x, y] = zone ? offset(zone.getBoundingClientRect(), box) : [0, 0];
  const frames = [
    { transform: 'none' },
    { transform: 'scale(1.08)', opacity: 1, offset: 0.45 },
    { transform: `translate(${x}px, ${y}px) scale(0.2)`, opacity: 0 },
  ];
  overlay(tile.cloneNode(true), 'dying', box, frames, DEATH);
}

function strike({ element, box }: Sighting, amount: number): void {
  element.animate({ rotate: ['0deg', '-5deg', '4deg', '-2deg', '0deg'] }, GLIDE);
  const number = document.createElement('b');
  number.textContent = `−${amount}`;
  const frames = [
    { transform: 'scale(1.5)' },
    { transform: 'none', opacity: 1, offset: 0.3 },
    { transform: 'translateY(-0.25em)', opacity: 0 },
  ];
  overlay(number, 'hit', box, frames, HIT);
}

function animate(before: Sightings, now: Sightings, board: DrawnBoard, hits: readonly Hit[]): void {
  const gone = new Set([...before].filter(([spot]) => !now.has(spot)).map(([, one]) => one));
  for (const [spot, sighting] of now) {
    // A card that changes zones is a new object (CR 400.7), so it is followed by its name.
    const earlier = before.get(spot) ?? [...gone].find(({ name }) => name === sighting.name);
    if (earlier === undefined) continue;
    gone.delete(earlier);
    glide(sighting, earlier.box);
  }
  for (const sighting of gone) depart(sighting, board);
  for (const object of new Set(hits.map((hit) => hit.object))) {
    const spot = spotOf({ object });
    const sighting = now.get(spot) ?? before.get(spot);
    const amounts = hits.filter((hit) => hit.object === object).map(({ amount }) => amount);
    if (sighting)
      strike(
        sighting,
        amounts.reduce((sum, amount) => sum + amount),
      );
  }
}

/** `told` is the length of the log, which shrinks when the game is wound back. */
export function useMotion(board: DrawnBoard, hits: readonly Hit[], told: number): void {
  const last = useRef<{ board: DrawnBoard; told: number; sightings: Sightings }>(null);
  useLayoutEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return undefined;
    const before = last.current;
    const now = { board, told, sightings: sight() };
    last.current = now;
    const isOnward = before !== null && told >= before.told && board.viewer === before.board.viewer;
    if (isOnward && board !== before.board) animate(before.sightings, now.sightings, board, hits);
    // Rows find their size, and cards their places, a moment later.
    const timer = setTimeout(() => (now.sightings = sight()), GLIDE + 60);
    return () => clearTimeout(timer);
  });
}
