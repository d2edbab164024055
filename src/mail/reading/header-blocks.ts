/** A quoted mail's From/Sent/To block, known by its labels or, in a language whose labels we lack, by its shape. */

import {
  ADDRESS,
  GAME_TAG,
  hasDay,
  type Introduction,
  isNameAlone,
  LONGEST_LINE,
  namesReferee,
  type Thread,
  TIME,
  YEAR,
} from './signs.ts';

const LONGEST_BLOCK = 16;
const WRAPPED_VALUE = 50;
/** Sender, date, and the recipient or the subject. */
const FEWEST_FIELDS = 3;

const LABELLED = /^\*?(\p{L}[\p{L}\p{M} .-]{0,24}?) ?\*?:\*?(?!\/\/)(.*)$/u;
const FROM_LABEL =
  /^(?:from|от|откого|отправитель|від|보낸사람|보낸이|발신자?|von|de|da|van|od|från|fra|差出人|送信者|发件人|寄件者)$/;
const DATE_OR_SUBJECT_LABEL =
  /^(?:sent|date|subject|отправлено|дата|тема|보낸날짜|보낸시간|날짜|제목|gesendet|datum|betreff|envoyé|objet|sujet|enviado|enviadoel|fecha|asunto|送信日時|日時|日付|件名|发送时间|时间|日期|主题|主旨)$/;

const DASHES = /[-_=—]{3}/;
const GLUED_LABEL = /\p{L} ?:(?!\d|\/\/)/gu;

interface Field {
  readonly label: string;
  readonly value: string;
  readonly offset: number;
}

export function headerBlock(lines: readonly string[], index: number, thread: Thread): Introduction | undefined {
  const first = fieldOf(lines[index] ?? '', 0);
  if (!first) return undefined;
  const isAddressed = ADDRESS.test(first.value);
  const isKnown = FROM_LABEL.test(first.label) || DATE_OR_SUBJECT_LABEL.test(first.label);
  if (!isAddressed && !isKnown && !isNameAlone(first.value)) return undefined;

  const fields = fieldsFrom(lines, index);
  const length = (fields.at(-1)?.offset ?? 0) + 1;
  const from = fields.find(({ label }) => FROM_LABEL.test(label));
  const sender = (from ?? first).value;
  const isOurs = namesReferee(sender, thread);
  const headers = { kind: 'headers', length, certainty: 'sure', foreign: !isOurs } as const;
  if (isBareBlock(fields, thread)) return headers;
  if (!isAddressed && !isKnown) return undefined;

  const hasDateOrSubject = fields.some(({ label }) => DATE_OR_SUBJECT_LABEL.test(label));
  if (from && hasDateOrSubject) return isOfThread(fields, thread) || ADDRESS.test(sender) ? headers : undefined;
  return isAddressed ? addressedBlock(fields, headers, hasDateOrSubject) : undefined;
}

function addressedBlock(
  fields: readonly Field[],
  headers: Introduction,
  hasDateOrSubject: boolean,
): Introduction | undefined {
  // A signature's "Mail: … Phone: …" has neither a date nor a [game] tag.
  const isStamped = fields.some(({ value }) => hasDay(value) || GAME_TAG.test(value));
  if (fields.length >= FEWEST_FIELDS && (!headers.foreign || isStamped)) return headers;
  // Yandex gives the recipient and subject, and then an attribution.
  return hasDateOrSubject && isStamped ? { kind: 'rule', length: headers.length, certainty: 'sure' } : undefined;
}

/** With no address and no label that we know: a name, then a date, and the referee at one end or the other. */
function isBareBlock(fields: readonly Field[], thread: Thread): boolean {
  const [, date] = fields;
  const isDated = date !== undefined && hasDay(date.value);
  return fields.length >= FEWEST_FIELDS && isDated && fields.some(({ value }) => namesReferee(value, thread));
}

/** A letter of press may be dated too, but it has no hour, no [game] tag and no word of the referee. */
function isOfThread(fields: readonly Field[], thread: Thread): boolean {
  return fields.some(
    ({ value }) => (YEAR.test(value) && TIME.test(value)) || GAME_TAG.test(value) || namesReferee(value, thread),
  );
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

/** Yahoo and Samsung run the rule and all the headers into one line, and sometimes the new text before them too. */
export function runTogetherBlock(line: string, thread: Thread): Introduction | undefined {
  const start = Math.max(0, line.search(DASHES));
  const block = line.slice(start, start + 2 * LONGEST_LINE);
  if (!ADDRESS.test(block) || !hasDay(block) || (block.match(GLUED_LABEL)?.length ?? 0) < FEWEST_FIELDS)
    return undefined;
  const first = fieldOf(block.replace(/^[-_=— ]+[^-_=—:]{1,40}[-_=— ]{3,}/, ''), 0);
  const certainty = DASHES.test(block) || (first && TIME.test(block)) ? 'sure' : 'likely';
  const isOurs = namesReferee(first?.value.split(':', 1)[0] ?? '', thread);
  return { kind: 'headers', length: 1, certainty, foreign: !isOurs, before: line.slice(0, start) };
}
