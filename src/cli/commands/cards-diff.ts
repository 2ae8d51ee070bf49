import * as v from 'valibot';
import { findChanges, type Digested } from '../../cards/coverage/changes.ts';
import { InputError } from '../../model/errors.ts';
import { compileSelection, type SelectionOptions } from '../card-selection.ts';
import { Exit } from '../exit.ts';
import type { CommandOutput } from '../output.ts';
import { labelOf, readJson, readText } from '../read-text.ts';
import { whole } from '../text.ts';

const MOST_MEGABYTES = 100;

const reportSchema = v.object({
  cards: v.array(v.object({ name: v.string(), digest: v.nullable(v.string()) })),
});

export async function cardsDiff(
  beforePath: string,
  afterPath: string | undefined,
  options: SelectionOptions,
): Promise<CommandOutput> {
  const { imported, cards, set, format, list } = options;
  if (afterPath !== undefined && (imported ?? cards ?? set ?? format ?? list)) {
    const fix = 'Leave out the second report, or the options that choose cards';
    throw new InputError(`Two reports are compared as they are. ${fix}.`);
  }
  const before = await readReport(beforePath);
  const after =
    afterPath === undefined
      ? (await compileSelection(options)).outcomes
      : await readReport(afterPath);
  const changes = findChanges(before, after);
  const { gained, altered, lost, added, removed } = changes;
  const lines = [
    ...gained.map((name) => `gained   ${name}`),
    ...altered.map((name) => `altered  ${name}`),
    ...lost.map((name) => `lost     ${name}`),
    `Gained ${whole(gained.length)}, altered ${whole(altered.length)}, lost ${whole(lost.length)}.`,
  ];
  if (added.length + removed.length > 0) {
    const counts = `${whole(removed.length)} only before, ${whole(added.length)} only after`;
    lines.push(`Cards not compared: ${counts}.`);
  }
  return { exit: Exit.Done, json: changes, lines };
}

async function readReport(path: string): Promise<Digested[]> {
  const file = labelOf(path);
  const report = v.safeParse(reportSchema, readJson(await readText(path, MOST_MEGABYTES), file));
  if (report.success) return report.output.cards;
  const fix = 'Write one with "apnap cards coverage --json"';
  throw new InputError(`${file}: this is not a coverage report. ${fix}.`);
}
