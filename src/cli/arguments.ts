import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGES } from '../base/phrase.ts';

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^\d{1,9}$/.test(text) || Number(text) < least) {
      throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
    }
    return Number(text);
  };
}

export function homeOf(command: Command): string {
  return resolve(command.optsWithGlobals().home ?? (process.env.REFEREE_HOME || '.'));
}

export function languageOption(): Option {
  return new Option('--language <code>', 'the language to write in').choices(LANGUAGES);
}
