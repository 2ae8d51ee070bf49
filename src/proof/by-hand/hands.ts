/**
 * Moves by hand: the author moves things as on paper. Each move checks that it is possible, and
 * then goes through the rules' own commands, so replacements and triggers apply as usual.
 */
import type { ObjectEntries } from 'valibot';
import type { CardPool } from '../../cards/index.ts';
import type { Effect } from '../../model/definition/index.ts';
import { NO_OBJECT, type Entity, type PlayerId } from '../../model/ids.ts';
import { loadEffects, runEffects } from '../../rules/effects/load.ts';
import { perform } from '../../rules/pipeline/perform.ts';
import type { Rules } from '../../rules/rules.ts';
import { Type } from '../../state/characteristics.ts';
import type { Command } from '../../state/command.ts';
import { makeFrame, type Frame } from '../../state/frame.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Stage } from '../../state/state.ts';
import { Zone, zoneName } from '../../state/zones.ts';
import { playerAt, seatOf, type Seat } from '../format/scenario.ts';
import {
  about,
  fields,
  mapped,
  optional,
  seat,
  type Fields,
  type Shape,
} from '../format/values.ts';
import { Problem, RefusedStep, type Path } from '../problems.ts';
import type { ScenarioGame } from '../scenario-game.ts';

export interface Move {
  readonly by: Seat | undefined;
  /** Says what was done, or nothing if that needs no trust. */
  readonly make: (hands: Hands) => string | undefined;
}

export type MoveShapes = Record<string, Shape<Move>>;

/** Where the assumptions are written down. */
export interface Journal {
  assume(text: string, path: Path): void;
}

export function defineMove<Entries extends ObjectEntries>(
  description: string,
  entries: Entries,
  make: (hands: Hands, given: Fields<Entries>) => string | undefined,
): Shape<Move> {
  const shape = mapped(fields({ ...entries, by: optional(seat) }), (given): Move => {
    return {
      by: (given as { by?: Seat }).by,
      make: (hands) => make(hands, given),
    };
  });
  return about(description, shape);
}

export class Hands {
  readonly table: ScenarioGame;
  readonly game: Rules;
  readonly cards: CardPool;
  /** Whoever makes the move under way. */
  player: PlayerId;
  /** The spell or ability whose resolution this is a part of. */
  resolving: GameObject | undefined;
  readonly #journal: Journal;
  #path: Path = [];
  #holds = 0;

  constructor(table: ScenarioGame, cards: CardPool, journal: Journal, player: PlayerId) {
    this.table = table;
    this.game = table.game;
    this.cards = cards;
    this.#journal = journal;
    this.player = player;
  }

  get seat(): Seat {
    return seatOf(this.player);
  }

