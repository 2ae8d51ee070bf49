/** A thread that runs games. Each gets a short turn, and a player's command comes before a bot. */
import { getPriority, setPriority } from 'node:os';
import { createContext, Script } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';
import { TIMES } from '../limits.ts';
import { refusalOf, reportFault, type Attempted } from '../refusals.ts';
import { OnlineGame } from './game.ts';
import type { DropCause, FromThread, GameCommand, GameOpening, ToThread } from './messages.ts';
import { reopen, type Reopened } from './reopen.ts';

/** In milliseconds. */
const TURN = 4;
/** A time limit costs a thread's start and end, so one covers the turns of this long. */
const ROUND = 20;
/** A new thread's code is still being compiled, so its first turns say little about a game. */
const COLD_TURNS = 30;

/** The weight of a game's last turn in the mean of its turns. */
const LAST_TURN = 0.2;

interface Hosted {
  readonly id: string;
  readonly commands: { number: number; command: GameCommand }[];
  /** Until the game is open. */
  opening?: { steps: Generator<void, Reopened>; given: GameOpening };
  game?: OnlineGame;
  alarm?: NodeJS.Timeout;
  /** The mean length of its latest turns, in milliseconds. */
  usualTurn: number;
}

interface Turn {
  readonly hosted: Hosted;
  readonly start: number;
  readonly usage: NodeJS.CpuUsage;
}

const { isForSlowGames } = workerData as { isForSlowGames: boolean };
const games = new Map<string, Hosted>();
/** In the order in which they are served. */
const commanded = new Set<Hosted>();
const moving = new Set<Hosted>();
let isScheduled = false;
let turns = 0;
/** The latest of this round. */
let turn: Turn | undefined;

// Only on Linux is a priority that of one thread, and not of the whole process.
if (isForSlowGames && process.platform === 'linux') setPriority(Math.min(19, getPriority() + 10));

/** A script's time limit is the one way to interrupt code on its own thread. It isolates nothing. */
const CALL = new Script('work()');
const context = createContext();

function withTimeLimit(work: () => void): void {
  context.work = work;
  const timeout = isForSlowGames ? TIMES.longestStep : TIMES.sharedStep;
  CALL.runInContext(context, { timeout });
}

function openFurther(hosted: Hosted, until: number): void {
  const { steps, given } = hosted.opening!;
  let step = steps.next();
  while (!step.done && performance.now() < until) step = steps.next();
  if (!step.done) return;
  hosted.game = new OnlineGame(step.value, given);
  hosted.opening = undefined;
}

function obey(game: OnlineGame, command: GameCommand): Attempted {
  try {
    return { value: game.obey(command) };
  } catch (error) {
    return refusalOf(error);
  }
}

function takeTurn(hosted: Hosted): FromThread | undefined {
  const { id, game, commands } = hosted;
  const until = performance.now() + TURN;
  if (game === undefined) {
    openFurther(hosted, until);
    return hosted.game && { type: 'news', game: id, news: hosted.game.takeNews() };
  }
  const next = game.timeLeft === 0 ? undefined : commands.shift();
  if (next === undefined) {
    game.playOn(until);
    return { type: 'news', game: id, news: game.takeNews() };
  }
  const reply = obey(game, next.command);
  return { type: 'news', game: id, news: game.takeNews(), reply: [next.number, reply] };
}

function drop(id: string): void {
  const hosted = games.get(id);
  if (hosted === undefined) return;
  clearTimeout(hosted.alarm);
  games.delete(id);
  commanded.delete(hosted);
  moving.delete(hosted);
}

function giveUp({ id }: Hosted, cause: DropCause): void {
  drop(id);
  parentPort!.postMessage({ type: 'dropped', game: id, cause } satisfies FromThread);
}

/** In milliseconds, without the time in which other programs had the processor. */
function lengthOf({ start, usage }: Turn): number {
  return Math.min(performance.now() - start, process.cpuUsage(usage).user / 1000);
}

function serve(hosted: Hosted): void {
  turn = { hosted, start: performance.now(), usage: process.cpuUsage() };
  try {
    const message = takeTurn(hosted);
    if (message !== undefined) parentPort!.postMessage(message);
  } catch (error) {
    reportFault(error);
    return giveUp(hosted, 'fault');
  }
  // One long turn may only have met a collection of the heap, and must not move its game.
  const length = Math.min(lengthOf(turn), 2 * TIMES.usualSharedStep);
  if (++turns > COLD_TURNS) hosted.usualTurn += LAST_TURN * (length - hosted.usualTurn);
}

function enqueue(hosted: Hosted): void {
  const { game, commands } = hosted;
  clearTimeout(hosted.alarm);
  const timeLeft = game?.timeLeft;
  if (game !== undefined && commands.length > 0) commanded.add(hosted);
  else if (game === undefined || game.isMoving) moving.add(hosted);
  else if (timeLeft !== undefined) hosted.alarm = setTimeout(() => enqueue(hosted), timeLeft);
  if (isScheduled || commanded.size + moving.size === 0) return;
  isScheduled = true;
  setImmediate(serveRound);
}

/** Serves one game that moves by itself, and then those with commands. */
function serveRound(): void {
  const [next] = moving;
  const due = new Set(next === undefined ? commanded : [next, ...commanded]);
  const served: Hosted[] = [];
  const until = performance.now() + ROUND;
  turn = undefined;
  try {
    withTimeLimit(() => {
      for (const hosted of due) {
        served.push(hosted);
        serve(hosted);
        if (performance.now() > until) break;
      }
    });
  } catch {
    interrupt();
  }
  for (const hosted of served.filter(({ id }) => games.has(id))) {
    commanded.delete(hosted);
    moving.delete(hosted);
    if (!isForSlowGames && hosted.usualTurn > TIMES.usualSharedStep) giveUp(hosted, 'slow');
    else enqueue(hosted);
  }
  isScheduled = commanded.size + moving.size > 0;
  if (isScheduled) setImmediate(serveRound);
}

/** Nothing of the unfinished turn has left this thread, so the stored game is as it was before. */
function interrupt(): void {
  if (turn === undefined) return;
  const isExcused = turns < COLD_TURNS || lengthOf(turn) < TIMES.sharedStep / 2;
  giveUp(turn.hosted, isExcused ? 'slow thread' : 'slow');
}

parentPort!.on('message', (message: ToThread) => {
  const id = message.game;
  if (message.type === 'close') return drop(id);
  if (message.type === 'open') {
    const given = message.opening;
    games.set(id, {
      id,
      commands: [],
      usualTurn: 0,
      opening: { steps: reopen(given.rows), given },
    });
  }
  const hosted = games.get(id);
  // The commands of a dropped game are given again to its next thread.
  if (hosted === undefined) return;
  if (message.type === 'command') hosted.commands.push(message);
  enqueue(hosted);
});
