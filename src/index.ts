// The library. Everything exported here is kept working in every later release.
export { InputError } from './kernel/errors.ts';
