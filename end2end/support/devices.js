// Stand-ins for hardware and system services that a headless browser lacks.

export const BUTTONS = {
  bottom: 0,
  right: 1,
  left: 2,
  top: 3,
  leftBumper: 4,
  rightBumper: 5,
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

/**
 * Fits a share sheet that accepts, or rejects with the error named. Returns a way to read what it got.
 * As the Web Share standard requires, it opens only for a gesture, and only with something to share.
 */
export async function fitShareSheet(page, errorName) {
  await page.evaluate((errorName) => {
    window.shared = [];
    navigator.canShare = ({ text, url, files }) => Boolean(text || url || files?.length);
    navigator.share = async (data) => {
      // Playwright's own calls count as gestures, so this asks for an event under way, as old Safari does.
      if (window.event?.type !== "click") throw new DOMException("No gesture", "NotAllowedError");
      if (!navigator.canShare(data)) throw new TypeError("Nothing to share");
      const { text, url, files } = data;
      window.shared.push(
        files?.map(({ name, type }) => ({ name, type })) ?? [text, url].filter(Boolean).join("\n"),
      );
      if (errorName) throw new DOMException("Not shared", errorName);
    };
  }, errorName);
  return () => page.evaluate(() => window.shared);
}

/** Returns a way to put fingers down and lift them. Each call lists all the `{ id, x, y }` that are now down. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  let down = [];
  return async (...touchPoints) => {
    const lifted = down.filter(({ id }) => !touchPoints.some((point) => point.id === id));
    const type =
      lifted.length > 0 ? "touchEnd" : touchPoints.length > down.length ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: lifted.length > 0 ? lifted : touchPoints,
    });
    down = touchPoints;
  };
}

/** Takes an API away, as `remove(page, "Navigator", "share")`. Call it before opening the page. */
export function remove(page, type, member) {
  return page.addInitScript(
    ([type, member]) => (member ? delete window[type].prototype[member] : delete window[type]),
    [type, member],
  );
}
