/** Effects that change a status or a designation. */

import type { Effect, Selector } from '../../model/definition/index.ts';
import { isPlayer, type PlayerId } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { setDaytime } from '../designations/daytime.ts';
import { venture } from '../designations/dungeons.ts';
import { MAX_SPEED } from '../designations/inherent.ts';
import { addMark, removeMark } from '../designations/marks.ts';
import { meld } from '../designations/melding.ts';
import { noteNumber, noteEntity } from '../designations/notes.ts';
import { pair } from '../designations/pairs.ts';
import { FACE_DOWN, turnFaceDown, turnFaceUp, unlock } from '../faces.ts';
import { copyWith, loadChange } from '../layers/changes.ts';
import { reportAction } from '../pipeline/perform.ts';
import { loadCount } from '../references/amounts.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { idsOf, present } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { phaseOut } from '../turn/phasing.ts';
import { loadCounters } from './arrival.ts';
import { Claim, type Behaviour, type Loaders } from './behaviour.ts';
import { isPermanent } from './moving.ts';
import { loadObjects } from './on-objects.ts';
import { loadReselection } from './reselecting.ts';
import type { Entity } from '../../model/ids.ts';

type DesignationsVerb =
  | 'mark'
  | 'heal'
  | 'note'
  | 'noteNumber'
  | 'reselect'
  | 'meld'
  | 'pair'
  | 'removeFromCombat'
  | 'phaseOut'
  | 'turnFaceUp'
  | 'turnFaceDown'
  | 'unlock'
  | 'initiative'
  | 'venture'
  | 'accelerate'
  | 'daytime'
  | 'report'
  | 'named';

/** `change` says whether it did anything to the permanent. */
function onPermanents(
  effect: Effect & { what: Selector },
  change: (game: Rules, permanent: GameObject, frame: Frame) => boolean,
): Behaviour {
  const { take, possible } = loadObjects(effect, effect.what, Claim.Keep, isPermanent);
  return {
    possible,
    run: (game, frame) =>
      idsOf(take(game, frame).filter((permanent) => change(game, permanent, frame))),
  };
}

function forPlayers(
  selector: Selector,
  action: (game: Rules, player: PlayerId) => void,
): Behaviour {
  const players = loadPlayers(selector);
  return {
    run(game, frame) {
      for (const player of players(game, frame)) action(game, player);
      return true;
    },
  };
}

