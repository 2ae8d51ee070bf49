/** Lists what a player's cards let them do: every use that has no obstacle. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { SNOW } from '../../model/mana.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import type { Listed } from '../abilities/ability-set.ts';
import { Aspect } from '../aspects.ts';
import { hasSpecialActions } from '../casting/special-actions.ts';
import type { PlayerEntry } from '../indexes.ts';
import { boundedSourcesOf } from '../payment/bound.ts';
import { PASS } from '../question.ts';
import type { Rules } from '../rules.ts';
import { NEVER, playablesIn, pricedUses, withPrice, type PricedUse } from './playables.ts';
import {
  hasSorceryTiming,
  obstacleTo,
  permitsFor,
  permittedUses,
  splicingUses,
  type PriorityOption,
} from './uses.ts';

export const ONLY_PASS: readonly PriorityOption[] = [PASS];

/** What a player can do when they could not cast a sorcery. This is an index: see `indexes.ts`. */
export interface InstantOptions extends PlayerEntry {
  readonly options: readonly PriorityOption[];
}

/** Passing comes first. */
export function cardOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  if (hasSorceryTiming(game, player)) return new Listing(player, false).complete(game).options;
  // Most of a turn's priority windows follow one another with nothing changed in between.
  return (game.indexes.instants[player] ??= new Listing(player, true).complete(game)).options;
}

class Listing implements InstantOptions {
  readonly readsOwn: number = Aspect.All;
  /** While printed prices rule everything out, only the player's own things and mana matter. */
  readsAny: number = Aspect.Nothing;
  options: readonly PriorityOption[] = ONLY_PASS;

  private readonly player: PlayerId;
  private readonly atInstantSpeed: boolean;
  /** Upper bounds on the player's mana and on its types, once they have been needed. */
  private mana = -1;
  private types = 0;

  constructor(player: PlayerId, atInstantSpeed: boolean) {
    this.player = player;
    this.atInstantSpeed = atInstantSpeed;
  }

  complete(game: Rules): InstantOptions {
    const { player } = this;
    const { board } = game;
    game.work.listings++;
    this.fromZone(game, Zone.Hand);
    for (const id of game.player(player).fullControl ? game.battlefield : board.activators) {
      const permanent = game.object(id);
      if (permanent.controller === player || board.isOpenToAll) this.fromObject(game, permanent);
    }
    this.fromZone(game, Zone.Graveyard);
    for (const id of game.zone(Zone.Exile)) {
      const card = game.object(id);
      if (card.memory.marks.length === 0 && !board.changesCards) continue;
      this.readsAny = Aspect.All;
      this.fromObject(game, card);
    }
    for (const permit of permitsFor(game, player)) {
      this.readsAny = Aspect.All;
      for (const use of permittedUses(game, player, permit)) {
        if (!this.isListed(use))
          this.consider(game, withPrice(game.object(use.entity as ObjectId), use));
      }
    }

    for (const use of splicingUses(game, player, this.options)) {
      if (obstacleTo(game, player, use) === null) this.add(use);
    }
    return this;
  }

  private fromZone(game: Rules, zone: Zone.Hand | Zone.Graveyard): void {
    if (game.board.changesCards) {
      this.readsAny = Aspect.All;
      for (const id of game.zone(zone, this.player)) this.fromObject(game, game.object(id));
      return;
    }
    const { uses, instantPrice } = playablesIn(game, zone, this.player);
    if (this.atInstantSpeed && instantPrice === NEVER && !game.board.hastensSpells) return;
    for (const priced of uses) this.consider(game, priced);
  }

  private fromObject(game: Rules, object: GameObject): void {
    if (hasSpecialActions(object, game.traits(object))) this.readsAny = Aspect.All;
    for (const priced of pricedUses(game, this.player, object)) this.consider(game, priced);
  }

  private consider(game: Rules, { use, price, types, instantPrice }: PricedUse): void {
    const { board } = game;
    const isSpell = use.type === 'cast';
    if (this.atInstantSpeed && instantPrice === NEVER && !(isSpell && board.hastensSpells)) return;
    if (!isSpell && this.isIdle(game, use)) return;
    const isRepriced = isSpell ? board.repricesSpells : board.repricesAbilities;
    if (price > 0 && !isRepriced && !this.mightPay(game, price, types)) return;
    this.readsAny = Aspect.All;
    if (obstacleTo(game, this.player, use) === null) this.add(use);
  }

  private add(use: PriorityOption): void {
    if (this.options === ONLY_PASS) this.options = [PASS, use];
    else (this.options as PriorityOption[]).push(use);
  }

  /** The ability of a tapped permanent, or a plain mana ability that is left to automatic payment. */
  private isIdle(game: Rules, { type, entity, payload }: PriorityOption): boolean {
    if (type !== 'activate') return false;
    const { cost, mana } = (payload as Listed).ability;
    if (mana?.isPlain && !game.player(this.player).fullControl) return true;
    const source = game.object(entity as ObjectId);
    return cost.tap && hasFlag(source, Flag.Tapped) && source.controller === this.player;
  }

  private mightPay(game: Rules, price: number, types: number): boolean {
    if (this.mana < 0) {
      const sources = boundedSourcesOf(game, this.player);
      const { pool } = game.player(this.player);
      this.readsAny |= sources.readsAny;
      this.mana = sources.capacity + pool.length;
      this.types = sources.types;
      for (const { type, snow } of pool) this.types |= snow ? type | SNOW : type;
    }
    return price <= this.mana && (types & ~this.types) === 0;
  }

  private isListed({ entity, value }: PriorityOption): boolean {
    return this.options.some((option) => option.entity === entity && option.value === value);
  }
}
