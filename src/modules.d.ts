declare module 'seedrandom/lib/alea.js' {
  const alea: (seed: string) => () => number;
  export default alea;
}

declare module '*.yaml' {
  const source: { readonly file: string; readonly content: unknown };
  export default source;
}
