/**
 * Rewrites QuickJS's WebAssembly so that it counts its own work: each turn of each loop, and the
 * bytes that it copies. QuickJS can be interrupted only between a script's statements, which would
 * leave one call such as `Array(2 ** 32 - 1).includes(1)` to run for minutes.
 *
 * The format is that of the WebAssembly specification, chapter 5.
 */

/** The names under which the rewritten module exports two of its globals. */
export const FUEL = 'fuel';
export const STACK_POINTER = 'stackPointer';

const SECTION = { global: 6, export: 7, code: 10 };
const HEADER_BYTES = 8;
const I32 = 0x7f;
const GLOBAL_EXPORT = 3;
/** Emscripten makes it the first global, and imports none. */
const STACK_POINTER_INDEX = 0;

const OP = {
  ...{ unreachable: 0x00, loop: 0x03, if: 0x04, end: 0x0b, branchTable: 0x0e, prefix: 0xfc },
  ...{ get: 0x23, set: 0x24, constant: 0x41, float: 0x43, double: 0x44 },
  ...{ lessThan: 0x48, subtract: 0x6b, shiftRight: 0x76 },
};
const NO_RESULT = 0x40;
const BULK = { lastTruncation: 7, copy: 10, fill: 11 };
/** One unit of fuel copies 2⁴ bytes. */
const BYTES_A_UNIT_LOG = 4;

/** How many numbers follow an opcode, as [first opcode, last opcode, count]. */
const OPERANDS = [
  [0x00, 0x01, 0],
  [0x02, 0x04, 1],
  [0x05, 0x05, 0],
  [0x0b, 0x0b, 0],
  [0x0c, 0x0d, 1],
  [0x0f, 0x0f, 0],
  [0x10, 0x10, 1],
  [0x11, 0x11, 2],
  [0x1a, 0x1b, 0],
  [0x20, 0x24, 1],
  [0x28, 0x3e, 2],
  [0x3f, 0x42, 1],
  [0x45, 0xc4, 0],
] as const;

class Reader {
  readonly bytes: Uint8Array;
  at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  /** LEB128. The value is right only for one without a sign. */
  number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = this.bytes[this.at++]!;
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  skipNumbers(count: number): void {
    for (let skipped = 0; skipped < count; skipped++) this.number();
  }

  take(length = this.bytes.length - this.at): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

type Piece = ArrayLike<number>;

function encode(value: number): number[] {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...encode(value >>> 7)];
}

function join(pieces: readonly Piece[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  pieces.reduce((at, piece) => (joined.set(piece, at), at + piece.length), 0);
  return joined;
}

function sized(pieces: readonly Piece[]): Piece[] {
  const joined = join(pieces);
  return [encode(joined.length), joined];
}

function exportOf(name: string, global: number): Piece[] {
  return [...sized([new TextEncoder().encode(name)]), [GLOBAL_EXPORT, ...encode(global)]];
}

/** The module traps once its exported global `FUEL` falls below 0. */
export function withMeter(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const file = new Reader(wasm);
  const pieces: Piece[] = [file.take(HEADER_BYTES)];
  let fuel = 0;
  while (!file.isDone) {
    const id = file.number();
    const section = new Reader(file.take(file.number()));
    let contents: Piece[] = [section.bytes];
    if (id === SECTION.global) {
      fuel = section.number();
      // Both are mutable. The fuel starts at 2²⁸, which is enough to start up.
      const tank = [I32, 1, OP.constant, ...encode(2 ** 28), OP.end];
      const scratch = [I32, 1, OP.constant, 0, OP.end];
      contents = [encode(fuel + 2), section.take(), tank, scratch];
    } else if (id === SECTION.export) {
      const added = [...exportOf(FUEL, fuel), ...exportOf(STACK_POINTER, STACK_POINTER_INDEX)];
      contents = [encode(section.number() + 2), section.take(), ...added];
    } else if (id === SECTION.code) {
      contents = [encode(section.number())];
      while (!section.isDone)
        contents.push(...sized(meteredBody(new Reader(section.take(section.number())), fuel)));
    }
    pieces.push([id], ...sized(contents));
  }
  return join(pieces);
}

/** The global after the fuel holds a length for a moment. */
function meteredBody(body: Reader, fuelIndex: number): Piece[] {
  const [fuel, scratch] = [encode(fuelIndex), encode(fuelIndex + 1)];
  const spend = (amount: number[]): number[] => [
    ...[OP.get, ...fuel, ...amount, OP.subtract, OP.set, ...fuel],
    ...[OP.get, ...fuel, OP.constant, 0, OP.lessThan, OP.if, NO_RESULT, OP.unreachable, OP.end],
  ];
  const forTurn = spend([OP.constant, 1]);
  const forBytes = [
    ...[OP.set, ...scratch],
    ...spend([OP.get, ...scratch, OP.constant, BYTES_A_UNIT_LOG, OP.shiftRight]),
    ...[OP.get, ...scratch],
  ];
  const pieces: Piece[] = [];
  let copied = 0;
  const insert = (at: number, code: number[]): void => {
    pieces.push(body.bytes.subarray(copied, at), code);
    copied = at;
  };
  // Each kind of local has a count and a type.
  body.skipNumbers(2 * body.number());
  while (!body.isDone) {
    const start = body.at;
    const opcode = body.bytes[body.at++]!;
    if (opcode === OP.prefix) {
      if (skipPrefixed(body)) insert(start, forBytes);
    } else {
      skipOperands(body, opcode);
      if (opcode === OP.loop) insert(body.at, forTurn);
    }
  }
  return [...pieces, body.bytes.subarray(copied)];
}

/** Returns whether the instruction works on as many bytes as the top of the stack says. */
function skipPrefixed(body: Reader): boolean {
  const operation = body.number();
  if (operation <= BULK.lastTruncation) return false;
  if (operation !== BULK.copy && operation !== BULK.fill)
    throw new Error(`The meter does not know the instruction 0xfc ${operation}`);
  body.skipNumbers(operation === BULK.copy ? 2 : 1);
  return true;
}

function skipOperands(body: Reader, opcode: number): void {
  if (opcode === OP.branchTable) return body.skipNumbers(body.number() + 1);
  if (opcode === OP.float || opcode === OP.double)
    return void body.take(opcode === OP.float ? 4 : 8);
  const known = OPERANDS.find(([first, last]) => opcode >= first && opcode <= last);
  if (known === undefined) throw new Error(`The meter does not know the opcode ${opcode}`);
  body.skipNumbers(known[2]);
}
