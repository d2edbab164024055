/** The lines with which a mail client introduces a quote: "On … wrote:", a From/Sent/To block, or a titled rule. */

/** Who the referee is, and what the mail is about: signs that a quoted letter is ours. */
export interface Thread {
  readonly address: string;
  readonly name?: string;
  readonly subject: string;
}

export interface Introduction {
  /** A `rule` names no sender. */
  readonly kind: 'attribution' | 'headers' | 'rule';
  readonly length: number;
  /** `sure` that a client wrote it, or only `likely`: a player may write "On 12 May 2026 Boris wrote:". */
  readonly certainty: 'sure' | 'likely';
  /** Set for the headers of a mail that is not ours, and so may hold a quote of its own. */
  readonly foreign?: boolean;
  /** New text that the client ran into the same line. */
  readonly before?: string;
}

/** No client writes a longer one. The bound also keeps every pattern here linear in the mail's size. */
const LONGEST_LINE = 300;
const LONGEST_BLOCK = 16;
const WRAPPED_VALUE = 50;

const ADDRESS = /[\w.+-]@[\w-]+\.\w/;
const YEAR = /(?<!\d)20\d\d(?!\d)|(?<![\d./])\d\d?[./]\d\d?[./]\d\d(?!\d)/;
const TIME = /(?<!\d)\d\d?[:h]\d\d(?!\d)/;
const GAME_TAG = /\[[\w-]+\] /;
const CLOSED = /(?::|--)$/;
const WROTE =
  /wrote|writes|писал|пишет|пише|작성|쓴 글|씀|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|napisał|pisze|napsal|kirjoitti|yazdı|írta|書きました|のメール|写道|寫道/i;
/** How an attribution that opens with its date begins. */
const OPENER = /^[-\s]*(?:(?:on|am|le|el|il|em|op|den|w dniu|dne)\s|[在于]|\d|\p{L}{2,12}\.?,\s\d)/iu;
const GLUED_OPENER =
  /(?:-{2,8} ?)?(?:On (?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*[,.]? |\d)|(?:Am|Le|El) (?:\p{L}{2,10}[.,]{0,2} )?\d|(?:пн|вт|ср|чт|пт|сб|вс), \d|20\d\d년)/u;

const QUOTE_TITLE = [
  '(?:original|forwarded|reply|replied) (?:message|e?-?mail)',
  '(?:исходное|пересылаемое|пересланное|перенаправленное|оригинальное) (?:сообщение|письмо)',
  '(?:원본|전달된|전달한) ?(?:이?메일|메시지|메세지)',
  '(?:ursprüngliche|weitergeleitete|original-?) ?nachricht',
  "(?:message|courriel|e-?mail) (?:d['’]origine|original|transféré)",
  '(?:mensaje|mensagem|messaggio) (?:originale?|reenviado|encaminhada|inoltrato)',
  '元のメッセージ|転送メッセージ|原始邮件|原始郵件|邮件原件|转发的?邮件|回复的原邮件',
].join('|');
const TITLED_RULE = new RegExp(`[-_=—]{2,40} ?(?:${QUOTE_TITLE}) ?[-_=—]{2,40}`, 'i');
const FORWARD_NOTICE =
  /^(?:begin forwarded message|начало переадресованного (?:сообщения|письма)|전달된 메시지 시작|anfang der weitergeleiteten nachricht|début du message (?:réexpédié|transféré)|inicio del mensaje reenviado) ?:$/i;

const LABELLED = /^\*?(\p{L}[\p{L}\p{M} .-]{0,24}?) ?\*?:\*?(?!\/\/)(.*)$/u;
const FROM_LABEL =
  /^(?:from|от|откого|отправитель|від|보낸사람|보낸이|발신자?|von|de|da|van|od|från|fra|差出人|送信者|发件人|寄件者)$/;
const DATE_OR_SUBJECT_LABEL =
  /^(?:sent|date|subject|отправлено|дата|тема|보낸날짜|보낸시간|날짜|제목|gesendet|datum|betreff|envoyé|objet|sujet|enviado|enviadoel|fecha|asunto|送信日時|日時|日付|件名|发送时间|时间|日期|主题|主旨)$/;

/** `lines` are trimmed. */
export function introductionAt(lines: readonly string[], index: number, thread: Thread): Introduction | undefined {
  const line = lines[index] ?? '';
  if (line === '') return undefined;
  return titledRule(line) ?? headerBlock(lines, index, thread) ?? attribution(lines, index, thread);
}

function titledRule(line: string): Introduction | undefined {
  if (FORWARD_NOTICE.test(line)) return { kind: 'rule', length: 1, certainty: 'sure' };
  const rule = TITLED_RULE.exec(line);
  return rule ? { kind: 'rule', length: 1, certainty: 'sure', before: line.slice(0, rule.index) } : undefined;
}

interface Field {
  readonly label: string;
  readonly value: string;
  readonly offset: number;
}

