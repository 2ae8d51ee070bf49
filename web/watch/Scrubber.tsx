import type { ReactNode } from 'react';

interface ScrubberProps {
  /** The turn of each moment. */
  turns: readonly number[];
  moment: number;
  onSeek: (moment: number) => void;
  isPlaying: boolean;
  onPlay: (isPlaying: boolean) => void;
}

export function Scrubber({ turns, moment, onSeek, isPlaying, onPlay }: ScrubberProps): ReactNode {
  const last = turns.length - 1;
  const starts = [...new Set(turns)].map((turn) => turns.indexOf(turn));
  const jump = (label: string, sign: string, key: string, to: number): ReactNode => (
    <button
      aria-label={label}
      title={label}
      data-key={key}
      aria-keyshortcuts={key}
      aria-disabled={to === moment}
      onClick={() => onSeek(to)}
    >
      {sign}
    </button>
  );
  return (
    <section className="scrubber" aria-label="Scrubber" data-repeats>
      {jump('To the start', '⇤', 'Home', 0)}
      {jump('Previous turn', '«', 'PageUp', starts.findLast((start) => start < moment) ?? 0)}
      {jump('Step back', '‹', 'ArrowLeft', Math.max(0, moment - 1))}
      <button className="primary" data-key=" " onClick={() => onPlay(!isPlaying)}>
        {isPlaying ? 'Pause' : 'Play'}
      </button>
      {jump('Step forward', '›', 'ArrowRight', Math.min(last, moment + 1))}
      {jump('Next turn', '»', 'PageDown', starts.find((start) => start > moment) ?? last)}
      {jump('To the end', '⇥', 'End', last)}
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={`Turn ${turns[moment]}, moment ${moment + 1} of ${last + 1}`}
        list="turn-starts"
        max={last}
        value={moment}
        onChange={({ target }) => onSeek(target.valueAsNumber)}
      />
      <datalist id="turn-starts">
        {starts.map((start) => (
          <option key={start} value={start} />
        ))}
      </datalist>
      <span className="hint">
        {moment + 1} / {last + 1}
      </span>
    </section>
  );
}
