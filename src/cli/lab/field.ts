/** Turns `--against` into deck files and shares: `DECK`, `DECK=SHARE`, a folder, or a table of shares. */
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { explainFileError } from '../../cards/node/file-errors.ts';
import { findHeader } from '../../decks/csv.ts';
import { MAX_DECK_TEXT } from '../../decks/index.ts';
import { InputError } from '../../model/errors.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { parseShare, parseShareTable, type ShareRow } from '../../sim/field/share-table.ts';
import { isNameOf } from '../../sim/matches/plan-file.ts';
import { printError } from '../output.ts';
import { readText } from '../read-text.ts';

export interface FieldFiles {
  readonly paths: string[];
  /** They add up to 1. */
  readonly shares: number[];
  /** The tables that the shares came from. */
  readonly tables: string[];
}

const DECK_FILE = /^[^.].*\.(txt|dec|dek|dck|cod|mwdeck|csv|tsv)$/i;
const TABLE_FILE = /\.[ct]sv$/i;
const USUAL_TABLE = 4;

function total(shares: readonly number[]): number {
  return shares.reduce((sum, share) => sum + share, 0);
}

function normalised(shares: readonly number[]): number[] {
  return shares.map((share) => share / total(shares));
}

/** How many play in a game against a field of this many decks. */
export function seatsFor(opponents: number, isAtTable: boolean, ruleset?: Ruleset): number {
  const { min = 2, max = USUAL_TABLE } = ruleset?.players ?? {};
  const seats = Math.max(min, isAtTable ? Math.min(USUAL_TABLE, max, opponents + 1) : 2);
  if (seats <= opponents + 1) return seats;
  throw new InputError(`These rules seat ${seats} players. Give ${seats - 1} or more opponents.`);
}

export async function readField(words: readonly string[]): Promise<FieldFiles> {
  const parts = await Promise.all(
    words.map(async (word) => {
      const [path, share] = splitShare(word);
      return { word, share, ...(await filesAt(path)) };
    }),
  );
  const given = parts.flatMap(({ share }) => share ?? []);
  const unshared = parts.filter(({ share }) => share === undefined);
  const percentages = parts.filter(({ word, share }) => share !== undefined && /%\s*$/.test(word));
  if (percentages.length > 0 && percentages.length < given.length) {
    throw new InputError('Some shares have a percent sign and some do not. Write them all alike.');
  }
  // Shares of a whole, as in 40% or 0.4, leave the rest to the decks that have none.
  const rest = Number((1 - total(given)).toFixed(9));
  if (given.length > 0 && unshared.length > 0 && rest <= 0) {
    throw new InputError(
      `${unshared[0]!.word} has no share. Give each deck one, as in DECK=30, ` +
        'or write the others as percentages that leave some over, as in DECK=30%.',
    );
  }
  const each = given.length > 0 ? rest / total(unshared.map(({ paths }) => paths.length)) : 1;
  const shares = parts.flatMap(({ share, paths, shares: own }) =>
    own.map((part) => part * (share ?? each * paths.length)),
  );
  return {
    paths: parts.flatMap(({ paths }) => paths),
    shares: normalised(shares),
    tables: parts.flatMap(({ tables }) => tables),
  };
}

/** A file's own name may have an equals sign in it. */
function splitShare(word: string): [path: string, share?: number] {
  const [, path, typed] = /^(.+)=([^=/\\]*)$/.exec(word) ?? [];
  if (path === undefined || typed === undefined || existsSync(word)) return [word];
  const share = parseShare(typed);
  if (share > 0) return [path, typed.includes('%') ? share / 100 : share];
  throw new InputError(
    `${word}: "${typed}" is not a share. Give a number above 0, as in ${path}=30.`,
  );
}

async function filesAt(path: string): Promise<FieldFiles> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) return readFolder(path);
  const rows = found?.isFile() && TABLE_FILE.test(path) ? await readShares(path) : undefined;
  if (rows === undefined) return { paths: [path], shares: [1], tables: [] };
  return sharedBy(path, rows, (await listFolder(dirname(path))).decks);
}

async function readShares(path: string): Promise<ShareRow[] | undefined> {
  return parseShareTable(await readText(path, MAX_DECK_TEXT / 1e6), path);
}

/** A CSV file with no column of cards is some other record, such as one of results. */
async function listFolder(folder: string): Promise<{ decks: string[]; tables: string[] }> {
  const names = await readdir(folder).catch((error: unknown) => {
    throw explainFileError(folder, error);
  });
  const files = { decks: [] as string[], tables: [] as string[] };
  for (const name of names.filter((one) => DECK_FILE.test(one)).sort()) {
    const path = join(folder, name);
    const text = TABLE_FILE.test(name) ? await readText(path, MAX_DECK_TEXT / 1e6) : undefined;
    if (text !== undefined && parseShareTable(text, path)) files.tables.push(path);
    else if (text === undefined || findHeader(text) || /^\W*\d/.test(text)) files.decks.push(path);
  }
  return files;
}

async function readFolder(folder: string): Promise<FieldFiles> {
  const { decks, tables } = await listFolder(folder);
  const [table, another] = tables;
  if (decks.length === 0) {
    throw new InputError(`${folder}: there is no deck list in it. Name the lists like burn.txt.`);
  }
  if (table === undefined) return { paths: decks, shares: normalised(decks.map(() => 1)), tables };
  if (another !== undefined) {
    throw new InputError(
      `Both ${table} and ${another} give shares. Name one in place of the folder.`,
    );
  }
  const field = sharedBy(table, (await readShares(table))!, decks);
  const missing = decks.filter((path) => !field.paths.includes(path));
  for (const path of missing) printError(`${path} has no share in ${table}, and is left out.`);
  return field;
}

function sharedBy(table: string, rows: readonly ShareRow[], decks: readonly string[]): FieldFiles {
  const found = rows.flatMap(({ deck, share, line }) => {
    const path = decks.find((one) => isNameOf(basename(deck), [basename(one)]));
    if (path === undefined)
      printError(`${table}, line ${line}: "${deck}" has no list, and is left out.`);
    return path === undefined || share === 0 ? [] : { path, share };
  });
  if (found.length === 0) {
    throw new InputError(
      `${table}: none of its decks has a list beside it. Name each file as its row.`,
    );
  }
  const shares = normalised(found.map(({ share }) => share));
  return { paths: found.map(({ path }) => path), shares, tables: [table] };
}
