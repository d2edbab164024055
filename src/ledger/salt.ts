import { withoutBullet } from '../base/lines.ts';

/** `salt` and any text. It is no order: it only goes into the digest, and so into the seed. */
export function isSaltLine(text: string): boolean {
  return /^(?:salt|соль|소금)[\s:]+\S/iu.test(withoutBullet(text));
}
