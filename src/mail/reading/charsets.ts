/** Bytes to text, whether the charset is named rightly, wrongly or not at all. */

import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Labels that mail clients use for a wider charset than the one named. */
const WIDER: readonly (readonly [RegExp, string])[] = [
  [/^(?:euc-?kr|ks_?c_?5601.*|x-windows-949|uhc)$/, 'cp949'],
  [/^(?:iso-?8859-1|latin-?1)$/, 'windows-1252'],
  [/^(?:gb2312|gbk)$/, 'gb18030'],
];
const SINGLE_BYTE = /^(?:iso-?8859|windows-?125|cp-?125|koi8)/;
/** These say nothing of a byte above 127, or (base64, hex) are no charsets though the decoder knows them. */
const NO_HELP = /^(?:(?:us-?)?ascii|utf-?8|base64|hex|binary|)$/;
const SAMPLE_BYTES = 16_384;

export function decodeText(bytes: Buffer, label = ''): string {
  const marked = unicodeMark(bytes);
  if (marked) return iconv.decode(bytes, marked);
  const named = label.trim().toLowerCase();
  const charset = WIDER.find(([pattern]) => pattern.test(named))?.[1] ?? named;
  if (charset.startsWith('iso-2022-jp')) return new TextDecoder('iso-2022-jp').decode(bytes);
  // Text in a one-byte charset is almost never valid UTF-8 by chance, while a wrong label is common.
  const mislabelled = SINGLE_BYTE.test(charset) && isUtf8(bytes);
  const trusted = !mislabelled && !NO_HELP.test(charset) && iconv.encodingExists(charset);
  return iconv.decode(bytes, trusted ? charset : guessCharset(bytes));
}

/** What a byte order mark says, or the zero bytes of UTF-16 that has none. */
export function unicodeMark([first, second, third, fourth]: Buffer): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) return 'utf-16be';
  return undefined;
}

/** Chooses among the charsets in which Windows saves the referee's three languages. */
function guessCharset(bytes: Buffer): string {
  if (isUtf8(bytes)) return 'utf-8';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const count = (charset: string, pattern: RegExp): number => iconv.decode(sample, charset).match(pattern)?.length ?? 0;
  if (count('utf-8', /[^\p{ASCII}\ufffd]/gu) > 3 * count('utf-8', /\ufffd/g)) return 'utf-8';

  const highBytes = count('latin1', /[\x80-\xff]/g);
  const commonHangul = count('latin1', /[\xb0-\xc8][\xa1-\xfe]/g);
  if (2 * commonHangul >= 0.8 * highBytes && count('cp949', /\ufffd/g) <= 1) return 'cp949';
  // Accented Latin letters stand alone among ASCII ones, and Cyrillic letters come in runs.
  if (2 * count('latin1', /[\xc0-\xff]{2}/g) < 0.5 * highBytes) return 'windows-1252';
  return count('koi8-r', /[а-я]/g) > count('windows-1251', /[а-я]/g) ? 'koi8-r' : 'windows-1251';
}

/** Takes out what can't be seen, and folds look-alike characters. Every line break becomes LF. */
export function cleanText(text: string): string {
  return (
    text
      .replace(/\r\n?|[\u0085\u2028\u2029\v\f]/g, '\n')
      .replace(/\p{Cf}|[^\P{Cc}\n\t]/gu, '')
      // NFKC would spoil № and the lone Korean letters of "ㅋㅋ". Short runs keep its sorting of accents linear.
      .replace(/[^№\u3131-\u318e\n]{1,1000}/gu, (run) => run.normalize('NFKC'))
  );
}
