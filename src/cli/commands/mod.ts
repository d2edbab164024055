import { numberLines } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import { RefusedError } from '../../files/errors.ts';
import { moderateDirectly } from '../../referee/moderation/acts.ts';
import { type ModRequest, modVerbOf, PROSE_VERBS, splitModLine } from '../../referee/moderation/request.ts';
import { notice } from '../../referee/post/letters.ts';
import { readerOf, voiceOf } from '../../referee/readers.ts';
import { Refusal } from '../../referee/refusal.ts';
import { renderMail } from '../../report/render.ts';
import { print, printJson } from '../output.ts';
import { withOffice } from '../with-office.ts';
import { sendNow } from '../with-post.ts';

interface Flags {
  readonly reason?: string;
  readonly preview?: boolean;
  readonly json?: boolean;
}

export function runMod(home: string, id: string, words: readonly string[], flags: Flags): Promise<void> {
  return withOffice(home, async (office) => {
    const reader = readerOf(office, id, { language: 'en', timezone: 'UTC' });
    try {
      const { blocks, enclosures = [] } = moderateDirectly(office, id, requestOf(words, flags));
      await sendNow(office);
      const { text: mail } = await renderMail(notice(phrase('mod.subject-act'), ...blocks), reader);
      // A mail's first line is its subject, and its last the closing mark.
      const answer = mail.trim().split('\n').slice(1, -1).join('\n').trim();
      const text = enclosures[0]?.text ?? answer;
      if (flags.json) printJson({ preview: flags.preview ?? false, text });
      else print(flags.preview ? `${text}\n\nThis is a preview. Nothing was changed.` : text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new RefusedError(error.reasons.map((reason) => voiceOf(reader).say(reason)).join('\n'));
    }
  });
}

/** What stands under a command in a mail is, here, one quoted word a line. */
function requestOf(typed: readonly string[], { reason: flagged, preview = false }: Flags): ModRequest {
  const {
    words: [verb = '', ...words],
    reason,
  } = flagged === undefined ? partReason(typed) : { words: typed, reason: flagged };
  const request = { verb, argument: words.join(' '), text: [], reason, isTrial: preview };
  const known = modVerbOf(verb);
  if (known === 'order') return { ...request, argument: words[0] ?? '', text: numberLines(words.slice(1).join('\n')) };
  if (known === 'edit' && words.every((word) => word.includes('='))) return { ...request, argument: words.join(';') };
  if (!PROSE_VERBS.some((prose) => prose === known)) return request;
  const [first = '', ...rest] = request.argument.split('\n');
  return { ...request, argument: first, text: numberLines(rest.join('\n')) };
}

/** As in a mail, `because` may give the reason. */
function partReason(words: readonly string[]): { words: readonly string[]; reason: string } {
  const start = words.indexOf('because');
  const reason = start > 0 ? splitModLine(words.join(' ')).reason : '';
  return { words: reason === '' ? words : words.slice(0, start), reason };
}
