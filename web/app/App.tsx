import type { ReactNode } from 'react';
import { Zoom } from '../cards/Zoom.tsx';
import { Decks } from '../decks/Decks.tsx';
import { Simulator } from '../lab/Simulator.tsx';
import { Workshop } from '../lab/Workshop.tsx';
import { Limited } from '../limited/Limited.tsx';
import { Puzzles } from '../puzzles/Puzzles.tsx';
import { Lobby } from '../screens/Lobby.tsx';
import { Sideboarding } from '../screens/Sideboarding.tsx';
import { TableScreen } from '../screens/TableScreen.tsx';
import { Replays } from '../watch/Replays.tsx';
import { showings } from '../watch/showing.ts';
import { Viewer } from '../watch/Viewer.tsx';
import { Consent } from './consent.tsx';
import { isUnderWay, useGame } from './game.ts';
import { GetAllCards, SyncProgress } from './GetAllCards.tsx';
import { Notice } from './notices.tsx';
import { useRoute } from './route.ts';

const TABS = [
  { route: 'play', title: 'Play', Screen: Lobby },
  { route: 'decks', title: 'Decks', Screen: Decks },
  { route: 'draft', title: 'Draft', Screen: () => <Limited kind="draft" /> },
  { route: 'sealed', title: 'Sealed', Screen: () => <Limited kind="sealed" /> },
  { route: 'puzzles', title: 'Puzzles', Screen: Puzzles },
  { route: 'workshop', title: 'Workshop', Screen: Workshop },
  { route: 'simulate', title: 'Simulate', Screen: Simulator },
  { route: 'replay', title: 'Replays', Screen: Replays },
];

function Screens(): ReactNode {
  const [route, id] = useRoute();
  const scene = useGame((state) => state.scene);
  const games = useGame((state) => state.games);
  const isLoading = useGame((state) => state.isBusy && state.scene === null);
  const showing = showings.labels.use().find((one) => one.id === id);
  const isBetweenGames = isUnderWay(scene) && scene.outcome !== null;
  if (route === 'watch' && showing) return <Viewer key={id} showing={showing} />;
  if (route === 'sideboard' && isBetweenGames) return <Sideboarding key={games} scene={scene} />;
  if (route === 'table' || route === 'sideboard') {
    if (scene !== null) return <TableScreen key={games} scene={scene} />;
    if (isLoading) return <p className="loading">Shuffling…</p>;
  }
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
        {isUnderWay(scene) && (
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
      <Notice offer={(text) => text.includes('"Get all cards"') && <GetAllCards />} />
      <SyncProgress />
      <Consent />
    </>
  );
}
