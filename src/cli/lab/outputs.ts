/** The files that a run writes. None may replace a user's own file. */
import { constants, createReadStream } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { identify } from '../../cards/node/write-whole.ts';
import { countCards } from '../../decks/count.ts';
import { MAX_DECK_TEXT, parseDeck } from '../../decks/index.ts';
import { InputError } from '../../model/errors.ts';
import type { LabOptions } from './flags.ts';

export const TUNED_DECK_MARK = '// Tuned by apnap.';

const OUR_CSV = /^(table,deck,item|game,ending,winner),/;

/** By option: how an earlier file of that kind starts, and how such files are named. */
const KINDS = {
  report: { flag: '--report', start: /^<!doctype html>/, extension: /\.html?$/i },
  csv: { flag: '--csv', start: OUR_CSV, extension: /\.csv$/i },
  gamesCsv: { flag: '--games-csv', start: OUR_CSV, extension: /\.csv$/i },
  save: { flag: '--save', start: /^\{"format":"apnap/, extension: /\.json$/i },
  out: { flag: '--out', start: new RegExp(`^${TUNED_DECK_MARK}`), extension: /\.txt$/i },
};

/** Nearly any line of text could be a card, so a few lines do not make a file a deck. */
const FEWEST_CARDS = 7;

/** Refuses before the games are played what would fail after them, or would cost the user a file. */
export async function checkOutputs(options: LabOptions, inputs: readonly string[]): Promise<void> {
  const used = await Promise.all(inputs.map(identify));
  for (const [option, { flag, start, extension }] of Object.entries(KINDS)) {
    const path = options[option as keyof typeof KINDS];
    if (path === undefined) continue;
    const identity = await identify(path);
    if (used.includes(identity)) {
      throw new InputError(`${path}: this command already uses that file. Give another name.`);
    }
    used.push(identity);
    const found = await stat(path).catch(() => undefined);
    if (found?.isDirectory()) throw new InputError(`${path}: it is a folder. Name a file in it.`);
    const folder = found && !found.isFile() ? [] : [`${dirname(identity)}/.`];
    await Promise.all(
      [...folder, ...(found ? [path] : [])].map((one) => access(one, constants.W_OK)),
    ).catch(() => {
      throw new InputError(`${path}: it cannot be written. Check that its folder exists.`);
    });
    if (!found?.isFile() || found.size === 0) continue;
    const earlier = await text(createReadStream(path, { end: MAX_DECK_TEXT })).catch(() => '');
    if (start.test(earlier) || (extension.test(path) && !isDeck(earlier))) continue;
    throw new InputError(
      `${path}: ${flag} would replace this file, which apnap did not write. ` +
        `Put the name of a new file after ${flag}, or delete this one first.`,
    );
  }
}

function isDeck(contents: string): boolean {
  try {
    return countCards(parseDeck(contents).main) >= FEWEST_CARDS;
  } catch {
    return false;
  }
}
