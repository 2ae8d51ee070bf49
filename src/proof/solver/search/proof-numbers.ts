/**
 * Depth-first proof-number search over a graph of positions, with costs on its edges. Numbers are
 * combined as in weak proof-number search, which does not count a transposition twice.
 *
 * A line that comes back to a position is taken not to win. That is right unless the position wins
 * in another way, so a disproof stands only once every such position has been disproved too.
 */
import { isResting, type Arena, type SearchPosition } from '../game/arena.ts';
import { Killers, likenessOf, type Likeness } from './killers.ts';
import { Policy, menuOf } from './policy.ts';

/** Why a line that was not won is not known to be lost either. */
export type Doubt = 'chance' | 'limit' | 'loop';

export type ProofStatus = 'won' | 'lost' | 'open' | Doubt;

const INFINITE = 1 << 29;
const MOST_DEPTH = 1200;
/** The search stops before it needs more than about a gigabyte. */
const MOST_NODES = 3_000_000;
const KEPT_POSITIONS = 4096;
const MOST_COST = 40;
/** How much likelier than any other a killer move is, by the looseness of its likeness. */
const KILLER_LEADS = [4, 3, 1];

class Node {
  proof = 1;
  disproof = 1;
  doubt: Doubt | undefined = undefined;
  /** For a won node: how many were won before it, and so may be relied on. */
  rank = 0;
  isOnPath = false;
  readonly isWinners: boolean;
  /** Whether the player would act here, and not pass, by any move but the first. */
  readonly hasPriority: boolean;
  costs: number[] | undefined = undefined;
  likeness: Likeness | undefined = undefined;
  children: (Node | undefined)[] | undefined = undefined;
  /** Few are kept. The others are made again from the node that first led here. */
  position: SearchPosition | undefined = undefined;
  readonly parent: Node | undefined;
  readonly move: number;

  constructor(isWinners: boolean, hasPriority: boolean, parent: Node | undefined, move: number) {
    this.isWinners = isWinners;
    this.hasPriority = hasPriority;
    this.parent = parent;
    this.move = move;
  }

  get isSolved(): boolean {
    return this.proof === 0 || this.disproof === 0;
  }
}

function leaf(won: boolean, doubt?: Doubt): Node {
  const node = new Node(true, false, undefined, 0);
  node.proof = won ? 0 : INFINITE;
  node.disproof = won ? INFINITE : 0;
  node.doubt = doubt;
  return node;
}

export class ProofSearch {
  /** How many positions have been reached, some of them more than once. */
  work = 0;
  policy = new Policy();
  /** The defenders' moves that have refuted something are tried first elsewhere. */
  readonly defence = new Policy();
  readonly killers = new Killers();

