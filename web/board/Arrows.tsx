/** Arrows from spells to their targets, and between the creatures in a combat. */
import { useEffect, useState, type ReactNode } from 'react';
import type { DrawnBoard } from '../../src/table/scene.ts';
import { useZoom } from '../cards/Zoom.tsx';
import { fightOf, type Fight } from './combat.ts';
import { spotOf, useTouch, type Arrow } from './touch.ts';
import { GLIDE } from './useMotion.ts';
import { useSize } from './useSize.ts';

/** Cards glide to their places, so the arrows are drawn again once they have. */
const SETTLING = GLIDE + 60;

/** More arrows than this from the stack would tangle. */
const MOST_AIMS = 3;

/** Bold are the arrows of the spell under the pointer, or else of the top and to what is under it. */
function aimsOf(stack: DrawnBoard['stack'], hovered: string | undefined): Arrow[] {
  const arrows: Arrow[] = [];
  const spots = stack.map(({ id }) => spotOf({ object: id }));
  const bold = spots.find((spot) => spot === hovered) ?? spots.at(-1);
  for (const { id, announced } of stack) {
    const from = spotOf({ object: id });
    for (const target of announced?.targets ?? []) {
      const to = spotOf(target);
      arrows.push({ from, to, kind: 'target', isFaint: from !== bold && to !== hovered });
    }
  }
  return arrows.length > MOST_AIMS ? arrows.filter(({ isFaint }) => !isFaint) : arrows;
}

/** Who attacks a player is told by a label, since an arrow from each attacker would make a fan. */
function combatArrows({ attacks, blocks, furtherBlocks }: Fight): Arrow[] {
  const arrows: Arrow[] = [];
  for (const [object, attacker] of [...blocks, ...furtherBlocks]) {
    arrows.push({ from: spotOf({ object }), to: spotOf({ object: attacker }), kind: 'block' });
  }
  for (const [object, defender] of attacks) {
    if ('object' in defender)
      arrows.push({ from: spotOf({ object }), to: spotOf(defender), kind: 'attack' });
  }
  return arrows;
}

function boxOf(spot: string): DOMRect | undefined {
  const selector = `.table [data-spot="${spot}"], .table [data-holds~="${spot}"]`;
  const element = document.querySelector(selector);
  const box = element?.getBoundingClientRect();
  // A deep stack scrolls, and no arrow may come from what is out of sight.
  const list = element?.closest('ol')?.getBoundingClientRect();
  if (!box || !list) return box;
  const middle = box.top + box.height / 2;
  return middle < list.top || middle > list.bottom ? undefined : box;
}

function pathOf({ from, to, kind }: Arrow): string | undefined {
  const [start, end] = [boxOf(from), boxOf(to)];
  if (start === undefined || end === undefined) return undefined;
  const [x1, y1] = [start.left + start.width / 2, start.top + start.height / 2];
  const [x2, y2] = [end.left + end.width / 2, end.top + end.height / 2];
  if (kind !== 'target') {
    const way = Math.sign(y2 - y1);
    const [top, bottom] = [y1 + way * start.height * 0.36, y2 - way * end.height * 0.42];
    const middle = (top + bottom) / 2;
    return `M${x1} ${top}Q${x1} ${middle} ${x2} ${bottom}`;
  }
  if (Math.abs(start.left - end.left) < 2) {
    return `M${start.left} ${y1}C${start.left - 46} ${y1} ${end.left - 46} ${y2} ${end.left - 4} ${y2}`;
  }
  // The head stops at the edge that faces the middle of the table, where no picture hides it.
  const way = y2 < innerHeight * 0.42 ? 1 : -1;
  const edge = y2 + way * (end.height / 2 + 5);
  return `M${start.left} ${y1}C${start.left - 90} ${y1} ${x2 + 40} ${edge + way * 90} ${x2} ${edge}`;
}

export function Arrows({ board }: { board: DrawnBoard }): ReactNode {
  const { plan } = useTouch();
  const [box, size] = useSize<SVGSVGElement>();
  const [paths, setPaths] = useState<(Arrow & { path?: string })[]>([]);
  const hovered = useZoom(({ zoomed }) => zoomed?.anchor.dataset.spot);
  useEffect(() => {
    const arrows = [...aimsOf(board.stack, hovered), ...combatArrows(fightOf(board, plan))];
    const draw = (): void => setPaths(arrows.map((one) => ({ ...one, path: pathOf(one) })));
    draw();
    const timer = setTimeout(draw, SETTLING);
    addEventListener('scroll', draw, true);
    return () => {
      clearTimeout(timer);
      removeEventListener('scroll', draw, true);
    };
  }, [board, plan, size, hovered]);
  return (
    <svg ref={box} className="arrows" aria-hidden>
      {['target', 'attack', 'block'].map((kind) => (
        <marker
          key={kind}
          id={`head-${kind}`}
          className={kind}
          viewBox="0 0 10 10"
          refX="6"
          refY="5"
          markerWidth="4.5"
          markerHeight="4.5"
          orient="auto"
        >
          <path d="M0 0L10 5L0 10L2.5 5Z" />
        </marker>
      ))}
      {paths.map(({ kind, isFaint, path }, index) => (
        <g key={index} className={`${kind} ${isFaint ? 'faint' : ''}`}>
          <path className="shade" d={path} />
          <path className="shaft" d={path} markerEnd={`url(#head-${kind})`} />
        </g>
      ))}
    </svg>
  );
}
