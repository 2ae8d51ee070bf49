/** The simulation's settings and results. They are kept, and a run goes on behind other screens. */
import { create } from 'zustand';
import type { Standing } from '../../src/table/lab/simulation.ts';
import { startHelper, type Helper } from '../app/host.ts';
import { dismissNotice, notify } from '../app/notices.tsx';
import { goTo } from '../app/route.ts';
import { formatFor } from '../app/rules.tsx';
import { storedFields } from '../app/store.ts';
import { bundledFor, deckAt, ownDecks, type KeptDeck } from '../decks/library.ts';

/** Between two reports. */
const MILLISECONDS = 250;
const MOST_POINTS = 100;

export type RatePoint = Pick<Standing, 'games' | 'rate' | 'interval'>;

export interface Run {
  /** As they were played. */
  decks: KeptDeck[];
  isField: boolean;
  format: string;
  total: number;
  standing: Standing;
  history: RatePoint[];
}

interface SimulationRecords {
  isCommander: boolean;
  isField: boolean;
  /** The ids of the two decks. */
  first: string;
  second: string;
  /** By deck id. A bundled deck has a share of 1 until it is given another. */
  shares: Partial<Record<string, number>>;
  bot: string;
  games: number;
  seed: string;
  run: Run | null;
}

export const simulation = storedFields<SimulationRecords>('simulation', {
  isCommander: false,
  isField: false,
  first: '',
  second: '',
  shares: {},
  bot: 'heuristic',
  games: 1000,
  seed: '0',
  run: null,
});

/** The worker of the run that this tab is playing. */
export const useSimulator = create<{ helper: Helper | null; hasResults: boolean }>(() => ({
  helper: null,
  hasResults: false,
}));

/** Every deck that could be in the field. Those with a share of 0 are not. */
export function candidates(): { deck: KeptDeck; share: number }[] {
  const { isCommander, shares } = simulation.get();
  const bundled = bundledFor(isCommander);
  return [...bundled, ...ownDecks.all()].map((deck) => {
    return { deck, share: shares[deck.id] ?? Number(bundled.includes(deck)) };
  });
}

export function stopSimulation(): void {
  useSimulator.getState().helper?.stop();
  useSimulator.setState({ helper: null });
}

async function play({ host, ready }: Helper): Promise<void> {
  const { isCommander, isField, first, second, bot, games, seed } = simulation.get();
  const field = candidates().filter(({ share }) => share > 0);
  if (isField && field.length === 0) throw new Error('The field is empty. Tick a deck in it.');
  const others = isField ? field.map(({ deck }) => deck) : [deckAt(second, 1, isCommander)];
  const decks = [deckAt(first, 0, isCommander), ...others];
  const shares = isField ? field.map(({ share }) => share) : undefined;
  const format = formatFor(isCommander ? 'commander' : 'magic', await ready);
  await host.beginSimulation({ decks, shares, bot, format, games, seed: Number(seed) });
  let history: RatePoint[] = [];
  for (let isOver = false; !isOver;) {
    const standing = await host.simulate(MILLISECONDS);
    const { rate, interval } = standing;
    if (history.length === MOST_POINTS) history = history.filter((_, index) => index % 2 === 1);
    history = [...history, { games: standing.games, rate, interval }];
    simulation.set({ run: { decks, isField, format, total: games, standing, history } });
    useSimulator.setState({ hasResults: true });
    isOver = standing.isOver;
  }
}

export function startSimulation(): void {
  stopSimulation();
  dismissNotice();
  const helper = startHelper();
  useSimulator.setState({ helper, hasResults: false });
  void play(helper).catch(notify).then(stopSimulation);
}

export function simulateAgainstField(id: string, isCommander: boolean): void {
  simulation.set({ first: id, isCommander, isField: true });
  goTo('simulate');
  startSimulation();
}
