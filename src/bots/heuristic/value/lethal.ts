/** Whether a play before combat turns the coming attack, or the one after it, into the last. */
import type { ObjectView } from '../../../model/view.ts';
import { weakestOpponent } from '../combat/attacks.ts';
import { byDamage, planBlocks } from '../combat/blocks.ts';
import { Trait, armyOf, pumped, type Fighter } from '../combat/fighter.ts';
import { isBeforeAttack, isReady, type BotBoard } from '../reading/board.ts';
import { CROWD } from '../reading/crowd.ts';
import type { Pump } from '../reading/profile.ts';
import { WIN } from './worth.ts';

/** Less than a win, since the opponent may yet have an answer. */
export const NEARLY_WON = WIN / 4;
const REPRIEVE = 12;
/** One blocker is not expected to stop more damage than this. */
const MOST_STOPPED = 8;
/** How many changes to a crowded attack are planned. Others are taken to make no difference. */
const MOST_VARIATIONS = 8;

interface Lines {
  readonly attackers: readonly Fighter[];
  readonly blockers: readonly Fighter[];
}

/** An attack with everything. It is planned only when the attackers' power brings it near lethal. */
class Assault {
  readonly board: BotBoard;
  private readonly attacker: number;
  private readonly defender: number;
  /** The life that would be left if nothing blocked. */
  readonly margin: number;
  private lines: Lines | undefined = undefined;
  private left: number | undefined = undefined;
  private variations = 0;

  constructor(board: BotBoard, attacker: number, defender: number) {
    this.board = board;
    this.attacker = attacker;
    this.defender = defender;
    this.margin = board.life(defender);
    for (const creature of board.creaturesOf(attacker)) {
      if (this.isAvailable(creature)) this.margin -= creature.power;
    }
  }

  /** The life that is left after the likely blocks. */
  get shortfall(): number {
    return (this.left ??= this.shortfallOf(this.battleLines()));
  }

  shortfallWith(change: (lines: Lines) => Lines): number {
    const lines = this.battleLines();
    const isCrowded = lines.attackers.length + lines.blockers.length > CROWD;
    if (isCrowded && ++this.variations > MOST_VARIATIONS) return this.shortfall;
    return this.shortfallOf(change(lines));
  }

  private battleLines(): Lines {
    const { board } = this;
    return (this.lines ??= {
      attackers: armyOf(board, this.attacker)
        .filter(({ object, traits }) => !(traits & Trait.CantAttack) && this.isAvailable(object))
        .sort(byDamage),
      blockers: armyOf(board, this.defender).filter(({ object }) => !object.tapped),
    });
  }

  private shortfallOf({ attackers, blockers }: Lines): number {
    const life = this.board.life(this.defender);
    return life - planBlocks(attackers, blockers, life).damage;
  }

  shortfallWithout(gone: ObjectView): number {
    const stays = ({ object }: Fighter): boolean => object !== gone;
    return this.shortfallWith(({ attackers, blockers }) => ({
      attackers: attackers.filter(stays),
      blockers: blockers.filter(stays),
    }));
  }

  /** An opponent's creatures will have untapped by the time that they attack. */
  private isAvailable(creature: ObjectView): boolean {
    return this.attacker === this.board.me ? isReady(creature) : !this.board.isLocked(creature);
  }
}

/** Those of the board that was last asked about, by the attacking seat. */
const assaults: (Assault | undefined)[] = [];

function assaultBy(board: BotBoard, seat: number): Assault {
  const known = assaults[seat];
  if (known?.board === board) return known;
  const defender = seat === board.me ? weakestOpponent(board) : board.me;
  return (assaults[seat] = new Assault(board, seat, defender));
}

/** The bot's attack, if it is yet to come and falls short, but might not with this much more power. */
function nearMiss(board: BotBoard, extra: number): Assault | undefined {
  if (!board.isMyTurn || !isBeforeAttack(board)) return undefined;
  const assault = assaultBy(board, board.me);
  return assault.margin <= extra && assault.shortfall > 0 ? assault : undefined;
}

export function winsWithDamage(board: BotBoard, damage: number): boolean {
  return (nearMiss(board, damage)?.shortfall ?? Infinity) <= damage;
}

export function winsWithout(board: BotBoard, blocker: ObjectView): boolean {
  const assault = nearMiss(board, 0);
  if (assault === undefined || assault.shortfall > MOST_STOPPED) return false;
  return assault.shortfallWithout(blocker) <= 0;
}

export function winsWithPump(board: BotBoard, attacker: ObjectView, pump: Pump): boolean {
  const assault = nearMiss(board, pump.power);
  if (assault === undefined) return false;
  const most = pump.power + (pump.keywords.length > 0 ? attacker.power : 0);
  const withPump = ({ attackers, blockers }: Lines): Lines => ({
    attackers: attackers.map((one) => (one.object === attacker ? pumped(one, pump) : one)),
    blockers,
  });
  return assault.shortfall <= most && assault.shortfallWith(withPump) <= 0;
}

/** What it is worth to be rid of an opposing creature whose army would kill the bot. */
export function reprieveFrom(board: BotBoard, creature: ObjectView): number {
  const assault = assaultBy(board, creature.controller);
  if (assault.margin > 0 || assault.shortfall > 0) return 0;
  return assault.shortfallWithout(creature) > 0 ? REPRIEVE : 0;
}

/** What it costs the bot to do without a blocker while an opponent has the power to kill it. */
export function exposureWithout(board: BotBoard, blocker: ObjectView): number {
  const assault = assaultBy(board, weakestOpponent(board));
  if (assault.margin > 0) return 0;
  return assault.shortfall > 0 && assault.shortfallWithout(blocker) <= 0 ? REPRIEVE : 1;
}
