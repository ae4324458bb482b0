import { begin, draw, load, save, type Game } from '@parlour/core';
import { proverb } from '@parlour/core/proverb';
import { spell } from '@parlour/core/spell';
import { word } from '@parlour/core/word';
import * as v from 'valibot';
import { unpack, type LinkFailure } from '../links/packing.ts';
import {
  dealRound,
  listAsJson,
  parseList,
  RESULT_LINK_FORMAT,
  roundCount,
  type SharedList,
} from '../lists/link.ts';
import { MAX_NAME } from '../lists/list.ts';
import { mergePupils, type ClassResults, type Pupil } from './report.ts';

type LinkError = LinkFailure['error'];

const GAMES: readonly Game[] = [spell, word, proverb];
/** Some apps encode the "#" and "=" of a link that they pass on. */
const LABEL = /(?:#|%(?:25)?23)result(?:=|%(?:25)?3D)/i;

const newerSchema = v.object({ format: v.pipe(v.number(), v.gtValue(RESULT_LINK_FORMAT)) });

const handInSchema = v.object({
  format: v.literal(RESULT_LINK_FORMAT),
  list: v.looseObject({ game: v.string() }),
  id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(64)),
  name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME)),
  namedAt: v.optional(v.number()),
  rounds: v.array(v.object({ actions: v.array(v.unknown()), helped: v.boolean() })),
});

/** Replays a link's moves on the deals of its list. It never throws. */
export function unpackHandIn(text: string): { list: SharedList; pupil: Pupil } | LinkError {
  const unpacked = unpack(text);
  if (!unpacked.ok) return unpacked.error;
  if (v.is(newerSchema, unpacked.value)) return 'newer';
  const parsed = v.safeParse(handInSchema, unpacked.value, { abortEarly: true });
  if (!parsed.success) return 'damaged';
  const { id, name, namedAt, rounds, list: rawList } = parsed.output;
  const game = GAMES.find((each) => each.id === rawList.game);
  const list = game ? parseList(game, rawList) : 'damaged';
  if (typeof list === 'string') return list;
  if (!game || rounds.length > roundCount(list)) return 'damaged';

  const results = [];
  for (const [index, { actions, helped }] of rounds.entries()) {
    const loaded = load(game, {
      ...save(game, begin(game, dealRound(game, list, index))),
      actions,
    });
    if (!loaded.ok) return 'damaged';
    results.push({ save: save(game, loaded.playthrough), helped });
  }
  return { list, pupil: { id, name, ...(namedAt && { namedAt }), results } };
}

/** Results of one list, shared in one way, go into one report. */
export function reportIdOf(list: SharedList): string {
  const json = JSON.stringify(listAsJson(list));
  return `link-${[0, 1].map((n) => draw(json, n, 2 ** 32).toString(36)).join('-')}`;
}

interface HandIns {
  /** What was handed in, by the id of its report. */
  readonly reports: ReadonlyMap<string, ClassResults>;
  /** The links that did not open, each with the line of the text on which it begins. */
  readonly failures: readonly { readonly line: number; readonly error: LinkError }[];
}

/** Finds every result link in any text, such as a chat or a pile of emails. */
export function findHandIns(text: string): HandIns {
  const reports = new Map<string, ClassResults>();
  const failures = [];
  // A quoted email has ">" at the start of each line, also in the middle of a wrapped link.
  const [before = '', ...pieces] = text.replace(/^[> \t]+/gm, '').split(LABEL);
  let line = before.split('\n').length;
  for (const piece of pieces) {
    const handIn = unpackHandIn(piece);
    if (typeof handIn === 'string') failures.push({ line, error: handIn });
    else {
      const { name, game, language, entries } = handIn.list;
      const id = reportIdOf(handIn.list);
      const pupils = mergePupils(reports.get(id)?.pupils ?? [], [handIn.pupil]);
      reports.set(id, { name, game, ...(language && { language }), entries, pupils });
    }
    line += piece.split('\n').length - 1;
  }
  return { reports, failures };
}
