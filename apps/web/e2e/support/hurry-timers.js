/** Runs in the page, and shortens the games' waits. Longer ones are time-outs, and stay as they are. */
export function hurryTimers(haste) {
  const realTimeout = setTimeout;
  window.setTimeout = (task, ms = 0) => realTimeout(task, ms < 8000 ? ms / haste : ms);
}
