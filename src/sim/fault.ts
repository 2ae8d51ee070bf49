/** What was thrown, as JSON. */
export interface Fault {
  readonly message: string;
  readonly stack?: string;
}

export function faultOf(thrown: unknown): Fault {
  const message = String(thrown);
  return thrown instanceof Error ? { message, stack: thrown.stack } : { message };
}
