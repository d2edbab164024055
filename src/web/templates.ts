/** The pages' templates and assets in `templates/web/`, with the host's own before the shipped ones. */

import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import Handlebars from 'handlebars';
import { kept } from '../base/collections.ts';
import { LANGUAGES, type Language } from '../base/phrase.ts';
import { readText } from '../files/documents.ts';
import { InputError, messageOf } from '../files/errors.ts';
import { shipped } from '../files/package-root.ts';
import type { Home } from '../referee/game/home.ts';
import { assetOf, webFile } from '../report/board/assets.ts';
import { describeRules } from '../wording/catalogue.ts';
import { Voice } from '../wording/voice.ts';

const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', ru: 'Русский', ko: '한국어' };

/** Where a page stands. Every link on it is relative, so it works under any prefix, and from a disk. */
export interface Place {
  /** From the root, with no leading slash. */
  readonly path: string;
  readonly language: Language;
  /** The same page in another language. */
  pathIn(language: Language): string;
}

export function rootFrom(path: string): string {
  return '../'.repeat(path.split('/').length - 1) || './';
}

export class Templates {
  private readonly handlebars = Handlebars.create();
  private readonly pages = new Map<string, Handlebars.TemplateDelegate>();

  constructor(
    private readonly home: Home,
    readonly languages: readonly Language[] = LANGUAGES,
  ) {
    const folders = [shipped('templates'), ...home.overrides].map((folder) => join(folder, 'web'));
    this.handlebars.registerHelper({
      eq: (a: unknown, b: unknown) => a === b,
      t: (key: string, { hash, data }: Handlebars.HelperOptions) =>
        data.voice.say({ code: `web.${key}`, values: hash }),
    });
    for (const folder of folders.map((each) => join(each, 'partials')).filter((each) => existsSync(each))) {
      for (const name of readdirSync(folder).filter((each) => each.endsWith('.hbs'))) {
        this.handlebars.registerPartial(basename(name, '.hbs'), readText(join(folder, name)));
      }
    }
  }

  asset(name: string): string {
    return assetOf(name, this.home.overrides);
  }

  voice(language: Language): Voice {
    return new Voice({ language, overrides: this.home.overrides, strict: this.home.isStrict });
  }

  describeRules(rulesId: string, language: Language, variant?: string): { title: string; about: string } {
    return describeRules(rulesId, language, this.home.overrides, variant);
  }

  languagesAt(place: Place): { code: Language; name: string; href: string; isCurrent: boolean }[] {
    return this.languages.map((code) => ({
      code,
      name: LANGUAGE_NAMES[code],
      href: rootFrom(place.path) + place.pathIn(code),
      isCurrent: code === place.language,
    }));
  }

  render(name: string, place: Place, values: object): string {
    const { language } = place;
    const root = rootFrom(place.path);
    const languages = this.languagesAt(place);
    const file = webFile(`${name}.hbs`, this.home.overrides);
    // Without `preventIndent`, a partial would indent the lines inside <pre> and <textarea>.
    const page = kept(this.pages, file, () => this.handlebars.compile(readText(file), { preventIndent: true }));
    try {
      return page({ ...values, root, language, languages }, { data: { voice: this.voice(language) } });
    } catch (cause) {
      const cure = 'Mend this template or its partials, or remove yours to get the shipped ones.';
      throw new InputError(`${file}: ${messageOf(cause)}\n${cure}`, { cause });
    }
  }
}
