/** The names that designers give the fields of a custom card. */
import { distance } from 'fastest-levenshtein';
import { isKeywordName } from '../../oracle/index.ts';
import { bracedMana } from '../custom/symbols.ts';
import { cardError, isRecord } from './fields.ts';

type Fields = Record<string, unknown>;

/** Scryfall's names, and the others for each, in lower case and without anything but letters. */
const SYNONYMS: Record<string, string[]> = {
  name: ['cardname'],
  mana_cost: ['manacost', 'cost', 'mana', 'castingcost'],
  type_line: ['typeline', 'type', 'types', 'cardtype'],
  oracle_text: [
    'oracletext',
    'text',
    'oracle',
    'rules',
    'rulestext',
    'ruletext',
    'cardtext',
    'abilities',
  ],
  power: [],
  toughness: [],
  pt: ['powertoughness'],
  loyalty: [],
  defense: ['defence'],
  colors: ['color', 'colour', 'colours'],
  color_indicator: ['colorindicator'],
  layout: [],
  card_faces: ['cardfaces', 'faces'],
};

const FIELD_OF = new Map(
  Object.entries(SYNONYMS).flatMap(([field, others]) =>
    [field, ...others].map((name) => [name, field] as const),
  ),
);

/** Common in large files, where looking for a near miss in each would be slow. */
const UNREAD_FIELDS = new Set([
  'id',
  'set',
  'rarity',
  'legalities',
  'printings',
  'collector_number',
]);

