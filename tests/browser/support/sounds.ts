/** Notes the pitch of every tone that the page makes from now on. Returns a function that reads them. */
export async function listen(page) {
  await page.evaluate(() => {
    const Real = globalThis.OscillatorNode;
    globalThis.tones = [];
    globalThis.OscillatorNode = class extends Real {
      constructor(audio, options) {
        super(audio, options);
        globalThis.tones.push(options.frequency);
      }
    };
    const RealContext = globalThis.AudioContext;
    globalThis.AudioContext = class extends RealContext {
      constructor() {
        super();
        globalThis.audio = this;
      }
    };
  });
  // A page may sound only once it has been touched.
  await page.keyboard.press('x');
  await page.waitForFunction(() => globalThis.audio?.state === 'running');
  return () => page.evaluate(() => globalThis.tones);
}
