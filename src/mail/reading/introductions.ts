/** The lines with which a mail client introduces a quote: "On … wrote:", a From/Sent/To block, or a titled rule. */

/** Who the referee is, and what the mail is about: signs that a quoted letter is ours. */
export interface Thread {
  readonly address: string;
  readonly name?: string;
  readonly subject: string;
}

export interface Introduction {
  readonly kind: 'attribution' | 'headers' | 'rule';
  readonly length: number;
  /** `sure` that a client wrote it, `likely`, or `faint`: a player may well write "Boris wrote:". */
  readonly certainty: 'sure' | 'likely' | 'faint';
  /** New text that the client ran into the same line. */
  readonly before?: string;
}

/** No client writes a longer one. The bound also keeps every pattern here linear in the mail's size. */
const LONGEST_LINE = 300;
const LONGEST_BLOCK = 16;

const ADDRESS = /[\w.+-]@[\w-]+\.\w/;
const YEAR = /(?<!\d)20\d\d(?!\d)|(?<![\d./])\d\d?[./]\d\d?[./]\d\d(?!\d)/;
const TIME = /(?<!\d)\d\d?[:h]\d\d(?!\d)/;
const WROTE =
  /wrote|writes|писал|пишет|пише|작성|쓴 글|씀|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|skrev|napisał|pisze|napsal|kirjoitti|yazdı|írta|書きました|のメール|写道|寫道/i;
/** How an attribution that opens with its date begins. */
const OPENER = /^[-\s]*(?:(?:on|am|le|el|il|em|op|den|w dniu|dne)\s|[在于]|\d|\p{L}{2,12}\.?,\s\d)/iu;
const GLUED_OPENER =
  /(?:-{2,8} ?)?(?:On (?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*[,.]? |\d)|(?:Am|Le|El) (?:\p{L}{2,10}[.,]{0,2} )?\d|(?:пн|вт|ср|чт|пт|сб|вс), \d|20\d\d년)/u;

const QUOTE_TITLE = [
  '(?:original|forwarded|reply|replied) (?:message|e?-?mail)',
  '(?:исходное|пересылаемое|пересланное|перенаправленное|оригинальное) (?:сообщение|письмо)',
  '(?:원본|전달된|전달한) ?(?:메일|메시지|메세지)',
  '(?:ursprüngliche|weitergeleitete|original-?) ?nachricht',
  "(?:message|courriel|e-?mail) (?:d['’]origine|original|transféré)",
  '(?:mensaje|mensagem|messaggio) (?:originale?|reenviado|encaminhada|inoltrato)',
  '元のメッセージ|転送メッセージ|原始邮件|原始郵件|邮件原件|转发的?邮件|回复的原邮件',
].join('|');
const TITLED_RULE = new RegExp(`[-_=—]{2,40} ?(?:${QUOTE_TITLE}) ?[-_=—]{2,40}`, 'i');
const FORWARD_NOTICE =
  /^(?:begin forwarded message|начало переадресованного (?:сообщения|письма)|전달된 메시지 시작|anfang der weitergeleiteten nachricht|début du message (?:réexpédié|transféré)|inicio del mensaje reenviado) ?:$/i;

const LABELLED = /^\*?([\p{L}][\p{L} .-]{0,24}?) ?\*?:\*?(?!\/\/)(.*)$/u;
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
  const fields = fieldsFrom(lines, index);
  const [first] = fields;
  const last = fields.at(-1);
  if (!first || !last || fields.length < 2) return undefined;
  const opensAsHeaders = FROM_LABEL.test(first.label) || DATE_OR_SUBJECT_LABEL.test(first.label);
  const from = fields.find(({ label }) => FROM_LABEL.test(label));
  const known = opensAsHeaders && from && fields.some(({ label }) => DATE_OR_SUBJECT_LABEL.test(label));
  // In a language not listed, a date or a [game] tag tells the block from a signature's "Mail: … Phone: …".
  const dated = fields.some(({ value }) => (YEAR.test(value) && TIME.test(value)) || /\[[\w-]+\] /.test(value));
  const shaped = fields.length >= 3 && ADDRESS.test(first.value) && (dated || namesReferee(first.value, thread));
  if (!shaped && !(known && (fields.length >= 3 || ADDRESS.test(from.value)))) return undefined;
  return { kind: 'headers', length: last.offset + 1, certainty: 'sure' };
}

/** The `Label: value` lines from here on. One wrapped or blank line may stand between two of them. */
function fieldsFrom(lines: readonly string[], index: number): Field[] {
  const fields: Field[] = [];
  for (const [offset, line] of lines.slice(index, index + LONGEST_BLOCK).entries()) {
    const [, label, value = ''] = LABELLED.exec(line.slice(0, LONGEST_LINE)) ?? [];
    if (label) fields.push({ label: label.toLowerCase().replaceAll(' ', ''), value, offset });
    else if (offset - (fields.at(-1)?.offset ?? -2) > 1) break;
  }
  return fields;
}

function attribution(lines: readonly string[], index: number, thread: Thread): Introduction | undefined {
  const first = lines[index] ?? '';
  const tail = first.slice(-LONGEST_LINE);
  const alone = certaintyOf(tail, thread);
  if (alone) return withGluedText(first, alone);

  // Clients wrap a long attribution, most often inside the address.
  if (!hasDate(tail) || !(OPENER.test(tail) || ADDRESS.test(tail) || GLUED_OPENER.test(tail))) return undefined;
  let joined = tail;
  for (const [offset, next] of lines.slice(index + 1, index + 3).entries()) {
    if (next === '' || next.startsWith('>') || next.length > LONGEST_LINE || YEAR.test(next)) break;
    joined = `${joined} ${next}`;
    const certainty = certaintyOf(joined, thread);
    if (certainty === 'sure') return { ...withGluedText(first, certainty), length: offset + 2 };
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
  const wrote = WROTE.test(line.slice(-80));
  const addressed = ADDRESS.test(line);
  const dated = hasDate(line);
  const closed = /(?::|--)$/.test(line);
  if (!closed) {
    // Some clients end on the verb, and Japanese Gmail or Yandex may end on the address.
    const bare = WROTE.test(line.slice(-12)) || (line.endsWith('>') && TIME.test(line) && YEAR.test(line));
    return bare && addressed && dated ? 'sure' : undefined;
  }
  if (addressed && (dated || wrote)) return 'sure';
  if (!wrote) return YEAR.test(line) && TIME.test(line) && namesReferee(line, thread) ? 'sure' : undefined;
  if (dated) return namesReferee(line, thread) ? 'sure' : 'likely';
  return namesReferee(line, thread) ? 'likely' : 'faint';
}

function hasDate(line: string): boolean {
  return YEAR.test(line) || TIME.test(line);
}

function namesReferee(line: string, { address, name = 'referee' }: Thread): boolean {
  const lower = line.toLowerCase();
  return lower.includes(address) || lower.includes(name.toLowerCase());
}