export const designationEffects: Loaders<DesignationsVerb> = {
  mark(effect) {
    const { select } = loadSelector(effect.what, { effect });
    const { mark, remove } = effect;
    return {
      run: (game, frame) =>
        present(game, frame, select(game, frame)).filter((entity) => {
          if (remove) removeMark(game, entity, mark);
          else if (!addMark(game, entity, mark)) return false;
          else
            reportAction(
              game,
              mark,
              isPlayer(entity) ? entity : game.object(entity).controller,
              entity,
              frame.x,
            );
          return true;
        }),
    };
  },

  note(effect) {
    const { take } = loadObjects(effect, effect.what, Claim.Keep, () => true);
    const players = effect.word === undefined ? null : loadPlayers(effect.what);
    return {
      run(game, frame) {
        const noted: Entity[] = players?.(game, frame) ?? idsOf(take(game, frame));
        for (const entity of noted) noteEntity(game, frame.source, entity, effect.word);
        return noted;
      },
    };
  },

  noteNumber(effect) {
    const amount = loadCount(effect.amount);
    return {
      run(game, frame) {
        noteNumber(game, frame.source, amount(game, frame));
        return true;
      },
    };
  },

  reselect: (effect) => loadReselection(effect),

  meld(effect) {
    const { take } = loadObjects(effect, effect.what, Claim.Remove, () => true);
    return { run: (game, frame) => meld(game, frame, take(game, frame), effect) };
  },
  /** CR 701.69a. */
  heal: (effect) =>
    onPermanents(effect, (game, { id }) => {
      const draft = game.edit(id, Aspect.Other);
      draft.damage = 0;
      draft.flags &= ~Flag.Deathtouched;
      return true;
    }),

  /** CR 506.4. */
  removeFromCombat: (effect) =>
    onPermanents(effect, (game, permanent) => {
      game.edit(permanent.id, Aspect.Combat).flags &= ~Flag.InCombat;
      return hasFlag(permanent, Flag.InCombat);
    }),

  pair: (effect) =>
    onPermanents(effect, (game, other, frame) => {
      const source = game.find(frame.source);
      return source?.controller === frame.controller && pair(game, source, other);
    }),

  phaseOut(effect) {
    const { take, possible } = loadObjects(effect, effect.what, Claim.Keep, isPermanent);
    return {
      possible,
      run(game, frame) {
        const source = effect.untilSourceLeaves && frame.source;
        // CR 610.4b, 610.4c.
        if (source !== undefined && game.find(source)?.zone !== Zone.Battlefield) return NONE;
        const permanents = take(game, frame);
        phaseOut(game, permanents, source);
        return idsOf(permanents);
      },
    };
  },

  turnFaceUp(effect) {
    const counters = loadCounters(effect.counters);
    return onPermanents(effect, (game, permanent, frame) =>
      turnFaceUp(
        game,
        permanent,
        counters(game, frame),
        permanent.id === frame.source ? frame.x : 0,
      ),
    );
  },
  /** CR 708.2: what the effect lists are its characteristics while it is face down. */
  turnFaceDown(effect) {
    const changes = (effect.becomes ?? []).map((change) => loadChange(change));
    return onPermanents(effect, (game, permanent, frame) =>
      turnFaceDown(
        game,
        permanent,
        changes.length === 0 ? FACE_DOWN : copyWith(game, frame, FACE_DOWN, changes),
      ),
    );
  },

  unlock: ({ door }) => ({
    run(game, frame) {
      const room = game.find(frame.source);
      if (room !== undefined)
        unlock(game, room, door === 'left' ? Flag.LeftUnlocked : Flag.RightUnlocked);
      return room !== undefined;
    },
  }),

  /** CR 726.5: taking it counts even for the player who has it. */
  initiative: (effect) =>
    forPlayers(effect.player, (game, player) => {
      game.state.dungeon ??= effect.dungeon!;
      addMark(game, player, 'initiative');
      reportAction(game, 'initiative', player);
    }),

  venture: ({ player, dungeon }) =>
    forPlayers(player, (game, one) => {
      if (dungeon !== undefined) game.state.dungeon = dungeon;
      venture(game, one, dungeon === undefined);
    }),

  accelerate: (effect) =>
    forPlayers(effect.player, (game, player) => {
      if (game.player(player).speed < MAX_SPEED) game.editPlayer(player, Aspect.Board).speed++;
    }),

  daytime: ({ to }) => ({
    run(game) {
      setDaytime(game, to);
      return true;
    },
  }),

  named(effect) {
    const players = loadPlayers(effect.player);
    const amount = effect.amount === undefined ? undefined : loadCount(effect.amount);
    const targets = effect.on && loadSelector(effect.on).select;
    return {
      run(game, frame) {
        const entities = present(game, frame, targets?.(game, frame) ?? NONE);
        for (const player of players(game, frame)) {
          game.ruleset.extension?.runEffect(game, effect.name, {
            player,
            source: frame.source,
            amount: amount?.(game, frame),
            entities,
          });
        }
        return true;
      },
    };
  },

  report(effect) {
    const players = loadPlayers(effect.player);
    const subjects = effect.subject && loadSelector(effect.subject).select;
    return {
      run(game, frame) {
        for (const player of players(game, frame)) {
          for (const subject of subjects?.(game, frame) ?? [player])
            reportAction(game, effect.action, player, subject);
        }
        return true;
      },
    };
  },
};
