/** Every kind of effect. The type of the table makes sure that none is missing. */
import type { Effect } from '../../model/definition/index.ts';
import type { Behaviour, Loaders } from './behaviour.ts';
import { chanceEffects } from './chance.ts';
import { choosingEffects } from './choosing.ts';
import { counterKindEffects } from './counter-kinds.ts';
import { counterEffects } from './counters.ts';
import { designationEffects } from './designations.ts';
import { distributingEffects } from './distributing.ts';
import { flowEffects } from './flow.ts';
import { keywordActionEffects } from './keyword-action.ts';
import { lastingEffects } from './lasting.ts';
import { libraryEffects } from './library.ts';
import { movingEffects } from './moving.ts';
import { permanentEffects } from './permanents.ts';
import { playerEffects } from './players.ts';
import { spellEffects } from './spells.ts';
import { tokenEffects } from './tokens.ts';
import { votingEffects } from './voting.ts';
import { secretNumberEffects } from './secret-numbers.ts';

let loaders: Loaders<Effect['effect']> | undefined;

export function behaviourOf(effect: Effect): Behaviour {
  // The table is built here, and not as the module loads, because effects contain effects.
  loaders ??= {
    ...choosingEffects,
    ...chanceEffects,
    ...counterEffects,
    ...counterKindEffects,
    ...designationEffects,
    ...distributingEffects,
    ...secretNumberEffects,

    ...flowEffects,
    ...keywordActionEffects,
    ...lastingEffects,
    ...libraryEffects,
    ...movingEffects,
    ...permanentEffects,
    ...playerEffects,
    ...spellEffects,
    ...tokenEffects,
    ...votingEffects,
  };
  const load = loaders[effect.effect] as (effect: Effect) => Behaviour;
  return load(effect);
}
