/** "On … wrote:", known by its verb or, in a language whose verb we lack, by its date and address. */

import {
  ADDRESS,
  hasDate,
  hasDay,
  type Introduction,
  isNameAlone,
  LONGEST_LINE,
  namesReferee,
  namesSender,
  type Thread,
  TIME,
  YEAR,
} from './signs.ts';

/** How many lines a client may break one over, blank ones included. */
const MOST_PIECES = 6;
const BRACKETED_ADDRESS = /[<[(] ?(?:mailto:)?[\w.+-]{1,64}@[\w.-]{1,100} ?[>\])]/;
/** A line's date, hour and zone, up to its last digit. */
const STAMP = /^(?:\p{L}{2,12}\.?,? ){0,3}\d.*\d\)?(?: ?[AP]M)?(?: [A-Z]{2,4})?/u;

const CLOSED = /(?::|--)$/;
const WROTE =
  /wrote|writes|писал|пишет|пише|작성|쓴 글|씀|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|napisał|pisze|napsal|kirjoitti|yazdı|írta|書きました|のメール|写道|寫道/i;
/** How an attribution that opens with its date begins. */
const OPENER =
  /^[-\s]*(?:(?:on|am|le|el|il|em|op|den|w dniu|dne)\s|[在于]|\d|\p{L}{2,12}\.?,\s\d|(?:\p{L}{3,9}\.?,? ){1,2}\d\d?, 20\d\d)/iu;
const GLUED_OPENER =
  /(?:-{2,8} ?)?(?:On (?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*[,.]? |\d)|(?:Am|Le|El) (?:\p{L}{2,10}[.,]{0,2} )?\d|(?:пн|вт|ср|чт|пт|сб|вс), \d|20\d\d년)/u;

export function attribution(lines: readonly string[], index: number, thread: Thread): Introduction | undefined {
  const first = lines[index] ?? '';
  const tail = first.slice(-LONGEST_LINE);
  const length = CLOSED.test(tail)
    ? undefined
    : wrappedLength(tail, lines.slice(index + 1, index + MOST_PIECES), thread);
  if (length) return { ...withGluedText(first, 'sure'), length };
  const certainty = certaintyOf(tail, thread);
  return certainty && withGluedText(first, certainty);
}

/** Clients wrap a long attribution, most often inside the address. */
function wrappedLength(first: string, below: readonly string[], thread: Thread): number | undefined {
  if (!hasDate(first) || !(OPENER.test(first) || ADDRESS.test(first) || GLUED_OPENER.test(first))) return undefined;
  let joined = first;
  for (const [offset, next] of below.entries()) {
    // The bracket that closes an address may open a line, and look like a quote mark.
    const isInBrackets = joined.lastIndexOf('<') > joined.lastIndexOf('>');
    if ((next.startsWith('>') && !isInBrackets) || next.length > LONGEST_LINE || YEAR.test(next)) break;
    const followsGap = below[offset - 1] === '' && !isInBrackets;
    if (followsGap && next !== '' && !/^[<[(]/.test(next) && !ADDRESS.test(next) && !isVerbAlone(next)) break;
    joined = `${joined} ${next}`.trim();
    if (next !== '' && certaintyOf(joined, thread) === 'sure' && (CLOSED.test(next) || WROTE.test(next)))
      return offset + 2;
  }
  return undefined;
}

function isVerbAlone(line: string): boolean {
  return WROTE.test(line) && line.split(' ').length <= 2;
}

function withGluedText(line: string, certainty: Introduction['certainty']): Introduction {
  const start = Math.max(0, line.length - LONGEST_LINE);
  const opener = GLUED_OPENER.exec(line.slice(start));
  const before = opener ? line.slice(0, start + opener.index) : line.slice(0, start);
  // "Referee <…> schrieb am …" has its name first, which is no new text.
  return { kind: 'attribution', length: 1, certainty, before: ADDRESS.test(before) && start === 0 ? '' : before };
}

function certaintyOf(line: string, thread: Thread): Introduction['certainty'] | undefined {
  if (isStampAndName(line) || (hasDay(line) && BRACKETED_ADDRESS.test(line) && endsAsAttribution(line))) return 'sure';
  return CLOSED.test(line) ? closedCertainty(line, thread) : unclosedCertainty(line);
}

function closedCertainty(line: string, thread: Thread): Introduction['certainty'] | undefined {
  const addressed = ADDRESS.test(line);
  const wrote = WROTE.test(line.slice(-80));
  const stamped = YEAR.test(line) && TIME.test(line);
  const ours = namesReferee(line, thread) || (hasDay(line) && namesSender(line, thread));
  if (addressed && (wrote || stamped)) return 'sure';
  if (hasDate(line) && (wrote || addressed)) return ours || stamped ? 'sure' : 'likely';
  return ours ? familiarCertainty(line, thread) : undefined;
}

/** For a line that names the referee or the sender, and has no address. */
function familiarCertainty(line: string, thread: Thread): Introduction['certainty'] | undefined {
  if ((YEAR.test(line) && TIME.test(line)) || (hasDay(line) && OPENER.test(line))) return 'sure';
  // "Referee wrote:" is all that some clients say. A longer line is the player's own.
  const isShort = line.split(' ').length <= (thread.name ?? '').split(' ').length + 2;
  return isShort && WROTE.test(line) ? 'likely' : undefined;
}

/** "2026-12-28 09:15 GMT+01:00 Anna Weber" */
function isStampAndName(line: string): boolean {
  const stamp = hasDay(line) && TIME.test(line) ? STAMP.exec(line)?.[0] : undefined;
  return stamp !== undefined && OPENER.test(line) && isNameAlone(line.slice(stamp.length));
}

function endsAsAttribution(line: string): boolean {
  return /[:>\])]$/.test(line) || WROTE.test(line.slice(-12));
}

/** Some clients end on the verb, or on the address, with no colon. */
function unclosedCertainty(line: string): Introduction['certainty'] | undefined {
  const endsOnVerb = WROTE.test(line.slice(-12));
  if (ADDRESS.test(line) && hasDate(line) && endsOnVerb) return 'sure';
  return hasDay(line) && (endsOnVerb || (ADDRESS.test(line) && OPENER.test(line))) ? 'likely' : undefined;
}
