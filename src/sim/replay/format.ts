/** A replay holds all that a failed game needs, so it runs without the decks or card files. */
import { createHash } from 'node:crypto';
import type { CardDefinition } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import type { Failure } from '../batch.ts';
import { nameOfBot, setupOf, type Match } from '../match.ts';

const FORMAT = 'apnap-replay';
const VERSION = 1;

export interface Replay extends Failure {
  /** The game's own seed, not its run's. */
  readonly seed: number;
  readonly first: number;
  readonly bots: readonly string[];
  /** Each distinct card. */
  readonly cards: readonly CardDefinition[];
  /** Positions in `cards`. */
  readonly decks: readonly (readonly number[])[];
}

export function replayOf(match: Match, { game, error, choices }: Failure): Replay {
  const { seed, first } = setupOf(match, game);
  const cards = [...new Set(match.decks.flat())];
  const decks = match.decks.map((deck) => deck.map((card) => cards.indexOf(card)));
  return { game, error, seed, first, bots: match.bots.map(nameOfBot), choices, decks, cards };
}

export function checksumOf(replay: unknown): string {
  return createHash('sha256').update(JSON.stringify(replay)).digest('hex');
}

export function makeReplay(replay: Replay): string {
  const checksum = checksumOf(replay);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum, replay })}\n`;
}

/** `file` names the text in errors. */
export function parseReplay(text: string, file: string): Replay {
  const refusal = (cause: string): InputError =>
    new InputError(`${file}: ${cause}. Give a file that "apnap sim" saved.`);
  let stored: { format?: unknown; version?: unknown; checksum?: unknown; replay?: unknown } | null;
  let checksum: string;
  try {
    stored = JSON.parse(text) as typeof stored;
    checksum = checksumOf(stored?.replay ?? {});
  } catch {
    throw refusal('this is not a replay, or it was cut off');
  }
  if (stored?.format !== FORMAT || typeof stored.version !== 'number' || !stored.replay) {
    throw refusal('this is not a replay');
  }
  if (stored.version !== VERSION) {
    throw new InputError(
      `${file}: this replay has format version ${stored.version}. Update apnap to open it.`,
    );
  }
  if (stored.checksum !== checksum) throw refusal('this replay was changed after it was written');
  return stored.replay as Replay;
}
