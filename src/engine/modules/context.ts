import type { Handle } from '../../model/decisions.ts';
import type { CardDefinition } from '../../model/definition/card.ts';
import { NO_OBJECT, serialOf, slotOf, type PlayerId } from '../../model/ids.ts';
import { parseManaCost } from '../../model/mana.ts';
import type { ModuleContext, ModuleObject, PlacedCommander } from '../../model/modules.ts';
import type { FaceView, View } from '../../model/view.ts';
import { isOneOf, ZONES, type ZoneName } from '../../model/words.ts';
import { cardsInAddedZone, zoneNameOf } from '../../rules/added-zones.ts';
import { memoize } from '../../rules/memo.ts';
import { makeBill, type Bill } from '../../rules/payment/bill.ts';
import { canPay } from '../../rules/payment/pay.ts';
import { wholeOf } from '../../rules/designations/merging.ts';
import type { Rules } from '../../rules/rules.ts';
import { loadCard } from '../../rules/turn/setup.ts';
import { hasSorceryTiming } from '../../rules/turn/uses.ts';
import { makeFrame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { GameState } from '../../state/state.ts';
import { isShared, parseZone, Zone } from '../../state/zones.ts';
import { deepFreeze } from '../freeze.ts';
import { viewFace, viewObject } from '../object-view.ts';
import { checkSeat } from '../setup.ts';
import { stepOf, Viewer } from '../view.ts';

/** The read-only window through which a module sees a game. */

export function objectByHandle(game: Rules, handle: Handle): GameObject | undefined {
  // Modules mostly ask about their own zones, which are short.
  for (const id of game.zone(Zone.Command)) if (serialOf(id) === handle) return game.object(id);
  return game.state.objects.find((one) => one !== null && serialOf(one.id) === handle) ?? undefined;
}

export function checkZone(game: Rules, name: string): string {
  if (!Object.hasOwn(game.ruleset.definition.zones, name))
    throw new Error(`there is no zone "${name}"`);
  return name;
}

export function manaBill(game: Rules, player: number, mana: string): Bill {
  const cost = typeof mana === 'string' ? parseManaCost(mana) : undefined;
  if (cost === undefined) throw new Error(`"${mana}" is not mana symbols`);
  const payer = checkSeat(player, game.state.players.length);
  return makeBill(payer, makeFrame(NO_OBJECT, payer), cost, NONE, null);
}

/** Records never change, so this holds no state of any game. */
const described = new WeakMap<GameObject, ModuleObject>();

const dataByName = memoize(
  (modules: GameState['modules']) => new Map(Object.entries(deepFreeze(modules))),
);

export class ModuleWindow implements ModuleContext {
  readonly #game: Rules;
  readonly #name: string;

  constructor(game: Rules, name: string) {
    this.#game = game;
    this.#name = name;
  }

  get data(): unknown {
    return dataByName(this.#game.state.modules).get(this.#name);
  }

  get players(): readonly number[] {
    return this.#game.apnap();
  }

  get active(): number {
    return this.#game.state.active;
  }

  get turn(): number {
    return this.#game.state.turn;
  }

  get step(): string {
    return stepOf(this.#game);
  }

  view(player: number): View {
    return new Viewer(this.#game, this.#seat(player)).view(undefined, false);
  }

  objects(zone: string, player?: number): ModuleObject[] {
    const game = this.#game;
    const seat = player === undefined ? undefined : this.#seat(player);
    if (!isOneOf(ZONES, checkZone(game, zone)))
      return cardsInAddedZone(game, zone, seat).map((card) => this.#describe(card));
    const kind = parseZone(zone as ZoneName);
    const ids = isShared(kind)
      ? game.zone(kind)
      : game.apnap().flatMap((owner) => game.zone(kind, owner));
    return ids
      .map((id) => game.object(id))
      .filter(
        (object) =>
          zoneNameOf(object) === zone && (seat === undefined || object.controller === seat),
      )
      .map((object) => this.#describe(object));
  }

  object(handle: Handle): ModuleObject | undefined {
    const object = objectByHandle(this.#game, handle);
    return object && this.#describe(object);
  }

  commanderOf(player: number): ModuleObject | undefined {
    const card = this.#game.state.objects[this.#game.player(this.#seat(player)).commander];
    return card ? this.#describe(card) : undefined;
  }

  commanders(player?: number): PlacedCommander[] {
    const { players, objects } = this.#game.state;
    const found: PlacedCommander[] = [];
    const add = (slot: number, owner: number, number: number): void => {
      const card = slot < 0 ? null : objects[slot];
      if (!card) return;
      const [id, whole] = [serialOf(card.id), wholeOf(this.#game, card)];
      if (whole) found.push({ number, owner, id, zone: 'battlefield', partOf: serialOf(whole.id) });
      else found.push({ number, owner, id, zone: zoneNameOf(card) ?? 'nowhere' });
    };
    for (const owner of player === undefined ? this.players : [this.#seat(player)]) {
      add(players[owner]!.commander, owner, owner);
      add(players[owner]!.partner, owner, owner + players.length);
    }
    return found;
  }

  life(player: number): number {
    return this.#game.player(this.#seat(player)).life;
  }

  counters(player: number, counter: string): number {
    return countCounters(this.#game.player(this.#seat(player)).counters, counter);
  }

  hasSorceryTiming(player: number): boolean {
    return hasSorceryTiming(this.#game, this.#seat(player));
  }

  canPay(player: number, mana: string): boolean {
    return canPay(this.#game, manaBill(this.#game, player, mana));
  }

  faceOf(card: CardDefinition): FaceView {
    return viewFace('front', loadCard(card).printing.front);
  }

  #seat(player: number): PlayerId {
    return checkSeat(player, this.#game.state.players.length);
  }

  #describe(object: GameObject): ModuleObject {
    const game = this.#game;
    const traits = game.traits(object);
    // What a permanent or a spell looks like depends on more than its own record.
    const isSteady =
      traits === object.base && object.zone !== Zone.Battlefield && object.zone !== Zone.Stack;
    const known = isSteady ? described.get(object) : undefined;
    if (known !== undefined) return known;
    const card = hasFlag(object, Flag.NotCard) ? null : slotOf(object.id);
    const extra = { id: serialOf(object.id), zone: zoneNameOf(object) ?? 'nowhere', card };
    const fresh = Object.assign(viewObject(game, object.controller, object), extra);
    if (isSteady) described.set(object, fresh);
    return fresh;
  }
}
