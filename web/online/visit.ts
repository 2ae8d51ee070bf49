/** The visit to a table of `apnap host`: what the server has told, and the session that asks it. */
import { create } from 'zustand';
import type { ChatLine, ClientRequest, ClockView, GameMove } from '../../src/table/online.ts';
import type { RoomChange, RoomView } from '../../src/table/online.ts';
import type { TableSession } from '../../src/table/scene.ts';
import { showRemote, switchSession, useGame } from '../app/game.ts';
import { dismissNotice, notify } from '../app/notices.tsx';
import { PACES, settings } from '../app/settings.ts';
import { randomHex, tables } from './kept.ts';
import { Line } from './line.ts';
import { SceneQueue } from './scenes.ts';
import { titleOf } from './words.ts';

const MOST_LINES = 200;

interface Visit {
  room: RoomView | null;
  chat: ChatLine[];
  /** Each `time` is of `Date.now`: when the room's deadline ends, and when the clock was read. */
  deadline: number | null;
  clock: (ClockView & { time: number }) | null;
  /** Why there is no connection at the moment. */
  problem: string | null;
  /** Why the table cannot be visited. */
  refusal: string | null;
}

const NO_VISIT: Visit = {
  room: null,
  chat: [],
  deadline: null,
  clock: null,
  problem: null,
  refusal: null,
};

export const useVisit = create<Visit>(() => NO_VISIT);

let line: Line;

function roomNow(): RoomView {
  return useVisit.getState().room!;
}

async function sendMove(move: GameMove): Promise<null> {
  await line.ask({ type: 'move', id: randomHex(12), game: roomNow().shown!, move });
  return null;
}

async function sendChange(change: RoomChange): Promise<null> {
  await line.ask({ type: 'change', id: randomHex(12), change });
  return null;
}

/** Resolves to whether it was granted. */
function tell(request: Promise<unknown>): Promise<boolean> {
  dismissNotice();
  return request.then(
    () => true,
    (error) => {
      notify(error);
      return false;
    },
  );
}

export function changeRoom(change: RoomChange): Promise<boolean> {
  return tell(sendChange(change));
}

export function askRoom(request: ClientRequest): Promise<boolean> {
  return tell(line.ask(request));
}

export function voteOnUndo(request: number, agrees: boolean): Promise<boolean> {
  return tell(sendMove({ type: 'voteUndo', request, agrees }));
}

export function fetchReplay(game: string): Promise<string> {
  return line.ask({ type: 'replay', game });
}

const REMOTE: TableSession = {
  resume: () => Promise.resolve(null),
  proceed: () => Promise.resolve(null),
  answer: (prompt, answer) => sendMove({ type: 'answer', prompt, answer }),
  adopt: (habits) => line.ask({ type: 'habits', habits }).then(() => null),
  takeOver: (what) => sendMove({ type: 'takeOver', what }),
  undo: () => sendMove({ type: 'askUndo' }),
  concede: () => sendMove({ type: 'concede' }),
  intermission: () => line.ask({ type: 'intermission' }),
  nextGame(lists, playsFirst) {
    const list = lists[useGame.getState().scene!.board.viewer];
    return sendChange({ type: 'nextGame', game: roomNow().shown!, list, playsFirst });
  },
  again: () => sendChange({ type: 'rematch', session: roomNow().session }),
  reasons: (handle) => line.ask({ type: 'reasons', game: roomNow().shown!, handle }),
  record: () => fetchReplay(roomNow().shown!),
};

/** With a clock, time that is spent on looking may be the player's own. */
function paceNow(): number {
  const pace = PACES[settings.get().pace];
  return useVisit.getState().room?.minutes ? Math.min(pace, PACES.fast) : pace;
}

/** Returns what ends the visit. */
export function visit(id: string): () => void {
  const scenes = new SceneQueue(paceNow);
  const own = new Line({
    greeting: () => ({ type: 'enter', room: id, habits: settings.get().habits }),
    onStatus: (problem) => useVisit.setState({ problem }),
    onRefused: refuse,
  });
  function refuse(refusal: string): void {
    own.close();
    useVisit.setState({ refusal, problem: null });
  }
  line = own;
  switchSession(REMOTE);
  own.socket.on('closed', refuse);
  own.socket.on('room', (room) => {
    const { deadline } = room;
    if (room.shown !== useVisit.getState().room?.shown) {
      scenes.clear();
      showRemote(null, true);
      useVisit.setState({ clock: null });
    }
    useVisit.setState({ room, deadline: deadline === null ? null : Date.now() + deadline });
    const title = titleOf(room);
    if (tables.find(id)?.title !== title) tables.put({ ...tables.find(id), id, title });
  });
  own.socket.on('chat', (lines) => {
    const earlier = useVisit.getState().chat.filter((one) => one.id < lines[0]!.id);
    useVisit.setState({ chat: [...earlier, ...lines].slice(-MOST_LINES) });
  });
  own.socket.on('scene', (game, change) => scenes.receive(game, change));
  own.socket.on('clock', (_, clock) =>
    useVisit.setState({ clock: { ...clock, time: Date.now() } }),
  );
  return () => {
    own.close();
    scenes.clear();
    switchSession(null);
    useVisit.setState(NO_VISIT);
  };
}
