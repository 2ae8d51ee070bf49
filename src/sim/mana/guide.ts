/** What the pilot of a mana test knows of its deck, and how it weighs one set of sources against another. */
import type { CardDefinition } from '../../model/definition/index.ts';
import { commandersIn } from '../../model/definition/outside.ts';
import { contains } from '../../model/definition/walk.ts';
import { parseManaCost } from '../../model/mana.ts';
import type { DeckList } from '../match.ts';
import { costOf, roleOf } from './probes.ts';
import { colorsMadeBy, colorsOfFace, isLand, landFaceOf, speedOf } from './sources.ts';

export interface CardGuide {
  /** The card's full name. */
  readonly name: string;
  readonly isLand: boolean;
  /** For a card that can be played as a land. */
  readonly speed: ReturnType<typeof speedOf> | undefined;
  /** It returns a land to the hand as it enters. */
  readonly bounces: boolean;
  /** The types of mana that it makes or finds, as a mask. */
  readonly makes: number;
  /** Those that it makes itself, once it is on the battlefield. */
  readonly gives: number;
  readonly role: ReturnType<typeof roleOf>;
  readonly cost: number;
  readonly pips: readonly number[];
}

export interface DeckGuide {
  /** By the name of the card, and of each face. */
  readonly cards: ReadonlyMap<string, CardGuide>;
  readonly commanders: readonly string[];
}

function guideOfCard(card: CardDefinition, deck: DeckList): CardGuide {
  const land = landFaceOf(card);
  const triggers = land?.abilities.filter(({ ability }) => ability === 'triggered');
  return {
    name: card.name,
    isLand: isLand(card),
    speed: land && speedOf(land),
    bounces: contains(triggers, ({ effect, to }) => effect === 'move' && to === 'hand'),
    makes: colorsMadeBy(card, deck),
    gives: colorsOfFace(land ?? card.faces[0]),
    role: roleOf(card),
    cost: costOf(card.faces[0]) ?? Infinity,
    pips: parseManaCost(card.faces[0].manaCost ?? '')?.pips ?? [],
  };
}

const guides = new WeakMap<DeckList, DeckGuide>();

export function guideOf(deck: DeckList, commanders: number): DeckGuide {
  if (!guides.has(deck)) {
    const cards = new Map<string, CardGuide>();
    for (const card of new Set(deck)) {
      const guide = guideOfCard(card, deck);
      for (const { name } of [card, ...card.faces]) cards.set(name, guide);
    }
    guides.set(deck, { cards, commanders: commandersIn(deck, commanders).map(({ name }) => name) });
  }
  return guides.get(deck)!;
}

/** The most pips that the sources can pay at once: a matching, grown by augmenting paths. */
function pipsPaid(pips: readonly number[], sources: readonly number[]): number {
  const paying: (number | undefined)[] = [];
  const place = (pip: number, tried: Set<number>): boolean =>
    sources.some((mask, source) => {
      if ((mask & pip) === 0 || tried.has(source)) return false;
      tried.add(source);
      const earlier = paying[source];
      if (earlier !== undefined && !place(earlier, tried)) return false;
      paying[source] = pip;
      return true;
    });
  return pips.filter((pip) => place(pip, new Set())).length;
}

/** A spell that comes late is worth this share of one that comes on its turn. */
const LATE = 0.6;
const RAMP_BONUS = 0.3;
/** For each coloured symbol that could be paid some day. */
const SYMBOL = 0.05;

/** How much it is worth to have these sources of mana on a turn, with these spells waiting. */
export function worthOf(
  sources: readonly number[],
  waiting: readonly CardGuide[],
  turn: number,
): number {
  let worth = 0;
  for (const { cost, pips, role } of waiting) {
    const paid = pipsPaid(pips, sources);
    if (cost > sources.length || paid < pips.length) worth += SYMBOL * paid;
    else worth += (cost >= turn ? 1 : LATE) + (role === 'ramp' ? RAMP_BONUS : 0);
  }
  return worth;
}
