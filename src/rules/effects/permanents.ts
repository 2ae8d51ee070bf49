/** Effects on permanents where they are: damage, tapping, attaching. */
import type { ObjectId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import type { Command } from '../../state/command.ts';
import type { Frame } from '../../state/frame.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { canAttach } from '../attachments.ts';
import { attach, damage, tap, transform, untap } from '../pipeline/commands.ts';
import { loadCount } from '../references/amounts.ts';
import { loadSelector, type Select } from '../references/selectors.ts';
import { inspect, permanents, present } from '../references/subjects.ts';
import { isForbidden } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import { Claim, type Loaders } from './behaviour.ts';
import { isPermanent } from './moving.ts';
import { loadObjects, onEach } from './on-objects.ts';

type Name = 'damage' | 'fight' | 'tap' | 'untap' | 'transform' | 'attach';

export const permanentEffects: Loaders<Name> = {
  /** CR 120.2b. */
  damage(effect) {
    const sources = loadSelector(effect.source);
    const parts = effect.parts.map(({ amount, to }) => ({
      amount: loadCount(amount),
      to: loadSelector(to, { effect }),
    }));
    return {
      commands(game, frame) {
        const commands: Command[] = [];
        for (const id of sources.select(game, frame)) {
          const source = inspect(game, frame, id as ObjectId);
          if (source === undefined) continue;
          for (const part of parts) {
            const amount = part.amount(game, frame);
            // CR 120.8: no damage is no event.
            if (amount === 0) continue;
            for (const recipient of present(game, frame, part.to.select(game, frame))) {
              commands.push(damage(source, recipient, amount));
            }
          }
        }
        return commands;
      },
    };
  },

  /** CR 701.14a, 701.14b. */
  fight(effect) {
    const first = loadSelector(effect.first, { effect }).select;
    const second: Select = effect.second
      ? loadSelector(effect.second, { effect }).select
      : (game, frame) => first(game, frame).slice(1);
    return {
      commands(game, frame) {
        const one = creatureOf(game, frame, first);
        const other = creatureOf(game, frame, second);
        if (one === undefined || other === undefined) return [];
        const blows = [
          damage(one, other.id, game.traits(one).power),
          damage(other, one.id, game.traits(other).power),
        ];
        return blows.filter(({ amount }) => amount > 0);
      },
    };
  },

  tap(effect) {
    const objects = loadObjects(effect, effect.what, Claim.Tap, (_game, _frame, object) => {
      return object.zone === Zone.Battlefield && !hasFlag(object, Flag.Tapped);
    });
    return onEach(objects, tap);
  },

  untap(effect) {
    const objects = loadObjects(effect, effect.what, Claim.Keep, (game, _, object) => {
      return hasFlag(object, Flag.Tapped) && !isForbidden(game, untap(object));
    });
    return onEach(objects, untap);
  },

  transform(effect) {
    const objects = loadObjects(effect, effect.what, Claim.Keep, (game, frame, object) => {
      // CR 701.27f: a permanent's own ability does nothing if it has transformed since.
      const outdated = object.id === frame.source && object.memory.transformedAt > frame.since;
      return isPermanent(game, frame, object) && !outdated;
    });
    return onEach(objects, transform);
  },

  /** CR 701.3a, 701.3b. */
  attach(effect) {
    const attachments = loadSelector(effect.what, { effect });
    const hosts = loadSelector(effect.to, { effect });
    return {
      commands(game, frame) {
        const [host] = present(game, frame, hosts.select(game, frame));
        if (host === undefined) return [];
        return permanents(game, frame, attachments.select(game, frame))
          .filter((attachment) => canAttach(game, attachment, host))
          .map((attachment) => attach(attachment, host));
      },
    };
  },
};

function creatureOf(game: Rules, frame: Frame, select: Select): GameObject | undefined {
  const [permanent] = permanents(game, frame, select(game, frame).slice(0, 1));
  return permanent && game.traits(permanent).types & Type.Creature ? permanent : undefined;
}
