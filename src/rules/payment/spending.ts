/** The end of a payment of mana: the counted sources are activated, and the mana is spent. */
import type { PlayerId } from '../../model/ids.ts';
import { ALL_COLORS, ALL_MANA } from '../../model/mana.ts';
import { Kind } from '../../state/command.ts';
import { appended, bitsOf, collect, joined, NONE } from '../../state/lists.ts';
import type { Mana, Restriction } from '../../state/players.ts';
import { Aspect } from '../aspects.ts';

import { reportActivation, sourceEvents } from '../casting/activation-events.ts';
import { chooseOption, type Prompt } from '../choices.ts';
import { reportTappedForMana, tapForMana } from '../mana/abilities.ts';
import { chooseUnits, describeMana, noteMana } from '../mana/adding.ts';
import { isOriginSeen, originsOf } from '../mana/origins.ts';
import { isUndecided, withoutMana } from '../mana/pool.ts';
import type { ManaSource } from '../mana/sources.ts';
import type { ManaWay } from '../mana/ways.ts';
import { isHeardByCards, report } from '../pipeline/perform.ts';
import { tapAll } from '../pipeline/tapping.ts';
import { wordOption } from '../question.ts';
import type { Rules } from '../rules.ts';
import type { Bill } from './bill.ts';
import { allotAids, allotSource, canCountOn, unitOf, unitOfWay } from './counting.ts';
import type { Debt, SourceUse, Reservation } from './debt.ts';
import type { Allotment } from './demands.ts';
import { rankPool, rankSources, wantedTypes } from './ranking.ts';
import { activateFor } from './trials.ts';

export interface SpentMana {
  /** The type of each mana. */
  readonly types: readonly number[];
  /** Those of its restrictions that do something to a spell (CR 106.6). */
  readonly riders: readonly Restriction[];
  readonly origins: readonly string[];
}

export const NOTHING_SPENT: SpentMana = { types: NONE, riders: NONE, origins: NONE };

/** Picks the counted sources that pay what the pool does not. It is `null` if they fall short. */
export function pickCounted(
  game: Rules,
  debt: Debt,
  reserved: readonly Reservation[],
  order = rankSources(game, debt.bill.player),
): SourceUse[] | null {
  const { bill } = debt;
  const allotment = allotAids(game, debt);
  if (allotment === null) return null;
  for (const mana of game.player(bill.player).pool) allotment.take(unitOf(game, bill, mana));
  const moves: SourceUse[] = [];
  let firsts: readonly [ManaSource, number][] = NONE;
  for (const source of order) {
    const { missing } = allotment;
    if (missing === 0) break;
    const first = allotSource(game, debt, reserved, allotment, source, 0);
    if (allotment.missing === missing) continue;
    if (source.ways.length === 1) moves.push({ id: source.id, way: source.ways[0]! });
    else firsts = appended(firsts, [source, first]);
  }
  if (allotment.missing > 0) return null;
  for (const [{ id, ways }, first] of firsts) {
    if (first !== 0) allotment.release(first);
    const serves = (way: ManaWay): boolean =>
      canCountOn(game, debt, reserved, id, way) &&
      (first === 0 || allotment.take(unitOfWay(game, bill, way, 0)));
    moves.push({ id, way: ways.find(serves)! });
  }
  return moves;
}

/** How much mana would be left in the pool. */
export function spareAfter(
  game: Rules,
  { bill, demands, aids }: Debt,
  moves: readonly SourceUse[],
): number {
  let spare = game.player(bill.player).pool.length + aids.length - demands.total;
  for (const { way } of moves) spare += way!.units.length;
  return spare;
}

/** A source of several mana may make others unnecessary that were picked before it. */
function pickThriftily(
  game: Rules,
  debt: Debt,
  reserved: readonly Reservation[],
): SourceUse[] | null {
  const order = rankSources(game, debt.bill.player);
  const moves = pickCounted(game, debt, reserved, order);
  if (moves === null || spareAfter(game, debt, moves) === 0) return moves;
  const isLarge = ({ id }: ManaSource): boolean =>
    moves.some((one) => one.id === id && one.way!.units.length > 1);
  return pickCounted(game, debt, reserved, [
    ...order.filter(isLarge),
    ...order.filter((one) => !isLarge(one)),
  ]);
}

/** It is `null` if the mana was not there after all. */
export function activateAndSpend(
  game: Rules,
  debt: Debt,
  reserved: readonly Reservation[],
): SpentMana | null {
  const moves = pickThriftily(game, debt, reserved);
  if (moves === null) return null;
  // The one mana of a simple source is certain to be spent, so it need not pass through the pool.
  const made: number[] = [];
  let origins: readonly string[] = NONE;
  for (const move of moves) {
    if (move.way!.isSimple) origins = joined(origins, originsOf(game, game.object(move.id)));
    if (move.way!.isSimple) made.push(tapSimply(game, debt.bill.player, move));
    else if (!activateFor(game, debt, move, null)) return null;
  }
  return spend(game, debt, made, origins);
}

