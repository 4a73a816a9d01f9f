import type { Page } from '@playwright/test';

/** Sets the browser's own default font size, as its settings page does. */
export async function setFontSize(page: Page, percent: number) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setFontSizes', {
    fontSizes: { standard: (16 * percent) / 100, fixed: (13 * percent) / 100 },
  });
}

/** Text on the page, or in the open dialog, that is cut, spills from its control or lies over other text. */
export function layoutFaults(page: Page) {
  return page.evaluate(() => {
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const faults = new Set<string>();
    if (document.documentElement.scrollWidth > innerWidth) faults.add('the page scrolls sideways');
    if (root.scrollWidth > root.clientWidth + 1) faults.add(`the ${root.localName} scrolls sideways`);
    const lines = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode.textContent.trim();
      const parent = walker.currentNode.parentElement;
      // A campaign's name may end in an ellipsis.
      if (!text || parent.closest('.sr-only, select, textarea, svg, .turn-campaign')) continue;
      if (!parent.checkVisibility({ visibilityProperty: true })) continue;
      const range = document.createRange();
      range.selectNodeContents(walker.currentNode);
      for (const box of range.getClientRects()) {
        // What floats or scrolls may pass over the rest, so text is compared within its own layer.
        let layer;
        let scrolls = false;
        for (let frame = parent; frame !== document.body; frame = frame.parentElement) {
          const { overflowX, overflowY, position } = getComputedStyle(frame);
          const floats = position === 'fixed' || position === 'sticky';
          scrolls ||= frame.matches('.table-frame, .tabs');
          if (floats || overflowY === 'auto') layer ??= frame;
          const holds =
            overflowX !== 'visible' || frame.matches('button, .shell-bar a, .card, .counter-face');
          const { left, right, width } = frame.getBoundingClientRect();
          if (holds && !scrolls && width > 0 && (box.left < left - 1 || box.right > right + 1))
            faults.add(`"${text}" does not fit its ${frame.className || frame.localName}`);
          if (overflowY === 'hidden' && frame.scrollHeight > frame.clientHeight + box.height / 2)
            faults.add(`"${text}" is cut below`);
        }
        // A line's box is taller than its letters.
        const inset = box.height / 4;
        lines.push({
          text,
          layer,
          left: box.left,
          right: box.right,
          top: box.top + inset,
          bottom: box.bottom - inset,
        });
      }
    }
    for (const [i, a] of lines.entries()) {
      for (const b of lines.slice(0, i)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (a.layer === b.layer && across > 1 && down > 1) faults.add(`"${a.text}" overlaps "${b.text}"`);
      }
    }
    return [...faults];
  });
}
