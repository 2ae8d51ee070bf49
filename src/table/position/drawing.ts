/** Draws a layout as the engine sets it up, so that its effects show while it is edited. */
import { nameKey, type CardPool } from '../../cards/index.ts';
import { handleOf } from '../../engine/describe.ts';
import { makeView } from '../../engine/view.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import type { View } from '../../model/view.ts';
import { Explainer } from '../../proof/explain/explainer.ts';
import { parseScenario } from '../../proof/format/schema.ts';
import { Problem } from '../../proof/problems.ts';
import type { ScenarioGame } from '../../proof/scenario-game.ts';
import { layOut } from '../../proof/source.ts';
import { InputError } from '../../model/errors.ts';
import { drawBoard } from '../draw/board.ts';
import type { FaceFinder } from '../draw/cards.ts';
import { commandersAt } from '../draw/commanders.ts';
import { capitalize } from '../draw/words.ts';
import { namesFor } from '../puzzles/position.ts';
import type { DrawnBoard, Handle } from '../scene.ts';
import type { Layout } from './layout.ts';
import { cardAt, sourceOf } from './scenarios.ts';

export interface DrawnLayout {
  /** A card on it has its id in the layout. */
  board: DrawnBoard;
  steps: string[];
  /** What keeps it from being played. A card that is at fault is not on the board. */
  problems: { id?: number; text: string }[];
  /** The state-based actions that it would begin with. */
  warnings: string[];
}

/** Each failed try sets the whole position up again. */
const MOST_PROBLEMS = 200;

const NO_JOURNAL = { assume: () => undefined };

/** A label is how a card is found again in the game. */
function withLabels(layout: Layout): Layout {
  const cards = layout.cards.map((card) => {
    return { ...card, details: { ...card.details, as: card.details.as ?? `card ${card.id}` } };
  });
  return { ...layout, cards };
}

/** For each card's handle, its id in the layout. */
function handlesIn({ game, names }: ScenarioGame, { cards }: Layout): [Handle, number][] {
  const unused = new Map([...names.glossary.labels].map(([key, slots]) => [key, [...slots]]));
  // Abilities have no card, and lie on the stack in their order.
  const stacked = cards.filter(({ zone }) => zone === 'stack').toReversed();
  return cards.flatMap((card): [Handle, number][] => {
    const object =
      card.zone === 'stack'
        ? game.find(game.stack[stacked.indexOf(card)]!)
        : game.state.objects[unused.get(nameKey(card.details.as!))?.shift() ?? -1];
    return object ? [[handleOf(game, object.owner, object), card.id]] : [];
  });
}

const KEYS_OF_HANDLES = ['id', 'object', 'blocking'];
/** Above every id of a layout. */
const UNPLACED = 1e9;

/** Handles change with each card that is placed, and the page would take the cards for new ones. */
function withIds(view: View, ids: ReadonlyMap<Handle, number>): View {
  const renumber = (key: string, value: unknown): unknown =>
    KEYS_OF_HANDLES.includes(key) && typeof value === 'number'
      ? (ids.get(value) ?? UNPLACED + value)
      : value;
  return JSON.parse(JSON.stringify(view, renumber)) as View;
}

function warningsOf(table: ScenarioGame): string[] {
  const { game, names } = table;
  const explainer = new Explainer(game.observer, { ...names.glossary, labels: new Map() }, []);
  game.observer = explainer;
  explainer.begin(game, '');
  table.open();
  const players = namesFor(game.state.players.length);
  return explainer.steps
    .flatMap(({ events }) => events.filter(({ kind }) => kind === 'stateBasedAction'))
    .map(({ text, rule }) => {
      const named = text.replace(/^([A-P]) has/, (_, seat: string) =>
        seat === 'A' ? 'Your side has' : `${players[seat.charCodeAt(0) - 65]} has`,
      );
      return `${named} (CR ${rule}).`;
    });
}

function drawTable(
  table: ScenarioGame,
  layout: Layout,
  find: FaceFinder,
): Omit<DrawnLayout, 'problems'> {
  const { game } = table;
  const ids = new Map(handlesIn(table, layout));
  const views = game
    .apnap()
    .toSorted((a, b) => a - b)
    .map((seat) => withIds(makeView(game, seat, undefined), ids));
  return {
    board: drawBoard(views[0]!, namesFor(views.length), find, commandersAt(views[0]!), views),
    steps: game.ruleset.definition.steps.map(({ name }) => name),
    warnings: warningsOf(table),
  };
}

/** `pool` has the layout's own cards too. */
export function drawLayout(
  whole: Layout,
  cards: CardPool,
  find: FaceFinder,
  ruleset?: Ruleset,
): DrawnLayout & { pool: CardPool } {
  const problems: DrawnLayout['problems'] = [];
  let layout = withLabels(whole);
  while (problems.length <= MOST_PROBLEMS) {
    try {
      const scenario = parseScenario(sourceOf(layout).read());
      const { table, cards: pool } = layOut(scenario, { cards, ruleset }, NO_JOURNAL);
      return { ...drawTable(table, layout, find), problems, pool };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const culprit = cardAt(layout, error.path ?? []);
      problems.push({ id: culprit?.id, text: `${capitalize(error.message)}.` });
      if (culprit !== undefined)
        layout = { ...layout, cards: layout.cards.filter((card) => card !== culprit) };
      else if (Object.keys({ ...layout.others, ...layout.otherSetup }).length === 0) break;
      else layout = { ...layout, others: {}, otherSetup: {} };
    }
  }
  throw new InputError(problems.at(-1)!.text);
}
