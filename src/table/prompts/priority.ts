/** What a player with priority can do. */
import type { Action } from '../../model/decisions.ts';
import type { Ability } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { capitalize, nameOr, spaced } from '../draw/words.ts';
import type { Choice } from '../scene.ts';
import type { Asking, Question } from './asking.ts';
import { previewPayment } from './payment.ts';

/** What passing leads to, in the player's own turn with an empty stack. */
const NEXT: Partial<Record<string, string>> = {
  main1: 'To combat',
  beginCombat: 'To attackers',
  declareAttackers: 'To blockers',
  declareBlockers: 'To damage',
  firstStrikeDamage: 'To regular damage',
  main2: 'End turn',
};

/** The parts of a way to cast that the card's name already tells, or that no player would. */
const UNSAID = ['normal', 'front', 'back', 'left', 'right', 'inset', 'once', ''];

function abilityOf(asking: Asking, action: Action & { type: 'activate' }): Ability | undefined {
  return asking.object(action.object)?.abilities[action.ability];
}

/** A basic land type's ability is in no list (CR 305.6). */
export function onlyMakesMana(asking: Asking, action: Action): boolean {
  if (action.type !== 'activate') return false;
  const ability = abilityOf(asking, action);
  if (ability === undefined) return true;
  if (ability.ability !== 'activated' || ability.targets?.length) return false;
  return contains(ability.effects, ({ effect }) => effect === 'addMana');
}

function specialLabel(asking: Asking, { object, name, way }: Action & { type: 'special' }): string {
  const permanent = asking.object(object);
  const door = permanent?.faces.find(({ part }) => way === `unlock ${part}`);
  if (door !== undefined) return `Unlock ${door.name} ${door.manaCost}`;
  if (way === 'companion') return `Pay {3} to put ${name} into your hand`;
  if (permanent?.faceDown) return `Turn it face up (${way})`;
  return `${capitalize(spaced(way))}: ${nameOr(name)}`;
}

/** Every kind of action has words, whichever decision offers it. */
export function labelOf(asking: Asking, action: Action): string {
  switch (action.type) {
    case 'play':
    case 'cast': {
      const way = spaced(action.way)
        .split(/,? /)
        .filter((word) => !UNSAID.includes(word))
        .join(' ');
      return `${capitalize(action.type)} ${action.name}${way && ` (${way})`}`;
    }
    case 'plot':
      return `Plot ${action.name}`;
    case 'special':
      return specialLabel(asking, action);
    case 'activate': {
      const ability = abilityOf(asking, action);
      return ability ? asking.print(ability, action) : `Tap ${action.name} for mana`;
    }
    case 'object':
      return capitalize(nameOr(action.name));
    case 'player':
      return asking.names[action.player]!;
    case 'number':
      return String(action.value);
    case 'option':
      return capitalize(action.value);
    case 'ability':
      return `${capitalize(nameOr(action.name))} (${spaced(action.label)})`;
    case 'pass':
    case 'concede':
    case 'cancel':
    case 'keep':
    case 'mulligan':
    case 'yes':
    case 'no':
    case 'done':
      return capitalize(action.type);
  }
}

export function askPriority(asking: Asking): Question {
  const { view, names } = asking;
  const plays = asking.picks.map((action): Choice => {
    // A module's action need not be of any object, and then has a button of its own.
    if (action.type === 'special' && action.name === '' && !asking.object(action.object))
      return { action, label: capitalize(action.way) };
    const pays = action.type === 'play' ? [] : previewPayment(asking.game, action);
    const isPlainMana = action.type === 'activate' && abilityOf(asking, action) === undefined;
    return { pays, isPlainMana, ...asking.choice(action, labelOf(asking, action)) };
  });
  const control = { type: 'priority' as const, plays, loops: [] };
  const top = view.stack.at(-1);
  if (top !== undefined) {
    const what = top.kind === 'ability' ? `${top.name || 'An'} ability` : nameOr(top.name);
    const title = top.kind === 'ability' && top.name ? `${top.name}'s ability` : what;
    return {
      title: capitalize(title),
      detail: 'Respond, or let it resolve.',
      control,
      finish: 'Resolve',
    };
  }
  const detail = plays.length > 0 ? 'Play a lit card, or go on.' : 'You have nothing to play.';
  if (view.step === 'firstStrikeDamage') {
    return { title: 'First-strike damage is dealt', detail, control, finish: NEXT[view.step] };
  }
  if (view.active === view.viewer) {
    const title = view.step === 'declareBlockers' ? 'Blocks are declared' : 'Your turn';
    return { title, detail, control, finish: NEXT[view.step] ?? 'Pass' };
  }
  const isAttack = view.battlefield.some(({ attacking }) => attacking !== null);
  const title = `${names[view.active]}${isAttack ? ' attacks' : "'s turn"}`;
  return { title, detail, control, finish: 'Pass' };
}
