import { readdirSync, readFileSync } from 'node:fs';

/** Every route that a screen announces, such as `/tables` and `/tables/:id`. */
export const ROUTES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => /[\\/]route\.ts$/.test(file))
  .flatMap((file) => readFileSync(`src/${file}`, 'utf8').match(/(?<=')\/[^']*(?=')/g) ?? [])
  .sort();

/** The routes that need no more than their path. */
export const SCREENS = ROUTES.filter((route) => !route.includes(':'));

/** The route that serves an address, given without its `#`. */
export const routeOf = (address: string) =>
  ROUTES.find((route) => new RegExp(`^${route.replace(/:\w+/, '[^/?]+')}(\\?|$)`).test(address));
