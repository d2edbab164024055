import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LANGUAGES } from '../base/phrase.ts';
import type { Home } from '../referee/game/home.ts';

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

export function gameOption(): Option {
  const description = "one of the game's options, with its value as a game file gives it; may be repeated";
  return new Option('--option <key=value>', description).argParser<string[]>((text, earlier = []) => [
    ...earlier,
    text,
  ]);
}

export type Work<Args extends unknown[]> = (...args: Args) => void | Promise<void>;

/** The action of a command that works in the opened home. `load` imports its module. */
export function inHome<Args extends unknown[]>(load: () => Promise<Work<[Home, ...Args]>>): Work<Args> {
  return async function (this: Command, ...args: Args): Promise<void> {
    const [work, { withHome }] = await Promise.all([load(), import('./with-home.ts')]);
    await withHome(homeOf(this), (home) => work(home, ...args));
  };
}
