/** Who attacks and who blocks: as declared, or as the player is about to declare. */
import type { Card, DrawnBoard, EntityView, Pairing } from '../../src/table/scene.ts';

export interface CombatPlan {
  verb: 'attack' | 'block';
  pairings: readonly Pairing[];
}

export interface Fight {
  /** What each attacker attacks. */
  attacks: Map<number, EntityView>;
  /** The attacker that each blocker blocks. */
  blocks: Map<number, number>;
  /** The others that some of them block. */
  furtherBlocks: [blocker: number, attacker: number][];
}

export function fightOf({ battlefield }: DrawnBoard, plan: CombatPlan | null): Fight {
  const fight: Fight = { attacks: new Map(), blocks: new Map(), furtherBlocks: [] };
  for (const { id, attacking, blocking, alsoBlocking } of battlefield) {
    if (attacking?.defender) fight.attacks.set(id, attacking.defender);
    if (blocking !== null) fight.blocks.set(id, blocking);
    for (const attacker of alsoBlocking ?? []) fight.furtherBlocks.push([id, attacker]);
  }
  for (const { creature, against } of plan?.pairings ?? []) {
    if (plan?.verb === 'attack') fight.attacks.set(creature, against);
    else if ('object' in against) fight.blocks.set(creature, against.object);
  }
  return fight;
}

export function attackersOf(board: DrawnBoard, { attacks }: Fight, seat: number): Card[] {
  return board.battlefield.filter(({ id }) => {
    const defender = attacks.get(id);
    return defender !== undefined && 'player' in defender && defender.player === seat;
  });
}

/** How often it has still to deal its damage (CR 510.4). */
function strikesLeft({ keywords }: Card, step: string): number {
  if (step === 'combatDamage' || step === 'endCombat') return 0;
  const isAfterFirst = step === 'firstStrikeDamage';
  if (keywords.includes('double strike')) return isAfterFirst ? 1 : 2;
  return isAfterFirst && keywords.includes('first strike') ? 0 : 1;
}

/** What gets past its blockers (CR 510.1, 702.19b), by power and keywords alone. */
function damageThrough(attacker: Card, board: DrawnBoard, { blocks }: Fight): number {
  const { id, power, keywords, attacking } = attacker;
  const damage = Math.max(0, power) * strikesLeft(attacker, board.step);
  const blockers = board.battlefield.filter(
    (card) => blocks.get(card.id) === id || card.alsoBlocking?.includes(id),
  );
  if (blockers.length === 0 && !attacking?.blocked) return damage;
  if (!keywords.includes('trample')) return 0;
  const lethal = blockers.map(({ toughness, damage: marked }) => {
    return Math.max(
      0,
      Math.min(toughness - marked, keywords.includes('deathtouch') ? 1 : Infinity),
    );
  });
  return Math.max(
    0,
    lethal.reduce((left, amount) => left - amount, damage),
  );
}

export interface Incoming {
  total: number;
  /** The part that commanders deal (CR 903.10a). */
  fromCommanders: number;
}

/** `undefined` unless the player is attacked and the damage is still to come. */
export function incomingOf(board: DrawnBoard, fight: Fight, seat: number): Incoming | undefined {
  const attackers = attackersOf(board, fight, seat);
  if (!attackers.some((card) => strikesLeft(card, board.step) > 0)) return undefined;
  const sum = (cards: Card[]): number =>
    cards.reduce((total, card) => total + damageThrough(card, board, fight), 0);
  const commanders = attackers.filter(({ isCommander }) => isCommander);
  return { total: sum(attackers), fromCommanders: sum(commanders) };
}

/** The opponent whose side deserves the most room: the active one, or the one most attacked. */
export function seatThatMatters(board: DrawnBoard, fight: Fight): number | undefined {
  if (board.turn === 0) return undefined;
  if (board.active !== board.viewer) return board.active;
  const counts = board.seats.map((_, seat) => attackersOf(board, fight, seat).length);
  const most = Math.max(...counts);
  return most === 0 ? undefined : counts.indexOf(most);
}
