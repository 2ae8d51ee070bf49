/** Who is waited for, and for how long. */
import { useEffect, useState, type ReactNode } from 'react';
import type { RoomView } from '../../src/table/online.ts';
import { useVisit } from './visit.ts';
import { minutesOf, namesOf } from './words.ts';

/** In milliseconds. */
const TICK = 250;
const LITTLE_TIME = 60_000;

function useNow(isTicking: boolean): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!isTicking) return undefined;
    const timer = setInterval(() => setNow(Date.now()), TICK);
    return () => clearInterval(timer);
  }, [isTicking]);
  return now;
}

export function WaitingFor({ room }: { room: RoomView }): ReactNode {
  const deadline = useVisit((visit) => visit.deadline);
  const now = useNow(deadline !== null);
  const others = room.waitingFor.filter((seat) => seat !== room.you);
  return (
    <p className="hint waiting-for">
      {others.length > 0 && `Waiting for ${namesOf(room, others)}. `}
      {deadline !== null && (
        <b role="timer">{minutesOf(Math.min(deadline - now, room.deadline!))} left</b>
      )}
    </p>
  );
}

/** The people of a game, with their time and whether they are here. */
export function Presence({ room }: { room: RoomView }): ReactNode {
  const clock = useVisit((visit) => visit.clock);
  const isConnected = useVisit(({ problem }) => problem === null);
  const now = useNow(clock !== null && clock.running !== null && isConnected);
  const seats = room.matches.find(({ game }) => game === room.shown)?.seats ?? [];
  const chips = seats.map((seat, place) => {
    const { name, isBot, isHere } = room.players[seat]!;
    if (isBot || (isHere && clock === null)) return null;
    const isRunning = clock?.running === place;
    const left = clock && clock.left[place]! - (isRunning ? Math.max(0, now - clock.time) : 0);
    const looks = [isRunning && 'running', left !== null && left < LITTLE_TIME && 'low'];
    return (
      <span key={seat} className={looks.filter(Boolean).join(' ')}>
        {name} {!isHere && 'is away '}
        {left !== null && <b role="timer">{minutesOf(left)}</b>}
      </span>
    );
  });
  return (
    <div className="chips presence">
      {chips}
      {room.spectators > 0 && <span>{room.spectators} watching</span>}
    </div>
  );
}
