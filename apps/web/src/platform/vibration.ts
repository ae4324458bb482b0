export function canVibrate(): boolean {
  return 'vibrate' in navigator;
}
