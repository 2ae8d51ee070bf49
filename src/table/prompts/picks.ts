/** Decisions whose options are objects or players. */
import type { Action } from '../../model/decisions.ts';
import type { Instructions } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { drawCard } from '../draw/cards.ts';
import { capitalize, spaced } from '../draw/words.ts';
import type { Choice, Control } from '../scene.ts';
import type { Asking, Question } from './asking.ts';
import { askDivision } from './divisions.ts';
import { labelOf } from './priority.ts';
import { wordVote } from './votes.ts';

/** By the decision's reason. Any other is asked in the words of its effect. */
const TITLES: Partial<Record<string, string>> = {
  discard: 'Choose a card to discard',
  sacrifice: 'Choose what to sacrifice',
  bottom: 'Choose a card to put on the bottom',
  search: 'Search your library',
  blight: 'Choose a creature to blight',
  behold: 'Choose what to behold',
  legend: 'Choose the legend to keep',
  pile: 'Choose the cards of the first pile',
  proliferate: 'Choose what to proliferate',
  alsoBlock: 'Choose what else it blocks',
  assignsNext: 'Choose the next creature with trample to assign its damage',
  band: 'Choose who attacks in a band with it',
  damagePoint: 'Choose where the next point of its combat damage goes',
  protector: 'Choose who protects the battle',
  defender: 'Choose what it attacks',
  enchant: 'Choose what it enchants',
  player: 'Choose a player',
  cast: 'Choose a card to cast',
  enter: 'Choose what to copy',
  reveal: 'Choose what to reveal',
  removeCounters: 'Choose what loses a counter',
  tap: 'Choose what to tap',
  untap: 'Choose what to untap',
  companion: 'Reveal a companion?',
  redirect: 'Choose the new target',
  substitute: 'Choose who decides for the player who has left',
};

/** The title says it all, and the effect's words would mislead. */
const WITHOUT_DETAIL = ['pile', 'companion'];

function choicesOf(asking: Asking): Choice[] {
  return asking.picks.map((action) => asking.choice(action, labelOf(asking, action)));
}

/** Cards that are looked at with the options, but cannot be picked, are shown beside them. */
function pickControl(asking: Asking, choices = choicesOf(asking)): Control {
  const offered = new Set(choices.map(({ card }) => card?.id));
  const groups = asking.view.players.flatMap(({ hand, library }) => [
    hand,
    library.filter(({ depth }, index) => depth === index).map(({ card }) => card),
  ]);
  const others = groups
    .filter(
      (group) => asking.decision.reason !== 'search' && group.some(({ id }) => offered.has(id)),
    )
    .flatMap((group) => group.filter(({ id }) => !offered.has(id)))
    .map((object) => drawCard(object, asking.find));
  return { type: 'pick', choices, others };
}

export function askTarget(asking: Asking): Question {
  const { effects, ref } = asking.decision;
  const written = JSON.stringify(effects);
  const instructions = asking.findInSource((node) => {
    return 'targets' in node && JSON.stringify(node.effects) === written;
  }) as Instructions | undefined;
  const target = instructions?.targets?.find((one) => one.ref === ref);
  const control = pickControl(asking);
  if (instructions === undefined || target === undefined) {
    return { title: 'Choose a target', control, finish: 'Done' };
  }
  const { mode: _mode, if: _condition, divide: _divide, ...alone } = target;
  const title = asking.print({ ability: 'spell', targets: [alone], effects: [] });
  const { targets } = instructions;
  const lines = asking
    .print({ ability: 'spell', targets, effects: instructions.effects })
    .split('\n');
  const modes = lines.filter((line) => line.startsWith('•'));
  const detail = target.mode === undefined ? lines.join(' ') : modes[target.mode]?.slice(2);
  return { title: title.replace(/\.$/, ''), detail, control, finish: 'Done' };
}

function titleOfChoice({ decision: { reason, effects = [] }, picks, view }: Asking): string {
  const isWish = contains(effects, ({ status }) => status === 'outside');
  const isExiled = (action: Action): boolean =>
    view.exile.some(({ id }) => 'object' in action && action.object === id);
  if (isWish)
    return `Choose a card from outside the game${picks.some(isExiled) ? ' or in exile' : ''}`;
  return TITLES[reason] ?? (effects.length > 0 ? 'Make a choice' : capitalize(spaced(reason)));
}

export function askChoice(asking: Asking): Question {
  const { reason, effects = [] } = asking.decision;
  if (reason === 'divide') return askDivision(asking);
  const choices = choicesOf(asking);
  const withCards = choices.map((choice) => {
    const { action } = choice;
    return 'object' in action
      ? { ...choice, card: asking.card(action.object, action.name) }
      : choice;
  });
  if (reason === 'order') {
    const detail = 'The first card ends up highest.';
    return {
      title: 'Put the cards in order',
      detail,
      control: { type: 'order', choices: withCards },
    };
  }
  if (reason === 'scry' || reason === 'surveil') {
    const away = reason === 'scry' ? 'Bottom' : 'Graveyard';
    const title = `${capitalize(reason)} ${choices.length}`;
    return { title, control: { type: 'sift', choices: withCards, away } };
  }
  if (reason === 'openingHand') {
    return {
      title: 'Begin the game with a card on the battlefield?',
      detail: 'Click each one in your hand that you want there.',
      control: pickControl(asking, choices),
      finish: 'Done',
    };
  }
  if (reason === 'vote')
    return {
      ...wordVote(asking, 'Choose what to vote for'),
      control: pickControl(asking, choices),
    };
  return {
    title: titleOfChoice(asking),
    detail:
      effects.length > 0 && !WITHOUT_DETAIL.includes(reason)
        ? asking.printEffects(effects)
        : undefined,
    control: pickControl(asking, choices),
    finish: 'Done',
  };
}

/** The trigger's words are read from the stack of a fork on which it was put there. */
function triggerText(asking: Asking, action: Action): string | undefined {
  const trial = asking.game.fork();
  const { viewer, stack } = asking.view;
  trial.apply(viewer, action);
  while (
    trial.pending?.player === viewer &&
    !['priority', 'trigger'].includes(trial.pending.kind)
  ) {
    trial.apply(viewer, trial.pending.options[0]!);
  }
  const stacked = trial.view(viewer).stack[stack.length];
  const isThatOne = 'name' in action && stacked?.name === action.name;
  return isThatOne ? drawCard(stacked, asking.find).text.join(' ') : undefined;
}

export function askTrigger(asking: Asking): Question {
  const choices = asking.picks.map((action) => {
    const text = triggerText(asking, action);
    const source = 'name' in action && action.name ? `${action.name}: ` : '';
    const label = text ? source + text : labelOf(asking, action);
    return asking.choice(action, label);
  });
  return {
    title: 'Order your triggers',
    detail: 'Choose the one that goes on the stack next. It resolves after the others.',
    control: { type: 'triggers', choices },
  };
}
