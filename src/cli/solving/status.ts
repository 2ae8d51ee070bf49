import { printable } from '../output.ts';
import { whole } from '../text.ts';

export interface Status {
  readonly show: (title: string, positions: number, seconds: number) => void;
  readonly stop: () => void;
}

const MOST_TITLE = 40;

/** A line on standard error, if that is a terminal. It leaves no trace. */
export async function startStatus(limit: number): Promise<Status | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar, Presets } = await import('cli-progress');
  const options = {
    stream: process.stderr,
    format: '{bar} {value}/{total} s  {positions} positions  {title}',
    barsize: 12,
    clearOnComplete: true,
    linewrap: true,
  };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(limit, 0, { positions: 0, title: '' });
  return {
    show: (title, positions, seconds) =>
      bar.update(Math.min(limit, Math.floor(seconds)), {
        positions: whole(positions),
        title: printable(title).replace(/\s/g, ' ').slice(0, MOST_TITLE),
      }),
    stop: () => bar.stop(),
  };
}
