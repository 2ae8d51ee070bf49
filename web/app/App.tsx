import type { ReactNode } from 'react';
import { Zoom } from '../cards/Zoom.tsx';
import { SealedBuilder } from '../lab/SealedBuilder.tsx';
import { Simulator } from '../lab/Simulator.tsx';
import { Workshop } from '../lab/Workshop.tsx';
import { Puzzles } from '../puzzles/Puzzles.tsx';
import { Lobby } from '../screens/Lobby.tsx';
import { TableScreen } from '../screens/TableScreen.tsx';
import { Replays } from '../watch/Replays.tsx';
import { useShowing } from '../watch/showing.ts';
import { Viewer } from '../watch/Viewer.tsx';
import { Consent } from './consent.tsx';
import { useGame } from './game.ts';
import { Notice } from './notices.tsx';
import { useRoute } from './route.ts';

const TABS = [
  { route: 'play', title: 'Play', Screen: Lobby },
  { route: 'sealed', title: 'Sealed', Screen: SealedBuilder },
  { route: 'puzzles', title: 'Puzzles', Screen: Puzzles },
  { route: 'workshop', title: 'Workshop', Screen: Workshop },
  { route: 'simulate', title: 'Simulate', Screen: Simulator },
  { route: 'replay', title: 'Replays', Screen: Replays },
];

function Screens(): ReactNode {
  const [route] = useRoute();
  const scene = useGame((state) => state.scene);
  const games = useGame((state) => state.games);
  const isLoading = useGame((state) => state.isBusy && state.scene === null);
  const showing = useShowing((state) => state.showing);
  if (route === 'watch' && showing !== null) return <Viewer showing={showing} />;
  if (route === 'table' && scene !== null) return <TableScreen key={games} scene={scene} />;
  if (route === 'table' && isLoading) return <p className="loading">Shuffling…</p>;
  const tab = TABS.find((one) => one.route === (route === 'watch' ? 'replay' : route)) ?? TABS[0]!;
  return (
    <div className="shell">
      <header className="masthead">
        <h1>apnap</h1>
        <nav aria-label="Sections">
          {TABS.map((one) => (
            <a
              key={one.route}
              href={`#${one.route}`}
              aria-current={one === tab ? 'page' : undefined}
            >
              {one.title}
            </a>
          ))}
        </nav>
        {scene !== null && scene.outcome === null && (
          <a className="button primary" href="#table">
            Resume game
          </a>
        )}
      </header>
      <tab.Screen />
    </div>
  );
}

export function App(): ReactNode {
  return (
    <>
      <Screens />
      <Zoom />
      <Notice />
      <Consent />
    </>
  );
}
