/** A link holds a whole scenario, deflated, so that it needs no server and opens in later releases. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../model/errors.ts';

const MOST_BYTES = 1_000_000;
/** Deflating shrinks a text by a thousand times at most, which bounds the work for any link. */
const MOST_CHARACTERS = 100_000;

/** In base64url. */
export function makeLinkCode(scenario: string): string {
  const bytes = strFromU8(deflateSync(strToU8(scenario), { level: 9 }), true);
  return btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function parseLinkCode(code: string): string {
  let bytes: Uint8Array | undefined;
  try {
    const deflated = strToU8(atob(code.replaceAll('-', '+').replaceAll('_', '/')), true);
    const out = new Uint8Array(MOST_BYTES);
    if (code.length <= MOST_CHARACTERS) bytes = inflateSync(deflated, { out });
  } catch {
    throw new InputError('This link is damaged or cut short. Ask for the whole of it.');
  }
  if (bytes === undefined || bytes.length >= MOST_BYTES)
    throw new InputError('This link holds too large a position. Ask for its scenario file.');
  return strFromU8(bytes);
}
