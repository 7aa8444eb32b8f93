/** Something whose height is known before it is given a place. */
export interface Block {
  readonly height: number;
  readonly draw: (x: number, y: number) => void;
}

/** Blocks one under another. */
export const stack = (blocks: readonly (Block | undefined)[], gap: number): Block => {
  const present = blocks.filter((block) => block !== undefined);
  return {
    height: present.reduce((sum, { height }) => sum + height + gap, -gap),
    draw(x, y) {
      for (const { height, draw } of present) {
        draw(x, y);
        y += height + gap;
      }
    },
  };
};

/** Blocks side by side, each `pitch` to the right of the last. */
export const row = (blocks: readonly Block[], pitch: number): Block => ({
  height: Math.max(...blocks.map(({ height }) => height)),
  draw: (x, y) => blocks.forEach(({ draw }, index) => draw(x + index * pitch, y)),
});
