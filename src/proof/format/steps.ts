/** The shapes of steps. */
import { moves } from '../by-hand/catalogue.ts';
import { answers, attackers, modes, names } from './answers.ts';
import { expectation } from './checks.ts';
import { named } from './json-schema.ts';
import type { ActionStep, Destination, Manual, ScenarioStep } from './scenario.ts';
import { about, byKey, bySeat, either, fields, life, listOf, mapped } from './values.ts';
import { optional, orElse, pairsOf, reference, seat, stepName, text } from './values.ts';
import { whole, type Shape } from './values.ts';

const actor = {
  by: optional(about('Who acts: the active player unless given.', seat)),
  answers: optional(about("Answers to this player's next questions.", answers)),
};

const pay = optional(about('Every permanent that is tapped for mana or convoke.', names));

const announced = {
  ...actor,
  targets: optional(about('All of them, in the order of the text.', names)),
  modes: optional(about('Counted from 1.', modes)),
  x: optional(life),
  using: optional(about('Optional and alternative costs, such as kicker.', listOf(text))),
  pay,
};

const ACTIONS: Record<string, Shape<ActionStep>> = {
  play: mapped(fields({ play: about('Plays a land.', text), ...actor }), ({ play, ...rest }) => {
    return { verb: 'play', name: play, ...rest };
  }),
  cast: mapped(
    fields({ cast: about('Casts a spell from any zone that allows it.', text), ...announced }),
    ({ cast, ...rest }) => ({ verb: 'cast', name: cast, ...rest }),
  ),
  activate: mapped(
    fields({
      activate: about('Activates an ability of this object.', reference),
      ability: optional(about('The start of its text, where there are several.', text)),
      ...announced,
    }),
    ({ activate, ...rest }) => ({ verb: 'activate', name: activate, ...rest }),
  ),
  plot: mapped(
    fields({ plot: about('Plots a card.', text), pay, ...actor }),
    ({ plot, ...rest }) => ({ verb: 'plot', name: plot, ...rest }),
  ),
  special: mapped(
    fields({
      special: about('Takes a special action with this card, such as foretell or morph.', text),
      using: optional(about('Which one, where there are several.', listOf(text))),
      x: optional(life),
      pay,
      ...actor,
    }),
    ({ special, ...rest }) => ({ verb: 'special', name: special, ...rest }),
  ),
  attack: mapped(
    fields({ attack: about('Goes on to the attack, and declares these.', attackers), ...actor }),
    ({ attack, ...rest }) => ({ verb: 'attack', pairings: attack, ...rest }),
  ),
  block: mapped(
    fields({
      block: about('Declares these blocks: {Blocker: Attacker}.', pairsOf(text)),
      ...actor,
    }),
    ({ block, ...rest }) => ({ verb: 'block', pairings: block, ...rest }),
  ),
};

const action = byKey(() => ACTIONS);

export const steps: Shape<ScenarioStep[]> = listOf(
  named(
    'step',
    byKey(() => STEPS),
  ),
);

const destination = either<Destination>({
  map: fields({ turn: optional(whole(1)), step: orElse(stepName, 'untap') }),
  other: mapped(stepName, (step) => ({ step })),
});

function manually(title: string, manual: Manual): ScenarioStep {
  return { verb: 'step', title, steps: [], manual };
}

const STEPS: Record<string, Shape<ScenarioStep>> = {
  ...ACTIONS,
  resolve: mapped(
    fields({ resolve: about('all, top, or the name of the top object.', reference), ...actor }),
    ({ resolve, ...rest }) => ({ verb: 'resolve', what: resolve, ...rest }),
  ),
  goto: mapped(
    fields({ goto: about('Everyone passes until this step.', destination), ...actor }),
    ({ goto, ...rest }) => ({ verb: 'goto', destination: goto, ...rest }),
  ),
  answer: mapped(
    fields({ answer: about('Queues answers for each player.', fields(bySeat(answers))) }),
    ({ answer }) => ({ verb: 'answer', queued: answer }),
  ),
  expect: mapped(
    fields({ expect: about('Checks the game.', expectation), ...actor }),
    ({ expect, ...rest }) => ({ verb: 'expect', expectation: expect, ...rest }),
  ),
  illegal: mapped(
    fields({ illegal: about('An action that the rules must refuse now.', action), ...actor }),
    ({ illegal, ...rest }) => ({ verb: 'illegal', action: illegal, ...rest }),
  ),
  step: mapped(
    fields({ step: about('A title. The board is reported after it.', text), do: steps, ...actor }),
    ({ step, do: inner, ...rest }) => ({ verb: 'step', title: step, steps: inner, ...rest }),
  ),
  fork: mapped(
    fields({ fork: about('The title of another line from here.', text), do: steps, ...actor }),
    ({ fork, do: inner, ...rest }) => ({ verb: 'fork', title: fork, steps: inner, ...rest }),
  ),
  byHand: mapped(
    fields({ byHand: about('Moves made as on paper. Each is an assumption.', moves), ...actor }),
    ({ byHand, ...rest }) => ({ ...manually('by hand', { moves: byHand }), ...rest }),
  ),
  choices: mapped(
    fields({ choices: about("Every player's every choice, one word each.", listOf(text)) }),
    ({ choices }) => manually('choices', { choices }),
  ),
};
