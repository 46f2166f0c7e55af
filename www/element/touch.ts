/** A touch that stays longer than this, in milliseconds, is a resting hand. */
const TAP = 800;

/** Browsers fire no click while another finger is down, so this clicks the controls for them. */
export function clickDespitePalms(root: ShadowRoot) {
  const taps = new Map<number, { control: HTMLElement; since: number; crowded: boolean }>();
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => root.addEventListener(type, listener as EventListener, { passive: false });

  on("touchstart", ({ changedTouches, touches, timeStamp }) => {
    for (const { identifier, target } of changedTouches) {
      const control = (target as Element).closest<HTMLElement>("button, label, summary");
      // The board follows its own fingers.
      if (control && !control.closest(".board"))
        taps.set(identifier, { control, since: timeStamp, crowded: false });
    }
    for (const tap of taps.values()) tap.crowded ||= touches.length > 1;
  });
  on("touchcancel", () => taps.clear());
  on("touchend", (event) => {
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      const tap = taps.get(identifier);
      taps.delete(identifier);
      if (!tap?.crowded || event.timeStamp - tap.since > TAP) continue;
      if (!tap.control.contains(root.elementFromPoint(clientX, clientY))) continue;
      if (event.cancelable) event.preventDefault();
      tap.control.click();
    }
  });
}
