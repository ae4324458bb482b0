export const DATED =
  /\b(?:week|wk|year|unit|term|grade|class|lesson|level|set|list|page|group) ?#?\d/i;

const KIND =
  '(?:week|wk\\.?|year|unit|term|grade|class|lesson|level|set|list|page|group|day|part|chapter|stage|phase|section)';
const SPELT =
  '(?:(?:twenty|thirty)[- ])?(?:one|two|three|four|five|six|seven|eight|nine)|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty|thirty';
const ORDINAL = '(?:first|second|third|fourth|fifth|sixth|\\d+(?:st|nd|rd|th))';
const SEASON = '(?:autumn|fall|winter|spring|summer)';
const PART = [
  `${KIND}(?: ?#?\\d+\\w?| (?:${SPELT}|[ivx]{1,4}|[a-f]))`,
  `${ORDINAL} (?:week|term|unit|lesson)`,
  `${SEASON} (?:term(?: \\d)?|\\d)`,
  'week (?:beginning|commencing|of) [^:]*\\d[^:]*',
].join('|');
const OPENS_PART = new RegExp(
  `^(?:${PART})(?:,? (?:${PART}))?(?: words| spellings)?(?:\\.?$|:| [-–—(])`,
  'i',
);
const FIRST_PART = new RegExp(`^(?:${KIND} ?#?(?:1|one|i|a)|first|1st)\\b`, 'i');

/** Whether a line opens a part of a list by its number: "Week 2", "Week Two", "Unit 3: Pets". */
export function isNumberedPart(line: string): boolean {
  // With no capital or figure, "day one" and "year one" may be entries.
  return /^\p{Lu}|^week|^[^:(]*\d/u.test(line) && OPENS_PART.test(line.slice(0, 100));
}

export function isFirstPart(line: string): boolean {
  return isNumberedPart(line) && FIRST_PART.test(line);
}

/** Whether a line is number 1 of a list. */
export function startsCount(line: string): boolean {
  return /^\(?1[.):\t]/.test(line);
}
