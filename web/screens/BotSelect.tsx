import type { ReactNode } from 'react';
import { BOTS } from './plan.ts';

export function BotSelect({
  bot,
  onChange,
}: {
  bot: string;
  onChange: (bot: string) => void;
}): ReactNode {
  return (
    <label>
      Bots
      <select value={bot} onChange={({ target }) => onChange(target.value)}>
        {BOTS.map((one) => (
          <option key={one.bot} value={one.bot}>
            {one.title}
          </option>
        ))}
      </select>
    </label>
  );
}
