/** A player at the board page who has only a finger, and knows of a game only what the page shows. */

const MOST_STEPS_OF_A_LINE = 12;

export class Finger {
  constructor(readonly page) {}

  /** Waits until the page has the offers for its draft. */
  settled() {
    return this.page.locator('.play[aria-busy=false]').waitFor({ state: 'attached' });
  }

  text() {
    return this.page.inputValue('#orders');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).tap();
  }

  /** A point on the screen at which a tap lands on the space, if it is in sight. */
  spotOf(id) {
    return this.page.evaluate((space) => {
      const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
      const spots = [...document.querySelectorAll(`[data-space="${space}"]`)].flatMap((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return shares.flatMap((across) => shares.map((down) => [left + width * across, top + height * down]));
      });
      const isOn = (x, y) => document.elementFromPoint(x, y)?.closest('[data-space]')?.dataset.space === space;
      return spots.find(([x, y]) => isOn(x, y) && isOn(x, y - 6) && isOn(x, y + 6));
    }, id);
  }

  /** On the map where it is in sight, and otherwise in the list. */
  async place(id) {
    const spot = await this.spotOf(id);
    if (spot) {
      this.mapTaps += 1;
      return this.page.touchscreen.tap(...spot);
    }
    const listed = this.page.locator(`.play button[data-place="${id}"]`).first();
    if (!(await listed.isVisible())) await this.page.locator('.stacks summary').tap();
    return listed.tap();
  }

  mapTaps = 0;

  /** What the Play pane has to tap just now. */
  look() {
    return this.page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(`.play ${selector}`)];
      return {
        offers: all('.offers button').map(
          (each) => `${each.parentNode.querySelector('legend')?.textContent ?? ''}: ${each.textContent}`,
        ),
        ready: all('.stacks button').map((each) => each.dataset.place),
        goals: all('.goals button').map((each) => each.dataset.place ?? ''),
        isAsking: all('.question').length > 0,
        hasUnits: all('.question [aria-pressed=false]:enabled').length > 0,
        hasNumber: all('.number').length > 0,
        isDone: all('.primary').length > 0,
        hasAll: all('.prompt button').some((each) => each.textContent === 'All'),
      };
    });
  }

  /** Answers each blank of the open offer with `goal`, or else the first thing that will do. False where it leads nowhere. */
  async fillIn(goal) {
    for (let step = 0; step < MOST_STEPS_OF_A_LINE; step += 1) {
      const { isAsking, goals, hasNumber, hasUnits, hasAll, isDone } = await this.look();
      const index = Math.max(0, goals.indexOf(goal));
      if (!isAsking) return true;
      if (hasNumber) await this.page.locator('.number .stepper button').last().tap();
      if (goals[index]) await this.place(goals[index]);
      else if (goals.length > 0) await this.page.locator('.goals button').nth(index).tap();
      else if (isDone) await this.page.locator('.play .primary').tap();
      else if (hasAll && step === 0) await this.button('All');
      else if (hasUnits) await this.page.locator('.question [aria-pressed=false]:enabled').first().tap();
      else break;
    }
    while ((await this.look()).isAsking) await this.button('Back');
    return false;
  }

  /** Makes a line from the offer whose title fits, in the list or at a place. A line that is refused is undone. */
  async order(title, place, goal) {
    await this.settled();
    const before = await this.text();
    if (place) await this.place(place);
    const { offers, isAsking } = await this.look();
    const isOpen = isAsking && title.test(`: ${await this.page.textContent('.question .verb')}`);
    const index = isOpen ? -1 : offers.findIndex((each) => title.test(each));
    if (index >= 0) await this.page.locator('.play .offers button').nth(index).tap();
    if (isOpen || index >= 0) await this.fillIn(goal);
    if ((await this.text()) === before) {
      if (place) await this.page.locator('.play .space .close').tap();
      return false;
    }
    await this.page.locator('.verdicts[aria-busy=false]').waitFor({ state: 'attached' });
    if ((await this.page.locator('.verdicts .line.is-refused').count()) === 0) return true;
    await this.button('Undo');
    return false;
  }

  /** The same, at the first of the outlined places where it works. */
  async orderSomewhere(title) {
    await this.settled();
    for (const place of (await this.look()).ready) {
      if (await this.order(title, place)) return true;
    }
    return false;
  }

  async send() {
    await this.page.locator('.to-orders').tap();
    await this.page.locator('.verdicts[aria-busy=false]').waitFor();
    if (await this.page.isDisabled('.orders .send')) throw new Error(await this.page.innerText('.verdicts'));
    await this.page.locator('.orders .send').tap();
    await this.page.locator('.outcome-note.is-lawful .close').tap();
  }
}
