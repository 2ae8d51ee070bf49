/** The input is at fault, not the program. The message gives the cause and the fix. */
export class InputError extends Error {
  override name = 'InputError';
}

/** An action that the rules do not allow now. The game is unchanged. */
export class IllegalActionError extends Error {
  override name = 'IllegalActionError';
  readonly reason: string;
  /** A number in the Comprehensive Rules. */
  readonly rule: string;

  constructor(reason: string, rule: string) {
    super(`${reason} (CR ${rule})`);
    this.reason = reason;
    this.rule = rule;
  }
}
