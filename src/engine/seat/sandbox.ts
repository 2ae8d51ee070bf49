/** A copy of the game in which every card that one seat cannot see is blank. */
import { walk } from '../../model/definition/walk.ts';
import { NO_PLAYER, slotOf, type Entity, type PlayerId } from '../../model/ids.ts';
import { abilitiesOf } from '../../rules/abilities/ability-set.ts';
import { Indexes } from '../../rules/indexes.ts';
import { knows } from '../../rules/knowledge.ts';
import { memoize } from '../../rules/memo.ts';
import { Rules } from '../../rules/rules.ts';
import { Type, type Characteristics } from '../../state/characteristics.ts';
import { appended, bitsOf, collect, NONE, without } from '../../state/lists.ts';
import { copyMemory, copyObject, Flag, type GameObject } from '../../state/objects.ts';
import { makeBlankPrinting } from '../../state/printing.ts';
import { copyState } from '../../state/state.ts';
import { BATTLEFIELD_INDEX, Zone, zoneIndex } from '../../state/zones.ts';

const BLANK = makeBlankPrinting('');

/** One seat's copy of the object table. It is kept, since few records change between two questions. */
export class Blanks {
  private readonly seat: PlayerId;
  /** By slot: the real record that was last seen, and what the seat knows of it. */
  private readonly real: (GameObject | null)[] = [];
  private readonly known: (GameObject | null)[] = [];

  constructor(seat: PlayerId) {
    this.seat = seat;
  }

  /** Makes the hidden cards in a copy of the table blank. */
  cover(objects: (GameObject | null)[]): void {
    const { real, known } = this;
    for (let slot = 0; slot < objects.length; slot++) {
      const object = objects[slot]!;
      if (slot === real.length || object !== real[slot]) {
        real[slot] = object;
        known[slot] = object === null || knows(this.seat, object) ? object : blankOf(object);
      }
      objects[slot] = known[slot]!;
    }
  }
}

function blankOf(card: GameObject): GameObject {
  const blank = copyObject(card);
  blank.printing = BLANK;
  if (!(card.flags & Flag.FaceDown)) blank.base = BLANK.front;
  return blank;
}

/** What a piece of a definition needs to be worked out. */
export const needsOf = memoize((definition: object) => {
  const needs = { refs: 0, chosenType: false, chosenPlayer: false };
  walk(definition, ({ ref, test, select }) => {
    if (typeof ref === 'number') needs.refs = Math.max(needs.refs, ref + 1);
    needs.chosenType ||= test === 'chosen';
    needs.chosenPlayer ||= select === 'chosenPlayer';
  });
  return needs;
});

export class Sandbox {
  readonly game: Rules;
  private readonly real: Rules;
  /** The record that `replace` has put aside. */
  private replaced: GameObject | undefined = undefined;

  constructor(real: Rules, blanks: Blanks) {
    const state = copyState(real.state);
    blanks.cover(state.objects);
    // Without a board, the rules look through the zones, where a supposed permanent is.
    const indexes = Indexes.empty(state);
    indexes.layers = real.layers;
    const root = real.indexes.board === null ? real.fork() : real.root;
    const game = new Rules(state, real.ruleset, real.asker, indexes, real.work, undefined, root);
    const opponent = real.step.isCombat ? NO_PLAYER : real.nextPlayer(state.active);
    this.game = game.within('defendingPlayer', opponent);
    this.real = real;
  }

  /** Undoes `cast` or `attach`. */
  restore(): void {
    const { replaced, real } = this;
    if (replaced === undefined) return;
    const { objects, zones } = this.game.state;
    const origin = zoneIndex(replaced.zone, replaced.owner);
    objects[slotOf(replaced.id)] = replaced;
    zones[origin] = real.state.zones[origin]!;
    zones[BATTLEFIELD_INDEX] = real.battlefield;
    this.replaced = undefined;
  }

  attach(attachment: GameObject, host: Entity): void {
    const record = copyObject(this.game.object(attachment.id));
    record.attachedTo = host;
    this.replace(record);
  }

  /** `mana` has the types of the mana at hand, any of which may have been spent on it. */
  cast(card: GameObject, face: Characteristics, isPaid: boolean, mana: readonly number[]): void {
    const record = copyObject(card);
    const memory = copyMemory(card.memory);
    const { additional, colorDemands } = abilitiesOf(face);
    memory.cast = {
      spell: card.id,
      by: card.controller,
      from: card.memory.cast?.from ?? card.zone,
      paid: isPaid ? additional.map(({ label }) => label) : NONE,
      spent: colorDemands.length > 0 ? collect(mana, bitsOf) : NONE,
      taken: NONE,
      x: 0,
    };
    record.memory = memory;
    record.base = face;
    record.flags |= Flag.Detached;
    record.zone = face.types & Type.Permanent ? Zone.Battlefield : Zone.Stack;
    this.replace(record);
    const { zones } = this.game.state;
    const origin = zoneIndex(card.zone, card.owner);
    zones[origin] = without(zones[origin]!, card.id);
    if (record.zone === Zone.Battlefield)
      zones[BATTLEFIELD_INDEX] = appended(zones[BATTLEFIELD_INDEX]!, card.id);
  }

  private replace(record: GameObject): void {
    this.replaced ??= this.game.object(record.id);
    this.game.state.objects[slotOf(record.id)] = record;
  }
}