  /** After each move, state-based actions are checked and triggers go on the stack (CR 117.5). */
  make(moves: readonly Move[], path: Path): void {
    const [outerPlayer, outerPath] = [this.player, this.#path];
    moves.forEach((move, index) => {
      this.#path = [...path, index];
      try {
        this.#makeOne(move, outerPlayer);
      } catch (error) {
        if (error instanceof Problem) error.path ??= this.#path;
        throw error;
      }
    });
    [this.player, this.#path] = [outerPlayer, outerPath];
  }

  /** Like `make`, with nothing checked in between or afterwards (CR 704.4). */
  hold(moves: readonly Move[], path: Path): void {
    this.#holds++;
    this.make(moves, path);
    this.#holds--;
  }

  /** The place of a key of the move under way. */
  pathTo(key: string): Path {
    return [...this.#path, key];
  }

  /** For a move that holds others, and so must be listed before them. */
  assume(text: string): void {
    this.#journal.assume(text, this.#path);
  }

  #makeOne(move: Move, usual: PlayerId): void {
    const { table, game } = this;
    if (table.isOver) throw new RefusedStep('The game is over', '104.1');
    this.player = move.by === undefined ? usual : this.playerAt(move.by);
    const text = move.make(this);
    if (text !== undefined) this.assume(text);
    if (this.#holds > 0) return;
    game.indexes.unsettled = true;
    game.state.stage = Stage.Settle;
    game.state.priority = game.state.active;
    game.state.passes = 0;
    table.settle();
  }

  playerAt(named: Seat): PlayerId {
    const player = playerAt(named);
    if (player < this.game.state.players.length && this.game.isPlaying(player)) return player;
    throw new RefusedStep(`${named} is not in the game`, '102.1');
  }

  /** Among several of one name: the oldest that `prefers` accepts, with the player's own first. */
  find(
    name: string,
    zones: readonly Zone[],
    prefers?: (object: GameObject) => boolean,
  ): GameObject {
    const named = this.table.names.objects(name);
    const rank = (object: GameObject): number =>
      (prefers?.(object) === false ? 100 : 0) +
      2 * zones.indexOf(object.zone) +
      Number(object.controller !== this.player);
    const there = named.filter(({ zone }) => zones.includes(zone));
    const [best] = there.sort((one, other) => rank(one) - rank(other));
    if (best !== undefined) return best;
    const elsewhere = [...new Set(named.map(({ zone }) => zoneName(zone)))].join(', ');
    const wanted = zones.length === 1 ? ` in: ${zoneName(zones[0]!)}` : ' for this';
    const found = elsewhere === '' ? '' : `. It is in: ${elsewhere}`;
    throw new RefusedStep(`There is no ${name}${wanted}${found}`, '400.1');
  }

  /** A name that is repeated means another object each time. */
  findEach(
    names: readonly string[],
    zones: readonly Zone[],
    prefers?: (object: GameObject) => boolean,
  ): GameObject[] {
    const found: GameObject[] = [];
    for (const name of names) {
      const isFree = (object: GameObject): boolean => !found.includes(object);
      const object = this.find(name, zones, (one) => isFree(one) && (prefers?.(one) ?? true));
      const other = isFree(object) ? object : this.find(name, zones, isFree);
      if (!isFree(other)) throw new RefusedStep(`There is no further ${name}`, '400.1');
      found.push(other);
    }
    return found;
  }

  permanent(name: string, prefers?: (object: GameObject) => boolean): GameObject {
    return this.find(name, [Zone.Battlefield], prefers);
  }

  creature(name: string, rule: string, prefers?: (object: GameObject) => boolean): GameObject {
    const permanent = this.permanent(name, prefers);
    if (this.game.traits(permanent).types & Type.Creature) return permanent;
    throw new RefusedStep(`${name} is not a creature`, rule);
  }

  /** The topmost spell or ability with the name, or the top one for `top`. */
  onStack(name: string): GameObject {
    const { game, table } = this;
    const isTop = name.toLowerCase() === 'top';
    const id = game.stack.findLast((one) => isTop || table.names.fits(name, one));
    if (id !== undefined) return game.object(id);
    throw new RefusedStep(isTop ? 'The stack is empty' : `${name} is not on the stack`, '405.1');
  }

  playerNamed(name: string): PlayerId | undefined {
    return this.game.apnap().find((player) => this.table.names.fits(name, player));
  }

  playerOrPermanent(name: string): Entity {
    return this.playerNamed(name) ?? this.permanent(name).id;
  }

  /** What deals the damage, or has the effect: as named, or else whatever is resolving. */
  source(name: string | undefined): GameObject | undefined {
    if (name !== undefined) return this.find(name, ANY_ZONE);
    return this.resolving && this.game.recall(this.resolving.announced!.frame.source);
  }

  frame(source = this.source(undefined)): Frame {
    return makeFrame(source?.id ?? NO_OBJECT, this.player);
  }

  nameOf(entity: Entity | GameObject): string {
    return this.table.names.describe(typeof entity === 'number' ? entity : entity.id);
  }

  list(objects: readonly GameObject[]): string {
    return objects.map((object) => this.nameOf(object)).join(', ');
  }

  run(effect: Effect, frame = this.frame()): void {
    runEffects(this.game, frame, loadEffects([effect]));
  }

  perform(commands: Command[]): void {
    perform(this.game, commands);
  }
}

export const ANY_ZONE = [
  Zone.Battlefield,
  Zone.Stack,
  Zone.Hand,
  Zone.Graveyard,
  Zone.Exile,
  Zone.Library,
  Zone.Command,
];

export function isTapped(object: GameObject): boolean {
  return hasFlag(object, Flag.Tapped);
}

export function isUntapped(object: GameObject): boolean {
  return !isTapped(object);
}
