import type { HeadingLine, Section } from './line.ts';

const SECTIONS: [RegExp, Section][] = [
  [/^(deck( ?list)?|main( ?(deck|board))?|md)$/i, 'main'],
  [/^(side( ?(deck|board))?|sb)$/i, 'sideboard'],
  [/^(commanders?|commander\(s\)|command zone|cmdr)$/i, 'commanders'],
  [/^companions?$/i, 'companion'],
  [/^(maybe ?board|considering|tokens (&|and) extras)$/i, 'outside'],
];

const GROUP_WORDS = [
  ...['creatures?', 'lands?', 'instants?', 'sorcery', 'sorceries', 'artifacts?', 'battles?'],
  ...['enchantments?', 'planeswalkers?', 'spells?', 'permanents?', 'others?', 'basics?'],
  ...['non-?(creature|land|basic)s?', 'ramp', 'removal', 'interaction', 'mana ?base'],
  ...['(card )?draw', '\\d+[- ]drops?'],
].join('|');

/** Such as "Lands", "Other Spells" or "Instants and Sorceries". */
const GROUP = new RegExp(`^(${GROUP_WORDS})(( | ?[&/+,] ?| and )(${GROUP_WORDS})){0,3}\\.?$`, 'i');

export function sectionNamed(words: string): Section | undefined {
  return SECTIONS.find(([pattern]) => pattern.test(words))?.[1];
}

/** Reads a line made of a heading's words, with any count and decoration around them. */
export function readHeading(text: string, line: number): HeadingLine | undefined {
  const plain = text.replace(/^[\s=*_~[-]+|[\s=*_~\]:;,-]+$/g, '');
  const uncounted = plain.replace(/[\s:–—-]*[([]?\d+( cards?)?\)?$/i, '');
  const words = GROUP.test(uncounted) ? uncounted : uncounted.replace(/^\d+ /, '');
  const section = sectionNamed(words.replace(/ cards$/i, ''));
  if (!section && !GROUP.test(words)) return undefined;
  return { kind: 'heading', line, text, section, countFirst: words !== uncounted };
}
