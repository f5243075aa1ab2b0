// Stand-ins for hardware and system services that a headless browser lacks.

export const BUTTONS = {
  bottom: 0,
  right: 1,
  left: 2,
  top: 3,
  leftBumper: 4,
  rightTrigger: 7,
  select: 8,
  start: 9,
};
export const D_PAD = { up: 12, down: 13, left: 14, right: 15 };
/** Long enough for the page to poll once. */
const FRAME = 20;

/** Plugs a standard gamepad into the second slot, leaving the others empty. */
export async function connectGamepad(simon) {
  await simon.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.gamepad = { index: 1, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, window.gamepad, null, null];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const set = async (button, pressed) => {
    await simon.page.evaluate(
      ([index, pressed]) => Object.assign(window.gamepad.buttons[index], { pressed }),
      [button, pressed],
    );
    await simon.wait(FRAME);
  };
  return {
    hold: (button) => set(button, true),
    async press(button) {
      await set(button, true);
      await set(button, false);
    },
    async unplug() {
      await simon.page.evaluate(() => {
        window.gamepad = null;
        dispatchEvent(new Event("gamepaddisconnected"));
      });
      await simon.wait(FRAME);
    },
  };
}

/** Returns a way to read the length of each vibration so far. Call it before opening the page. */
export async function fitMotor(page) {
  await page.addInitScript(() => {
    window.vibrations = [];
    navigator.vibrate = (millis) => window.vibrations.push(millis) > 0;
  });
  return () => page.evaluate(() => window.vibrations);
}

/** Fits a share sheet that accepts, or rejects with the error named. Returns a way to read what it got. */
export async function fitShareSheet(page, errorName) {
  await page.evaluate((errorName) => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      window.shared.push(text ?? files.map(({ name, type }) => ({ name, type })));
      if (errorName) throw new DOMException("Not shared", errorName);
    };
  }, errorName);
  return () => page.evaluate(() => window.shared);
}

/** Takes an API away, as `remove(page, "Navigator", "share")`. Call it before opening the page. */
export function remove(page, type, member) {
  return page.addInitScript(
    ([type, member]) => (member ? delete window[type].prototype[member] : delete window[type]),
    [type, member],
  );
}
