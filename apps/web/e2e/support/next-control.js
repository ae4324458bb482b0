/**
 * Runs in the page, and knows only what a player sees. Gives the control that brings the open round
 * one step nearer its end, or the next round once it has ended; `null` while the game is busy.
 * On a page that is not in English, `translations` gives what each English name may have become.
 */
export function nextControl(translations = {}) {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('[data-game]');
  const usable = [...scope.querySelectorAll('button:enabled:not([aria-disabled=true])')];
  function named(english, among = usable) {
    const forms = (translations[english] ?? [english]).map((text) => text.replace(/{\w+}/g, '.+'));
    const name = new RegExp(`^(${forms.join('|')})(,|$)`);
    return among.filter((element) => name.test(element.ariaLabel ?? element.textContent));
  }
  const first = (...names) => names.flatMap((name) => named(name))[0] ?? null;

  if (scope.matches('dialog')) return first('OK', 'Give up', 'Close');
  // A guarded control would take no tap.
  if ('guarded' in scope.dataset) return null;
  if (scope.dataset.status !== 'playing') {
    return first(
      'Next word',
      'Next proverb',
      'Restart',
      'New round',
      'Play again',
      'Start New Game',
    );
  }

  function nextInBox() {
    const numberOf = (element) => Number(/\d+/.exec(element.ariaLabel));
    const pencilDown = first('Done pencilling');
    if (pencilDown) return pencilDown;
    // A puzzle has no dice: its row of rolls shows the total, or the faces to add up.
    const shown = scope.querySelector('[data-planned] [data-state=now] b')?.textContent;
    const faces =
      shown?.split('+').map(Number) ??
      named('Die: {value}', [...scope.querySelectorAll('[role=img]')]).map(numberOf);
    const total = faces.reduce((sum, face) => sum + face, 0);
    const cards = named('Card {value}');
    const making = (left, [card, ...rest]) => {
      if (left === 0) return [];
      if (!card || left < 0) return undefined;
      return making(left - numberOf(card), rest)?.concat(card) ?? making(left, rest);
    };
    const wanted = total > 0 && making(total, cards.toReversed());
    if (!wanted) return first('Pass to {name}', 'Skip ahead', 'Roll Dice', 'Give up');
    const misplaced = cards.find((card) => wanted.includes(card) !== (card.ariaPressed === 'true'));
    return misplaced ?? first('End Turn');
  }

  switch (scope.dataset.game) {
    case 'proverb':
      return first(
        'Give up',
        'Hidden letter, word {word}, {place} of {length}',
        'Make your guess NOW',
      );
    case 'word':
      return (
        usable.find((key) => /^\p{L}$/u.test(key.ariaLabel ?? key.textContent)) ??
        first('{letter}, suggested')
      );
    case 'spell':
      return first('Next word', 'I don’t know');
    case 'simon': {
      // Always the same pad would add to the sequence for ever in "Add one".
      const level = Number(scope.querySelector('.simon-figure strong').textContent);
      return first('Start', 'Continue', 'Next pad', level % 2 === 0 ? 'Green' : 'Red');
    }
    case 'shut-the-box':
      return nextInBox();
    default:
      // The last button of a board is usually the one that ends a turn.
      return usable.findLast((button) => !button.closest('.game-head')) ?? null;
  }
}
