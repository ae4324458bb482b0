import { useEffect, type MouseEvent } from 'react';

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 24;
/** Only double clicks that begin on one of these are filtered: an app's own controls are left alone. */
const OWN_CONTROLS = '.pl-button, .pl-dialog, .pl-key, button.pl-flip-cell';

/** What the pointer last did in a document. It holds nothing of any component's own state. */
interface Watcher {
  /** How many mounted components ask about clicks. */
  users: number;
  readonly isSecondClick: (click: Pick<MouseEvent, 'detail'>) => boolean;
}

// One for each document, since the two clicks may land on different components.
const watchers = /* @__PURE__ */ new WeakMap<Document, Watcher>();

// Safari on a phone counts every tap as a first click, so taps are paired by time and place.
function isDoubleTap(first: PointerEvent, second: PointerEvent): boolean {
  const gap = second.timeStamp - first.timeStamp;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (
    second.pointerType === 'touch' && gap > 0 && gap < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX
  );
}

function watch(page: Document): Watcher {
  let lastTap: PointerEvent | undefined;
  let tappedTwice = false;
  let tapClicked = false;
  let lastPressed: Element | null = null;
  const watcher: Watcher = {
    users: 0,
    // A click made by a key or a screen reader has a `detail` of 0.
    isSecondClick: ({ detail }) => detail > 1 || (detail === 1 && tappedTwice),
  };

  /** When a first click removes its button or dialog, the second was not meant for what lay beneath. */
  function dropIfOrphaned(event: Event): boolean {
    if (lastPressed?.isConnected !== false) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  function noteTap(tap: PointerEvent): void {
    tappedTwice = lastTap !== undefined && isDoubleTap(lastTap, tap);
    lastTap = tap;
    // The last tap made no click, as on a canvas, so it is not what removed an earlier button.
    if (!tapClicked) lastPressed = null;
    tapClicked = false;
    if (tappedTwice) dropIfOrphaned(tap);
  }

  function noteClick(click: UIEvent): void {
    tapClicked = true;
    if (watcher.isSecondClick(click) && dropIfOrphaned(click)) return;
    // Seen from the document, `target` would be the host of a shadow root.
    const [target] = click.composedPath();
    lastPressed = target instanceof Element ? target.closest(OWN_CONTROLS) : null;
    // Not on unmounting: the click that removed the last button may yet have a second.
    if (watcher.users > 0) return;
    page.removeEventListener('pointerup', noteTap, true);
    page.removeEventListener('click', noteClick, true);
    watchers.delete(page);
  }

  page.addEventListener('pointerup', noteTap, true);
  page.addEventListener('click', noteClick, true);
  watchers.set(page, watcher);
  return watcher;
}

const isSecondClick = (click: MouseEvent): boolean =>
  watchers.get(document)?.isSecondClick(click) ?? click.detail > 1;

/** Gives a test for the second click of a double click, wherever on the page the first landed. */
export function useSecondClick(): (click: MouseEvent) => boolean {
  useEffect(() => {
    const watcher = watchers.get(document) ?? watch(document);
    watcher.users++;
    return () => {
      watcher.users--;
    };
  }, []);
  return isSecondClick;
}