  readonly #arena: Arena;
  readonly #leaves = {
    won: leaf(true),
    lost: leaf(false),
    chance: leaf(false, 'chance'),
    limit: leaf(false, 'limit'),
    loop: leaf(false, 'loop'),
  };
  readonly #table = new Map<string, Node>();
  /** For the positions in the middle of a segment that a caller has asked about. */
  #roots = new WeakMap<SearchPosition, Node>();
  readonly #assumedLost = new Set<Node>();
  readonly #kept = new Array<Node | undefined>(KEPT_POSITIONS);
  readonly #path: { node: Node; move: number }[] = [];
  /** The winner's policy in the search under way. */
  #guide = this.policy;
  #keeps = 0;
  #nodes = 0;
  #wins = 0;
  #stopAt = 0;

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  get isFull(): boolean {
    return this.#nodes > MOST_NODES;
  }

  /** Searches until the position is settled, or `effort` more positions have been reached. */
  solve(position: SearchPosition, effort: number, guide = this.policy): ProofStatus {
    this.#guide = guide;
    this.#stopAt = this.work + effort;
    for (;;) {
      const root = this.#rootFor(position);
      if (!root.isSolved) this.#search(root, INFINITE, INFINITE);
      if (root.proof === 0) return 'won';
      if (root.disproof !== 0) return 'open';
      if (root.doubt !== undefined) return root.doubt;
      const status = this.#checkAssumptions();
      if (status !== 'wrong') return status;
      this.forgetAllButWins();
    }
  }

  /** Looks only as far as the next resting points, where a win may be known already. */
  connect(position: SearchPosition, effort: number, guide: Policy): void {
    this.#guide = guide;
    this.#stopAt = this.work + effort;
    const visit = (node: Node): void => {
      if (node.isSolved) return;
      // Its moves may have been weighed before there was this guide.
      node.costs = undefined;
      const costs = this.#expand(node);
      const order = [...costs.keys()].sort((one, other) => costs[one]! - costs[other]!);
      for (const move of order) {
        if (node.isSolved || this.work >= this.#stopAt) return;
        const child = this.#childOf(node, move);
        if (!child.isSolved && !isResting(this.#positionOf(child))) visit(child);
        this.#update(node);
      }
    };
    visit(this.#rootFor(position));
  }

  /** For an open position: the winner's first rest after the defence that has held out longest. */
  obstacleFrom(position: SearchPosition): SearchPosition | undefined {
    let node = this.#rootFor(position);
    let hasDefended = false;
    for (let depth = 0; depth < MOST_DEPTH; depth++) {
      if (hasDefended && node.isWinners && isResting(this.#positionOf(node))) return node.position;
      const open = node.children?.filter((child) => child !== undefined && !child.isSolved) as
        Node[] | undefined;
      if (open === undefined || open.length === 0) return undefined;
      const sign = node.isWinners ? 1 : -1;
      hasDefended ||= !node.isWinners;
      node = open.reduce((best, child) => (sign * child.proof < sign * best.proof ? child : best));
    }
    return undefined;
  }

  /** For a position known to be won. Moves to lower ranks reach the end of the game. */
  rankOf(position: SearchPosition): number | undefined {
    if (position.outcome !== undefined) return position.outcome === 'won' ? 0 : undefined;
    const node = isResting(position) ? this.#table.get(this.#keyOf(position)) : undefined;
    return node?.proof === 0 ? node.rank : undefined;
  }

  forgetAllButWins(): void {
    for (const [key, node] of this.#table) if (node.proof !== 0) this.#table.delete(key);
    this.#roots = new WeakMap();
    this.#assumedLost.clear();
    this.#nodes = this.#table.size;
  }

  #checkAssumptions(): ProofStatus | 'wrong' {
    let doubt: Doubt | undefined;
    for (const node of this.#assumedLost) {
      if (!node.isSolved) this.#search(node, INFINITE, INFINITE);
      if (node.proof === 0) return 'wrong';
      if (node.disproof !== 0) return 'open';
      doubt ??= node.doubt;
    }
    return doubt ?? 'lost';
  }

  #keyOf({ start }: SearchPosition): string {
    return this.#arena.keyOf(start);
  }

  #rootFor(position: SearchPosition): Node {
    const node = this.#roots.get(position) ?? this.#nodeFor(position, undefined, 0);
    this.#roots.set(position, node);
    return node;
  }

  #nodeFor(position: SearchPosition, parent: Node | undefined, move: number): Node {
    const { outcome, question, moves } = position;
    if (question === undefined) return this.#leaves[outcome!];
    const isWinners = question.player === this.#arena.goal.winner;
    if (moves.length === 0) return this.#leaves[isWinners ? 'lost' : 'won'];
    const key = isResting(position) ? this.#keyOf(position) : undefined;
    const known = key === undefined ? undefined : this.#table.get(key);
    if (known !== undefined) return known;
    const node = new Node(isWinners, question.kind === 'priority', parent, move);
    this.#nodes++;
    if (key !== undefined) this.#table.set(key, node);
    this.#keep(node, position);
    return node;
  }

  #keep(node: Node, position: SearchPosition): void {
    node.position = position;
    if (node.parent === undefined) return;
    const place = this.#keeps++ % KEPT_POSITIONS;
    const oldest = this.#kept[place];
    if (oldest !== undefined && oldest !== node) oldest.position = undefined;
    this.#kept[place] = node;
  }

  #positionOf(node: Node): SearchPosition {
    if (node.position === undefined) this.#keep(node, this.#after(node.parent!, node.move));
    return node.position!;
  }

  #after(node: Node, move: number): SearchPosition {
    const position = this.#positionOf(node);
    this.work++;
    return this.#arena.after(position, position.moves[move]!);
  }

  #childOf(node: Node, move: number): Node {
    return (node.children![move] ??= this.#nodeFor(this.#after(node, move), node, move));
  }

  #expand(node: Node): number[] {
    if (node.costs !== undefined) return node.costs;
    const { live, question, moves } = this.#positionOf(node);
    const menu = menuOf(live, question!, moves);
    const weights = (node.isWinners ? this.#guide : this.defence).weights(menu);
    node.likeness = likenessOf(live, question!, moves);
    const [killer, looseness = 0] = this.killers.suggest(node.likeness) ?? [];
    if (killer !== undefined) weights[killer] = Math.max(...weights) + KILLER_LEADS[looseness]!;
    const best = Math.max(...weights);
    const scale = node.isWinners ? 1.5 : 8;
    node.costs = weights.map((weight, move) => {
      // Acting always costs something, so that an endless line cannot hold up the others.
      const acts = node.hasPriority && move > 0;
      return Math.min(MOST_COST, Math.round((best - weight) * scale)) + Number(acts);
    });
    node.children ??= new Array<Node | undefined>(moves.length);
    return node.costs;
  }

  /** Returns when one of the node's numbers has reached its limit. */
  #search(node: Node, proofLimit: number, disproofLimit: number): void {
    const costs = this.#expand(node);
    const { isWinners } = node;
    const step = { node, move: 0 };
    this.#path.push(step);
    node.isOnPath = true;
    for (;;) {
      const [move, rival] = this.#update(node);
      const isDone = node.proof >= proofLimit || node.disproof >= disproofLimit;
      if (isDone || this.work >= this.#stopAt || this.isFull) break;
      step.move = move;
      const child = this.#childOf(node, move);
      if (child.isSolved) continue;
      if (child.isOnPath || this.#path.length >= MOST_DEPTH) {
        node.children![move] = child.isOnPath ? this.#repeat(child) : this.#leaves.limit;
        continue;
      }
      // Staying with a child for a while after another looks better saves walking to and fro.
      const ownLimit = isWinners ? proofLimit : disproofLimit;
      const chosen = Math.min(ownLimit, rival + 2 + (rival >> 2)) - costs[move]!;
      if (isWinners)
        this.#search(child, chosen, slack(disproofLimit, node.disproof, child.disproof));
      else this.#search(child, slack(proofLimit, node.proof, child.proof), chosen);
    }
    node.isOnPath = false;
    this.#path.pop();
  }

  /** CR 732.3: a defender may have to give up a loop that they keep going, so it refutes nothing. */
  #repeat(node: Node): Node {
    const loop = this.#path.slice(this.#path.findIndex((step) => step.node === node));
    const isDefenders = loop.some((step) => {
      return !step.node.isWinners && (step.move > 0 || !step.node.hasPriority);
    });
    if (isDefenders) return this.#leaves.loop;
    this.#assumedLost.add(node);
    return this.#leaves.lost;
  }

  /** Works out the node's numbers. Returns its best move, and the number of the next best. */
  #update(node: Node): [move: number, rival: number] {
    const { isWinners, costs, children } = node;
    if (children === undefined) return [0, 0];
    let [best, least, rival] = [0, INFINITE, INFINITE];
    let [most, open] = [0, 0];
    for (let move = 0; move < children.length; move++) {
      const child = children[move];
      const own = child === undefined ? 1 : isWinners ? child.proof : child.disproof;
      const other = child === undefined ? 1 : isWinners ? child.disproof : child.proof;
      if (own === 0) {
        this.#settle(node, isWinners, move);
        return [0, 0];
      }
      if (other === 0) continue;
      const number = own + costs![move]!;
      if (number < least) [best, least, rival] = [move, number, least];
      else if (number < rival) rival = number;
      most = Math.max(most, other);
      open++;
    }
    if (open === 0) {
      this.#settle(node, !isWinners, -1);
    } else {
      node.proof = isWinners ? least : most + open - 1;
      node.disproof = isWinners ? most + open - 1 : least;
    }
    return [best, rival];
  }

  /** `move` is the one that settled it, or -1 if it took all of them. */
  #settle(node: Node, won: boolean, move: number): void {
    node.proof = won ? 0 : INFINITE;
    node.disproof = won ? INFINITE : 0;
    if (won) {
      node.rank = ++this.#wins;
    } else if (move < 0) {
      node.doubt = node.children!.find((child) => child!.doubt !== undefined)?.doubt;
    } else {
      node.doubt = node.children![move]!.doubt;
      this.#noteRefutation(node, move);
    }
    if (move >= 0 && node.doubt === undefined) this.killers.note(node.likeness!, move);
    node.children = node.costs = node.likeness = undefined;
  }

  #noteRefutation(node: Node, chosen: number): void {
    if (node.costs![chosen]! <= 1 || node.position === undefined) return;
    const { live, question, moves } = node.position;
    this.defence.imitate([{ menu: menuOf(live, question!, moves), chosen }], 1);
  }
}

/** A child's limit for the number that adds up over all children. */
function slack(limit: number, total: number, own: number): number {
  return limit >= INFINITE ? INFINITE : limit - total + own;
}
