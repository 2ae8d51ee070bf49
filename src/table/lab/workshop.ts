/** Compiles a card as it is typed, and lays out a game in which to try it. */
import { stringify } from 'yaml';
import { nameKey, parseCardRecords, type CardPool } from '../../cards/index.ts';
import type { OracleCard, Unread } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { BASIC_LAND_TYPES } from '../../model/subtypes.ts';
import { printCard } from '../../oracle/index.ts';
import type { Source } from '../../proof/source.ts';
import { drawDefinition } from '../draw/cards.ts';
import type { Face } from '../scene.ts';

/** A card as it is typed. Browsers store these. */
export interface Draft {
  name: string;
  cost: string;
  type: string;
  text: string;
  /** Power and toughness, loyalty or defense. */
  corner: string;
}

export interface Reading {
  /** As far as it could be read. */
  face: Face | null;
  /** What the engine will do, in its own English, if it read every word. */
  english: string | null;
  /** What is wrong with a field. */
  problem: string | null;
  unread: Unread[];
}

const SPARRING_PARTNERS = ['Grizzly Bears', 'Hill Giant', 'Wind Drake', 'Ornithopter'];

const SIZES = [
  { kind: /\bplaneswalker\b/i, need: 'a planeswalker needs its loyalty, such as 4' },
  { kind: /\bbattle\b/i, need: 'a battle needs its defense, such as 5' },
  { kind: /\bcreature\b/i, need: 'a creature needs its power and toughness, such as 2/1' },
];

/** In the form of docs/custom-cards.md. */
function recordOf({ name, cost, type, text, corner }: Draft): Record<string, string> {
  const noun = /planeswalker/i.test(type) ? 'loyalty' : /battle/i.test(type) ? 'defense' : 'pt';
  const fields = Object.entries({ name, cost, type, [noun]: corner, text });
  return Object.fromEntries(fields.filter(([, value]) => value.trim() !== ''));
}

function parseDraft(draft: Draft): OracleCard {
  return parseCardRecords([recordOf(draft)], () => 'This card')[0]!;
}

/** `undefined` if a field is at fault. The workshop says which. */
export function cardOf(draft: Draft): OracleCard | undefined {
  try {
    return parseDraft(draft);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

/** The cards that can be played. Of those that share a name, that is the last. */
export function finishedCards(drafts: readonly Draft[], pool: CardPool): Map<Draft, OracleCard> {
  const parsed = drafts.flatMap((draft) => {
    const card = cardOf(draft);
    return card ? [[draft, card] as const] : [];
  });
  // One card may make a token that is named after another.
  const withAll = pool.with(parsed.map(([, card]) => card));
  const finished = parsed.filter(([, card]) => withAll.with([card]).find(card.name)!.supported);
  const byName = new Map(finished.map((pair) => [nameKey(pair[1].name), pair]));
  return new Map(byName.values());
}

export interface CardFile {
  text: string;
  /** The cards that are in it only as comments, each with the reason. */
  leftOut: string[];
}

/** A file for `--cards`. The cards that it would refuse are kept in it as comments. */
export function printDrafts(drafts: readonly Draft[], pool: CardPool): CardFile {
  const finished = finishedCards(drafts, pool);
  if (finished.size === 0) {
    throw new InputError('No card is finished yet, so the file would have none. Finish one first.');
  }
  const leftOut: string[] = [];
  const entries = drafts.map((draft) => {
    const entry = stringify([recordOf(draft)]);
    if (finished.has(draft)) return entry;
    const isWhole = finishedCards([draft], pool).size > 0;
    const reason = isWhole ? 'a later card has its name' : 'it is not finished';
    leftOut.push(`${draft.name.trim() || 'A card with no name'} (${reason})`);
    return `# Left out, since ${reason}:\n${entry.replace(/^(?=.)/gm, '# ')}`;
  });
  return { text: entries.join(''), leftOut };
}

/** The compiler reports these as words that it could not read. */
function checkFields({ cost, type, corner }: Draft, unread: readonly Unread[]): void {
  if (unread.some(({ reason }) => reason.startsWith('these mana symbols'))) {
    throw new InputError(
      `Cost: "${cost.trim()}" is not a mana cost that can be played. ` +
        'Use a number and the letters W, U, B, R, G, C and X, as in 2RR or {X}{G/U}.',
    );
  }
  const need = SIZES.find(({ kind }) => kind.test(type))?.need;
  if (need !== undefined && corner.trim() === '') throw new InputError(`Size: ${need}.`);
}

export function readDraft(draft: Draft, pool: CardPool): Reading {
  try {
    const card = parseDraft(draft);
    const compiled = pool.with([card]).find(card.name)!;
    if (compiled.supported) {
      const { definition } = compiled;
      const face = drawDefinition(definition)[0]!;
      return { face, english: printCard(definition), problem: null, unread: [] };
    }
    checkFields(draft, compiled.unread);
    const blank = pool.with([{ ...card, oracle_text: '' }]).find(card.name)!;
    const frame = blank.supported ? drawDefinition(blank.definition)[0]! : null;
    const face = frame && { ...frame, text: draft.text.split('\n') };
    return { face, english: null, problem: null, unread: compiled.unread };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { face: null, english: null, problem: error.message, unread: [] };
  }
}

/** Two copies in hand, mana of every colour, and things to aim at in each zone. */
export function testBench(name: string): Source {
  const lands = BASIC_LAND_TYPES.map((card) => ({ card, count: 3 }));
  const deck = ['Shock', 'Forest', 'Giant Growth', 'Mountain', ...SPARRING_PARTNERS];
  const library = [...deck, ...deck, ...deck, ...deck];
  const setup = {
    A: {
      hand: [{ card: name, count: 2 }, 'Shock', 'Giant Growth'],
      battlefield: [...lands, 'Llanowar Elves', 'Savannah Lions'],
      graveyard: ['Hill Giant', 'Divination'],
      library,
    },
    B: {
      hand: ['Grizzly Bears', 'Shock', 'Forest'],
      battlefield: ['2 Forest', '2 Mountain', 'Glorious Anthem', ...SPARRING_PARTNERS],
      graveyard: ['Grizzly Bears'],
      library,
    },
  };
  return { name, read: () => ({ name, setup }), lineOf: () => 1 };
}
