export function canVibrate(): boolean {
  return 'vibrate' in navigator;
}

/** Browsers log an error for a vibration asked for before the first touch. */
export function vibrate(pattern: number | number[]): void {
  if (canVibrate() && navigator.userActivation?.hasBeenActive) navigator.vibrate(pattern);
}
