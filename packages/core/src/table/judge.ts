import { dateAt, mondayOf } from '../daily/calendar.ts';
import { dailyLanguages } from '../daily/editions.ts';
import { verifyDaily } from '../daily/verify.ts';
import { gamesById } from '../games/index.ts';
import type { Game } from '../game.ts';
import { tidy } from '../letters.ts';
import { isOneOf, isRecord } from '../parse.ts';
import { isSameName, nameProblem } from '../room/index.ts';
import { save } from '../save.ts';
import { firstRoundDay } from './reduce.ts';
import {
  tableLimits,
  type Table,
  type TableCommand,
  type TableHead,
  type TableMember,
  type TableRefusal,
  type TableVerdict,
  type TableVisitor,
} from './types.ts';
import { departureOf, isInvited, memberOf } from './view.ts';
import { resultIn } from './weeks.ts';

type Command<Type> = TableCommand & { readonly type: Type };

/** How far the first time zone is ahead of UTC. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

const refuse = (refusal: TableRefusal): TableVerdict => ({ refusal });

const titleProblem = (title: string): TableRefusal | null =>
  title.trim() === '' ? null : nameProblem(title);

function start(command: Command<'start'>, { actor, at }: TableVisitor): TableVerdict {
  const { name, title, invitation } = command;
  const problem = nameProblem(name) ?? titleProblem(title);
  if (problem) return refuse(problem);
  // A clock that runs ahead must not put the first week in the future.
  const since = mondayOf(command.since < dateAt(at) ? command.since : dateAt(at));
  const members = [{ id: 1, actor, name: tidy(name) }];
  const head = { title: tidy(title), invitation, since, owner: 1, members, nextId: 2 };
  return { event: { type: 'head', head: { ...head, departures: [] } } };
}

function seat({ members }: TableHead, member: TableMember): TableVerdict {
  const isTaken = (): boolean =>
    members.some(({ id, name }) => id !== member.id && isSameName(name, member.name));
  const problem = nameProblem(member.name) ?? (isTaken() ? 'name-taken' : null);
  if (problem) return refuse(problem);
  return { event: { type: 'member', member: { ...member, name: tidy(member.name) } } };
}

/** A daily of words names its language in its deal. */
function languageOf(saved: unknown): string {
  const language = isRecord(saved) && isRecord(saved.deal) && saved.deal.language;
  return isOneOf(language, dailyLanguages) ? language : 'en';
}

function takeResult(
  { weeks, rounds }: Table,
  member: number,
  { day, game, startedOn, helped: hadHelp, save: saved }: Command<'result'>,
  at: number,
): TableVerdict {
  // The first to arrive stands: a later try may have been played with the others' rounds in sight.
  if (resultIn(weeks[mondayOf(day)]?.[member], day, game)) return null;
  if (day > dateAt(at + EARLIEST_ZONE_MS)) return refuse('too-early');
  const verdict = verifyDaily(saved, day, languageOf(saved), hadHelp);
  if (!verdict.ok) return refuse(verdict.error);
  if (verdict.game !== game) return refuse('other-game');

  const { medal, helped, playthrough } = verdict;
  const text = JSON.stringify(save(gamesById[game] as Game, playthrough));
  const firstDay = firstRoundDay(at);
  const isKept = day >= firstDay && text.length <= tableLimits.roundLength;
  const result = { medal, helped, counts: startedOn === day };
  return {
    event: { type: 'result', member, day, game, result, ...(isKept && { round: text }) },
    ...(Object.keys(rounds).some((each) => each < firstDay) && { erases: true }),
  };
}

function manage(
  head: TableHead,
  command: Command<'retitle' | 'change-link' | 'remove' | 'hand-over'>,
): TableVerdict {
  if (command.type === 'change-link')
    return { event: { type: 'changed', changes: { invitation: command.invitation } } };
  if (command.type === 'retitle') {
    const problem = titleProblem(command.title);
    const changes = { title: tidy(command.title) };
    return problem ? refuse(problem) : { event: { type: 'changed', changes } };
  }
  const { type, member } = command;
  if (member === head.owner || !head.members.some(({ id }) => id === member))
    return refuse('no-such-member');
  return type === 'remove'
    ? { event: { type: 'gone', member, why: 'removed' }, erases: true }
    : { event: { type: 'changed', changes: { owner: member } } };
}

/** What comes of a well-formed command. It replays every result, and changes nothing itself. */
export function judgeTable(
  table: Table,
  command: TableCommand,
  visitor: TableVisitor,
): TableVerdict {
  const { head } = table;
  if (!head) {
    const mayStart = command.type === 'start' && visitor.actor === table.creator;
    return mayStart ? start(command, visitor) : refuse('not-allowed');
  }
  const self = memberOf(table, visitor.actor);
  if (!self) {
    if (departureOf(table, visitor.actor))
      return command.type === 'leave' ? null : refuse('not-allowed');
    if (command.type !== 'join' || !isInvited(table, visitor)) return refuse('not-allowed');
    if (head.members.length >= tableLimits.members) return refuse('full');
    return seat(head, { id: head.nextId, actor: visitor.actor, name: command.name });
  }

  const isOwner = self.id === head.owner;
  switch (command.type) {
    case 'start':
    case 'join':
      return null;
    case 'result':
      if (command.day < head.since) return refuse('before-table');
      return takeResult(table, self.id, command, visitor.at);
    case 'rename': {
      const member = head.members.find(({ id }) => id === command.member);
      if (!member) return refuse('no-such-member');
      if (member !== self && !isOwner) return refuse('not-allowed');
      return seat(head, { ...member, name: command.name });
    }
    case 'leave':
      if (head.members.length === 1) return refuse('last-member');
      return { event: { type: 'gone', member: self.id, why: 'left' }, erases: true };
    case 'replace-token':
      if (memberOf(table, command.actor) || departureOf(table, command.actor))
        return refuse('not-allowed');
      return { event: { type: 'member', member: { ...self, actor: command.actor } } };
    default:
      return isOwner ? manage(head, command) : refuse('not-allowed');
  }
}
