/**
 * A finger whose taps carry their own times, so that a double tap is one however slow the machine is.
 * `tap` lands now, and `tapAgain` just after the last `tap`: at the same place, unless it is given a locator.
 */
export async function finger(page) {
  const touch = await page.context().newCDPSession(page);
  let point, time;

  async function land(locator, at) {
    if (locator) {
      const { x, y, width, height } = await locator.boundingBox();
      point = { x: x + width / 2, y: y + height / 2 };
    }
    const click = await page.evaluateHandle(() => ({
      done: new Promise((resolve) => globalThis.addEventListener('click', () => setTimeout(resolve), true)),
    }));
    const send = (type, touchPoints, ms) =>
      touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: ms / 1000 });
    await Promise.all([send('touchStart', [point], at), send('touchEnd', [], at + 1)]);
    await click.evaluate(({ done }) => done);
  }

  return {
    async tap(locator) {
      await locator.tap({ trial: true });
      await land(locator, (time = Date.now()));
    },
    tapAgain: (locator) => land(locator, time + 60),
  };
}
