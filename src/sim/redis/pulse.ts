/** Tells the server each second that this process is alive, and notices when it stops answering. */
export const SECONDS_BEFORE_NOTICE = 3;

/** `onSilence` hears each second for how many the server has not answered. Returns how to stop. */
export function startPulse(
  beat: () => Promise<unknown>,
  onSilence: (seconds: number) => void,
): () => void {
  let missed = 0;
  let isWaiting = false;
  const answered = (): void => {
    missed = 0;
    isWaiting = false;
  };
  const tick = (): void => {
    if (isWaiting) return onSilence(++missed);
    isWaiting = true;
    // A refusal is an answer too. The command that needs the server reports it.
    beat().then(answered, answered);
  };
  tick();
  const timer = setInterval(tick, 1000).unref();
  return () => clearInterval(timer);
}
