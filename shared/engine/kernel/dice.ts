/** The odds of the dice. The caller fills both tables once, from `../odds.ts`. */

/** By a set of faces, the chance that a throw shows one of them or a joker. */
export const CHANCE = changetype<StaticArray<f32>>(memory.data(0x10000 * 4));
/** By a cell, the faces that name its piece; 256 further on, those that name it when it is royal. */
export const FACES_OF_CELL = changetype<StaticArray<i32>>(memory.data(512 * 4));

export const ALL_FACES = 0xffff;
