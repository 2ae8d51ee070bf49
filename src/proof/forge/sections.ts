/** Splits one of Forge's puzzle files into its keys and values. */
import { InputError } from '../../model/errors.ts';
import { MOST_PUZZLE_KILOBYTES } from '../limits.ts';

export interface Field {
  /** In lower case, with `p0` for `human`, `p1` for `ai` and `battlefield` for `play`. */
  readonly key: string;
  readonly value: string;
  readonly line: number;
}

export interface Sections {
  readonly metadata: ReadonlyMap<string, Field>;
  readonly state: ReadonlyMap<string, Field>;
  /** The last line that is not empty. */
  readonly lastLine: string;
  /** What follows the last line break. */
  readonly unendedLine: string;
}

const SEPARATORS = { metadata: ':', state: '=' };

function usualSpelling(key: string): string {
  return key
    .replace(/^human(?!control$)/, 'p0')
    .replace(/^ai/, 'p1')
    .replace(/^(p\d)play$/, '$1battlefield');
}

export function parseSections(text: string, file: string): Sections {
  if (text.length > MOST_PUZZLE_KILOBYTES * 1000)
    throw new InputError(
      `${file}: a puzzle file is limited to ${MOST_PUZZLE_KILOBYTES} kB. Check the path.`,
    );
  if (text.includes('\0'))
    throw new InputError(`${file}: this is not UTF-8 text. Save it as UTF-8.`);
  const sections = { metadata: new Map<string, Field>(), state: new Map<string, Field>() };
  let section = '';
  const lines = text.split(/\r\n?|\n/).map((line) => line.replaceAll('\u00a0', ' ').trim());
  lines.forEach((line, index) => {
    if (/^\[\w+\]$/.test(line)) section = line.slice(1, -1).toLowerCase();
    if ((section !== 'metadata' && section !== 'state') || line.startsWith('#')) return;
    const split = line.indexOf(SEPARATORS[section]);
    if (split < 0) return;
    const key = usualSpelling(line.slice(0, split).trim().toLowerCase());
    const value = line.slice(split + 1).trim();
    // As in Forge, a repeated key keeps its last value.
    sections[section].set(key, { key, value, line: index + 1 });
  });
  if (sections.state.size === 0) {
    throw new InputError(
      `${file}: there is no position in it. That stands under the line [state].`,
    );
  }
  return { ...sections, lastLine: lines.findLast(Boolean)!, unendedLine: lines.at(-1)! };
}
