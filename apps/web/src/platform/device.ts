export { randomToken } from '@parlour/games/room';

export function canVibrate(): boolean {
  return 'vibrate' in navigator;
}

/** Keeps the screen from dimming, where the browser allows it, until its result is called. */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function ask(): void {
    if (document.hidden || !('wakeLock' in navigator)) return;
    lock = navigator.wakeLock.request('screen').catch(() => undefined);
  }
  ask();
  // The browser lets go whenever the page is hidden.
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void lock?.then((held) => held?.release());
  };
}
