// Reads what each tap cost from a browser's trace. A page marks a tap with `console.timeStamp`:
// "tap" before it, "look" for each look at the page, and "idle" with its name once all is still.

/** Enough for tasks, events, paints and layout shifts. Each further category slows the page. */
export const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'loading'];

const markOf = ({ name, args }) => (name === 'TimeStamp' ? args.data.message : undefined);
const holds = (task, event) => task.ts <= event.ts && event.ts <= task.ts + task.dur;
const cpuMs = (tasks) => tasks.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);

/** `events` are the main thread's, from a tap's first mark to its last. */
function costOf(events) {
  const marks = events.filter(markOf);
  const dispatched = (type) =>
    events.find(({ name, args }) => name === 'EventDispatch' && args.data.type === type);
  const [down, click] = [dispatched('pointerdown'), dispatched('click')];
  const commit = events.find(({ name, ts }) => name === 'Commit' && ts > click?.ts);
  if (!commit) return [];
  // A task with a mark in it is the benchmark's own.
  const tasks = events.filter(
    (event) =>
      event.name === 'RunTask' &&
      event.ts + event.dur >= down.ts &&
      !marks.some((mark) => holds(event, mark)),
  );
  const shifts = events.filter(({ name }) => name === 'LayoutShift').map(({ args }) => args.data);
  return {
    name: markOf(marks.at(-1)).slice('idle '.length),
    toPaint: cpuMs(tasks.filter(({ ts }) => ts <= commit.ts)),
    toIdle: cpuMs(tasks),
    shift: shifts.reduce((sum, { score, had_recent_input: meant }) => sum + (meant ? 0 : score), 0),
  };
}

/** Every marked tap that was painted, with its main-thread CPU in ms. */
export function tapsIn(traceEvents) {
  const taps = [];
  const underWay = new Map();
  for (const event of traceEvents.toSorted((a, b) => a.ts - b.ts)) {
    const thread = `${event.pid} ${event.tid}`;
    const mark = markOf(event);
    if (mark === 'tap') underWay.set(thread, []);
    underWay.get(thread)?.push(event);
    if (!mark?.startsWith('idle ')) continue;
    taps.push(underWay.get(thread));
    underWay.delete(thread);
  }
  return taps.flatMap(costOf);
}
