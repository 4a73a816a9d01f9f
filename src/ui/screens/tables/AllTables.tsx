import { useLocation } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { BackLink } from '../../parts/Links.tsx';

/** Makes links within the screen, which keep the date that the player picked. */
export function useLink(): (id?: string) => string {
  const location = useLocation();
  return (id) => {
    const date = new URLSearchParams(location.search).get('date');
    return `#/tables${id ? `/${id}` : ''}${date ? `?${new URLSearchParams({ date }).toString()}` : ''}`;
  };
}

export function AllTables(): JSX.Element {
  const link = useLink();
  return <BackLink href={link()}>All tables</BackLink>;
}
