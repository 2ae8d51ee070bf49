/** The game on the table: the latest scene, and the requests that change it. */
import { create } from 'zustand';
import type { Answer, Habits, Scene, TableSession } from '../../src/table/scene.ts';
import { askConsent } from './consent.tsx';
import { host, ready } from './host.ts';
import { dismissNotice, notify } from './notices.tsx';
import { goTo } from './route.ts';
import { settings } from './settings.ts';

const LOCAL: TableSession = host.table;

/** The table's screen reaches its game only through this: in the worker, or on a server. */
export let session = LOCAL;
/** The scene of the browser's own game, while one of a server's is on the table. */
let parked: Scene | null = null;

interface GameState {
  scene: Scene | null;
  isBusy: boolean;
  /** Counts the games that were started or read from the store, so that nothing of one is shown in the next. */
  games: number;
  /** Another tab made the last move. */
  isFollowing: boolean;
}

export const useGame = create<GameState>(() => ({
  scene: null,
  isBusy: true,
  games: 0,
  isFollowing: false,
}));

const otherTabs = new BroadcastChannel('apnap-game');

let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

type Source = 'move' | 'new game' | 'store' | 'other tab';

function show(scene: Scene, source: Source): void {
  if (session !== LOCAL) {
    parked = scene;
    return;
  }
  const isNew = source !== 'move' || scene.remark !== null;
  useGame.setState(({ games }) => ({
    scene,
    games: games + Number(isNew),
    isFollowing: source === 'other tab',
  }));
  if (scene.remark !== null) notify(scene.remark);
  if (source === 'move' || source === 'new game') otherTabs.postMessage('changed');
}

/** A server sends its scenes without being asked. */
export function showRemote(scene: Scene | null, isNewGame: boolean): void {
  useGame.setState(({ games }) => ({ scene, games: games + Number(isNewGame) }));
  if (scene?.remark) notify(scene.remark);
}

/** Puts a server's game on the table or, with `null`, the browser's own again. */
export function switchSession(remote: TableSession | null): void {
  if (session === LOCAL) parked = useGame.getState().scene;
  session = remote ?? LOCAL;
  showRemote(remote || !parked ? null : { ...parked, remark: null }, true);
  if (remote !== null) return;
  void request(() => LOCAL.adopt(settings.get().habits));
  void request(() => LOCAL.resume(), 'store');
}

/** Requests are made one after another. Resolves to whether this one was granted. */
export function request(
  ask: () => Promise<Scene | null>,
  source: Source = 'move',
): Promise<boolean> {
  waiting++;
  useGame.setState({ isBusy: true });
  const granted = queue.then(async () => {
    try {
      await ready;
      const scene = await ask();
      if (scene !== null) show(scene, source);
      return true;
    } catch (error) {
      notify(error);
      return false;
    } finally {
      useGame.setState({ isBusy: --waiting > 0 });
    }
  });
  queue = granted;
  return granted;
}

let isCatchingUp = false;

/** A tab that is out of sight catches up when it is next seen. */
function catchUp(): void {
  if (isCatchingUp || document.hidden) return;
  isCatchingUp = true;
  void request(() => {
    isCatchingUp = false;
    return LOCAL.resume();
  }, 'other tab');
}

/** Whether there is still a game or a match to play. */
export function isUnderWay(scene: Scene | null): scene is Scene {
  return scene !== null && (scene.outcome === null || scene.series?.isOver === false);
}

/** The browser keeps one game, so a new one takes its place. */
async function mayReplaceGame(): Promise<boolean> {
  await request(() => session.resume(), 'store');
  const { scene } = useGame.getState();
  if (!isUnderWay(scene) || scene.knockout !== null) return true;
  if (scene.mode === 'puzzle' && !scene.canUndo) return true;
  const progress = scene.series
    ? `Your match is in game ${scene.series.game}`
    : `Your game is in turn ${Math.max(1, scene.board.turn)}`;
  return askConsent({
    title: 'Replace the game in progress?',
    loss: `${progress}, and cannot be resumed once another starts.`,
    deed: 'Replace the game',
  });
}

export async function startGame(begin: () => Promise<Scene | null>): Promise<void> {
  if (!(await mayReplaceGame())) return;
  dismissNotice();
  if (await request(begin, 'new game')) goTo('table');
}

export function playAgain(): Promise<void> {
  return startGame(() => session.again(newSeed()));
}

export async function submit(given: Answer): Promise<boolean> {
  const { scene, isBusy } = useGame.getState();
  const prompt = scene?.prompt;
  if (!prompt || isBusy) return false;
  dismissNotice();
  return request(() => session.answer(prompt.id, given));
}

export function answer(given: Answer): void {
  void submit(given);
}

export function undo(): void {
  dismissNotice();
  void request(() => session.undo());
}

export function changeHabits(change: Partial<Habits>): void {
  settings.set({ habits: { ...settings.get().habits, ...change } });
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

settings.watch('habits', () => void request(() => session.adopt(settings.get().habits)));
otherTabs.onmessage = catchUp;
document.addEventListener('visibilitychange', catchUp);
void request(() => LOCAL.resume(), 'store');
