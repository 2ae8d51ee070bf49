/** A seat at the table, counted from 0 in turn order. */
export type PlayerId = number & { readonly brand: 'player' };

/**
 * A serial number and a slot in the object table. The serial is renewed at each zone change
 * (CR 400.7), so an older object has a smaller id and a stale id finds nothing.
 */
export type ObjectId = number & { readonly brand: 'object' };

/** Anything that can be targeted, damaged or attacked. Players lie below every object id. */
export type Entity = PlayerId | ObjectId;

/** The size of the object table, and so the most objects that a game holds at once. */
export const SLOTS = 16384;

export const NO_PLAYER = -1 as PlayerId;
export const NO_OBJECT = -1 as ObjectId;

export function isPlayer(entity: Entity): entity is PlayerId {
  return entity < SLOTS && entity >= 0;
}

export function makeObjectId(serial: number, slot: number): ObjectId {
  return (serial * SLOTS + slot) as ObjectId;
}

export function slotOf(id: ObjectId): number {
  return id & (SLOTS - 1);
}

export function serialOf(id: ObjectId): number {
  return Math.floor(id / SLOTS);
}
