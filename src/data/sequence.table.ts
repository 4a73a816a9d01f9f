import source from '../../tables/ocs/sequence.yaml';
import { readSequence } from '../ocs/sequence/schema.ts';
import type { Sequence } from '../ocs/sequence/sequence.ts';

export const sequence: Sequence = readSequence(source);
