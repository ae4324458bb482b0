// The page for an iframe: one game, set by the address, which tells its parent what happens.
import { ATTRIBUTES } from './attributes.ts';
import { ParlourGame } from './parlour.tsx';

// Any page may frame a game, and it chose the game itself, so nothing here is secret from it.
const tell = (message: object): void => parent.postMessage(message, '*');

const parameters = new URLSearchParams(location.search);
const game = new ParlourGame();
game.ownsPage = true;
for (const name of ATTRIBUTES) {
  const value = parameters.get(name);
  if (value !== null) game.setAttribute(name, value);
}
document.documentElement.lang = game.lang || 'en';

game.addEventListener('parlour-move', (event) =>
  tell({ type: event.type, save: (event as CustomEvent).detail }),
);
game.addEventListener('parlour-end', (event) =>
  tell({ type: event.type, ...(event as CustomEvent).detail }),
);

const main = document.querySelector('main') as HTMLElement;
main.append(game);
new ResizeObserver(() =>
  tell({ type: 'parlour-height', height: Math.ceil(main.getBoundingClientRect().height) }),
).observe(main);

// A dialog is laid out in the frame, of which a phone may show only a part. So each tap or key, any
// of which may open one, first notes the part that is in sight.
const sight = new IntersectionObserver(([entry]) => {
  sight.disconnect();
  if (!entry?.isIntersecting) return;
  const { top, bottom, height } = entry.intersectionRect;
  game.style.setProperty('--pl-dialog-inset', `${top}px ${innerHeight - bottom}px`);
  game.style.setProperty('--pl-dialog-max-height', `max(14rem, ${height}px - 1rem)`);
});
for (const type of ['pointerdown', 'keydown', 'click']) {
  addEventListener(
    type,
    (event) => {
      // An open dialog must not move from under the finger.
      const inDialog = event.composedPath().some((node) => node instanceof HTMLDialogElement);
      if (!inDialog) sight.observe(main);
    },
    { capture: true },
  );
}
