/** The pages of one public game, in one language. */

import { type Language, moment, named } from '../base/phrase.ts';
import type { Home } from '../referee/game/home.ts';
import { readGame } from '../referee/game/transactions.ts';
import { seatNames } from '../referee/notify/blocks.ts';
import { type PublicGame, publishedAudit, publishedReport } from '../referee/notify/public-game.ts';
import { readerOf, voiceOf } from '../referee/notify/readers.ts';
import { AUDIT_FORMATS, type AuditFormat, formatAudit } from '../report/audit/format.ts';
import { type Reader, renderReportFragment } from '../report/render.ts';
import type { Voice } from '../wording/voice.ts';
import { chartOf } from './chart.ts';
import type { Gallery } from './gallery.ts';
import type { Templates } from './templates.ts';

const TURN_FILE = /^turn-(0|[1-9]\d*)\.html$/;

/** The desk has these pages of every game, public or not. */
export type Area = 'public' | 'desk';

export class GamePages {
  private readonly reader: Reader;
  private readonly voice: Voice;

  constructor(
    private readonly home: Home,
    private readonly templates: Templates,
    private readonly gallery: Gallery,
    private readonly game: PublicGame,
    private readonly language: Language,
    private readonly area: Area,
  ) {
    this.reader = readerOf(home, game.id, { language });
    this.voice = voiceOf(this.reader);
  }

  /** How the game stands, for the head of its pages and its card in the list. */
  get summary(): object {
    const { id, rulesId, status, call, verdict, openSeats } = this.game;
    const { voice } = this;
    return {
      id,
      status,
      rules: this.templates.describeRules(rulesId, this.language).title,
      verdict: voice.say(verdict),
      openSeats: voice.say(seatNames(openSeats)),
      call: call && {
        n: call.n,
        title: voice.say(call.title),
        due: call.due.map(({ seat, hasSubmitted }) => ({ name: voice.say(named('seat', seat)), hasSubmitted })),
        deadline: call.deadline && { instant: call.deadline, text: voice.say(moment(call.deadline)) },
      },
    };
  }

  async page(file: string): Promise<string | undefined> {
    const { turns } = this.game;
    if (file === 'index.html') return this.turn(file, turns.at(-1));
    if (file === 'reports.html') return this.render('reports', file, { turns: (await this.turnList()).reverse() });
    if (file === 'standings.html') return this.standings(file);
    const format = AUDIT_FORMATS.find((each) => file === `audit.${each}`);
    if (format) return this.audit(format);
    const n = Number(TURN_FILE.exec(file)?.[1]);
    return turns.includes(n) ? this.turn(file, n) : undefined;
  }

  /** The map and the report of one turn. */
  private async turn(file: string, n: number | undefined): Promise<string> {
    if (n === undefined) return this.render('turn', file, {});
    const turns = await this.turnList();
    const views = await this.gallery.viewsOf(this.game, this.language);
    const report = readGame(this.home, this.game.id, (game) => publishedReport(game, n));
    const index = this.game.turns.indexOf(n);
    return this.render('turn', file, {
      turns,
      index,
      lastIndex: turns.length - 1,
      turn: turns[index],
      previous: turns[index - 1],
      next: turns[index + 1],
      views,
      view: views[0],
      report: await renderReportFragment(report, this.reader, { maps: false }),
    });
  }

  private async standings(file: string): Promise<string> {
    const milestones = await this.gallery.milestonesOf(this.game);
    const chart = chartOf(milestones, this.gallery.coloursOf(this.game.id), this.voice);
    return this.render('standings', file, { chart });
  }

  private audit(format: AuditFormat): string {
    const record = readGame(this.home, this.game.id, publishedAudit);
    const text = formatAudit(record, format, { voice: this.voice });
    if (format !== 'html') return text;
    // The audit page stands alone, with its own script and styles. It only gains a way back.
    return text.replace(/<main[^>]*>/, (main) => main + this.render('audit-links', 'audit.html', {}));
  }

  private async turnList(): Promise<{ n: number; title: string; headline: string }[]> {
    const milestones = await this.gallery.milestonesOf(this.game);
    const { voice } = this;
    return milestones.map(({ n, title, headline }) => ({
      n,
      title: voice.say(title),
      headline: voice.say(headline, n),
    }));
  }

  private render(template: string, file: string, values: object): string {
    const { id } = this.game;
    const area = this.area === 'desk' ? this.area : undefined;
    const pathIn = (language: Language): string =>
      area ? `desk/${language}/games/${id}/pages/${file}` : `${language}/${id}/${file}`;
    const place = { path: pathIn(this.language), language: this.language, pathIn };
    return this.templates.render(template, place, { ...values, area, game: this.summary, tab: template });
  }
}
