import type { ReactNode } from 'react';
import { Zoom } from '../cards/Zoom.tsx';
import { Decks } from '../decks/Decks.tsx';
import { Simulator } from '../lab/Simulator.tsx';
import { Workshop } from '../lab/Workshop.tsx';
import { Limited } from '../limited/Limited.tsx';
import { Tables } from '../online/Tables.tsx';
import { Visit } from '../online/Visit.tsx';
import { Position } from '../position/Position.tsx';
import { Puzzles } from '../puzzles/Puzzles.tsx';
import { Lobby } from '../screens/Lobby.tsx';
import { Sideboarding } from '../screens/Sideboarding.tsx';
import { TableScreen } from '../screens/TableScreen.tsx';
import { Replays } from '../watch/Replays.tsx';
import { showings } from '../watch/showing.ts';
import { Viewer } from '../watch/Viewer.tsx';
import { Consent } from './consent.tsx';
import { isUnderWay, useGame } from './game.ts';
import { GetAllCards, lacksCards, SyncProgress } from './GetAllCards.tsx';
import { Notice } from './notices.tsx';
import { IS_ONLINE } from './online.ts';
import { goTo, useRoute } from './route.ts';
import { Shell, type Tab } from './Shell.tsx';

const SCREENS: Record<Tab, () => ReactNode> = {
  online: Tables,
  play: Lobby,
  decks: Decks,
  draft: () => <Limited kind="draft" />,
  sealed: () => <Limited kind="sealed" />,
  puzzles: Puzzles,
  position: Position,
  workshop: Workshop,
  simulate: Simulator,
  replay: Replays,
};

function tabAt(route: string | undefined): Tab {
  if (route === 'watch') return 'replay';
  if (route === '' || route === 'online') return IS_ONLINE ? 'online' : 'play';
  return Object.hasOwn(SCREENS, route!) ? (route as Tab) : 'play';
}

function Screens(): ReactNode {
  const [route, id] = useRoute();
  const scene = useGame((state) => state.scene);
  const games = useGame((state) => state.games);
  const isLoading = useGame((state) => state.isBusy && state.scene === null);
  const showing = showings.labels.use().find((one) => one.id === id);
  const isBetweenGames = isUnderWay(scene) && scene.outcome !== null;
  if (IS_ONLINE && route === 'online' && id) return <Visit key={id} id={id} />;
  if (route === 'watch' && showing) return <Viewer key={id} showing={showing} />;
  if (route === 'position') return <Position />;
  if (route === 'sideboard' && isBetweenGames)
    return <Sideboarding key={games} scene={scene} onTable={() => goTo('table')} />;
  if (route === 'table' || route === 'sideboard') {
    if (scene !== null) return <TableScreen key={games} scene={scene} />;
    if (isLoading) return <p className="loading">Shuffling…</p>;
  }
  const tab = tabAt(route);
  const Screen = SCREENS[tab];
  const resume = isUnderWay(scene) && (
    <a className="button primary" href="#table">
      Resume game
    </a>
  );
  return (
    <Shell tab={tab} tools={resume}>
      <Screen />
    </Shell>
  );
}

export function App(): ReactNode {
  return (
    <>
      <Screens />
      <Zoom />
      <Notice offer={(text) => lacksCards(text) && <GetAllCards />} />
      <SyncProgress />
      <Consent />
    </>
  );
}
