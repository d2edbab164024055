/** The order text, and what the referee makes of each line. */

import type { ComponentChildren, VNode } from 'preact';
import type { Advice } from '../drafting/advice.ts';
import type { Drafter } from '../drafting/draft.ts';
import type { Check } from '../protocol/requests.ts';
import { Button } from './button.tsx';
import { useWords } from './words.ts';

interface Props {
  readonly help: readonly string[];
  readonly drafter: Drafter;
  readonly advice: Advice;
  /** Whether the reader can give orders at all. */
  readonly isOpen: boolean;
  /** The way to send them. */
  readonly foot: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function OrdersPane({ help, drafter, advice, isOpen, foot, children }: Props): VNode {
  const words = useWords();
  const { older } = drafter;
  return (
    <section class="pane orders" aria-label={words.orders}>
      <div class="scroll">
        {isOpen && older && (
          <div class="note">
            <p>{words['old-draft']}</p>
            <pre>{older}</pre>
            <Button onClick={() => drafter.write(older)}>{words.restore}</Button>{' '}
            <Button onClick={() => drafter.clear()}>{words.discard}</Button>
          </div>
        )}
        <TextBox id="orders" label={words.text} hint={words['text-hint']} drafter={drafter} isClosed={!isOpen} />
        {advice.check && <Verdicts check={advice.check} drafter={drafter} isChecked={advice.isChecked} />}
        {children}
        <details>
          <summary>{words.help}</summary>
          <ul class="help">
            {help.map((form) => (
              <li key={form}>{form}</li>
            ))}
          </ul>
        </details>
      </div>
      {isOpen && foot}
    </section>
  );
}

interface TextProps {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  readonly drafter: Drafter;
  readonly isClosed?: boolean;
}

export function TextBox({ id, label, hint, drafter, isClosed }: TextProps): VNode {
  const { text } = drafter.draft;
  return (
    <textarea
      id={id}
      aria-label={label}
      placeholder={hint}
      value={text}
      rows={Math.max(2, text.split('\n').length)}
      readOnly={isClosed}
      hidden={isClosed && text === ''}
      autocapitalize="off"
      spellcheck={false}
      onInput={(event) => drafter.write(event.currentTarget.value)}
    />
  );
}

function Verdicts({ check, drafter, isChecked }: { check: Check; drafter: Drafter; isChecked: boolean }): VNode {
  const words = useWords();
  const notes = (texts: readonly string[], kind: string): VNode[] =>
    texts.map((text) => (
      <p key={text} class={kind}>
        {text}
      </p>
    ));
  return (
    <div class="verdicts" aria-busy={!isChecked}>
      <ol>
        {check.lines.map(({ number, text, is, notes: remarks }) => (
          <li key={number}>
            <div class={`line is-${is}`}>
              {is !== 'lawful' && is !== 'warned' && <code>{text}</code>}
              {notes(remarks, '')}
            </div>
            <Button
              class="close"
              aria-label={`${words.remove}: ${text}`}
              disabled={!isChecked}
              onClick={() => drafter.remove(number)}
            >
              ×
            </Button>
          </li>
        ))}
      </ol>
      {notes(check.faults, 'note is-refused')}
      {notes(check.warnings, 'note is-warned')}
      {check.forecasts.map(({ title, win, notes: chances }) => (
        <div key={title} class="forecast">
          <h3>
            {title} {win && <b>{win}</b>}
          </h3>
          {notes(chances, '')}
        </div>
      ))}
    </div>
  );
}
