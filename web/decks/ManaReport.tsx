/** The lab's mana report for one deck. Its games are played in a worker of their own. */
import { useEffect, useState, type ReactNode } from 'react';
import type { ByOrder, Chance, ManaProgress } from '../../src/table/lab/mana.ts';
import type { DeckText } from '../../src/table/shelf.ts';
import { Dialog } from '../app/Dialog.tsx';
import { Problem } from '../app/GetAllCards.tsx';
import { startHelper } from '../app/host.ts';
import { formatFor } from '../app/rules.tsx';
import { WithSymbols } from '../cards/Symbols.tsx';
import { percent } from '../lab/percent.ts';

/** Between two reports. */
const MILLISECONDS = 250;
/** The turn at which the numbers of lands are compared. */
const SWEEP_TURN = 4;

type Figures = ManaProgress['figures'];

function Cell({ chance: { rate, interval } }: { chance: Chance }): ReactNode {
  const title = `95% interval: ${interval.map((end) => percent(end, 1)).join(' to ')}`;
  return <td title={title}>{rate === null ? '–' : percent(rate)}</td>;
}

interface FigureTableProps {
  heads: string[];
  rows: { title: string; chances: Chance[]; isOwn?: boolean }[];
}

function FigureTable({ heads, rows }: FigureTableProps): ReactNode {
  return (
    <table className="figures" aria-label={heads[0]}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ title, chances, isOwn }) => (
          <tr key={title} className={isOwn ? 'own' : ''}>
            <th>
              <WithSymbols text={title} />
            </th>
            {chances.map((chance, index) => (
              <Cell key={index} chance={chance} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function bothOrders(
  title: string,
  { onThePlay, onTheDraw }: ByOrder<Chance[]>,
): FigureTableProps['rows'] {
  return [
    { title: `${title}, on the play`, chances: onThePlay },
    { title: `${title}, on the draw`, chances: onTheDraw },
  ];
}

function Tables({ figures }: { figures: Figures }): ReactNode {
  const { lands, landDrops, colorScrew, flood, commanders, sweep, spells } = figures;
  const byTurn = [
    ...bothOrders('Every land drop made', landDrops),
    ...commanders.flatMap((one) => bothOrders(`${one.name} can be cast`, one)),
    ...bothOrders('Short of a colour', colorScrew),
    ...bothOrders('Flooded', flood),
  ];
  const byLands = sweep.map((one) => ({
    title: String(one.lands),
    isOwn: one.lands === lands,
    chances: [
      one.mulligan,
      ...[one.landDrops, one.colorScrew, one.flood].map((all) => all[SWEEP_TURN - 1]!),
    ],
  }));
  const bySpell = spells.map(({ name, cost, turn, onThePlay, onTheDraw, withEnoughMana }) => ({
    title: `${name} ${cost}, turn ${turn}`,
    chances: [onThePlay, onTheDraw, withEnoughMana],
  }));
  const turn = `turn ${SWEEP_TURN}`;
  return (
    <>
      <FigureTable
        heads={['Turn', ...landDrops.onThePlay.map((_, index) => String(index + 1))]}
        rows={byTurn}
      />
      <FigureTable
        heads={[
          'Lands',
          'Mulligan',
          `Every drop to ${turn}`,
          `Short of a colour, ${turn}`,
          `Flooded, ${turn}`,
        ]}
        rows={byLands}
      />
      <FigureTable
        heads={['Cast on curve', 'On the play', 'On the draw', 'Given enough mana']}
        rows={bySpell}
      />
    </>
  );
}

interface ManaReportProps {
  deck: DeckText;
  isCommander: boolean;
  standIns: string[];
  onClose: () => void;
}

export function ManaReport({ deck, isCommander, standIns, onClose }: ManaReportProps): ReactNode {
  const [progress, setProgress] = useState<ManaProgress>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const { host, ready, stop } = startHelper();
    const study = async (): Promise<void> => {
      await host.beginManaStudy(deck, formatFor(isCommander ? 'commander' : 'magic', await ready));
      for (let isOver = false; !isOver;) {
        const next = await host.studyMana(MILLISECONDS);
        setProgress(next);
        isOver = next.played === next.total;
      }
    };
    void study()
      .catch(({ message }: Error) => setProblem(message))
      .then(stop);
    return stop;
  }, [deck, isCommander]);
  const isRunning =
    problem === undefined && (progress === undefined || progress.played < progress.total);
  return (
    <Dialog title={`The mana of ${deck.name}`} onClose={onClose} className="mana-report">
      {problem && <Problem text={problem} />}
      {isRunning && (
        <progress aria-label="Games played" max={progress?.total} value={progress?.played} />
      )}
      {progress && (
        <>
          <p className="hint">
            The deck's first turns were played {progress.played.toLocaleString('en')} times, with
            mulligans. Point at a figure for its interval.
            {standIns.length > 0 && ` Played as stand-ins: ${standIns.join('; ')}.`}
            {progress.errors > 0 && ` ${progress.errors} games failed, and are in no figure.`}
          </p>
          <Tables figures={progress.figures} />
        </>
      )}
    </Dialog>
  );
}
