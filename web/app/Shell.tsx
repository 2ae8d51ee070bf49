/** The masthead, with its tabs, above a screen. */
import type { ReactNode } from 'react';
import { IS_ONLINE } from './online.ts';

const TITLES = {
  online: 'Friends',
  play: 'Play',
  decks: 'Decks',
  draft: 'Draft',
  sealed: 'Sealed',
  puzzles: 'Puzzles',
  position: 'Position',
  workshop: 'Workshop',
  simulate: 'Simulate',
  replay: 'Replays',
};

export type Tab = keyof typeof TITLES;

interface ShellProps {
  tab: Tab;
  /** What stands beside the tabs. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Shell({ tab, tools, children }: ShellProps): ReactNode {
  const tabs = Object.entries(TITLES).filter(([route]) => IS_ONLINE || route !== 'online');
  return (
    <div className="shell">
      <header className="masthead">
        <h1>apnap</h1>
        <nav aria-label="Sections">
          {tabs.map(([route, title]) => (
            <a key={route} href={`#${route}`} aria-current={route === tab ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {tools && <div className="buttons">{tools}</div>}
      </header>
      {children}
    </div>
  );
}
