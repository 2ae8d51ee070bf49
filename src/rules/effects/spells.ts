/** Effects on spells and abilities. */
import type { ObjectId } from '../../model/ids.ts';
import { noteMove, type Frame } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { canCast, castSpell } from '../casting/cast.ts';
import { loadCost } from '../casting/costs.ts';
import { makeWay } from '../casting/ways.ts';
import { counter } from '../pipeline/commands.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { inspect } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { copyOntoStack } from '../stack/objects.ts';
import { chooseNewTargets, targetsOf } from '../stack/targets.ts';
import { Claim, type Loaders } from './behaviour.ts';
import { loadObjects, onEach } from './on-objects.ts';

/** A spell that is still being cast has not been announced. */
function isOnStack(_game: Rules, _frame: Frame, object: GameObject): boolean {
  return object.zone === Zone.Stack && object.announced !== null;
}

export const spellEffects: Loaders<'counter' | 'copy' | 'retarget' | 'cast'> = {
  counter: (effect) => onEach(loadObjects(effect, effect.what, Claim.Remove, isOnStack), counter),

  /** CR 707.10. A spell that has left the stack is copied as it last existed. */
  copy(effect) {
    const players = loadPlayers(effect.player);
    const { select } = loadSelector(effect.what, { effect });
    return {
      run(game, frame) {
        const [player] = players(game, frame);
        const copies: ObjectId[] = [];
        for (const id of select(game, frame)) {
          const original = inspect(game, frame, id as ObjectId);
          if (player === undefined || !original?.announced || !game.hasRoomFor(1)) continue;
          copies.push(copyOntoStack(game, original, player).id);
        }
        return copies;
      },
    };
  },

  retarget(effect) {
    const players = loadPlayers(effect.player);
    const { take, possible } = loadObjects(effect, effect.what, Claim.Keep, (game, frame, one) => {
      return isOnStack(game, frame, one) && targetsOf(one).length > 0;
    });
    return {
      possible,
      run(game, frame) {
        for (const player of players(game, frame)) {
          for (const object of take(game, frame)) chooseNewTargets(game, object, player);
        }
        return true;
      },
    };
  },

  /** CR 608.2g: the spell is cast now, whatever its type's timing. */
  cast(effect) {
    const players = loadPlayers(effect.player);
    const cost = effect.cost === undefined ? null : loadCost(effect.cost);
    const way = makeWay(effect.label ?? (cost === null ? 'normal' : 'free'), cost, null);
    const castable = (game: Rules, frame: Frame, card: GameObject): boolean => {
      const [player] = players(game, frame);
      const away = card.zone !== Zone.Stack && card.zone !== Zone.Battlefield;
      return away && player !== undefined && canCast(game, player, card, way);
    };
    const { take, possible } = loadObjects(effect, effect.what, Claim.Keep, castable);
    return {
      possible,
      run(game, frame) {
        const cast: ObjectId[] = [];
        for (const card of take(game, frame)) {
          if (!castable(game, frame, card)) continue;
          const spell = castSpell(game, players(game, frame)[0]!, card, way);
          // CR 400.7h.
          noteMove(frame, card.id, spell);
          cast.push(card.id);
        }
        return cast;
      },
    };
  },
};