/** A field with one of these words in its name holds a designer's notes, or a database's. */
const NOTE_WORDS = new Set(
  (
    'flavor flavour note comment remark todo art artist artwork illustration illustrator image design ' +
    'designer author creator created credit source lore quote tag archetype status version watermark ' +
    'frame border set rarity collector lang language release released date identity produced game ' +
    'finish finishes promo legal legality edhrec penny security keyword part related purchase preview ' +
    'reprint ruling id uri url'
  ).split(' '),
);
/** These follow from the cost, so they matter only on a card that has none. */
const OF_THE_COST = /^(cmc|mv|manavalue|convertedmanacost)$/;
/** How rules text starts, or what only it holds. */
const OF_RULES_TEXT =
  /^(when|whenever|at the|as long as|if|target|draw|destroy|exile|create|counter|return|you)\b|[{~]|\bCARDNAME\b|[+-]\d+\/[+-]\d|\b(deals \w+ damage|this (creature|spell|card|permanent)|can't)\b/i;
/** Words in the name of a field that says something about how a card plays. */
const OF_PLAY =
  /cost|mana|text|rule|abilit|effect|trigger|static|mode|chapter|type|power|tough|loyal|colou?r|stats|back|face|attack|health|legendary|snow|artifact|enchantment|counter|enter|tapped|etb/;

/** These would change the card, so they cannot be passed over as a designer's own notes are. */
const BELONGS_IN: Record<string, string> = {
  subtype: 'type',
  subtypes: 'type',
  supertype: 'type',
  supertypes: 'type',
  keyword: 'text',
  ability: 'text',
  effect: 'text',
  effects: 'text',
};

/** The card with Scryfall's names for its fields. A near miss of a name is refused. */
export function withScryfallNames(card: Fields, place: string): Fields {
  const refuse = (problem: string): Error => cardError(place, card, problem);
  const renamed = renameFields(card, refuse);
  if (!Array.isArray(renamed.card_faces)) return renamed;
  const faces = renamed.card_faces.map((face: unknown) =>
    isRecord(face) ? renameFields(face, refuse) : face,
  );
  return { ...renamed, card_faces: faces };
}

function renameFields(fields: Fields, refuse: (problem: string) => Error): Fields {
  const renamed: Fields = {};
  const writtenAs = new Map<string, string>();
  const strangers: string[] = [];
  const manaValues: string[] = [];
  const put = (field: string, key: string, value: unknown): void => {
    const earlier = writtenAs.get(field);
    if (earlier) throw refuse(`"${earlier}" and "${key}" give the same thing. Keep one`);
    writtenAs.set(field, key);
    renamed[field] = value;
  };
  for (const [key, value] of Object.entries(fields)) {
    const field = FIELD_OF.get(lettersOf(key));
    if (field === undefined) {
      if (OF_THE_COST.test(lettersOf(key))) manaValues.push(key);
      else if (!UNREAD_FIELDS.has(key)) strangers.push(key);
    } else if (field !== 'pt') {
      put(field, key, value);
    } else if (value !== null) {
      const parts = typeof value === 'string' ? value.split('/') : [];
      if (parts.length !== 2) throw refuse(`the field "${key}" must be like 2/1`);
      put('power', key, parts[0]);
      put('toughness', key, parts[1]);
    }
  }
  const manaValue = manaValues.find((key) => fields[key]);
  if (manaValue && !('mana_cost' in renamed) && !renamed.card_faces) {
    throw refuse(`it has "${manaValue}" but no cost. Write its mana cost as "cost"`);
  }
  for (const key of strangers) {
    const typed = lettersOf(key);
    const home = homeOf(typed, fields[key], renamed);
    if (home) throw refuse(`there is no field "${key}". Write this as a part of "${home}"`);
    const meant = [...FIELD_OF].find(([name, field]) => !(field in renamed) && isNear(typed, name));
    if (meant) throw refuse(`there is no field "${key}". Write "${meant[0]}"`);
    if (!isNote(key) && mayChangeCard(key, fields[key], renamed)) {
      throw refuse(
        `the field "${key}" is not known, and may be meant to change the card. ` +
          'Write it as "cost", "type", "text" or "pt", or name it "notes" if it is only that',
      );
    }
  }
  return renamed;
}

function isNote(key: string): boolean {
  const words = key.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/);
  return words.some((word) => NOTE_WORDS.has(word.toLowerCase().replace(/(?<!u)s$/, '')));
}

/** By its name or its value, or because it could be the text or the cost that the card lacks. */
function mayChangeCard(key: string, value: unknown, card: Fields): boolean {
  if (value === null || value === '' || value === false) return false;
  if (OF_PLAY.test(lettersOf(key)) || isKeywordName(key.replace(/[_-]/g, ' '))) return true;
  const typed = valuesIn(value);
  if (typed.some((one) => OF_RULES_TEXT.test(one) || isKeywordName(one.toLowerCase()))) return true;
  if (card.card_faces) return false;
  const isMana = typed.length === 1 && bracedMana(typed[0]!) !== undefined;
  const lacksCost = !('mana_cost' in card) && !/\bland\b/i.test(String(card.type_line));
  const lacksText = !('oracle_text' in card) && typed.some((one) => /\p{L}{3}/u.test(one));
  return (lacksCost && isMana) || lacksText;
}

/** The words and numbers of a field, however they are nested. */
function valuesIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [`${value}`];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(valuesIn) : [];
}

function homeOf(typed: string, value: unknown, card: Fields): string | undefined {
  if (typed !== 'keywords') return Object.hasOwn(BELONGS_IN, typed) ? BELONGS_IN[typed] : undefined;
  // Scryfall's own `keywords` only repeats what the text says.
  if (card.card_faces) return undefined;
  const lines = [card.oracle_text].flat().filter((line) => typeof line === 'string');
  const text = lines.join('\n').toLowerCase();
  const isSaid = (word: unknown): boolean =>
    typeof word !== 'string' || text.includes(word.toLowerCase());
  return [value].flat().every(isSaid) ? undefined : 'text';
}

function lettersOf(key: string): string {
  return key.toLowerCase().replace(/[^a-z]/g, '');
}

function isNear(typed: string, name: string): boolean {
  if (name.length < 4 || Math.abs(typed.length - name.length) > 2) return false;
  const swapped = [...typed].sort().join('') === [...name].sort().join('');
  return swapped || distance(typed, name) <= (name.length > 6 ? 2 : 1);
}
