/** The rows of the visible objects. */
import type { ObjectView } from '../../model/view.ts';
import { writeCard } from './cards.ts';
import { clamp } from './columns.ts';
import { OBJECT } from './layout.ts';
import type { RosterEntry, Roster } from './roster.ts';
import type { Sight } from './sight.ts';

/** From one step to the next most rows stay as they are, and those are not written again. */
export class ObjectTable {
  private readonly cells: Int16Array;
  /** For each row in use, the object that it shows; or `null` if it shows more than that. */
  private readonly shown: (ObjectView | null)[] = [];
  private used = 0;

  constructor(cells: Int16Array) {
    this.cells = cells;
  }

  write(roster: Roster, sight: Sight): void {
    const { cells, shown } = this;
    const { rows } = roster;
    if (rows.length < this.used)
      cells.fill(0, rows.length * OBJECT.width, this.used * OBJECT.width);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index]!;
      // An object that changes in any way, or changes zones, gets a new view.
      if (index >= this.used || shown[index] !== row.object) this.writeRow(index, row, roster);
      cells[index * OBJECT.width + OBJECT.depth] = row.depth;
    }
    this.used = rows.length;
    this.writeAttention(roster, sight);
  }

  private writeRow(index: number, { object, place }: RosterEntry, roster: Roster): void {
    const { cells } = this;
    const { attachedTo, attacking, blocking, announced, chosen } = object;
    const start = index * OBJECT.width;
    cells.fill(0, start, start + OBJECT.width);
    cells[start + OBJECT.present] = 1;
    cells[start + OBJECT.zone.of(place)] = 1;
    writeStatus(cells, start, object, roster);
    if (place === 'battlefield') writeRelations(cells, start, object, roster);
    if (announced) writeAnnouncement(cells, start, announced, roster);
    if (chosen) writeChoices(cells, start, chosen);
    writeCard(cells, start + OBJECT.card, object);
    const hasLinks = (attachedTo ?? attacking ?? blocking ?? announced) !== null;
    this.shown[index] = hasLinks ? null : object;
  }

  /** What the stack and the decision say about other objects. */
  private writeAttention(roster: Roster, { view, decision }: Sight): void {
    for (const { announced } of view.stack) {
      for (const target of announced?.targets ?? []) {
        this.add(roster.linkTo(target), OBJECT.targeted, 1);
      }
    }
    for (const { creature, against } of view.declared) {
      const [row, link] = [roster.rowOf(creature), roster.linkTo(against)];
      this.add(row, OBJECT.declared, 1);
      this.add(row, OBJECT.against, link);
      this.add(link, OBJECT.targeted, 1);
    }
    if (decision?.source) this.add(roster.rowOf(decision.source.object), OBJECT.isSource, 1);
  }

  private add(row: number, column: number, value: number): void {
    if (row <= 0) return;
    this.cells[(row - 1) * OBJECT.width + column]! += value;
    this.shown[row - 1] = null;
  }
}

function writeStatus(cells: Int16Array, start: number, object: ObjectView, roster: Roster): void {
  const controller = roster.offsetOf(object.controller);
  cells[start + OBJECT.kind.of(object.kind)] = 1;
  cells[start + OBJECT.mine] = Number(controller === 0);
  cells[start + OBJECT.controller] = controller;
  cells[start + OBJECT.owner] = roster.offsetOf(object.owner);
  cells[start + OBJECT.power] = clamp(object.power);
  cells[start + OBJECT.toughness] = clamp(object.toughness);
  cells[start + OBJECT.damage] = clamp(object.damage);
  cells[start + OBJECT.tapped] = Number(object.tapped);
  cells[start + OBJECT.sick] = Number(object.sick);
  cells[start + OBJECT.transformed] = Number(object.transformed);
  cells[start + OBJECT.faceDown] = Number(object.faceDown);
  cells[start + OBJECT.otherFaces] = object.faces.length;
  for (const mark of object.marks) cells[start + OBJECT.marks.of(mark)] = 1;
  for (const counter in object.counters) {
    const cell = start + (OBJECT.counters.find(counter) ?? OBJECT.counters.of('other'));
    cells[cell] = clamp(cells[cell]! + object.counters[counter]!);
  }
}

function writeRelations(
  cells: Int16Array,
  start: number,
  { attachedTo, attacking, blocking }: ObjectView,
  roster: Roster,
): void {
  if (attachedTo) cells[start + OBJECT.attachedTo] = roster.linkTo(attachedTo);
  if (attacking) {
    cells[start + OBJECT.attacking] = 1;
    cells[start + OBJECT.blocked] = Number(attacking.blocked);
    cells[start + OBJECT.against] = roster.linkTo(attacking.defender);
  }
  if (blocking !== null) {
    cells[start + OBJECT.blocking] = 1;
    cells[start + OBJECT.against] = roster.rowOf(blocking);
  }
}

function writeAnnouncement(
  cells: Int16Array,
  start: number,
  { targets, modes, x }: NonNullable<ObjectView['announced']>,
  roster: Roster,
): void {
  cells[start + OBJECT.x] = clamp(x);
  cells[start + OBJECT.firstTarget] = roster.linkTo(targets[0]);
  cells[start + OBJECT.secondTarget] = roster.linkTo(targets[1]);
  for (const mode of modes) {
    cells[start + (OBJECT.modes.find(String(mode)) ?? OBJECT.modes.of('other'))] = 1;
  }
}

function writeChoices(
  cells: Int16Array,
  start: number,
  { color, creatureType, word }: NonNullable<ObjectView['chosen']>,
): void {
  if (color) cells[start + OBJECT.chosenColor.of(color)] = 1;
  const chosen = creatureType ?? word;
  if (chosen) cells[start + OBJECT.chosenWord.of(chosen)] = 1;
}
