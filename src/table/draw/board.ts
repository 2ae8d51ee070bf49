/** Turns a player's view into the board that the page draws. */
import { contains, type DefinitionNode } from '../../model/definition/walk.ts';
import type { GameEvent, ObjectView, PlayerView, View } from '../../model/view.ts';
import type { DrawnBoard, Card, Hit, Seat } from '../scene.ts';
import { drawCard, type FaceFinder } from './cards.ts';
import { isCommander, tallyOf } from './commanders.ts';
import { capitalize, listed, withNames } from './words.ts';

/** A chosen player, such as a battle's protector (CR 310.9), is known to the view by number. */
function withChosenPlayer(object: ObjectView, names: readonly string[]): ObjectView {
  const { chosen, types } = object;
  const name = /^\d+$/.test(chosen?.word ?? '') ? names[Number(chosen!.word)] : undefined;
  if (name === undefined || !choosesPlayer(object)) return object;
  const word = types.includes('battle') ? `protector: ${name}` : name;
  return { ...object, chosen: { ...chosen!, word } };
}

function choosesPlayer({ types, abilities }: ObjectView): boolean {
  const isOfPlayer = ({ quality }: DefinitionNode): boolean => quality === 'player';
  return types.includes('battle') || contains(abilities, isOfPlayer);
}

function describeJumble({ depth, names }: PlayerView['jumbled'][number], size: number): string {
  const last = depth + names.length;
  let place = `Cards ${depth + 1} to ${last} from the top`;
  if (depth === 0) place = `The top ${names.length} cards`;
  else if (last === size) place = `The bottom ${names.length} cards`;
  return `${place}, in an unknown order: ${listed(names)}.`;
}

/** A designation that has levels, such as `ring 2`, is shown at its highest. */
function withoutLowerLevels(marks: readonly string[]): string[] {
  const above = (mark: string): string => mark.replace(/\d+$/, (level) => `${Number(level) + 1}`);
  return marks.filter((mark) => above(mark) === mark || !marks.includes(above(mark)));
}

/**
 * With `allViews`, for someone who only watches, every hand is open. `drawn` keeps the cards from one
 * board to the next, for views that share their unchanged objects.
 */
export function drawBoard(
  view: View,
  names: readonly string[],
  find: FaceFinder,
  commanders: readonly ObjectView[],
  allViews?: readonly View[],
  drawn = new WeakMap<ObjectView, Card>(),
): DrawnBoard {
  const draw = (objects: readonly ObjectView[]): Card[] =>
    objects.map((object) => {
      let card = drawn.get(object);
      if (card === undefined) {
        card = drawCard(withChosenPlayer(object, names), find);
        card.isCommander = isCommander(object, commanders);
        drawn.set(object, card);
      }
      return card;
    });
  const tallies = view.notes.flatMap((note) => tallyOf(note, names) ?? []);
  const notes = view.notes.filter((note) => tallyOf(note, names) === undefined);
  const seats = view.players.map((player, seat): Seat => ({
    name: names[seat]!,
    ...player,
    marks: withoutLowerLevels(player.marks),
    hand: draw((allViews?.[seat] ?? view).players[seat]!.hand),
    library: player.library.map(({ depth, card }) => ({ depth, card: drawCard(card, find) })),
    // The views in an earlier release's replays have none.
    jumbled: (player.jumbled ?? []).map((group) => describeJumble(group, player.librarySize)),
    graveyard: draw(player.graveyard),
    exile: draw(view.exile.filter(({ owner }) => owner === seat)),
    command: draw(view.command.filter(({ owner }) => owner === seat)),
    tallies: tallies.filter((tally) => tally.seat === seat).map(({ text }) => text),
  }));
  const daytime = view.daytime === null ? [] : [`It is ${view.daytime}.`];
  return {
    viewer: view.viewer,
    turn: view.turn,
    step: view.step,
    active: view.active,
    waitingFor: view.pending?.player ?? null,
    seats,
    battlefield: draw(view.battlefield),
    phasedOut: draw(view.phasedOut),
    stack: draw(view.stack),
    zones: view.zones.map((zone) => ({ ...zone, cards: draw(zone.cards) })),
    notes: [...daytime, ...notes.map((note) => capitalize(withNames(note, names, 1)))],
  };
}

/** Every object that a view shows. */
export function objectsOf(view: View): ObjectView[] {
  const own = view.players.flatMap(({ hand, graveyard, library }) => [
    ...hand,
    ...graveyard,
    ...library.map(({ card }) => card),
  ]);
  const added = view.zones.flatMap(({ cards }) => cards);
  const { battlefield, stack, exile, command, phasedOut } = view;
  return [...battlefield, ...stack, ...own, ...exile, ...command, ...phasedOut, ...added];
}

export function hitsOf(events: readonly GameEvent[]): Hit[] {
  return events.flatMap((event) => {
    if (event.type !== 'damage' || 'player' in event.to) return [];
    return [{ object: event.to.object, amount: event.amount }];
  });
}
