import { useEffect, useRef, type ReactNode } from 'react';
import type { LogLine } from '../../src/table/scene.ts';
import { useSize } from './useSize.ts';

/** A line that comes several times running is shown once, with its count. */
function withoutRepeats(lines: readonly LogLine[]): (LogLine & { times: number })[] {
  const shown: (LogLine & { times: number })[] = [];
  for (const line of lines) {
    const last = shown.at(-1);
    if (last?.text === line.text) last.times++;
    else shown.push({ ...line, times: 1 });
  }
  return shown;
}

export function Log({ lines }: { lines: readonly LogLine[] }): ReactNode {
  const [box, { height }] = useSize<HTMLDivElement>();
  const isAtEnd = useRef(true);
  useEffect(() => {
    if (isAtEnd.current) box.current!.scrollTop = box.current!.scrollHeight;
  }, [box, lines.length, height]);
  return (
    <div
      ref={box}
      className="log"
      role="log"
      aria-label="Game log"
      tabIndex={0}
      onWheel={({ deltaY }) => (isAtEnd.current &&= deltaY > 0)}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        isAtEnd.current ||= scrollHeight - scrollTop - clientHeight < 4;
      }}
    >
      {withoutRepeats(lines).map(({ kind, text, times }, index) => (
        <p key={index} className={kind}>
          {text}
          {times > 1 && <b> ×{times}</b>}
        </p>
      ))}
    </div>
  );
}
