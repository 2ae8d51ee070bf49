/** Effects that leave something behind: continuous effects and triggered abilities. */
import type { Static, TriggeredAbility } from '../../model/definition/index.ts';
import { SELF, YOU } from '../../model/definition/shorthand.ts';
import { isPlayer } from '../../model/ids.ts';
import { copyFrame, makeFrame, type Frame } from '../../state/frame.ts';
import { appended } from '../../state/lists.ts';
import type { LastingEffect } from '../../state/state.ts';
import { Aspect } from '../aspects.ts';
import { withoutBarred } from '../layers/barred.ts';
import { beginEffects, prepareEffect } from '../layers/lasting.ts';
import type { Check } from '../references/conditions.ts';
import { loadPlayers, loadSelector } from '../references/selectors.ts';
import { existing, permanents } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { loadTrigger } from '../triggers/load.ts';
import { trigger } from '../triggers/notice.ts';
import type { Loaders } from './behaviour.ts';
import { contains } from '../../model/definition/walk.ts';

const TAKE_CONTROL: Static = {
  static: 'modify',
  what: SELF,
  changes: [{ change: 'control', player: YOU }],
};

/** CR 608.2d: a change to a target that is gone, or for a player who is, cannot be chosen. */
function loadSubjectCheck([first]: readonly Static[]): Check | undefined {
  if (first?.static !== 'modify' || first.what.select !== 'bound') return undefined;
  const { select } = loadSelector(first.what);
  const takers = first.changes.flatMap((one) =>
    one.change === 'control' ? [loadPlayers(one.player)] : [],
  );
  return (game, frame) => {
    const subjects = select(game, frame);
    const isThere = subjects.some(isPlayer) || existing(game, frame, subjects).length > 0;
    return isThere && takers.every((players) => players(game, frame).length > 0);
  };
}

export const lastingEffects: Loaders<
  'apply' | 'exchangeControl' | 'takeFromNeighbor' | 'delay' | 'reflexive'
> = {
  /** CR 611.2. */
  apply(effect) {
    const beginnings = (game: Rules, frame: Frame): LastingEffect[] => {
      const effects: LastingEffect[] = [];
      for (const definition of effect.statics) {
        const prepared = prepareEffect(game, frame, definition, effect.until);
        if (prepared === undefined) continue;
        effects.push(...withoutBarred(game, prepared));
      }
      return effects;
    };
    return {
      possible: loadSubjectCheck(effect.statics),
      beginnings,
      run(game, frame) {
        const effects = beginnings(game, frame);
        beginEffects(game, effects);
        return effect.as === undefined || [...new Set(effects.flatMap(({ affected }) => affected))];
      },
    };
  },

  /** CR 701.12a, 701.12b. */
  exchangeControl(effect) {
    const first = loadSelector(effect.first, { effect });
    const second = loadSelector(effect.second, { effect });
    return {
      run(game, frame) {
        const [one] = permanents(game, frame, first.select(game, frame));
        const [other] = permanents(game, frame, second.select(game, frame));
        if (one === undefined || other === undefined) return false;
        if (one.controller === other.controller) return false;
        const sides = [makeFrame(one.id, other.controller), makeFrame(other.id, one.controller)];
        const effects = sides.map((side) => prepareEffect(game, side, TAKE_CONTROL, 'forever')!);
        beginEffects(game, effects);
        return true;
      },
    };
  },

  /** CR 101.4: the player to one's left is the next in turn order. */
  takeFromNeighbor(effect) {
    const { select } = loadSelector(effect.what, { effect });
    return {
      run(game, frame) {
        const seats = game.apnap();
        const step = effect.side === 'left' ? -1 : 1;
        const effects = permanents(game, frame, select(game, frame)).map(({ id, controller }) => {
          const taker = seats.at((seats.indexOf(controller) + step) % seats.length)!;
          return prepareEffect(game, makeFrame(id, taker), TAKE_CONTROL, 'forever')!;
        });
        beginEffects(game, effects);
        return true;
      },
    };
  },

  /** CR 603.7. */
  delay: (effect) => ({
    run(game, frame) {
      const kept = copyFrame(frame);
      kept.since = game.tick();
      game.state.delayed = appended(game.state.delayed, {
        ability: effect.trigger,
        frame: kept,
        until: effect.until ?? 'forever',
        repeats: effect.repeats === true,
      });
      game.changed(Aspect.Lasting);
      return true;
    },
  }),

  /** CR 603.12. */
  reflexive({ targets, effects }) {
    const ability: TriggeredAbility = { ability: 'triggered', events: [], effects };
    if (targets !== undefined) ability.targets = targets;
    const namesOrigin = contains(effects, ({ change }) => change === 'keepAbility');
    return {
      run(game, frame) {
        const origin = namesOrigin && game.context.resolution?.ability;
        trigger(game, loadTrigger(origin ? { ...ability, origin } : ability), copyFrame(frame));
        return true;
      },
    };
  },
};
