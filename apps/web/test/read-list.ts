import { readList } from '../src/features/lists/reading/read-list.ts';

/** Entries in short: "cat=A pet|dog". */
export const inShort = (entries) =>
  entries.map((entry) => Object.values(entry).join('=')).join('|');

/** The choices that the answers to a question make. */
function choicesOf(question, { reading }, chosen) {
  const { kind, row, answers } = question;
  if (kind === 'separator') return answers.map((separator) => ({ separator }));
  if (kind === 'columns') return answers;
  if (kind !== 'row') return [{ [kind]: !reading[kind] }];
  const side = row.isKept ? 'leftOut' : 'kept';
  return [{ [side]: [...(chosen[side] ?? []), row.text] }];
}

/** Every reading that at most `depth` answers to the preview's questions lead to, the default first. */
export function readingsOf(text, game, chosen = {}, depth = 2) {
  const read = readList(text, game, chosen);
  const choices = depth ? read.questions.flatMap((one) => choicesOf(one, read, chosen)) : [];
  return [
    read.refusals.length > 0 ? 'refusals' : inShort(read.entries),
    ...choices.flatMap((choice) => readingsOf(text, game, { ...chosen, ...choice }, depth - 1)),
  ];
}
