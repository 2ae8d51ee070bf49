import { useEffect, useState } from 'react';
import { ready, usePoolVersion } from './host.ts';
import { notify } from './notices.tsx';

/**
 * The answer to the latest question, or to the one before while that is awaited. It is asked again
 * when the cards change.
 */
export function useAnswer<Value>(ask: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  const poolVersion = usePoolVersion();
  useEffect(() => {
    let isLatest = true;
    ready
      .then(async () => {
        const answer = isLatest ? await ask() : undefined;
        if (isLatest) setValue(answer);
      })
      .catch(notify);
    return () => {
      isLatest = false;
    };
  }, [ask, poolVersion]);
  return value;
}
