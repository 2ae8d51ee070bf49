/** Turns selectors into closures. */
import type { Effect, Selector } from '../../model/definition/index.ts';
import { NO_OBJECT, isPlayer, type Entity, type PlayerId } from '../../model/ids.ts';
import { boundEntities, follow, type Frame } from '../../state/frame.ts';
import { NONE, collect } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { chooseSome } from '../choices.ts';
import type { Rules } from '../rules.ts';
import { loadCount, type Measure } from './amounts.ts';
import { Domain } from './domain.ts';
import { loadFilter, matches, type Matcher } from './filters.ts';
import { inspect, playersAmong, topCards } from './subjects.ts';

export type Select = (game: Rules, frame: Frame) => readonly Entity[];

/** Lists what a selector yields, or tests one thing without listing. */
export interface Selection extends Matcher {
  readonly select: Select;
  /** For a choice: what can be picked, and how many must be. */
  readonly choice: { readonly candidates: Select; readonly least: Measure } | null;
}

/** What a choice is for. `eligible` leaves out what the effect could not be done to. */
export interface Purpose {
  readonly effect: Effect;
  readonly eligible?: (game: Rules, frame: Frame, object: GameObject) => boolean;
  /** The effect only reads what is chosen, so an object that has left may be chosen too. */
  readonly readsOnly?: true;
}

export function loadSelector(selector: Selector, purpose?: Purpose): Selection {
  switch (selector.select) {
    case 'self':
      return {
        select: (_, frame) => [frame.source],
        object: (_, frame, { id }) => id === frame.source || id === follow(frame, frame.source),
        player: () => false,
        choice: null,
      };
    case 'you':
      return {
        select: (_, frame) => [frame.controller],
        object: () => false,
        player: (_, frame, player) => player === frame.controller,
        choice: null,
      };
    case 'all': {
      const domain = new Domain(selector.filter);
      const { matcher } = domain;
      return {
        select: (game, frame) => domain.list(game, frame),
        object: matcher.object,
        player: matcher.player,
        choice: null,
      };
    }
    case 'among': {
      const group = loadSelector(selector.of, purpose);
      const matcher = loadFilter(selector.filter);
      return {
        select: (game, frame) =>
          group.select(game, frame).filter((entity) => matches(game, frame, matcher, entity)),
        object: (game, frame, object) =>
          group.object(game, frame, object) && matcher.object(game, frame, object),
        player: (game, frame, player) =>
          group.player(game, frame, player) && matcher.player(game, frame, player),
        choice: null,
      };
    }
    case 'union': {
      const parts = selector.of.map((part) => loadSelector(part, purpose));
      return {
        select: (game, frame) => [...new Set(collect(parts, (part) => part.select(game, frame)))],
        object: (game, frame, object) => parts.some((part) => part.object(game, frame, object)),
        player: (game, frame, player) => parts.some((part) => part.player(game, frame, player)),
        choice: null,
      };
    }
    case 'bound':
      return listed((_, frame) => boundEntities(frame, selector.ref));
    case 'candidate':
      return listed((game) => (game.candidate === null ? NONE : [game.candidate.id]));
    case 'attached':
      return listed((game, frame) => {
        const host = game.recall(frame.source)?.attachedTo ?? NO_OBJECT;
        return host === NO_OBJECT ? NONE : [host];
      });
    case 'controller':
      return playersBehind(selector.of, (game, object) => game.controllerOf(object));
    case 'owner':
      return playersBehind(selector.of, (_, object) => object.owner);
    case 'defending': {
      const attackers = loadSelector(selector.of).select;
      return listed((game, frame) =>
        attackers(game, frame).flatMap(
          (id) => game.state.attacks.find(({ creature }) => creature === id)?.defendingPlayer ?? [],
        ),
      );
    }
    case 'top': {
      const players = loadPlayers(selector.of);
      const count = loadCount(selector.count);
      return listed((game, frame) =>
        collect(players(game, frame), (player) => topCards(game, player, count(game, frame))),
      );
    }
    case 'choice':
      return loadChoice(selector, purpose);
  }
}

/** The players that a selector yields and who are still in the game. */
export function loadPlayers(selector: Selector): (game: Rules, frame: Frame) => PlayerId[] {
  if (selector.select === 'you') {
    return (game, { controller }) => (game.player(controller).lost ? [] : [controller]);
  }
  const { select } = loadSelector(selector);
  return (game, frame) => playersAmong(game, select(game, frame));
}

function listed(select: Select, choice: Selection['choice'] = null): Selection {
  return {
    select,
    object: (game, frame, { id }) =>
      select(game, frame).some(
        (entity) => entity === id || (!isPlayer(entity) && follow(frame, entity) === id),
      ),
    player: (game, frame, player) => select(game, frame).includes(player),
    choice,
  };
}

/** A player stands for themself, as in "that player or that permanent's controller". */
function playersBehind(
  of: Selector,
  playerOf: (game: Rules, object: GameObject) => PlayerId,
): Selection {
  const { select } = loadSelector(of);
  return listed((game, frame) => {
    const players = new Set<PlayerId>();
    for (const entity of select(game, frame)) {
      const object = isPlayer(entity) ? undefined : inspect(game, frame, entity);
      if (isPlayer(entity)) players.add(entity);
      else if (object !== undefined) players.add(playerOf(game, object));
    }
    return [...players];
  });
}

function loadChoice(
  selector: Extract<Selector, { select: 'choice' }>,
  purpose?: Purpose,
): Selection {
  const chooser = loadPlayers(selector.by);
  const from = loadSelector(selector.from);
  const least = loadCount(selector.min);
  const most = selector.max === undefined ? () => Infinity : loadCount(selector.max);
  const eligible = purpose?.eligible;
  const reason = purpose?.effect.effect ?? 'pick';
  const effects = purpose ? [purpose.effect] : NONE;

  const candidates: Select = (game, frame) => {
    const entities = from.select(game, frame);
    if (purpose?.readsOnly) return entities;
    const usable: Entity[] = [];
    for (const entity of entities) {
      const object = isPlayer(entity) ? undefined : game.find(follow(frame, entity));
      if (isPlayer(entity)) usable.push(entity);
      else if (object && (!eligible || eligible(game, frame, object))) usable.push(object.id);
    }
    return usable;
  };
  const select: Select = (game, frame) => {
    if (game.picked !== null) return takePicked(game);
    const [player] = chooser(game, frame);
    if (player === undefined) return NONE;
    const prompt = { player, reason, source: frame.source, effects };
    return chooseSome(game, prompt, candidates(game, frame), least(game, frame), most(game, frame));
  };
  return listed(select, { candidates, least });
}

/** The picks for a cost are made before any of it is paid, so that they can be planned for. */
export function takePicked(game: Rules): NonNullable<Rules['picked']> {
  const picked = game.picked ?? NONE;
  game.picked = null;
  return picked;
}
