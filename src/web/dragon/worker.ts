import { counsel } from '../../play/duel-counsel.ts';
import { answerJobs } from '../kit/jobs.ts';

answerJobs(counsel);
