/** CR 508.7: choosing anew what a creature is attacking. No restriction or requirement applies. */
import type { EffectOf } from '../../model/definition/index.ts';
import { Aspect } from '../aspects.ts';
import { chooseOne } from '../choices.ts';
import { defendersFor, makeAttack } from '../combat/combat.ts';
import { loadPlayers } from '../references/selectors.ts';
import { Claim } from './behaviour.ts';
import type { Behaviour } from './behaviour.ts';
import { loadObjects } from './on-objects.ts';
import { Flag, hasFlag } from '../../state/objects.ts';

export function loadReselection(effect: EffectOf<'reselect'>): Behaviour {
  const players = loadPlayers(effect.player);
  const { take, possible } = loadObjects(
    effect,
    effect.what,
    Claim.Keep,
    (_game, _frame, creature) => hasFlag(creature, Flag.Attacking),
  );
  return {
    possible,
    run(game, frame) {
      const [player] = players(game, frame);
      if (player === undefined) return false;
      for (const { id, controller } of take(game, frame)) {
        const prompt = { player, reason: 'reselect', source: frame.source, effects: [effect] };
        const defender = chooseOne(game, prompt, defendersFor(game, controller));
        if (defender === undefined) continue;
        game.state.attacks = game.state.attacks.map((attack) =>
          attack.creature === id ? makeAttack(game, id, defender) : attack,
        );
        game.changed(Aspect.Combat);
      }
      return true;
    },
  };
}
