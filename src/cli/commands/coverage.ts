import { gapOf, marked, ranOut, rankGaps, type Gap } from '../../cards/coverage/gaps.ts';
import type { CompileOutcome } from '../../cards/coverage/outcome.ts';
import type { Unread } from '../../model/definition/index.ts';
import { compileSelection, type SelectionOptions } from '../card-selection.ts';
import { Exit } from '../exit.ts';
import type { CommandOutput } from '../output.ts';
import { counted, percent, table, whole } from '../text.ts';

export interface CoverageOptions extends SelectionOptions {
  readonly gaps: number;
  readonly words: number;
  readonly unread?: string | true;
}

interface Share {
  total: number;
  supported: number;
}

const EXAMPLE_BEFORE = 45;
const EXAMPLE_AFTER = 45;

export async function coverage(options: CoverageOptions): Promise<CommandOutput> {
  const selection = await compileSelection(options);
  const { outcomes, unknown } = selection;
  const refused = outcomes.filter(({ digest }) => digest === null);
  const missing = new Set([...unknown, ...refused.map(({ name }) => name)]);
  const groups = selection.groups.map(({ title, names }) => {
    const supported = names.filter((name) => !missing.has(name)).length;
    return { name: title, total: names.length, supported };
  });
  const total = outcomes.length + unknown.length;
  const supported = total - missing.size;
  const reworded = outcomes.filter((outcome) => outcome.reworded).length;
  const gaps = rankGaps(refused, options.words);

  const sections = [
    options.unread ? unreadLines(refused, options) : gapLines(gaps, options.gaps),
    unknown.map((name) => `Unknown card: ${name}`),
    groups.length > 1 ? groupLines(groups) : [],
    [
      ...(reworded > 0
        ? [
            `From the printed text alone: ${whole(supported - reworded)}. With a rewording: ${whole(reworded)}.`,
          ]
        : []),
      `Supported: ${whole(supported)} of ${counted(total, 'card')} (${shareOf({ total, supported })}).`,
    ],
  ];
  const lines = sections.filter((section) => section.length > 0).flatMap((one) => ['', ...one]);
  const json = { total, supported, reworded, groups, unknown, gaps, cards: outcomes.map(cardJson) };
  return { exit: Exit.Done, json, lines: lines.slice(1) };
}

function cardJson({ name, digest, unread, reworded }: CompileOutcome): unknown {
  const pieces = unread.map(({ words, reason }) => words || reason);
  return { name, supported: digest !== null, reworded, unread: pieces, digest };
}

/** Rounded down, so that 100% means every card. */
function shareOf({ total, supported }: Share): string {
  return percent(Math.floor((1000 * supported) / total) / 1000);
}

function groupLines(groups: (Share & { name: string })[]): string[] {
  const rows = groups.map((group) => {
    return [group.name, whole(group.supported), whole(group.total), shareOf(group)];
  });
  return table([['List', 'Supported', 'Cards', 'Share'], ...rows], 1);
}

function gapLines(gaps: Gap[], most: number): string[] {
  const shown = gaps.slice(0, most);
  if (shown.length === 0) return [];
  const row = (alone: string, cards: string, text: string): string =>
    `${alone.padStart(5)}  ${cards.padStart(6)}  ${text}`;
  return [
    row('Alone', 'In all', 'Gap, and an example'),
    ...shown.map(({ name, alone, cards, example }) => {
      return row(whole(alone.length), whole(cards), `${name.padEnd(24)}  ${excerpt(example)}`);
    }),
    `${whole(shown.length)} of ${counted(gaps.length, 'gap')}, by the cards that each alone blocks. ` +
      'Add --gaps N for more, or --unread for the cards.',
  ];
}

function excerpt(example: string): string {
  const mark = example.indexOf('▸');
  const start = Math.max(0, mark - EXAMPLE_BEFORE);
  const end = mark + EXAMPLE_AFTER;
  return `${start > 0 ? '…' : ''}${example.slice(start, end)}${end < example.length ? '…' : ''}`;
}

function unreadLines(
  refused: CompileOutcome[],
  { unread: text, words }: CoverageOptions,
): string[] {
  const wanted = typeof text === 'string' ? text.toLowerCase() : '';
  return refused
    .filter(({ name, unread }) =>
      unread.some((piece) => gapOf(name, piece, words).toLowerCase().includes(wanted)),
    )
    .flatMap(({ name, unread }) => [
      name,
      ...unread.map((piece) => `  ${marked(piece)}${remark(piece)}`),
    ]);
}

function remark(piece: Unread): string {
  return ranOut(piece.reason) ? '' : `  [${piece.reason}]`;
}