function headerBlock(lines: readonly string[], index: number, thread: Thread): Introduction | undefined {
  const first = fieldOf(lines[index] ?? '', 0);
  if (!first) return undefined;
  const addressed = ADDRESS.test(first.value);
  if (!addressed && !FROM_LABEL.test(first.label) && !DATE_OR_SUBJECT_LABEL.test(first.label)) return undefined;

  const fields = fieldsFrom(lines, index);
  const length = (fields.at(-1)?.offset ?? 0) + 1;
  const from = fields.find(({ label }) => FROM_LABEL.test(label));
  const sender = (from ?? first).value;
  const ours = namesReferee(sender, thread);
  // A signature's "Mail: … Phone: …" and the "From: Vienna" of press have neither a timestamp nor a [game] tag.
  const stamped = fields.some(({ value }) => (YEAR.test(value) && TIME.test(value)) || GAME_TAG.test(value));
  const headers = { kind: 'headers', length, certainty: 'sure', foreign: !ours } as const;
  const hasDateOrSubject = fields.some(({ label }) => DATE_OR_SUBJECT_LABEL.test(label));
  if (from && hasDateOrSubject) return ours || stamped || ADDRESS.test(sender) ? headers : undefined;
  if (addressed && fields.length >= 3 && (ours || stamped)) return headers;
  // Yandex gives the recipient and subject, and then an attribution.
  return addressed && hasDateOrSubject && stamped ? { kind: 'rule', length, certainty: 'sure' } : undefined;
}

function fieldOf(line: string, offset: number): Field | undefined {
  const [, label, value = ''] = LABELLED.exec(line.slice(0, LONGEST_LINE)) ?? [];
  return label ? { label: label.toLowerCase().replaceAll(' ', ''), value, offset } : undefined;
}

/** The `Label: value` lines from here on. A blank line or a wrapped tail may stand between two of them. */
function fieldsFrom(lines: readonly string[], index: number): Field[] {
  const fields: Field[] = [];
  for (const [offset, line] of lines.slice(index, index + LONGEST_BLOCK).entries()) {
    const field = fieldOf(line, offset);
    const above = fields.at(-1);
    const isGap =
      above?.offset === offset - 1 && (line === '' || line.includes('@') || above.value.length >= WRAPPED_VALUE);
    if (field) fields.push(field);
    else if (!isGap) break;
  }
  return fields;
}

function attribution(lines: readonly string[], index: number, thread: Thread): Introduction | undefined {
  const first = lines[index] ?? '';
  const tail = first.slice(-LONGEST_LINE);
  const length = CLOSED.test(tail) ? undefined : wrappedLength(tail, lines.slice(index + 1, index + 3), thread);
  if (length) return { ...withGluedText(first, 'sure'), length };
  const certainty = certaintyOf(tail, thread);
  return certainty && withGluedText(first, certainty);
}

/** Clients wrap a long attribution, most often inside the address. */
function wrappedLength(first: string, below: readonly string[], thread: Thread): number | undefined {
  if (!hasDate(first) || !(OPENER.test(first) || ADDRESS.test(first) || GLUED_OPENER.test(first))) return undefined;
  let joined = first;
  for (const [offset, next] of below.entries()) {
    if (next === '' || next.startsWith('>') || next.length > LONGEST_LINE || YEAR.test(next)) break;
    joined = `${joined} ${next}`;
    if (certaintyOf(joined, thread) === 'sure' && (CLOSED.test(next) || WROTE.test(next))) return offset + 2;
  }
  return undefined;
}

function withGluedText(line: string, certainty: Introduction['certainty']): Introduction {
  const start = Math.max(0, line.length - LONGEST_LINE);
  const opener = GLUED_OPENER.exec(line.slice(start));
  const before = opener ? line.slice(0, start + opener.index) : line.slice(0, start);
  // "Referee <…> schrieb am …" has its name first, which is no new text.
  return { kind: 'attribution', length: 1, certainty, before: ADDRESS.test(before) && start === 0 ? '' : before };
}

function certaintyOf(line: string, thread: Thread): Introduction['certainty'] | undefined {
  if (!CLOSED.test(line)) return isUnclosedAttribution(line) ? 'sure' : undefined;
  const addressed = ADDRESS.test(line);
  const wrote = WROTE.test(line.slice(-80));
  const stamped = YEAR.test(line) && TIME.test(line);
  const ours = namesReferee(line, thread);
  if (addressed && (wrote || stamped)) return 'sure';
  if (hasDate(line) && (wrote || addressed)) return ours || stamped ? 'sure' : 'likely';
  if (ours && stamped) return 'sure';
  // "Referee wrote:" is all that some clients say. A longer line is the player's own.
  return ours && wrote && line.split(' ').length <= (thread.name ?? '').split(' ').length + 2 ? 'likely' : undefined;
}

/** Some clients end on the verb, or on the address, with no colon. */
function isUnclosedAttribution(line: string): boolean {
  const ends = WROTE.test(line.slice(-12)) || (line.endsWith('>') && TIME.test(line) && YEAR.test(line));
  return ends && ADDRESS.test(line) && hasDate(line);
}

function hasDate(line: string): boolean {
  return YEAR.test(line) || TIME.test(line);
}

function namesReferee(line: string, { address, name = 'referee' }: Thread): boolean {
  const lower = line.toLowerCase();
  return lower.includes(address) || lower.includes(name.toLowerCase());
}
