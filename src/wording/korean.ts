import { josa } from 'es-hangul';
import { z } from 'zod';

const pairSchema = z.enum([
  '이/가',
  '을/를',
  '은/는',
  '으로/로',
  '와/과',
  '이나/나',
  '이란/란',
  '이라/라',
  '이에요/예요',
]);

/** How each digit is read aloud, which decides the particle after a number. */
const DIGITS = '영일이삼사오육칠팔구';

/** A word with the form of the particle that its last sound calls for. */
export function withParticle(text: string, pair: string): string {
  const last = text.replace(/[^\p{L}\d]+$/u, '').slice(-1);
  return text + josa.pick(spoken(last), pairSchema.parse(pair));
}

function spoken(letter: string): string {
  if (/[가-힣]/.test(letter)) return letter;
  if (/\d/.test(letter)) return DIGITS[Number(letter)] as string;
  if (/[lл]/i.test(letter)) return '일';
  return /[mnkgмнк]/i.test(letter) ? '삼' : '이';
}
