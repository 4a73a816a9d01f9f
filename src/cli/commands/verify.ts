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
    .option('--strict', 'exit with 1 if there is any warning')
    .action(async (file: string, flags: JsonFlag & { strict?: boolean }) => {
      const checked = checkedJournals(readBytes(file));
      const audits = await Promise.all(checked.map(async ({ replay }) => replay && loadAudit(replay)));
      const { journals, warnings } = verification(checked, audits);
      const diceFaults = warnings.filter(({ cause }) => cause === 'witness').length;
      const ok = diceFaults === 0;
      answer(io, flags, { ok, journals, warnings }, () => [
        ok
          ? 'The file is whole.'
          : `THE WITNESSED DICE DO NOT CHECK OUT: ${plural(diceFaults, 'fault')}, listed below.`,
        ...journals.map(({ kind, name, events, turns }) => {
          const rest =
            turns === null ? `of ${kind}, checked by hash alone` : `and ${plural(turns, 'turn')} played`;
          return `  ${oneLine(`"${name}": ${plural(events, 'event')} ${rest}.`)}`;
        }),
        ...(ok && audits.some(Boolean)
          ? ['  Every witnessed roll is signed, and in the log. The log marks any typed dice.']
          : []),
        ...warnings.map(({ name, message }) =>
          oneLine(`Warning${journals.length > 1 ? ` for "${name}"` : ''}: ${message}`),
        ),
        ...(warnings.length > 0 ? ['What is recorded stands: a played turn is never rewritten.'] : []),
      ]);
      if (flags.strict && warnings.length > 0)
        throw new Error(`${file} has ${plural(warnings.length, 'warning')}.`);
    });
};
