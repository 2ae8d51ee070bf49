/** The outside of a stored game: which format it has, in which version, and a checksum. */
import { InputError } from '../../model/errors.ts';
import { hashText } from '../../model/hash.ts';
import { hasTooManyBrackets, TOO_MANY_BRACKETS } from '../brackets.ts';

export interface StoredFormat {
  /** What a user calls such a file. It is also the key of the contents, and names the format. */
  readonly noun: 'save' | 'replay' | 'episode';
  /** The version that is written. Every earlier one is read too. */
  readonly version: number;
  readonly mostMegabytes: number;
}

const USES = {
  save: 'Open it with `Game.load` or "apnap scenario".',
  replay: 'Open it with `parseReplay` or "apnap replay".',
  episode: 'Open it with `load` of a learning environment.',
};

function oneOf(noun: string): string {
  return noun === 'episode' ? 'an episode' : `a ${noun}`;
}

export function checksumOf(contents: string): string {
  return (hashText(contents) >>> 0).toString(16).padStart(8, '0');
}

/** `contents` is JSON as `JSON.stringify` writes it. */
export function makeEnvelope({ noun, version }: StoredFormat, contents: string): string {
  const head = `"format":"apnap-${noun}","version":${version},"checksum":"${checksumOf(contents)}"`;
  return `{${head},"${noun}":${contents}}`;
}

export function parseEnvelope(
  { noun, version: newest, mostMegabytes }: StoredFormat,
  text: string,
): { version: number; contents: unknown } {
  const foreign = `This is not ${oneOf(noun)} that apnap wrote.`;
  if (typeof text !== 'string') throw new InputError(`${foreign} Give the file's text.`);
  if (text.length > mostMegabytes * 1e6) {
    throw new InputError(`This is larger than the ${mostMegabytes} MB that ${oneOf(noun)} may be.`);
  }
  if (hasTooManyBrackets(text)) throw new InputError(`This ${noun} has ${TOO_MANY_BRACKETS}.`);
  let stored: Record<string, unknown> | null;
  let checksum: string;
  try {
    // This also takes off a byte-order mark.
    stored = JSON.parse(text.trimStart()) as typeof stored;
    checksum = checksumOf(JSON.stringify(stored?.[noun] ?? null));
  } catch {
    throw new InputError(`This is not a whole ${noun}: it is not JSON, or it was cut off.`);
  }
  for (const [other, use] of Object.entries(USES)) {
    if (other !== noun && stored?.format === `apnap-${other}`)
      throw new InputError(`This is ${oneOf(other)}, not ${oneOf(noun)}. ${use}`);
  }
  const version = stored?.version as number;
  if (stored?.format !== `apnap-${noun}` || !Number.isInteger(version) || version < 1) {
    throw new InputError(foreign);
  }
  if (version > newest) {
    throw new InputError(`This ${noun} has format version ${version}. Update apnap to open it.`);
  }
  if (stored.checksum !== checksum) {
    throw new InputError(`This ${noun} was changed or damaged after it was written.`);
  }
  return { version, contents: stored[noun] };
}
