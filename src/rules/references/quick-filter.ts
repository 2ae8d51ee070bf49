/**
 * Most filters are a zone, some types and a controller. Those tests are merged into masks and
 * checked in one call, since a call for each test is most of the cost of looking over a board.
 */
import type { Filter, Status, Test } from '../../model/definition/index.ts';
import { setOfSubtype } from '../../model/subtypes.ts';
import { CARD_TYPES } from '../../model/words.ts';
import { makeMask, type Type } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { Flag, type GameObject } from '../../state/objects.ts';
import { parseZone, type Zone } from '../../state/zones.ts';
import type { Rules } from '../rules.ts';

const FLAGS: Partial<Record<Status, Flag>> = {
  tapped: Flag.Tapped,
  attacking: Flag.Attacking,
  blocking: Flag.Blocking,
  token: Flag.Token,
};

function isOneType(filter: Filter): filter is [Extract<Test, { test: 'type' }>] {
  return filter.length === 1 && filter[0]!.test === 'type';
}

export class QuickFilter {
  private zone: Zone | -1 = -1;
  private yours = false;
  private ownedByYou = false;
  private flagsSet = 0;
  private flagsClear = 0;
  private typesSet = 0;
  private typesClear = 0;
  /** It must have one of these. */
  private typesAny = 0;
  private subtype = '';
  private isCreatureType = false;
  /** The tests that it does not cover. */
  readonly rest: Filter;

  constructor(filter: Filter) {
    this.rest = filter.filter((test) => !this.absorb(test));
  }

  private absorb(test: Test): boolean {
    const negated = test.test === 'not';
    const inner = negated ? test.of : test;
    const flag = inner.test === 'status' ? FLAGS[inner.status] : undefined;
    if (flag !== undefined) {
      this[negated ? 'flagsClear' : 'flagsSet'] |= flag;
    } else if (inner.test === 'type') {
      this[negated ? 'typesClear' : 'typesSet'] |= makeMask(CARD_TYPES, [inner.type]);
    } else if (test.test === 'any' && this.typesAny === 0 && test.of.every(isOneType)) {
      const types = test.of.map(([{ type }]) => type);
      this.typesAny = makeMask(CARD_TYPES, types);
    } else if (test.test === 'status' && test.status === 'card') {
      this.flagsClear |= Flag.NotCard;
    } else if (test.test === 'zone' && this.zone === -1) {
      this.zone = parseZone(test.zone);
    } else if (test.test === 'controller' && test.player.select === 'you') {
      this.yours = true;
    } else if (test.test === 'owner' && test.player.select === 'you') {
      this.ownedByYou = true;
    } else if (test.test === 'subtype' && this.subtype === '') {
      this.subtype = test.subtype;
      this.isCreatureType = setOfSubtype(test.subtype) === 'creature';
    } else {
      return false;
    }
    return true;
  }

  /** Whether only an object of that type can pass. */
  isOfType(type: Type): boolean {
    return (this.typesSet & type) !== 0;
  }

  /** Whether only what "you" own or control can pass. */
  get isYours(): boolean {
    return this.yours || this.ownedByYou;
  }

  passes(game: Rules, frame: Frame, object: GameObject): boolean {
    if (this.zone !== -1 && object.zone !== this.zone) return false;
    if (this.yours && game.controllerOf(object) !== frame.controller) return false;
    if (this.ownedByYou && object.owner !== frame.controller) return false;
    const { flags } = object;
    if ((flags & this.flagsSet) !== this.flagsSet || (flags & this.flagsClear) !== 0) return false;
    if ((this.typesSet | this.typesClear | this.typesAny) === 0 && this.subtype === '') return true;
    const { types, subtypes, allCreatureTypes } = game.traits(object);
    if ((types & this.typesSet) !== this.typesSet || (types & this.typesClear) !== 0) return false;
    if (this.typesAny !== 0 && (types & this.typesAny) === 0) return false;
    if (this.subtype === '' || (this.isCreatureType && allCreatureTypes)) return true;
    return subtypes.includes(this.subtype);
  }
}