function tapSimply(game: Rules, controller: PlayerId, { id, way }: SourceUse): number {
  const unit = way!.units[0]!;
  tapAll(game.root, [id]);
  reportActivation(game.root, controller, way!.ability, id);
  if (game.state.remembers & Kind.KeywordAction)
    report(game.root, sourceEvents(game, controller, game.object(id)));
  if (isHeardByCards(game, Kind.TapForMana))
    reportTappedForMana(game.root, tapForMana({ id, controller }), unit & ALL_MANA);
  return unit;
}

function spend(
  game: Rules,
  debt: Debt,
  made: readonly number[],
  origins: readonly string[],
): SpentMana | null {
  const { bill } = debt;
  const { player } = bill;
  const allotment = allotAids(game, debt);
  if (allotment === null) return null;
  for (const unit of made) if (!allotment.take(unit)) return null;
  const floating = allotment.missing === 0 ? NONE : chooseFloating(game, bill, allotment);
  if (allotment.missing > 0) return null;
  const types = made.map((unit) => allotment.narrow(unit));
  noteMana(game, player, types);
  if (floating.length === 0) return { types, riders: NONE, origins };
  const riders: Restriction[] = [];
  for (const mana of floating) {
    const type = allotment.narrow(unitOf(game, bill, mana));
    if (isUndecided(mana)) noteMana(game, player, [type]);
    if (mana.restriction?.only.rider) riders.push(mana.restriction);
    types.push(type);
  }
  const draft = game.editPlayer(player, Aspect.Mana);
  draft.pool = withoutMana(draft.pool, floating);
  return {
    types,
    riders,
    origins: joined(
      origins,
      collect(floating, (mana) => mana.origins ?? NONE),
    ),
  };
}

/** Mana is named by its colour, and by whatever else tells it from other mana of that colour. */
function describeFloating(game: Rules, mana: Mana): string {
  const { type, snow, lasts, restriction } = mana;
  const colors = bitsOf(type).map((one) => (one & ALL_COLORS ? describeMana([one]) : 'colorless'));
  const source = restriction && game.recall(restriction.frame.source);
  const notes = [
    snow && 'snow',
    lasts && 'lasting',
    isOriginSeen(game) && mana.origins?.filter((origin) => origin !== 'snow').join(' '),
    restriction && `from ${source?.base.name ?? 'an effect'}`,
  ].filter(Boolean);
  return colors.join(' or ') + (notes.length === 0 ? '' : ` (${notes.join(', ')})`);
}

/** CR 601.2h, 118.3a: the player picks the mana one at a time, where it matters which is left. */
function chooseFloating(game: Rules, bill: Bill, allotment: Allotment): readonly Mana[] {
  const takeFrom = (taker: Allotment, pool: readonly Mana[]): Mana[] =>
    pool.filter((mana) => taker.take(unitOf(game, bill, mana)));
  let left = rankPool(game, bill.player).filter((mana) => allotment.fits(unitOf(game, bill, mana)));
  const chosen: Mana[] = [];
  while (left.length > allotment.missing && allotment.missing > 0) {
    const words = left.map((mana) => describeFloating(game, mana));
    const kinds = [...new Set(words)];
    if (kinds.length === 1) break;
    const isNeeded = (kind: string): boolean => {
      const trial = allotment.copy();
      takeFrom(
        trial,
        left.filter((_, index) => words[index] !== kind),
      );
      return trial.missing > 0;
    };
    const prompt: Prompt = {
      player: bill.player,
      reason: 'spend',
      source: bill.frame.source,
      isDetail: true,
    };
    const kind =
      kinds.find(isNeeded) ??
      chooseOption(
        game,
        prompt,
        kinds.map((word) => wordOption(word, word)),
      );
    const position = words.indexOf(kind);
    chosen.push(...takeFrom(allotment, [left[position]!]));
    left = left.filter(
      (mana, index) => index !== position && allotment.fits(unitOf(game, bill, mana)),
    );
  }
  return joined(chosen, takeFrom(allotment, left));
}

/** CR 106.4: the player chooses the type of whatever the payment has left undecided. */
export function decideLeftovers(game: Rules, { player, frame }: Bill): void {
  for (let position = 0; position < game.player(player).pool.length; position++) {
    const mana = game.player(player).pool[position]!;
    if (!isUndecided(mana)) continue;
    const wanted = wantedTypes(game, player);
    const types = [...bitsOf(mana.type & wanted), ...bitsOf(mana.type & ~wanted)];
    const prompt: Prompt = { player, reason: 'addMana', source: frame.source, isDetail: true };
    const [type] = chooseUnits(
      game,
      prompt,
      types.map((one) => [one]),
    ) as [number];
    const draft = game.editPlayer(player, Aspect.Mana);
    draft.pool = draft.pool.with(position, { ...mana, type });
    noteMana(game, player, [type]);
  }
}
