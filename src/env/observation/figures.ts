/** The figures of the game as a whole, and of each player. */
import type { ObjectView, PlayerView, View } from '../../model/view.ts';
import { clamp } from './columns.ts';
import { GLOBAL, PLAYER } from './layout.ts';
import type { Roster } from './roster.ts';
import type { Sight } from './sight.ts';
import { addText } from './text.ts';

export function writeGlobals(cells: Int16Array, sight: Sight, roster: Roster): void {
  const { view, decision } = sight;
  cells[GLOBAL.turn] = clamp(view.turn);
  cells[GLOBAL.step.find(view.step) ?? GLOBAL.step.of('other')] = 1;
  if (view.daytime) cells[GLOBAL.daytime.of(view.daytime)] = 1;
  cells[GLOBAL.stackSize] = view.stack.length;
  cells[GLOBAL.objects] = roster.rows.length;
  cells[GLOBAL.objectsOmitted] = roster.omitted;
  if (decision === null) return;
  const { kind, reason, source, subject, lethal = 0, effects, options } = decision;
  cells[GLOBAL.deciding] = 1;
  cells[GLOBAL.kind.of(kind)] = 1;
  cells[GLOBAL.reason.of(reason)] = 1;
  if (source) cells[GLOBAL.sourceRow] = roster.rowOf(source.object);
  if (subject) cells[GLOBAL.subjectRow] = roster.rowOf(subject.object);
  cells[GLOBAL.lethal] = clamp(lethal);
  cells[GLOBAL.picked] = clamp(sight.picked);
  cells[GLOBAL.options] = clamp(options.length);
  if (decision.anyName) cells[GLOBAL.anyName] = 1;
  if (effects) addText(cells, GLOBAL.text, effects);
}

export function writePlayers(cells: Int16Array, view: View, roster: Roster): void {
  for (let seat = 0; seat < view.players.length; seat++) {
    const start = roster.offsetOf(seat) * PLAYER.width;
    cells[start + PLAYER.active] = Number(view.active === seat);
    cells[start + PLAYER.deciding] = Number(view.pending?.player === seat);
    writePlayer(cells, start, view.players[seat]!);
    writePermanents(cells, start, view.battlefield, seat);
  }
}

function writePlayer(cells: Int16Array, start: number, player: PlayerView): void {
  cells[start + PLAYER.lost] = Number(player.lost);
  cells[start + PLAYER.life] = clamp(player.life);
  cells[start + PLAYER.handSize] = player.handSize;
  cells[start + PLAYER.librarySize] = player.librarySize;
  cells[start + PLAYER.graveyardSize] = player.graveyard.length;
  cells[start + PLAYER.landsPlayed] = player.landsPlayed;
  cells[start + PLAYER.mulligans] = player.mulligans;
  cells[start + PLAYER.speed] = player.speed;
  if (player.room !== null) cells[start + PLAYER.room.of(player.room)] = 1;
  for (const mark of player.marks) {
    cells[start + (PLAYER.marks.find(mark) ?? PLAYER.marks.of('other'))] = 1;
  }
  for (const letter of player.mana) {
    const column = PLAYER.mana.find(letter);
    if (column !== undefined) cells[start + column] = clamp(cells[start + column]! + 1);
  }
  for (const counter in player.counters) {
    const cell = start + (PLAYER.counters.find(counter) ?? PLAYER.counters.of('other'));
    cells[cell] = clamp(cells[cell]! + player.counters[counter]!);
  }
}

function writePermanents(
  cells: Int16Array,
  start: number,
  battlefield: readonly ObjectView[],
  seat: number,
): void {
  let power = 0;
  let toughness = 0;
  for (const permanent of battlefield) {
    if (permanent.controller !== seat) continue;
    for (const type of permanent.types) {
      if (type === 'creature') cells[start + PLAYER.creatures]!++;
      if (type === 'land') cells[start + PLAYER.lands]!++;
      if (type === 'land' && !permanent.tapped) cells[start + PLAYER.untappedLands]!++;
    }
    power += permanent.power;
    toughness += permanent.toughness;
  }
  cells[start + PLAYER.power] = clamp(power);
  cells[start + PLAYER.toughness] = clamp(toughness);
}
