/** Decisions whose options are words or numbers. */
import type { Action } from '../../model/decisions.ts';
import type { AdditionalCost, Cost, Instructions } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';
import { wordsOfAlternatives } from '../../rules/effects/flow.ts';
import { drawCard } from '../draw/cards.ts';
import { capitalize, counted, either, nameOr, spaced } from '../draw/words.ts';
import type { Choice } from '../scene.ts';
import type { Asking, Question } from './asking.ts';
import { askingOnStack } from './payment.ts';
import { labelOf } from './priority.ts';
import { wordVote } from './votes.ts';

const MOST_BUTTONS = 8;

const CONFIRMATIONS: Partial<Record<string, string>> = {
  unblocked: 'Assign its damage as though it were not blocked?',
  untap: 'Untap it?',
  replace: 'Apply its replacement effect?',
  vote: 'Vote an additional time?',
  'stop flipping': 'Stop flipping, and keep your wins?',
  commandZone: 'Put your commander into the command zone?',
};

const OPTION_TITLES: Partial<Record<string, string>> = {
  mutate: 'Put it on top of the creature, or underneath?',
  order: 'Choose the next card to put there',
  color: 'Choose a colour',
  counter: 'Choose a kind of counter',
  oneOf: 'Choose one',
  room: 'Choose the next room',
  coin: 'Choose which flip to keep',
  face: 'Choose what to cast',
  symbols: 'Choose how to pay',
};

const COLOR_SYMBOLS: Partial<Record<string, string>> = {
  white: '{W}',
  blue: '{U}',
  black: '{B}',
  red: '{R}',
  green: '{G}',
  colorless: '{C}',
};

function buttons(asking: Asking, label: (action: Action) => string | undefined): Choice[] {
  return asking.picks.map((action) => ({
    action,
    label: label(action) ?? labelOf(asking, action),
  }));
}

export function askMulligan({ view, find, decision }: Asking): Question {
  const { hand, mulligans } = view.players[view.viewer]!;
  // CR 103.5c: with more than two players, the first mulligan is free.
  const owed = decision.kind === 'mulligan' ? 0 : mulligans - (view.players.length > 2 ? 1 : 0);
  const sentences = [
    view.active === view.viewer ? 'You play first.' : 'You do not play first.',
    mulligans > 0 && `Mulligans so far: ${mulligans}.`,
    owed > 0 && `If you keep it, you put ${counted(owed, 'card')} on the bottom.`,
  ];
  return {
    title: 'Keep this hand?',
    detail: sentences.filter(Boolean).join(' '),
    control: { type: 'mulligan', hand: hand.map((card) => drawCard(card, find)) },
  };
}

function wordConfirmation(asking: Asking): Pick<Question, 'title' | 'detail'> {
  const { reason, effects } = asking.decision;
  if (!effects) return { title: CONFIRMATIONS[reason] ?? `${capitalize(spaced(reason))}?` };
  const text = asking.printEffects(effects);
  // Only this part of the search may be declined.
  if (reason === 'searchLibrary') return { title: 'Search your library too?', detail: text };
  return { title: text.replace(/\.?$/, '?') };
}

/** Online, the first draw of a turn waits for its player, so that a wait tells nothing of miracle. */
function showFirstDraw(asking: Asking): Question {
  return {
    title: `You draw ${asking.sourceName}`,
    control: { type: 'buttons', choices: [] },
    finish: 'Go on',
  };
}

export function askConfirmation(asking: Asking): Question {
  if (asking.decision.reason === 'firstDraw') return showFirstDraw(asking);
  return {
    ...wordConfirmation(asking),
    control: { type: 'buttons', choices: buttons(asking, () => undefined).reverse() },
  };
}

export function askMode(asking: Asking): Question {
  const effects = [...asking.decision.effects!];
  const written = JSON.stringify(effects[0]);
  const whole = asking.findInSource(({ effects: own, targets }) => {
    return targets !== undefined && Array.isArray(own) && JSON.stringify(own).includes(written);
  }) as Instructions | undefined;
  const targets = whole?.targets?.filter(({ mode }) => mode !== undefined);
  const [opening, ...lines] = asking.print({ ability: 'spell', targets, effects }).split('\n');
  const modes = lines.filter((line) => line.startsWith('•')).map((line) => line.slice(2));
  const choices = buttons(asking, (action) => {
    return action.type === 'number' ? modes[action.value - 1] : undefined;
  });
  return {
    title: opening!.replace(/ —$/, ''),
    control: { type: 'buttons', choices },
    finish: 'No more',
  };
}

export function askNumber({ decision }: Asking): Question {
  const { reason, options, subject } = decision;
  const values = options.flatMap((option) => (option.type === 'number' ? [option.value] : []));
  return {
    title: reason === 'x' ? 'Choose X' : `How many${subject ? ` ${reason} counters` : ''}?`,
    detail: subject && `For ${nameOr(subject.name)}.`,
    control: { type: 'number', values },
    finish: 'None',
  };
}

