import { pickChances } from '../../lab/tournament/chances.ts';
import { answerJobs } from '../kit/jobs.ts';

answerJobs(pickChances);
