import { loadAudit } from '../../campaign/verify/load-audit.ts';
import { oneLine } from '../../campaign/report/document.ts';
import { plural } from '../../kernel/text.ts';
import { checkedJournals, verification } from '../../library/verify.ts';
import { readBytes } from '../files.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description("check that a file is whole, and that its results are those of today's tables")
    .argument('<file>', 'a campaign file, or an export of all')
    .action(async (file: string, flags: JsonFlag) => {
      const checked = checkedJournals(readBytes(file));
      const audits = await Promise.all(checked.map(async ({ replay }) => replay && loadAudit(replay)));
      const { journals, warnings } = verification(checked, audits);
      const witnessed = audits.some(Boolean) && !warnings.some(({ cause }) => cause === 'witness');
      answer(io, flags, { ok: true, journals, warnings }, () => [
        'The file is whole.',
        ...journals.map(({ kind, name, events, turns }) => {
          const rest =
            turns === null ? `of ${kind}, checked by hash alone` : `and ${plural(turns, 'turn')} played`;
          return `  ${oneLine(`"${name}": ${plural(events, 'event')} ${rest}.`)}`;
        }),
        ...(witnessed
          ? ['  Every witnessed roll is signed, and in the log. The log marks any typed dice.']
          : []),
        ...warnings.map(({ name, message }) =>
          oneLine(`Warning${journals.length > 1 ? ` for "${name}"` : ''}: ${message}`),
        ),
        ...(warnings.length > 0 ? ['What is recorded stands: a played turn is never rewritten.'] : []),
      ]);
    });
};
