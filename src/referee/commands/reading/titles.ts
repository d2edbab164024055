/** Many a signature opens with one of the referee's words: "Press Officer", "GM, Example Ltd", "Salt Lake City". */

import { type Line, withoutBullet } from '../../../base/lines.ts';
import { isCapitalised } from '../../../kit/submission/talk.ts';
import { wordList } from '../../../kit/words/everyday.ts';

const TITLE_WORDS = wordList(
  'officers?, secretary, secretariat, managers?, management, directors?, designers?, developers?, engineers?, editors?',
  'assistants?, associates?, analysts?, advis[eo]rs?, consultants?, specialists?, co-?ordinators?, administrators?',
  'partners?, producers?, programmers?, teachers?, tutors?, lecturers?, instructors?, supervisors?, operators?, testers?',
  'executives?, attach[eé], liaison, lawyers?, counsel, solicitors?, mediators?, artists?, writers?, photographers?',
  'spokes\\p{L}+, chair\\p{L}*, president, interns?, trainees?, wardens?, masters?, lead, head, chief, senior, clerks?',
  'offices?, department, dept, division, team, desk, bureau, committee, services?, relations, [ei]nquiries, contacts?',
  'resolution, cent(?:re|er), agency, association, institute, school, studios?, group, solutions, systems, company',
  'ltd, limited, llc, llp, inc, plc, gmbh, corp\\p{L}*, lake, city, street, road, avenue, lane, house, building',
  'секретар\\p{L}+, служб\\p{L}+, атташе, центр, менеджер, директор, отдел\\p{L}*, специалист, руководитель, начальник',
  'редактор, консультант, департамент, компани\\p{L}+, групп[аы], ооо, оао, зао, пао, ао, ип',
  '담당\\p{L}*, \\p{L}*(?:팀|팀장|부장|과장|실장|센터|연구원|연구소), 매니저, 비서관?, 보좌관, 기획자, 개발자, 강사, 주식회사',
);
const TITLE_WORD = new RegExp(`(?<!\\p{L})(?:${TITLE_WORDS.join('|')})(?!\\p{L})`, 'iu');
const LONGEST_TITLE = 10;
/** "Away until 2027-01-05 with the team", "Extend by 2d, chief" */
const DAY_OR_SPAN = /\d{4}-\d\d-\d\d|\b\d+ ?(?:d|h|days?|hours?)\b/;
/** What follows these is the writer's own choice of words, so only capitals make it a title. */
const FREE: readonly string[] = ['gm', 'dispute', 'salt', 'roll'];
/** Any other word may be a game's id. */
const GAME_TITLE = /^(?:designer|developer|programmer|producer|tester|artist|writer|director|warden|master)$/i;
/** A place may be a city, so these are titles only in two words. */
const TAKES_PLACE: readonly string[] = ['show', 'map'];

interface Opening {
  readonly word: string;
  readonly argument: string;
  readonly line: Line;
}

export function isTitle({ word, argument, line }: Opening): boolean {
  const [head = ''] = withoutBullet(line.text).split(/[:#]/);
  const [, ...words] = head.trim().split(/[\s,]+/);
  // A title has a capital, and opens on no figure.
  if (!/^[^\d\s]/.test(argument) || /^\p{Ll}/u.test(head) || /password|suggest|address|name/.test(word)) return false;
  if (word === 'game') return GAME_TITLE.test(argument);
  if (TAKES_PLACE.includes(word) && words.length > 1) return false;
  // A moderator's verb comes first, and anything may follow it.
  const telling = word === 'mod' ? words.slice(0, 1) : words;
  // "Europe/Vatican_City" is no address.
  const hasTitleWord = TITLE_WORD.test(telling.filter((each) => !each.includes('/')).join(' '));
  return (
    hasTitleWord &&
    words.length < LONGEST_TITLE &&
    !DAY_OR_SPAN.test(head) &&
    (!FREE.includes(word) || isWrittenAsName(head))
  );
}

/** Every word but the smallest has a capital, and so has the one after the referee's. */
export function isWrittenAsName(text: string): boolean {
  const isShouted = /\p{Lu}/u.test(text) && text === text.toUpperCase();
  return (isCapitalised(text) || isShouted) && /^\S+[\s,|–—-]+(?:(?:of|at|and|&) )?\p{Lu}/u.test(text);
}
