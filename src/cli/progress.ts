export interface Progress {
  readonly update: (done: number) => void;
  readonly stop: () => void;
}

/** A bar on standard error, if that is a terminal. It leaves no trace. */
export async function startProgress(games: number, unit = 'games'): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar, Presets } = await import('cli-progress');
  const options = {
    stream: process.stderr,
    format: `{bar} {percentage}%  {value}/{total} ${unit}  {eta_formatted} left`,
    barsize: 30,
    etaBuffer: 100,
    clearOnComplete: true,
    // Otherwise the bar turns wrapping off, and Ctrl-C would leave the terminal that way.
    linewrap: true,
  };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(games, 0);
  return { update: (done) => bar.update(done), stop: () => bar.stop() };
}
