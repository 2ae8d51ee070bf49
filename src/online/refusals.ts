/** Tells a player's mistake from a fault of the server's, also across threads. */
import { IllegalActionError, InputError } from '../model/errors.ts';

export type Attempted<Value = unknown> = { value: Value } | { error: string };

const FAULT = 'That failed through a fault in apnap. The log of the server has the details.';

export function reportFault(error: unknown): void {
  const details = (error instanceof Error && error.stack) || String(error);
  console.error(`This is a fault in apnap. Please report it.\n${details}`);
}

/** A fault's own words may name a hidden card, so only the server's log gets them. */
export function refusalOf(error: unknown): { error: string } {
  if (error instanceof InputError || error instanceof IllegalActionError) {
    return { error: error.message };
  }
  reportFault(error);
  return { error: FAULT };
}

export function valueOf<Value>(attempted: Attempted<Value>): Value {
  if ('error' in attempted) throw new InputError(attempted.error);
  return attempted.value;
}
