/** Packs environments' steps for the pipe. python/src/apnap/_steps.py unpacks them. */
import type { PlayerId } from '../../model/ids.ts';
import { EVENT, LIBRARY, OBJECT, OPTION } from '../observation/layout.ts';
import { Writer, type Encoding } from '../observation/observation.ts';
import type { Stepper } from '../stepper.ts';

/** Grows as it is filled, and keeps its memory for the next reply. */
class Section {
  private cells = new Int16Array(0);
  private used = 0;

  add(cells: Int16Array): void {
    if (this.used + cells.length > this.cells.length) {
      const larger = new Int16Array(2 * (this.used + cells.length));
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells.set(cells, this.used);
    this.used += cells.length;
  }

  take(): Int16Array {
    const cells = this.cells.subarray(0, this.used);
    this.used = 0;
    return cells;
  }
}

export class Packer {
  private readonly writer: Writer;
  private readonly globals = new Section();
  private readonly players = new Section();
  private readonly objects = new Section();
  private readonly options = new Section();
  private readonly cards = new Section();
  private readonly library = new Section();
  private readonly events = new Section();

  constructor(encoding: Encoding) {
    this.writer = new Writer(encoding);
  }

  /** Only the rows in use are sent. The arrays hold until the next call. */
  pack(steppers: readonly Stepper[], observer?: PlayerId): ArrayBufferView[] {
    const { writer } = this;
    const { globals, players, objects, options, cards, library, events } = writer.observation;
    const sections = [
      this.globals,
      this.players,
      this.objects,
      this.options,
      this.cards,
      this.library,
      this.events,
    ];
    const heads: number[] = [];
    const rewards: number[] = [];
    // An error may have cut the last call short.
    for (const section of sections) section.take();
    for (const stepper of steppers) {
      stepper.observe(writer, observer);
      const { player, terminated, truncated, ignored } = stepper;
      heads.push(player, Number(terminated), Number(truncated), Number(ignored));
      heads.push(writer.objectRows, writer.optionRows, writer.libraryRows, writer.eventRows);
      for (const reward of stepper.rewards) rewards.push(reward);
      this.globals.add(globals);
      this.players.add(players);
      this.objects.add(objects.subarray(0, writer.objectRows * OBJECT.width));
      this.options.add(options.subarray(0, writer.optionRows * OPTION.width));
      this.cards.add(cards.subarray(0, writer.objectRows));
      this.library.add(library.subarray(0, writer.libraryRows * LIBRARY.width));
      this.events.add(events.subarray(0, writer.eventRows * EVENT.width));
    }
    const tables = sections.map((section) => section.take());
    return [new Float32Array(rewards), new Int16Array(heads), ...tables];
  }
}
