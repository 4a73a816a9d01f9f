import { loadAudit } from '../../campaign/verify/load-audit.ts';
import { logFormatNamed, logReport, logRows, type LogFormat } from '../../campaign/report/log.ts';
import { openFile } from '../../library/open.ts';
import { readBytes } from '../files.ts';
import { flag } from '../flags.ts';
import { answer, type DefineCommand, type JsonFlag } from '../io.ts';

export const define: DefineCommand = (command, io) => {
  command
    .description("print a campaign's journal")
    .argument('<file>', 'a campaign file')
    .addOption(flag('--format <format>', 'text, md or csv', logFormatNamed).default('text'))
    .action(async (file: string, flags: JsonFlag & { format: LogFormat }) => {
      const { name, replay } = openFile(readBytes(file));
      const audit = await loadAudit(replay);
      const data = (): object => ({ name, turns: logRows(replay, audit) });
      answer(io, flags, data, () => [logReport(name, replay, flags.format, audit).trimEnd()]);
    });
};
