/** The evaluation's network, which runs as WebAssembly. Its inputs and layers are in `kernel/`. */
import type { Board } from '../rules/engine.js';
import type { DiceSetting } from '../rules/index.js';
import { KERNEL } from './kernel.generated.js';
import { ALL_FACES, chance, facesOf } from './odds.js';

/** The part of the WebAssembly API that is used. Node's types lack it, and `shared/` is compiled without a browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly evaluate: (turn: number, whiteRoyal: number, blackRoyal: number, quietMoves: number) => Status;
}

export const bytesOf = (base64: string): Uint8Array => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/**
 * The places in `outputs`, which are odds against a draw, for the side to move: of a win and of a loss while both hidden
 * kings live, of a win once the other's is dead, and of a loss once its own is dead.
 */
export const [WIN, LOSS, WIN_ALONE, LOSS_ALONE] = [0, 1, 2, 3] as const;

/** Of the side to move. `CORNERED` means that it may be stalemated. */
export const [FREE, CORNERED, CHECKED] = [0, 1, 2] as const;
export type Status = typeof FREE | typeof CORNERED | typeof CHECKED;

let module: object | undefined;

export class Network {
  readonly weights: Float32Array;
  readonly outputs: Float32Array;
  /** By name, the mover's pieces and then the other side's: the chance that each would survive as the hidden king. */
  readonly survival: Float32Array;
  /** In the same order, the chance that the enemy's next throw allows the piece's capture. */
  readonly captureChance: Float32Array;

  private readonly kernel: Kernel;
  private readonly cells: Uint8Array;

  constructor(
    readonly dice: DiceSetting,
    weights: ArrayLike<number> = [],
  ) {
    this.kernel = new WebAssembly.Instance((module ??= new WebAssembly.Module(bytesOf(KERNEL)))).exports;
    this.cells = new Uint8Array(this.kernel.memory.buffer, this.read('CELLS'), 64);
    this.weights = this.floats('WEIGHTS', this.read('WEIGHT_COUNT'));
    this.outputs = this.floats('OUTPUTS', this.read('OUTPUT_WIDTH'));
    this.survival = this.floats('SURVIVAL', 32);
    this.captureChance = this.floats('CAPTURE_CHANCE', 32);
    this.weights.set(weights);
    const chances = this.floats('CHANCE', ALL_FACES + 1);
    for (let faces = 0; faces <= ALL_FACES; faces++) chances[faces] = chance(faces);
    const faces = this.integers('FACES_OF_CELL', 512);
    for (let at = 0; at < faces.length; at++) faces[at] = facesOf(at & 255, at >= 256, dice);
  }

  /** Fills the arrays above. */
  run(board: Board): Status {
    this.cells.set(board.cells);
    return this.kernel.evaluate(board.turn, board.royal(0), board.royal(1), board.quietMoves);
  }

  /** A number that the kernel exports, or the address of a table. */
  read(name: string): number {
    return (Reflect.get(this.kernel, name) as { value: number }).value;
  }

  floats(name: string, length: number): Float32Array {
    return new Float32Array(this.kernel.memory.buffer, this.read(name), length);
  }

  integers(name: string, length: number): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, this.read(name), length);
  }
}
