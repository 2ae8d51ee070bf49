/** What a way to play a card means: which face, in what guise, and for what cost. */
import type { Guise } from '../../../model/definition/index.ts';
import type { ObjectView } from '../../../model/view.ts';
import { turnedDown, withFace } from './faces.ts';
import { profileOf } from './profile.ts';

export interface WayToPlay {
  /** The card as it will be played. */
  readonly card: ObjectView;
  readonly label: string;
  readonly mana: string;

  readonly guise?: Guise;
}

/** `name` is an action's `way`: a label, then perhaps a face's part and other terms. */
export function readWay(object: ObjectView, name: string): WayToPlay {
  if (name === 'normal' && !object.faceDown)
    return { card: object, label: name, mana: object.manaCost };
  const [label = name, ...terms] = name.split(', ');
  const face = object.faces.find(({ part }) => part === 'front' || terms.includes(part));
  const card = face ? withFace(object, face) : object;
  if (label === 'free' || label === 'plot') return { card, label, mana: '' };
  const alternative = profileOf(card).alternatives.find((one) => one.label === label);
  if (alternative === undefined) return { card, label, mana: card.manaCost };
  const { cost, guise, plusManaCost } = alternative;
  const mana = (plusManaCost ? card.manaCost : '') + (cost.mana ?? '');
  return { card: inGuise(card, guise), label, mana, guise };
}

function inGuise(card: ObjectView, guise: Guise | undefined): ObjectView {
  if (guise === 'faceDown' || guise === 'disguised') return turnedDown(card);
  if (guise === 'transformed' && card.faces[0]) return withFace(card, card.faces[0]);
  return typeof guise === 'object' ? { ...card, ...guise } : card;
}