function printCost(asking: Asking, cost: Cost): string {
  const text = asking.print({ ability: 'additionalCost', options: [cost] });
  return text.replace(/^.*?, /, '').replace(/\.$/, '');
}

/** CR 702.47a: the cards are in the hand, and are picked one at a time. */
function askSplice(asking: Asking): Question {
  const choices = asking.picks
    .filter((action) => action.type === 'ability')
    .map((action) => {
      let label = action.name;
      walk(asking.object(action.object)?.abilities, ({ splice, options }) => {
        if (splice) label = `${action.name}: ${printCost(asking, (options as Cost[])[0]!)}`;
      });
      return { action, label };
    });
  return {
    title: `Splice a card onto ${asking.sourceName}?`,
    control: { type: 'buttons', choices },
    finish: 'Done',
  };
}

export function askCost(asking: Asking): Question {
  const { reason, options } = asking.decision;
  if (reason === 'splice') return askSplice(asking);
  const ability = asking.findInSource(({ ability, label = 'additional' }) => {
    return ability === 'additionalCost' && label === reason;
  }) as AdditionalCost | undefined;
  const keyword = asking.findInSource((node) => node.keyword === reason && 'cost' in node);
  const choices = buttons(asking, (action) => {
    if (action.type !== 'ability') return undefined;
    const cost =
      ability?.options[action.index - Number(ability.optional === true)] ?? keyword?.cost;
    return capitalize(cost === undefined ? spaced(action.label) : printCost(asking, cost as Cost));
  });
  const what =
    reason === 'additional'
      ? 'an additional cost'
      : `the ${spaced(reason).replace(/ \d+$/, '')} cost`;
  const title = options[0]!.type === 'done' ? `Pay ${what}?` : `Choose ${what}`;
  return { title, control: { type: 'buttons', choices }, finish: 'Do not pay it' };
}

export function askReplacement(asking: Asking): Question {
  const choices = buttons(asking, (action) => ('name' in action && action.name) || undefined);
  return {
    title: 'Which replacement effect applies first?',
    control: { type: 'buttons', choices },
  };
}

/** CR 201.4. The first option stands for the name of a card that is not in the game. */
function askName({ picks }: Asking): Question {
  const [unlisted, ...seen] = picks.filter((action) => action.type === 'option');
  const choices = [
    ...seen.map((action) => ({ action, label: action.value })),
    { action: unlisted!, label: 'A card that is not in this game' },
  ];
  return {
    title: 'Choose a card name',
    detail: 'Type the whole name of any card, or pick one that you have seen.',
    control: { type: 'name', choices },
  };
}

/** Words such as `red` and `white or blue (snow)`, with the symbols of their colours before them. */
function withManaSymbols(words: string): string | undefined {
  const colors = words.replace(/ \(.*/, '').split(' or ');
  if (!colors.every((color) => Object.hasOwn(COLOR_SYMBOLS, color))) return undefined;
  const symbols = colors.map((color) => COLOR_SYMBOLS[color]).join('');
  return `${symbols} ${capitalize(words.replace('colorless', 'colourless'))}`;
}

function titleOfOption(asking: Asking): string {
  const { reason, options } = asking.decision;
  if (reason === 'spend') {
    // Mana in the pool is offered in words, and what a spell such as one with converge sees in symbols.
    const isOfPool = options.every((one) => one.type === 'option' && withManaSymbols(one.value));
    return isOfPool ? 'Choose the mana to spend next' : 'Choose the colours to spend';
  }
  if (reason === 'addMana') {
    const isLeftOver = askingOnStack(asking) !== undefined && asking.undecidedMana.length > 0;
    return isLeftOver ? 'Choose the mana that is left over' : 'Choose the mana to add';
  }
  return OPTION_TITLES[reason] ?? `Choose a ${spaced(reason)}`;
}

function askVote(asking: Asking): Question {
  const words = asking.picks.flatMap((action) => (action.type === 'option' ? action.value : []));
  return {
    ...wordVote(asking, `Vote for ${either(words)}`),
    control: { type: 'buttons', choices: buttons(asking, () => undefined) },
  };
}

export function askOption(asking: Asking): Question {
  const { anyName, reason, effects = [] } = asking.decision;
  if (anyName) return askName(asking);
  if (reason === 'vote') return askVote(asking);
  const [effect] = effects;
  const choices = buttons(asking, (action) => {
    if (action.type !== 'option') return undefined;
    const { value } = action;
    if (effect?.effect !== 'oneOf') return withManaSymbols(value);
    const alternative = effect.options[wordsOfAlternatives(effect.options).indexOf(value)];
    return alternative && asking.printEffects(alternative);
  });
  return {
    title: titleOfOption(asking),
    control: { type: choices.length > MOST_BUTTONS ? 'list' : 'buttons', choices },
  };
}
