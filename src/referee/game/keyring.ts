import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { linkSync, rmSync, writeFileSync } from 'node:fs';
import { hmac } from '../../dice/protocol.ts';
import { readText } from '../../files/documents.ts';
import { codeOf, InputError } from '../../files/errors.ts';

export const KEY_FILE = 'referee.key';
export const SHORTEST_PASSWORD = 4;

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** The home's key. It lives outside the database, so a stolen database gives away no password and forges no reply. */
export class Keyring {
  private readonly cipherKey: Buffer;

  private constructor(private readonly key: string) {
    this.cipherKey = Buffer.from(hmac(key, 'cipher'), 'hex');
  }

  static read(file: string): Keyring {
    const key = readText(file).trim();
    if (!/^[0-9a-f]{64}$/.test(key))
      throw new InputError(`${file}: this is not a referee's key. Put back the home's own.`);
    return new Keyring(key);
  }

  /** If another process gets there first, its key is the one used. */
  static create(file: string): Keyring {
    const partial = `${file}.${process.pid}`;
    try {
      writeFileSync(partial, `${randomBytes(32).toString('hex')}\n`, { mode: 0o600, flush: true });
      linkSync(partial, file);
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    } finally {
      rmSync(partial, { force: true });
    }
    return Keyring.read(file);
  }

  get check(): string {
    return hmac(this.key, 'check');
  }

  /** Phones capitalise and add spaces, so neither counts. */
  hashPassword(password: string): string {
    return hmac(this.key, 'password', password.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' '));
  }

  derivePassword(...parts: readonly (string | number)[]): string {
    return generatePassword(Buffer.from(hmac(this.key, 'reset', ...parts), 'hex'));
  }

  sign(...parts: readonly (string | number)[]): string {
    return hmac(this.key, 'token', ...parts).slice(0, 32);
  }

  seal(plain: Buffer): Buffer {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.cipherKey, nonce);
    return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  unseal(sealed: Buffer): Buffer {
    const decipher = createDecipheriv('aes-256-gcm', this.cipherKey, sealed.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(sealed.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  }
}

/** Ten syllables, about 61 bits, that a thumb can type: "bakore-timusa-lonevi-du". */
export function generatePassword(bytes: Buffer = randomBytes(20)): string {
  const pick = (letters: string, index: number): string => letters.charAt(bytes.readUInt8(index) % letters.length);
  const syllables = Array.from({ length: 10 }, (_, index) => pick('bdfgklmnprstvz', index) + pick('aeiou', index + 10));
  return syllables.join('').replace(/(.{6})/g, '$1-');
}
