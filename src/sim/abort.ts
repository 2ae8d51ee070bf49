/**
 * What `work` gives, or `undefined` if the signal is aborted and the work does not then end within
 * the given time. The work itself is not stopped.
 */
export function unlessAborted<Result>(
  work: Promise<Result>,
  signal: AbortSignal | undefined,
  graceMilliseconds = 0,
): Promise<Result | undefined> {
  let timer: NodeJS.Timeout | undefined;
  let giveUp: () => void;
  const abandoned = new Promise<undefined>((resolve) => {
    giveUp = () => (timer = setTimeout(resolve, graceMilliseconds, undefined));
    if (signal?.aborted) giveUp();
    else signal?.addEventListener('abort', giveUp);
  });
  return Promise.race([work, abandoned]).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  });
}

/** How long an aborted run waits for its threads to end, or for a server to take its leave. */
export const MILLISECONDS_TO_CLOSE = 200;
