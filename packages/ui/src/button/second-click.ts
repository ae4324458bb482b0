import { useEffect, type MouseEvent } from 'react';

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;
/** Only a click begun on one of these is ever followed up: an app's own controls are its affair. */
const OURS = '.pl-button, .pl-dialog, .pl-key, button.pl-flip-cell';

let lastTap: PointerEvent | undefined;
let tappedTwice = false;
let tapClicked = false;
let lastPressed: Element | null = null;

/** When a first click removes its button or dialog, the second was not meant for what lay beneath. */
function dropIfOrphaned(event: Event): boolean {
  if (lastPressed?.isConnected !== false) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

// Safari on a phone counts every tap as a first click, so taps are paired by time and place.
function noteTap(tap: PointerEvent): void {
  const gap = tap.timeStamp - (lastTap?.timeStamp ?? tap.timeStamp);
  tappedTwice =
    tap.pointerType === 'touch' &&
    lastTap !== undefined &&
    gap > 0 &&
    gap < DOUBLE_TAP_MS &&
    Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < DOUBLE_TAP_PX;
  lastTap = tap;
  // The last tap made no click, as on a canvas, so it is not what removed an earlier button.
  if (!tapClicked) lastPressed = null;
  tapClicked = false;
  if (tappedTwice) dropIfOrphaned(tap);
}

// A click made by a key or a screen reader has a `detail` of 0.
const isSecondClick = ({ detail }: Pick<MouseEvent, 'detail'>): boolean =>
  detail > 1 || (detail === 1 && tappedTwice);

function noteClick(click: UIEvent): void {
  tapClicked = true;
  if (isSecondClick(click) && dropIfOrphaned(click)) return;
  lastPressed = click.target instanceof Element ? click.target.closest(OURS) : null;
}

/** Gives a test for the second click of a double click, wherever on the page the first landed. */
export function useSecondClick(): (click: MouseEvent) => boolean {
  // These listeners serve the page and outlive any button, since a button may replace the last.
  useEffect(() => {
    document.addEventListener('pointerup', noteTap, true);
    document.addEventListener('click', noteClick, true);
  }, []);
  return isSecondClick;
}
