import type { ButtonHTMLAttributes, VNode } from 'preact';

/** A button that submits no form. */
export function Button(props: ButtonHTMLAttributes<HTMLButtonElement>): VNode {
  return <button type="button" {...props} />;
}
