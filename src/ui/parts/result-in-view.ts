/** For a result that appears below its button: a function to call once it has, and the result's `ref`. */
export function createResultInView(): [bringIntoView: () => void, ref: (element: HTMLElement) => void] {
  let result: HTMLElement | undefined;
  return [() => result?.scrollIntoView({ block: 'nearest' }), (element) => (result = element)];
}
