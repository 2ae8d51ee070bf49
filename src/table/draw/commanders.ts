/** What the table shows of Commander (CR 903), which a view tells only in its notes. */
import type { ObjectView, View } from '../../model/view.ts';
import { withNames } from './words.ts';

const TAX = /^Player (\d+)'s (second )?commander costs (\{\d+\}) more\.$/;
const DAMAGE = /^(Player \d+'s) ((?:second )?commander) has dealt (\d+) to player (\d+)\.$/;

/** CR 903.6: they begin the game in the command zone. */
export function commandersAt(start: View): ObjectView[] {
  return start.command.filter(({ kind }) => kind === 'card');
}

/** CR 903.5b: a deck has no other card of its commander's name. */
export function isCommander(object: ObjectView, commanders: readonly ObjectView[]): boolean {
  if (object.kind !== 'card') return false;
  return commanders.some(({ owner, name, faces }) => {
    const isNamesake = name === object.name || faces.some((face) => face.name === object.name);
    return owner === object.owner && isNamesake;
  });
}

/** A note of tax or of commander damage, in short, with the seat that must bear it. */
export function tallyOf(
  note: string,
  names: readonly string[],
): { seat: number; text: string } | undefined {
  const tax = TAX.exec(note);
  if (tax) return { seat: Number(tax[1]) - 1, text: `${tax[2] ? 'Second tax' : 'Tax'} ${tax[3]}` };
  const damage = DAMAGE.exec(note);
  if (!damage) return undefined;
  const whose = withNames(damage[1]!.toLowerCase(), names, 1);
  return { seat: Number(damage[4]) - 1, text: `${damage[3]} from ${whose} ${damage[2]}` };
}
