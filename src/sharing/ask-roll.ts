import type { HocuspocusProvider } from '@hocuspocus/provider';
import type { SignedRoll } from '../kernel/signed-roll.ts';
import { isSignedBy } from '../kernel/witnessed.ts';
import { PATIENCE_MS, readJson, rollAnswerSchema } from './protocol.ts';
import { isRefusal, SharingError } from './refusals.ts';

/** Asks the server for the roll of one declaration, and checks its answer. */
export function askRoll(provider: HocuspocusProvider, hash: string, key: string): Promise<SignedRoll> {
  return new Promise((resolve, reject) => {
    const finish = (result: SignedRoll | SharingError): void => {
      clearTimeout(deadline);
      provider.off('stateless', hear).off('destroy', giveUp);
      if (result instanceof SharingError) reject(result);
      else resolve(result);
    };
    const giveUp = (): void => finish(new SharingError('offline'));
    const hear = ({ payload }: { payload: string }): void => {
      const answer = readJson(rollAnswerSchema, payload);
      if (answer?.hash !== hash || answer.key !== key) return;
      const { roll, refusal } = answer;
      if (refusal !== undefined) return finish(new SharingError(isRefusal(refusal) ? refusal : 'offline'));
      const right = isSignedBy(key, roll) && roll.hash === hash && roll.room === provider.configuration.name;
      finish(right ? roll : new SharingError('bad-roll'));
    };
    const deadline = setTimeout(giveUp, PATIENCE_MS);
    provider.on('stateless', hear).on('destroy', giveUp);
    provider.sendStateless(JSON.stringify({ hash, key }));
  });
}
