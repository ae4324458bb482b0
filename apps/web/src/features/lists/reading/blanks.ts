const BLANK = /_ ?_ ?_|(?:^| )__|\.{4}|…[.…]/;
/** Taking in the character before it makes each run be tried once, however long it is. */
const TAIL = /(^|[^_ .…])([_ .…]+)$/;
const HEAD = /^[_ .…]+/;

/** Whether text is only a line to write on. */
export function isBlank(text: string): boolean {
  return /^[_\s.…]+$/.test(text) && BLANK.test(text);
}

/** Text without the lines that a worksheet leaves beside it for writing on: "cat ______". */
export function withoutBlanks(text: string): string {
  return text
    .replace(HEAD, (run) => (BLANK.test(run) ? '' : run))
    .replace(TAIL, (all, before: string, run: string) =>
      BLANK.test(run) ? before + (run.startsWith('. _') ? '.' : '') : all,
    );
}
