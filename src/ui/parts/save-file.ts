// Hands a file to the player: through a phone's or tablet's share sheet, else as a download.
import { lightFormat } from 'date-fns/lightFormat';
import { createPreference } from './preference.ts';

const TYPES = { json: 'application/json', md: 'text/markdown', csv: 'text/csv', yaml: 'application/yaml' };

const [route, setRoute] = createPreference('export');

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isHandheld = ({ userAgent, maxTouchPoints } = navigator): boolean =>
  /Android|iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);

/** Windows reports a share as done once its panel opens, so a desktop's share proves no backup. */
const canShare = (file: File): boolean =>
  isHandheld() && 'canShare' in navigator && navigator.canShare({ files: [file] });

export const hasShareSheet = (): boolean => canShare(new File([], 'adjutant.txt', { type: 'text/plain' }));

/** Not every share sheet can save to a folder, so the player can turn it off. */
export const usesShareSheet = (): boolean => route() !== 'download';

export const useShareSheet = (on: boolean): void => setRoute(on ? 'share' : 'download');

/** The file, or the same as plain text for a share sheet that refuses its type. */
function shareable(file: File): File | undefined {
  const plain = new File([file], `${file.name}.txt`, { type: 'text/plain' });
  // Chromium takes neither JSON nor Markdown, but may say so only once the tap is spent.
  const refused = 'userAgentData' in navigator && file.type !== TYPES.csv;
  return (refused ? [plain] : [file, plain]).find(canShare);
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A name that every file system takes. Cut here, it stays under 255 bytes in any script. */
function fileName(title: string): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['adjutant'];
  return Array.from(words.join('-')).slice(0, 50).join('');
}

/** To the second, so that a file never takes the place of an earlier one. */
const now = (): string => lightFormat(Date.now(), 'yyyy-MM-dd-HHmmss');

/** Returns the file's name, or nothing if the player closed the share sheet. */
export async function saveFile(
  title: string,
  extension: keyof typeof TYPES,
  content: string | Blob,
  stage?: string,
): Promise<string | undefined> {
  const name = [fileName(title), stage && fileName(stage), now()].filter(Boolean).join('-');
  const file = new File([content], `${name}.${extension}`, { type: TYPES[extension] });
  const shared = usesShareSheet() && shareable(file);
  if (shared) {
    try {
      // eslint-disable-next-line adjutant/oldest-browsers -- it comes with canShare
      await navigator.share({ files: [shared] });
      return shared.name;
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return undefined;
    }
  }
  download(file);
  return file.name;
}
