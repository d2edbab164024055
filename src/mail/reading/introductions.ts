/** The lines with which a mail client introduces a quote: "On … wrote:", a From/Sent/To block, or a titled rule. */

import { attribution } from './attributions.ts';
import { headerBlock, runTogetherBlock } from './header-blocks.ts';
import type { Introduction, Thread } from './signs.ts';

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

/** `lines` are trimmed. */
export function introductionAt(lines: readonly string[], index: number, thread: Thread): Introduction | undefined {
  const line = lines[index] ?? '';
  if (line === '') return undefined;
  return (
    titledRule(line) ??
    runTogetherBlock(line, thread) ??
    headerBlock(lines, index, thread) ??
    attribution(lines, index, thread)
  );
}

function titledRule(line: string): Introduction | undefined {
  if (FORWARD_NOTICE.test(line)) return { kind: 'rule', length: 1, certainty: 'sure' };
  const rule = TITLED_RULE.exec(line);
  return rule ? { kind: 'rule', length: 1, certainty: 'sure', before: line.slice(0, rule.index) } : undefined;
}
