import type { HeadingLine, Section } from './line.ts';

const SECTIONS: [RegExp, Section][] = [
  [/^(deck( ?list)?|main( ?(deck|board))?|md)$/i, 'main'],
  [/^(side( ?(deck|board))?|sb)$/i, 'sideboard'],
  [/^(commanders?|commander\(s\)|command zone|cmdr)$/i, 'commanders'],
  [/^companions?$/i, 'companion'],
  [/^(maybe ?board|considering|tokens (&|and) extras)$/i, 'outside'],
];

/** As Arena writes them in French, German, Spanish, Italian, Portuguese, Russian, Japanese, Korean and Chinese. */
const IN_OTHER_LANGUAGES: [string, Section][] = [
  ['mazo mazzo baralho колода デッキ 덱 套牌', 'main'],
  [
    'réserve reserve banquillo reserva riserva резерв сайдборд サイドボード 사이드보드 备牌 備牌',
    'sideboard',
  ],
  ['commandant kommandeur comandante командир 統率者 커맨더 사령관 指挥官 指揮官', 'commanders'],
  ['compagnon gefährte compañero compagno companheiro спутник 相棒 단짝 行侣 行侶', 'companion'],
];

const TRANSLATED = new Map(
  IN_OTHER_LANGUAGES.flatMap(([words, section]) => words.split(' ').map((word) => [word, section])),
);

const GROUP_WORDS = [
  ...['creatures?', 'lands?', 'instants?', 'sorcery', 'sorceries', 'artifacts?', 'battles?'],
  ...['enchantments?', 'planeswalkers?', 'spells?', 'permanents?', 'others?', 'basics?'],
  ...['non-?(creature|land|basic)s?', 'ramp', 'removal', 'interaction', 'mana ?base'],
  ...['(card )?draw', '\\d+[- ]drops?'],
].join('|');

/** Such as "Lands", "Other Spells" or "Instants and Sorceries". */
const GROUP = new RegExp(`^(${GROUP_WORDS})(( | ?[&/+,] ?| and )(${GROUP_WORDS})){0,3}\\.?$`, 'i');

export function sectionNamed(words: string): Section | undefined {
  const section = SECTIONS.find(([pattern]) => pattern.test(words))?.[1];
  return section ?? TRANSLATED.get(words.normalize().toLowerCase());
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
