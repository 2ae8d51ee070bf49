import type { ReactNode } from 'react';
import type { PodStanding } from '../../src/table/limited/swiss.ts';

export function Standings({
  standings,
  own,
}: {
  standings: PodStanding[];
  own: number | null;
}): ReactNode {
  return (
    <table className="figures">
      <thead>
        <tr>
          <th>Player</th>
          <th>Matches</th>
          <th>Games</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ seat, name, matches, games }) => (
          <tr key={seat} className={seat === own ? 'own' : ''}>
            <th>{name}</th>
            <td>{matches.join('–')}</td>
            <td>{games.join('–')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
