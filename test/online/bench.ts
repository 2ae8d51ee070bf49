/**
 * Many duels at once on one `apnap host`, over loopback. Each player answers at random, and a table
 * asks for a rematch when its game ends. docs/host.md describes the figures. It needs Linux.
 */
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Dice } from '../support/dice.ts';
import { HostProcess, seatAll } from './client.ts';

const { values } = parseArgs({
  options: {
    duels: { type: 'string', default: '500' },
    seconds: { type: 'string', default: '180' },
    // The mean time that a player takes for an answer.
    pace: { type: 'string', default: '2' },
    data: { type: 'string', default: tmpdir() },
  },
});
const [duels, seconds, pace] = [values.duels, values.seconds, values.pace].map(Number);
/** Tables join one after another over so many seconds, which are not measured. */
const RAMP = 30;
const TICKS_A_SECOND = 100;
const DECKS = ['blue-red-elementals', 'black-green-elves'].map((name) =>
  readFileSync(`data/decks/${name}.txt`, 'utf8'),
);

const data = mkdtempSync(join(values.data, 'apnap-bench-'));
const host = await new HostProcess('dist/cli.js', data, ['--behind-proxy']).start();
const tables = [];
const latencies = [];
let isMeasuring = false;
let isOver = false;
let games = 0;

function serverSeconds() {
  const fields = readFileSync(`/proc/${host.child.pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

function serverPeakMegabytes() {
  const status = readFileSync(`/proc/${host.child.pid}/status`, 'utf8');
  return Math.round((Number(/VmHWM:\s+(\d+)/.exec(status)[1]) * 1024) / 1e6);
}

async function play(player, dice) {
  const wantsRematch = ({ room }) => room.stage === 'over' && room.waitingFor.includes(room.you);
  while (!isOver) {
    await player.until(() => player.scene?.prompt || wantsRematch(player));
    await setTimeout(dice.between(250 * pace, 1750 * pace));
    if (wantsRematch(player)) {
      games += 0.5;
      await player.change({ type: 'rematch', session: player.room.session });
    } else if (player.scene?.prompt) {
      const start = performance.now();
      await player.answerAtRandom(dice);
      if (isMeasuring) latencies.push(performance.now() - start);
    }
  }
}

async function runTable(number) {
  await setTimeout((1000 * RAMP * number) / duels);
  const players = await seatAll(host.url, {}, DECKS, { keepsTraffic: false });
  tables.push(players);
  await Promise.all(players.map((player, seat) => play(player, new Dice(number, seat))));
}

async function measure() {
  await setTimeout(1000 * RAMP);
  while (tables.length < duels) await setTimeout(100);
  const ownDelay = monitorEventLoopDelay();
  const [before, own] = [serverSeconds(), process.cpuUsage()];
  ownDelay.enable();
  isMeasuring = true;
  await setTimeout(1000 * seconds);
  isMeasuring = false;
  const spent = serverSeconds() - before;
  const { user, system } = process.cpuUsage(own);
  const sorted = latencies.sort((one, other) => one - other);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1);
  const percent = (100 * sorted.filter((time) => time <= 50).length) / sorted.length;
  const turns = tables
    .map(([{ scene }]) => scene?.board.turn ?? 0)
    .sort((one, other) => one - other);
  const bytes = readdirSync(data).reduce((sum, name) => sum + statSync(join(data, name)).size, 0);
  console.log(`${duels} duels for ${seconds} s, with ${pace} s for an answer
actions          ${sorted.length}, or ${Math.round(sorted.length / seconds)} a second
games            ${Math.floor(games)} ended; the median game is now in turn ${turns[duels >> 1]}
answered in ms   median ${at(0.5)}, 90% ${at(0.9)}, 99% ${at(0.99)}, 99.9% ${at(0.999)}, slowest ${at(1)}
within 50 ms     ${percent.toFixed(2)}%
server's memory  ${serverPeakMegabytes()} MB resident at its peak, with ${readdirSync(`/proc/${host.child.pid}/task`).length} threads now
server's CPU     ${spent.toFixed(1)} s, or ${(spent / seconds).toFixed(2)} cores and ${((1000 * spent) / sorted.length).toFixed(2)} ms an action
store            ${Math.round(bytes / 1e6)} MB
players' CPU     ${((user + system) / 1e6).toFixed(1)} s; their own event loop's 99% is ${Math.round(ownDelay.percentile(99) / 1e6 - 10)} ms late
machine's load   ${loadavg()[0].toFixed(1)}`);
  if (host.output.includes('fault')) throw new Error(host.output);
}

async function giveUp() {
  await setTimeout(1000 * (RAMP + seconds + 120), null, { ref: false });
  throw new Error('The tables were not seated in time.');
}

try {
  const running = Promise.all(Array.from({ length: duels }, (_, number) => runTable(number)));
  await Promise.race([measure(), running, giveUp()]);
} catch (error) {
  console.error(error, host.output);
  process.exitCode = 1;
} finally {
  isOver = true;
  await host.kill();
  rmSync(data, { recursive: true });
  process.exit();
}
