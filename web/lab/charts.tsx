/** A simulation's charts. They load only when one is run. */
import * as Plot from '@observablehq/plot';
import { useEffect, type ReactNode } from 'react';
import type { Standing } from '../../src/table/lab/simulation.ts';
import type { RatePoint } from './simulation.ts';
import { useSize } from '../board/useSize.ts';

const HEIGHT = 230;
const GOLD = '#edc268';
const BLUE = '#5b9fe0';

function Chart({ label, options }: { label: string; options: Plot.PlotOptions }): ReactNode {
  const [box, { width }] = useSize<HTMLDivElement>();
  useEffect(() => {
    if (width === 0) return;
    const style = { font: 'inherit', fontSize: '13px' };
    const frame = { width, height: HEIGHT, marginTop: 28, marginBottom: 38, style };
    box.current!.replaceChildren(Plot.plot({ ...frame, ...options }));
  }, [box, width, options]);
  return <div ref={box} className="chart" role="img" aria-label={label} />;
}

function rateOptions(history: readonly RatePoint[], seats: number): Plot.PlotOptions {
  const low = ({ interval }: RatePoint): number => interval[0];
  const high = ({ interval }: RatePoint): number => interval[1];
  return {
    x: { label: 'Games played' },
    y: {
      label: "First deck's win rate (%), with its 95% interval",
      percent: true,
      grid: true,
      nice: true,
    },
    marks: [
      Plot.ruleY([1 / seats], { strokeDasharray: '4 4', strokeOpacity: 0.6 }),
      Plot.areaY(history, { x: 'games', y1: low, y2: high, fill: GOLD, fillOpacity: 0.2 }),
      Plot.lineY(history, { x: 'games', y: 'rate', stroke: GOLD, strokeWidth: 2.5 }),
      Plot.ruleX(history.slice(-1), { x: 'games', y1: low, y2: high, stroke: GOLD }),
      Plot.dot(history.slice(-1), { x: 'games', y: 'rate', fill: GOLD, r: 4 }),
    ],
  };
}

/** The first deck's wins stand above the line and the others' below, so colour is not needed. */
function lengthOptions({ endings }: Standing): Plot.PlotOptions {
  type Ending = Standing['endings'][number];
  return {
    x: { label: "Last turn, counting every player's" },
    y: {
      label: 'Wins: first deck above, others below',
      labelArrow: 'none',
      grid: true,
      tickFormat: Math.abs,
    },
    marks: [
      Plot.rectY(endings, {
        x1: ({ turn }: Ending) => turn - 0.42,
        x2: ({ turn }: Ending) => turn + 0.42,
        y: ({ deck, wins }: Ending) => (deck === 0 ? wins : -wins),
        fill: ({ deck }: Ending) => (deck === 0 ? GOLD : BLUE),
      }),
      Plot.ruleY([0]),
    ],
  };
}

export default function Charts({
  history,
  standing,
}: {
  history: readonly RatePoint[];
  standing: Standing;
}): ReactNode {
  return (
    <div className="charts">
      <Chart
        label="The first deck's win rate as the games add up"
        options={rateOptions(history, standing.seats)}
      />
      <Chart label="Each deck's wins by the game's length" options={lengthOptions(standing)} />
    </div>
  );
}
