/** Effects that move objects between zones. */
import type { EffectOf } from '../../model/definition/index.ts';
import type { ObjectId } from '../../model/ids.ts';
import { BOTTOM, makePlacement, type Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { appended, collect, without } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { parseZone, Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { chooseOrder } from '../choices.ts';
import { withComponents } from '../designations/merging.ts';
import { jumble, putDown, randomOrder } from '../knowledge.ts';
import { destroy, discard, move, sacrifice } from '../pipeline/commands.ts';
import { place } from '../pipeline/zone-change.ts';
import { loadCount } from '../references/amounts.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { existing, idsOf } from '../references/subjects.ts';
import { isForbidden, NO_REGENERATION } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import { loadArrival } from './arrival.ts';
import { Claim, type Behaviour, type Loaders } from './behaviour.ts';
import { act } from './load.ts';
import { loadObjects, onEach } from './on-objects.ts';

export function isPermanent(_game: Rules, _frame: Frame, object: GameObject): boolean {
  return object.zone === Zone.Battlefield;
}

export const movingEffects: Loaders<'move' | 'destroy' | 'sacrifice' | 'discard'> = {
  move: (effect) => (effect.to === 'library' ? loadLibraryMove(effect) : loadMove(effect)),

  destroy(effect) {
    const { take, possible } = loadObjects(effect, effect.what, Claim.Remove, isPermanent);
    const commands = (game: Rules, frame: Frame): Command[] => {
      const destructions = destroy(game, take(game, frame));
      if (effect.noRegeneration) for (const one of destructions) one.applied = [NO_REGENERATION];
      return destructions;
    };
    return { commands, possible };
  },

  sacrifice(effect) {
    const { player } = loadSelector(effect.player);
    // CR 701.21a: a player sacrifices only what they control.
    const objects = loadObjects(effect, effect.what, Claim.Remove, (game, frame, object) => {
      const isTheirs = object.zone === Zone.Battlefield && player(game, frame, object.controller);
      // CR 614.17b: what can't be sacrificed can't be chosen for it.
      return isTheirs && !isForbidden(game, sacrifice(object));
    });
    return onEach(objects, sacrifice);
  },

  discard(effect) {
    const objects = loadObjects(effect, effect.what, Claim.Remove, (_game, _frame, card) => {
      return card.zone === Zone.Hand;
    });
    return onEach(objects, (card) => discard(card, effect.cycling ? 'cycle' : 'discard'));
  },
};

function loadMove(effect: EffectOf<'move'>): Behaviour {
  const to = parseZone(effect.to);
  const objects = loadObjects(effect, effect.what, Claim.Remove, (_game, _frame, object) => {
    return object.zone !== to;
  });
  const controller = effect.controller && loadPlayers(effect.controller);
  const arrange = loadArrival(effect);
  const take = (game: Rules, frame: Frame): GameObject[] => {
    const taken = objects.take(game, frame);
    const isFollowed = frame.moved.length > 0 && taken.every(({ id }) => frame.moved.includes(id));
    return isFollowed ? withComponents(game, taken) : taken;
  };

  const commands = (game: Rules, frame: Frame): Command[] =>
    collect(take(game, frame), (object) => {
      const command = move(object, to);
      if (to === Zone.Battlefield) command.player = controller?.(game, frame)[0] ?? object.owner;
      const placement = (command.placement = makePlacement(command.player));
      if (effect.linked) [placement.exiledBy, placement.exileLink] = [frame.source, frame.link];
      return arrange(game, frame, command, object.printing) ? [command] : [];
    });
  if (!effect.untilSourceLeaves)
    return { commands, possible: objects.possible, need: objects.need };

  return {
    possible: objects.possible,
    run(game, frame) {
      // CR 610.3a, 610.3b: nothing moves if the source has left already.
      const { source } = frame;
      if (game.find(source)?.zone !== Zone.Battlefield) return false;
      const moves = commands(game, frame);
      const outcome = act(game, frame, moves);
      for (const { after, from } of moves) {
        if (after === null) continue;
        for (const { id: object } of withComponents(game, [after]))
          game.state.banished = appended(game.state.banished, { source, object, from });
      }
      return outcome;
    },
  };
}

function loadLibraryMove(effect: EffectOf<'move'>): Behaviour {
  const { take, possible, need } = loadObjects(effect, effect.what, Claim.Remove, () => true);
  const arrangers = effect.arranger && loadPlayers(effect.arranger);
  const position =
    effect.position === 'bottom' ? () => BOTTOM : loadCount(effect.beneath ?? effect.position ?? 0);
  return {
    possible,
    need,
    run(game, frame) {
      const cards = take(game, frame);
      const arranger = arrangers?.(game, frame)[0];
      const owners = [...new Set(cards.map(({ owner }) => owner))];
      // CR 401.4: the owner arranges cards that go to one place in a library at once.
      const ordered = owners.flatMap((player) => {
        const own = idsOf(cards.filter(({ owner }) => owner === player));
        if (effect.randomOrder) return randomOrder(game, own);
        return chooseOrder(
          game,
          { player: arranger ?? player, reason: 'order', source: frame.source },
          own,
        );
      });
      putInLibrary(game, frame, ordered, position(game, frame));
      if (cards.length > 1) {
        const placed = existing(game, frame, ordered).filter(({ zone }) => zone === Zone.Library);
        for (const owner of owners) {
          const own = idsOf(placed.filter((card) => card.owner === owner));
          jumble(game, own, effect.randomOrder ? 0 : 1 << (arranger ?? owner));
        }
      }
      return ordered;
    },
  };
}

/** The cards are given topmost first. One that is in the library already only changes place. */
export function putInLibrary(
  game: Rules,
  frame: Frame,
  cards: readonly ObjectId[],
  position: number,
): void {
  const arriving: Command[] = [];
  for (const id of position === BOTTOM ? cards : cards.toReversed()) {
    const card = game.object(id);
    if (card.zone === Zone.Library) {
      game.setZone(Zone.Library, card.owner, without(game.zone(Zone.Library, card.owner), id));
      place(game, card, position);
      putDown(game, card);
      game.changed(Aspect.Zones);
    } else {
      const command = move(card, Zone.Library);
      command.position = position;
      arriving.push(command);
    }
  }
  act(game, frame, arriving);
}
