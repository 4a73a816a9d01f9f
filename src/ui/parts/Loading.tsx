import { ErrorBoundary, Suspense, type JSX, type ParentProps } from 'solid-js';
import { messageOf } from '../../kernel/errors.ts';
import { Notice } from './Page.tsx';

/** Shows `text` until what is inside has loaded, or else why it could not. */
export function Loading(props: ParentProps<{ text: string }>): JSX.Element {
  return (
    <ErrorBoundary fallback={(error: unknown) => <Notice tone="error">{messageOf(error)}</Notice>}>
      <Suspense fallback={<p class="muted">{props.text}</p>}>{props.children}</Suspense>
    </ErrorBoundary>
  );
}
