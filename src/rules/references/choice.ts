/** Selectors that a player picks among, as an effect is applied (CR 608.2d). */

import type { Effect, Selector } from '../../model/definition/index.ts';
import { isPlayer, NO_OBJECT, type Entity, type ObjectId } from '../../model/ids.ts';
import { follow, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { rulesOn } from '../abilities/statics.ts';
import { chooseNumber, chooseSeries, chooseSome, type Prompt } from '../choices.ts';
import { randomOrder } from '../knowledge.ts';
import type { Rules } from '../rules.ts';
import { loadCount, statOf, type Measure } from './amounts.ts';
import { loadSecrecy } from './secrecy.ts';
import { listed, loadSelector, type Select, type Selection } from './selectors.ts';
import { playersAmong } from './subjects.ts';
import { countKinds } from './tallies.ts';
import { share } from './qualities.ts';
import type { PlayerId } from '../../model/ids.ts';

/** What an object counts for towards a choice's least. */
export interface Weigh {
  (game: Rules, id: Entity): number;
  /** Where several together count for less than their sum. */
  together?: (game: Rules, ids: readonly Entity[]) => number;
}

export interface Choice {
  readonly candidates: Select;
  readonly least: Measure;
  /** For a choice by total, such as crew's. Without it each object counts as one. */
  readonly weigh: Weigh | null;
}

/** What a choice is for. `eligible` leaves out what the effect could not be done to. */
export interface Purpose {
  readonly effect: Effect;
  readonly eligible?: (game: Rules, frame: Frame, object: GameObject) => boolean;
  /** The effect only reads what is chosen, so an object that has left may be chosen too. */
  readonly readsOnly?: true;
}

export function totalWeight(game: Rules, weigh: Weigh | null, entities: readonly Entity[]): number {
  if (weigh === null) return entities.length;
  if (weigh.together) return weigh.together(game, entities);
  return entities.reduce<number>((total, entity) => total + Math.max(0, weigh(game, entity)), 0);
}

function countTypes(game: Rules, ids: readonly Entity[]): number {
  return countKinds(
    game,
    ids.map((id) => game.object(id as ObjectId)),
    'cardType',
  );
}

function loadWeigh({
  stat,
  label,
}: NonNullable<Extract<Selector, { select: 'choice' }>['total']>): Weigh {
  if (stat === 'number') return () => 1;
  if (stat === 'cardTypes')
    return Object.assign((game: Rules, id: Entity) => countTypes(game, [id]), {
      together: countTypes,
    });
  return (game, id) => {
    const object = game.object(id as ObjectId);
    let weight = statOf(game, object, stat);
    for (const { rule, frame } of rulesOn(game, 'crewsHarder', object)) {
      if (rule.by === null || label === 'crew') weight += rule.amount(game, frame);
    }
    return weight;
  };
}

/** Picks until the total is reached, and then for as long as the player likes. */
export function chooseByTotal<Picked extends Entity>(
  game: Rules,
  prompt: Prompt,
  weigh: Weigh,
  least: number,
  offer: (picked: readonly Picked[]) => readonly Picked[],
): Picked[] {
  const isEnough = (picked: readonly Picked[]): boolean =>
    totalWeight(game, weigh, picked) >= least;
  return chooseSeries(game, prompt, isEnough, Infinity, offer);
}

/** What no two of the picks may have in common, if anything. */
function loadLikeness({
  differentManaValues,
  differentNames,
  differentPowers,
}: Extract<Selector, { select: 'choice' }>):
  ((game: Rules, one: GameObject, other: GameObject) => boolean) | null {
  if (differentNames)
    return (game, one, other) => share(game.traits(one), game.traits(other), 'name');
  if (!differentManaValues && !differentPowers) return null;
  const stat = differentPowers ? 'power' : 'manaValue';
  return (game, one, other) => statOf(game, one, stat) === statOf(game, other, stat);
}

/** The players in turn order, from the one who sits after `first`. */
function startingAfter(game: Rules, first: PlayerId, players: readonly PlayerId[]): PlayerId[] {
  const seats = game.state.players.length;
  const distance = (player: PlayerId): number => (player - first - 1 + seats) % seats;
  return players.toSorted((one, other) => distance(one) - distance(other));
}

export function loadChoice(
  selector: Extract<Selector, { select: 'choice' }>,
  purpose?: Purpose,
): Selection {
  const choosers = loadSelector(selector.by).select;
  const isSecret = loadSecrecy(selector.from);
  const from = loadSelector(selector.from);
  const least = loadCount(selector.total?.atLeast ?? selector.min);
  const most = selector.max === undefined ? () => Infinity : loadCount(selector.max);
  const weigh = selector.total ? loadWeigh(selector.total) : null;
  const { budget } = selector;
  const areAlike = loadLikeness(selector);
  const allowed = loadCount(budget?.atMost ?? 0);
  const eligible = purpose?.eligible;
  const reason = purpose?.effect.effect ?? 'pick';
  const effects = purpose ? [purpose.effect] : NONE;

  const candidates: Select = (game, frame) => {
    const entities = from.select(game, frame);
    if (purpose?.readsOnly) return entities;
    // Nearly always all of them can be used, so the new list is made only at the first difference.
    let usable: Entity[] | null = null;
    for (let index = 0; index < entities.length; index++) {
      const entity = entities[index]!;
      const found = isPlayer(entity) ? entity : usableObject(game, frame, entity, eligible);
      if (found !== entity) usable ??= entities.slice(0, index);
      if (found !== NO_OBJECT) usable?.push(found);
    }
    return usable ?? entities;
  };

  const select: Select = (game, frame) => {
    const picked = picksFor(game, purpose?.effect);
    if (picked !== null && !selector.random) return picked;
    // CR 800.4g: someone else chooses for a player who has left.
    const player =
      playersAmong(game, choosers(game, frame))[0] ?? choosers(game, frame).find(isPlayer);
    if (player === undefined) return NONE;
    const offered = candidates(game, frame);
    const isPrivate = !game.state.quick && (reason === 'cast' || isSecret(game, frame));
    const prompt = { player, reason, source: frame.source, effects, isPrivate };
    if (selector.random) {
      // Of "any number at random", the number is the player's choice.
      const available = Math.min(most(game, frame), offered.length);
      const fewest = least(game, frame);
      const count = fewest < available ? chooseNumber(game, prompt, fewest, available) : available;
      return randomOrder(game, offered).slice(0, count);
    }
    if (budget !== undefined) {
      const costOf = (ids: readonly Entity[]): number =>
        ids.reduce<number>(
          (total, id) => total + statOf(game, game.object(id as ObjectId), budget.stat),
          0,
        );
      const affordable = (taken: readonly Entity[]): Entity[] =>
        offered.filter(
          (one) => !taken.includes(one) && costOf([...taken, one]) <= allowed(game, frame),
        );
      return chooseSeries(game, prompt, least(game, frame), most(game, frame), affordable);
    }
    if (areAlike !== null) {
      const differing = (taken: readonly Entity[]): Entity[] =>
        offered.filter((one) =>
          taken.every(
            (other) =>
              one !== other &&
              !areAlike(game, game.object(one as ObjectId), game.object(other as ObjectId)),
          ),
        );
      return chooseSeries(game, prompt, least(game, frame), most(game, frame), differing);
    }
    if (selector.inTurn) {
      const taken: Entity[] = [];
      for (const chooser of startingAfter(
        game,
        frame.controller,
        playersAmong(game, choosers(game, frame)),
      )) {
        const left = offered.filter((one) => !taken.includes(one));
        taken.push(
          ...chooseSome(
            game,
            { ...prompt, player: chooser },
            left,
            least(game, frame),
            most(game, frame),
          ),
        );
      }
      return taken;
    }
    if (weigh === null)
      return chooseSome(game, prompt, offered, least(game, frame), most(game, frame));
    const offer = (taken: readonly Entity[]): Entity[] =>
      offered.filter((one) => !taken.includes(one) && weigh(game, one) >= 0);
    return chooseByTotal(game, prompt, weigh, least(game, frame), offer);
  };
  return listed(select, { candidates, least, weigh });
}

/** The picks for a cost are made before any of it is paid, so that they can be planned for. */
export function picksFor(
  { context }: Rules,
  effect: Effect | undefined,
): readonly ObjectId[] | null {
  return context.picks !== null && context.picks.effect === effect ? context.picks.ids : null;
}

function usableObject(
  game: Rules,
  frame: Frame,
  id: ObjectId,
  eligible: Purpose['eligible'],
): ObjectId {
  const object = game.find(follow(frame, id));
  return object !== undefined && (eligible === undefined || eligible(game, frame, object))
    ? object.id
    : NO_OBJECT;
}
